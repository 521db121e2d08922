//! Comparison: a sign between two cells points at the smaller digit.

use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "Greater than",
    family: Family::Pairs,
    summary: "The first digit is the larger.",
    selection: Selection::line(2, "Select the larger cell, then the smaller.").exactly(),
    fields: &[],
    sample: r#"{"cells": ["r1c1", "r1c2"]}"#,
    meaning: |spec, _| Pairs::along(&spec.cells, Relation::Greater).built(),
    technique: Some(Technique::Inequality),
    name: |_| "inequality".into(),
    sentence: |_, _| "An inequality sign points at the smaller digit.".into(),
    wording: Wording::USUAL,
    draw: |spec, _| vec![Figure::Badge { cells: spec.cells.clone(), badge: Badge::Chevron }],
    words: &[],
    fpuzzles: None,
    sudoku_maker: None,
    iss: &[Iss("GreaterThan", IssForm::Sides)],
};
