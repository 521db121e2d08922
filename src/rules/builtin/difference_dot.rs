//! A white dot with a number joins digits that differ by that much.

use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "Difference dot",
    family: Family::Pairs,
    summary: "The digits differ by exactly the difference.",
    selection: Selection::PAIR,
    fields: &[Field::new("difference", "Difference", Input::Number(Some(|_| 2)))],
    sample: r#"{"cells": ["r1c1", "r1c2"], "difference": 3}"#,
    meaning: |spec, _| Pairs::along(&spec.cells, Relation::DifferBy(number(spec))).built(),
    technique: Some(Technique::KropkiDot),
    name: |_| "difference dot".into(),
    sentence: |spec, _| format!("Digits joined by a white dot marked {0} differ by {0}.", number(spec)),
    wording: Wording {
        caption: Some("Digits joined by a numbered white dot differ by that number."),
        ..Wording::USUAL
    },
    draw: |spec, _| {
        vec![Figure::Badge { cells: spec.cells.clone(), badge: Badge::White(label(spec.difference)) }]
    },
    words: &["kropki"],
    fpuzzles: None,
    sudoku_maker: None,
    iss: &[],
};
