//! A thermometer: digits rise from its bulb.
//!
//! ```text
//! (2)---3---7---9
//! ```

use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "Thermometer",
    family: Family::Lines,
    summary: "Digits rise strictly from the bulb, which comes first.",
    selection: Selection::line(2, "Trace it from the bulb."),
    fields: &[],
    sample: r#"{"cells": ["r1c1", "r2c2", "r2c3"]}"#,
    meaning: |spec, _| Pairs::along(&spec.cells, Relation::Less).implying_different(&spec.cells).built(),
    technique: Some(Technique::Thermometer),
    name: |_| "thermometer".into(),
    sentence: |_, _| "Digits rise along a thermometer from its bulb.".into(),
    wording: Wording::USUAL,
    draw: |spec, _| {
        vec![
            Line::new(&spec.cells, Hue::Grey)
                .weight(Weight::Thick)
                .ends(End::Bulb, End::Plain)
                .pairwise()
                .into(),
        ]
    },
    words: &["thermo", "thermometer"],
    fpuzzles: Fpuzzles::field("thermometer", Entries::Lines),
    sudoku_maker: None,
    iss: &[Iss("Thermo", IssForm::DistinctCells)],
};
