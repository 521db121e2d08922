//! An extra region: shaded cells whose digits differ.

use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "Extra region",
    family: Family::Areas,
    summary: "The digits differ.",
    selection: Selection::set(1, "Select the cells."),
    fields: &[],
    sample: r#"{"cells": ["r2c2", "r2c3", "r3c3", "r3c4", "r4c4"]}"#,
    meaning: |spec, _| Groups::of([spec.cells.iter().copied()]).built(),
    technique: None,
    name: |_| "extra region".into(),
    sentence: |_, _| "No digit repeats in an extra region.".into(),
    wording: Wording::USUAL,
    draw: |spec, _| vec![Figure::Area { cells: spec.cells.clone(), hue: Hue::Grey }],
    words: &[],
    fpuzzles: Fpuzzles::field("extraregion", Entries::Cells),
    sudoku_maker: Some(305),
    iss: &[Iss("AllDifferent", IssForm::Set)],
};
