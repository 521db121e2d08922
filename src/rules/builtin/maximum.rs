//! A maximum is larger than the digits beside it. Two that touch are not compared, as in a fortress.
//!
//! ```text
//!    2
//! 5 <8> 1
//!    7
//! ```

use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "Maximum",
    family: Family::Cells,
    summary: "Each digit is larger than those beside it, other than in another maximum.",
    selection: Selection::set(1, "Select the cells."),
    fields: &[],
    sample: r#"{"cells": ["r2c2", "r5c7"]}"#,
    meaning: |spec, context| beside(spec, context, Relation::Greater),
    technique: Some(Technique::Inequality),
    name: |_| "maximum".into(),
    sentence: |_, _| "A maximum is larger than the unmarked cells beside it.".into(),
    wording: Wording::USUAL,
    draw: |spec, _| vec![Figure::Glyphs { cells: spec.cells.clone(), glyph: Glyph::Outward, hue: Hue::Grey }],
    words: &[],
    fpuzzles: None,
    sudoku_maker: Some(102),
    iss: &[],
};

/// Each of the rule's cells is so related to each neighbour that no rule of its kind marks.
pub fn beside(spec: &RuleSpec, &Context { shape, specs, .. }: &Context<'_>, relation: Relation) -> Built {
    let alike = specs.iter().chain([spec]).filter(|other| other.kind == spec.kind);
    let marked: crate::grid::CellSet = alike.flat_map(|other| &other.cells).copied().collect();
    let pairs = spec.cells.iter().flat_map(|&cell| shape.neighbours(cell).map(move |other| [cell, other]));
    Pairs::new(pairs.filter(|pair| !marked.has(pair[1])), relation).built()
}
