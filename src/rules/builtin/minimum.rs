//! A minimum is smaller than the digits beside it. Two that touch are not compared.

use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "Minimum",
    family: Family::Cells,
    summary: "Each digit is smaller than those beside it, other than in another minimum.",
    selection: Selection::set(1, "Select the cells."),
    fields: &[],
    sample: r#"{"cells": ["r2c2", "r5c7"]}"#,
    meaning: |spec, context| super::maximum::beside(spec, context, Relation::Less),
    technique: Some(Technique::Inequality),
    name: |_| "minimum".into(),
    sentence: |_, _| "A minimum is smaller than the unmarked cells beside it.".into(),
    wording: Wording::USUAL,
    draw: |spec, _| vec![Figure::Glyphs { cells: spec.cells.clone(), glyph: Glyph::Inward, hue: Hue::Grey }],
    words: &[],
    fpuzzles: None,
    sudoku_maker: Some(103),
    iss: &[],
};
