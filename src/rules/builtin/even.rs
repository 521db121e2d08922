//! A grey square holds an even digit.

use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "Even cells",
    family: Family::Cells,
    summary: "Each digit is even.",
    selection: Selection::set(1, "Select the cells."),
    fields: &[],
    sample: r#"{"cells": ["r1c1", "r4c7"]}"#,
    meaning: |spec, _| Digits::of_parity(&spec.cells, 0).built(),
    technique: Some(Technique::Parity),
    name: |_| "even mark".into(),
    sentence: |_, _| "A cell marked even holds an even digit.".into(),
    wording: Wording::USUAL,
    draw: |spec, _| vec![Figure::Glyphs { cells: spec.cells.clone(), glyph: Glyph::Square, hue: Hue::Grey }],
    words: &[],
    fpuzzles: Fpuzzles::field("even", Entries::Cell),
    sudoku_maker: Some(100),
    iss: &[],
};
