//! A black dot with a number joins a digit and that multiple of it.

use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "Ratio dot",
    family: Family::Pairs,
    summary: "One digit is the other times the ratio.",
    selection: Selection::PAIR,
    fields: &[Field::new("ratio", "Ratio", Input::Number(Some(|_| 3)))],
    sample: r#"{"cells": ["r1c1", "r1c2"], "ratio": 3}"#,
    meaning: |spec, _| Pairs::along(&spec.cells, Relation::Ratio(number(spec))).built(),
    technique: Some(Technique::KropkiDot),
    name: |_| "ratio dot".into(),
    sentence: |spec, _| {
        format!("Of two digits joined by a black dot marked {0}, one is {0} times the other.", number(spec))
    },
    wording: Wording {
        caption: Some("Of two digits joined by a numbered black dot, one is that many times the other."),
        ..Wording::USUAL
    },
    draw: |spec, _| vec![Figure::Badge { cells: spec.cells.clone(), badge: Badge::Black(label(spec.ratio)) }],
    words: &["kropki"],
    fpuzzles: None,
    sudoku_maker: None,
    iss: &[],
};
