//! Anti-knight: cells a chess knight's move apart differ.

use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "Anti-knight",
    family: Family::WholeGrid,
    summary: "Cells a knight's move apart differ.",
    selection: Selection::NONE,
    fields: &[],
    sample: "{}",
    meaning: |_, context| Groups::of(context.shape.pairs_apart(&[(1, -2), (1, 2), (2, -1), (2, 1)])).built(),
    technique: None,
    name: |_| "anti-knight rule".into(),
    sentence: |_, _| "Cells a knight's move apart hold different digits.".into(),
    wording: Wording::USUAL,
    draw: |_, _| Vec::new(),
    words: &["knight"],
    fpuzzles: Fpuzzles::field("antiknight", Entries::Switch),
    sudoku_maker: Some(13),
    iss: &[Iss("AntiKnight", IssForm::Switch)],
};
