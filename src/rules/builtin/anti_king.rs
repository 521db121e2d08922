//! Anti-king: cells a chess king's move apart differ.

use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "Anti-king",
    family: Family::WholeGrid,
    summary: "Cells that touch, even at a corner, differ.",
    selection: Selection::NONE,
    fields: &[],
    sample: "{}",
    meaning,
    technique: None,
    name: |_| "anti-king rule".into(),
    sentence: |_, _| "Cells that touch, even at a corner, hold different digits.".into(),
    wording: Wording::USUAL,
    draw: |_, _| Vec::new(),
    words: &["anti-king", "king's move"],
    fpuzzles: Fpuzzles::field("antiking", Entries::Switch),
    sudoku_maker: Some(12),
    iss: &[Iss("AntiKing", IssForm::Switch)],
};

fn meaning(_: &RuleSpec, &Context { shape, .. }: &Context<'_>) -> Built {
    // On a classic square, the rows and columns already keep side-by-side cells apart.
    let sides = shape.side_by_side().take(if shape.as_size().is_some() { 0 } else { usize::MAX });
    Groups::of(shape.pairs_apart(&[(1, -1), (1, 1)]).chain(sides)).built()
}
