//! Global entropy: every 2x2 block holds a low, a middle and a high digit.

use super::entropic::{one_of_each_third, thirds};
use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "Global entropy",
    family: Family::WholeGrid,
    summary: "Every 2x2 block has a digit from each third of the range.",
    selection: Selection::NONE,
    fields: &[],
    sample: "{}",
    meaning: |_, context| Counts::of_each(blocks(context.shape), &thirds(context.shape)?).built(),
    technique: Some(Technique::DigitClasses),
    name: |_| "global entropy rule".into(),
    sentence: |_, shape| format!("Every 2x2 block holds {}.", one_of_each_third(shape)),
    wording: Wording::failing("the block would lack one of those"),
    draw: |_, _| Vec::new(),
    words: &[],
    fpuzzles: None,
    sudoku_maker: None,
    iss: &[Iss("GlobalEntropy", IssForm::Switch)],
};

/// Every four cells around a corner.
pub fn blocks(shape: &Shape) -> Vec<Vec<Cell>> {
    let block = |&cell: &Cell| {
        [(0, 0), (0, 1), (1, 0), (1, 1)]
            .iter()
            .map(|&(down, right)| shape.offset(cell, down, right))
            .collect()
    };
    shape.grid_cells().iter().filter_map(block).collect()
}
