//! An X joins two digits that add up to 10.

use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "X",
    family: Family::Pairs,
    summary: "The digits add up to 10.",
    selection: Selection::PAIR,
    fields: &[],
    sample: r#"{"cells": ["r1c1", "r1c2"]}"#,
    meaning: |spec, _| Pairs::along(&spec.cells, Relation::SumTo(10)).built(),
    technique: Some(Technique::XvPair),
    name: |_| "X".into(),
    sentence: |_, _| "Digits joined by an X add up to 10.".into(),
    wording: Wording::USUAL,
    draw: |spec, _| vec![Figure::Badge { cells: spec.cells.clone(), badge: Badge::Text("X".into()) }],
    words: &[],
    fpuzzles: Fpuzzles::field("xv", Entries::Cells),
    sudoku_maker: None,
    iss: &[Iss("X", IssForm::Sides)],
};
