//! Anti-taxicab: two cells that both hold x are never exactly x steps apart, along rows and columns.

use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "Anti-taxicab",
    family: Family::WholeGrid,
    summary: "Two cells that both hold `x` are never exactly `x` steps apart.",
    selection: Selection::NONE,
    fields: &[],
    sample: "{}",
    meaning,
    technique: Some(Technique::PlacementRule),
    name: |_| "anti-taxicab rule".into(),
    sentence: |_, _| {
        "No digit stands again exactly that many steps away, going along rows and columns.".into()
    },
    wording: Wording::USUAL,
    draw: |_, _| Vec::new(),
    words: &[],
    fpuzzles: None,
    sudoku_maker: None,
    iss: &[Iss("AntiTaxicab", IssForm::Switch)],
};

fn meaning(_: &RuleSpec, &Context { shape, .. }: &Context<'_>) -> Built {
    // On a classic square, two cells of one row or column differ anyway.
    let is_implied =
        |a: Cell, b: Cell| shape.as_size().is_some() && (a.row() == b.row() || a.column() == b.column());
    let apart = |digit: Digit| {
        let steps = digit.slot() as isize;
        let moves = (0..=steps).flat_map(move |down| [(down, steps - down), (down, down - steps)]);
        let from = |cell: Cell| {
            moves.clone().filter_map(move |(down, right)| Some([cell, shape.offset(cell, down, right)?]))
        };
        let pairs = shape
            .grid_cells()
            .iter()
            .flat_map(|&cell| from(cell))
            .filter(|&[a, b]| a < b && !is_implied(a, b));
        Pairs::new(pairs, PairTest::on(shape, |a, b| a != digit || b != digit)).shared()
    };
    All(shape.digits().iter().map(apart).collect()).built()
}
