//! A black Kropki dot joins a digit and its double.

use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "Black dot",
    family: Family::Pairs,
    summary: "One digit is twice the other.",
    selection: Selection::PAIR,
    fields: &[],
    sample: r#"{"cells": ["r1c1", "r1c2"]}"#,
    meaning: |spec, _| Pairs::along(&spec.cells, Relation::Double).built(),
    technique: Some(Technique::KropkiDot),
    name: |_| "black dot".into(),
    sentence: |_, _| "Of two digits joined by a black dot, one is twice the other.".into(),
    wording: Wording::USUAL,
    draw: |spec, _| vec![Figure::Badge { cells: spec.cells.clone(), badge: Badge::Black(String::new()) }],
    words: &["kropki"],
    fpuzzles: Fpuzzles::field("ratio", Entries::Cells),
    sudoku_maker: None,
    iss: &[Iss("BlackDot", IssForm::Sides)],
};
