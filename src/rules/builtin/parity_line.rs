//! Odd and even digits take turns along a parity line.
//!
//! ```text
//! 1---8---5---2
//! ```

use super::modular::{cycle, remainders};
use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "Parity line",
    family: Family::Lines,
    summary: "Odd and even digits alternate.",
    selection: Selection::line(2, "Trace the line.").repeating(Repeats::Apart),
    fields: &[],
    sample: r#"{"cells": ["r1c1", "r2c2", "r2c3"]}"#,
    meaning: |spec, context| cycle(&spec.cells, &remainders(2), context.shape),
    technique: Some(Technique::DigitClasses),
    name: |_| "parity line".into(),
    sentence: |_, _| "Odd and even digits alternate along a parity line.".into(),
    wording: Wording::USUAL,
    draw: |spec, _| vec![Line::new(&spec.cells, Hue::Red).pairwise().into()],
    words: &[],
    fpuzzles: None,
    sudoku_maker: None,
    iss: &[],
};
