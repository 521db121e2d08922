//! On a slow thermometer, digits rise or stay the same.
//!
//! ```text
//! (2)---2---7---7
//! ```

use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "Slow thermometer",
    family: Family::Lines,
    summary: "Digits never fall from the bulb, which comes first.",
    selection: Selection::line(2, "Trace it from the bulb."),
    fields: &[],
    sample: r#"{"cells": ["r1c1", "r2c2", "r2c3"]}"#,
    meaning: |spec, _| Pairs::along(&spec.cells, Relation::AtMost).built(),
    technique: Some(Technique::Thermometer),
    name: |_| "slow thermometer".into(),
    sentence: |_, _| "Digits rise or stay the same along a slow thermometer from its bulb.".into(),
    wording: Wording::USUAL,
    draw: |spec, _| {
        vec![
            Line::new(&spec.cells, Hue::Yellow)
                .weight(Weight::Thick)
                .pattern(Pattern::Dashed)
                .ends(End::Bulb, End::Plain)
                .pairwise()
                .into(),
        ]
    },
    words: &["thermo", "thermometer"],
    fpuzzles: None,
    sudoku_maker: None,
    iss: &[],
};
