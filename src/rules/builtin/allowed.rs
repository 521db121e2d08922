//! Given pencil marks, as in a Sukaku: each of some cells holds one of the digits listed.

use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "Allowed digits",
    family: Family::Cells,
    summary: "Each digit is one of those listed.",
    selection: Selection::set(1, "Select the cells."),
    fields: &[Field::DIGITS],
    sample: r#"{"cells": ["r1c1"], "digits": [1, 5, 9]}"#,
    meaning: |spec, _| Digits::marked(&spec.cells, spec.digit_set()).built(),
    technique: None,
    name: |_| "given pencil mark".into(),
    sentence: |spec, _| match spec.digit_set() {
        DigitSet::EMPTY => format!("{} may hold no digit.", words::and(&spec.cells)),
        digits => format!("{} must hold {}.", words::and(&spec.cells), words::or(digits)),
    },
    wording: Wording { caption: Some("A cell with given pencil marks holds one of them."), ..Wording::USUAL },
    draw: |spec, _| {
        vec![Figure::Note {
            cells: spec.cells.clone(),
            text: spec.digit_set().iter().map(Digit::symbol).collect(),
        }]
    },
    words: &[],
    fpuzzles: None,
    sudoku_maker: None,
    iss: &[],
};
