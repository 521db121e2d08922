//! Hyper, or Windoku: four more boxes, each one cell in from a corner.
//!
//! ```text
//! . . . . . . . . .
//! . # # # . # # # .
//! . # # # . # # # .
//! . # # # . # # # .
//! . . . . . . . . .     and the same again below
//! ```

use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "Hyper",
    family: Family::WholeGrid,
    summary: "Each of the four windows holds every digit. 9x9 only.",
    selection: Selection::NONE,
    fields: &[],
    sample: "{}",
    meaning,
    technique: None,
    name: |_| "Hyper rule".into(),
    sentence: |_, _| "Each of the four shaded windows holds every digit once.".into(),
    wording: Wording { house: Some("window"), ..Wording::USUAL },
    draw: |_, _| windows().map(|cells| Figure::Area { cells, hue: Hue::Grey }).into(),
    words: &["windoku", "hyper"],
    fpuzzles: None,
    sudoku_maker: None,
    iss: &[Iss("Windoku", IssForm::Switch)],
};

pub fn windows() -> [Vec<Cell>; 4] {
    [(1, 1), (1, 5), (5, 1), (5, 5)]
        .map(|(top, left)| (0..9).map(|i| Cell::at(top + i / 3, left + i % 3)).collect())
}

fn meaning(_: &RuleSpec, &Context { shape, .. }: &Context<'_>) -> Built {
    if (shape.rows(), shape.columns()) != (9, 9) {
        return Err(format!("its four windows need a 9x9 board, not a {shape}"));
    }
    Groups::of(windows()).built()
}
