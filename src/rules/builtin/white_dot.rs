//! A white Kropki dot joins consecutive digits.

use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "White dot",
    family: Family::Pairs,
    summary: "The digits are consecutive.",
    selection: Selection::PAIR,
    fields: &[],
    sample: r#"{"cells": ["r1c1", "r1c2"]}"#,
    meaning: |spec, _| Pairs::along(&spec.cells, Relation::Consecutive).built(),
    technique: Some(Technique::KropkiDot),
    name: |_| "white dot".into(),
    sentence: |_, _| "Digits joined by a white dot are consecutive.".into(),
    wording: Wording::USUAL,
    draw: |spec, _| vec![Figure::Badge { cells: spec.cells.clone(), badge: Badge::White(String::new()) }],
    words: &["kropki"],
    fpuzzles: Fpuzzles::field("difference", Entries::Cells),
    sudoku_maker: None,
    iss: &[Iss("WhiteDot", IssForm::Sides)],
};
