//! The digits on a double arrow add up to its two circles together.
//!
//! ```text
//! (4)---2---8---(6)
//! ```

use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "Double arrow",
    family: Family::Lines,
    summary: "The inner digits add up to the two at the ends.",
    selection: Selection::line(3, "Trace it from circle to circle.").repeating(Repeats::Anywhere),
    fields: &[],
    sample: r#"{"cells": ["r1c1", "r2c2", "r2c3"]}"#,
    meaning: |RuleSpec { cells, .. }, _| {
        let last = cells.len() - 1;
        Sums::equal(&[&cells[1..last], &[cells[0], cells[last]]]).built()
    },
    technique: Some(Technique::EqualSums),
    name: |_| "double arrow".into(),
    sentence: |_, _| "The digits along a double arrow add up to its two circles together.".into(),
    wording: Wording::USUAL,
    draw: |spec, _| {
        vec![Line::new(&spec.cells, Hue::Red).weight(Weight::Thin).ends(End::Circle, End::Circle).into()]
    },
    words: &[],
    fpuzzles: None,
    sudoku_maker: Some(409),
    iss: &[Iss("DoubleArrow", IssForm::Cells)],
};
