//! A V joins two digits that add up to 5.

use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "V",
    family: Family::Pairs,
    summary: "The digits add up to 5.",
    selection: Selection::PAIR,
    fields: &[],
    sample: r#"{"cells": ["r1c1", "r1c2"]}"#,
    meaning: |spec, _| Pairs::along(&spec.cells, Relation::SumTo(5)).built(),
    technique: Some(Technique::XvPair),
    name: |_| "V".into(),
    sentence: |_, _| "Digits joined by a V add up to 5.".into(),
    wording: Wording::USUAL,
    draw: |spec, _| vec![Figure::Badge { cells: spec.cells.clone(), badge: Badge::Text("V".into()) }],
    words: &[],
    fpuzzles: Fpuzzles::field("xv", Entries::Cells),
    sudoku_maker: None,
    iss: &[Iss("V", IssForm::Sides)],
};
