//! Dutch flatmates: every 5 lives under a 1, or over a 9, or both.
//!
//! ```text
//! 1     .
//! 5     5
//! .     9
//! ```

use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "Dutch flatmates",
    family: Family::WholeGrid,
    summary: "Each 5 has a 1 just above it or a 9 just below it. On other boards: the middle, the lowest and the highest digit.",
    selection: Selection::NONE,
    fields: &[],
    sample: "{}",
    meaning,
    technique: Some(Technique::PlacementRule),
    name: |_| "Dutch flatmates rule".into(),
    sentence: |_, shape| {
        let [low, middle, high] = flatmates(shape).map(Digit::symbol);
        format!("Every {middle} has the {low} of its column just above it, or the {high} just below it.")
    },
    wording: Wording::failing("one would have no flatmate"),
    draw: |_, _| Vec::new(),
    words: &[],
    fpuzzles: None,
    sudoku_maker: None,
    iss: &[Iss("DutchFlatmates", IssForm::Switch)],
};

/// The lowest digit, the middle one and the highest.
fn flatmates(shape: &Shape) -> [Digit; 3] {
    let digits = Vec::from_iter(shape.digits());
    [0, (digits.len() - 1) / 2, digits.len() - 1].map(|place| digits[place])
}

fn meaning(_: &RuleSpec, &Context { shape, .. }: &Context<'_>) -> Built {
    let [low, middle, high] = flatmates(shape).map(Digit::value);
    let flat = |&cell: &Cell| {
        let mates = [(-1, low), (1, high)]
            .into_iter()
            .filter_map(|(down, value)| Some(Digits::exactly(shape.offset(cell, down, 0)?, value)));
        Any(mates.chain([Digits::except(cell, middle)]).map(Meaning::shared).collect()).shared()
    };
    All(shape.grid_cells().iter().map(flat).collect()).built()
}
