//! No two digits anywhere on a nabner line are equal or consecutive.
//!
//! ```text
//! 1---7---3---9
//! ```

use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "Nabner",
    family: Family::Lines,
    summary: "No two digits on the line are equal or consecutive.",
    selection: Selection::line(2, "Trace the line.").repeating(Repeats::Closing),
    fields: &[],
    sample: r#"{"cells": ["r1c1", "r2c2", "r2c3"]}"#,
    meaning: |spec, context| {
        let has_no_run = |set: DigitSet| set.raw() & set.raw() << 1 == 0;
        Sets::new(spec.line(), context.shape, has_no_run).built()
    },
    technique: Some(Technique::DigitSets),
    name: |_| "nabner line".into(),
    sentence: |_, _| "No two digits on a nabner line are equal or consecutive.".into(),
    wording: Wording::USUAL,
    draw: |spec, _| {
        vec![Line::new(&spec.cells, Hue::Yellow).weight(Weight::Thick).pattern(Pattern::Hollow).into()]
    },
    words: &["nabner", "non-consecutive"],
    fpuzzles: None,
    sudoku_maker: None,
    iss: &[],
};
