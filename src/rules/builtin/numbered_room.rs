//! The first digit says which room, counted from the clue, holds the clue's digit.
//!
//! ```text
//! 7 |  3  8  7  5  2 ...
//! ```

use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "Numbered room",
    family: Family::Outside,
    summary: "The first digit counts along the line to the clue. The cells are a whole row or column, from the clue.",
    selection: Selection::straight("Select two cells of a row or column, starting from the clue's side."),
    fields: &[Field::CLUE],
    sample: r#"{"cells": ["r1c1", "r1c2", "r1c3", "r1c4", "r1c5", "r1c6", "r1c7", "r1c8", "r1c9"], "clue": 7}"#,
    meaning: |spec, context| {
        context.check_whole_line(&spec.cells)?;
        All(super::indexing::points_at(spec.cells[0], &spec.cells, number(spec), context.shape)).built()
    },
    technique: Some(Technique::Indexing),
    name: |spec| numbered(spec.clue, "numbered room"),
    sentence: |_, _| {
        "The first digit beside a numbered-room clue says how many cells in the clue's digit stands.".into()
    },
    wording: Wording::USUAL,
    draw: |spec, _| outside(spec, Frame::Diamond),
    words: &[],
    fpuzzles: None,
    sudoku_maker: Some(504),
    iss: &[Iss("NumberedRoom", IssForm::Outside)],
};
