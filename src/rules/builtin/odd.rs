//! A grey circle holds an odd digit.

use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "Odd cells",
    family: Family::Cells,
    summary: "Each digit is odd.",
    selection: Selection::set(1, "Select the cells."),
    fields: &[],
    sample: r#"{"cells": ["r1c2", "r5c7"]}"#,
    meaning: |spec, _| Digits::of_parity(&spec.cells, 1).built(),
    technique: Some(Technique::Parity),
    name: |_| "odd mark".into(),
    sentence: |_, _| "A cell marked odd holds an odd digit.".into(),
    wording: Wording::USUAL,
    draw: |spec, _| vec![Figure::Glyphs { cells: spec.cells.clone(), glyph: Glyph::Disc, hue: Hue::Grey }],
    words: &[],
    fpuzzles: Fpuzzles::field("odd", Entries::Cell),
    sudoku_maker: Some(101),
    iss: &[],
};
