//! A lunchbox is a sandwich on any line: its crusts are the smallest and the largest of its own digits.
//!
//! ```text
//! +-9--------------+
//! |  5  2  6  3  8 |
//! +----------------+
//! ```

use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "Lunchbox",
    family: Family::Lines,
    summary: "The digits differ, and those between the smallest and the largest add up to the sum.",
    selection: Selection::line(2, "Trace the line."),
    fields: &[Field::SUM],
    sample: r#"{"cells": ["r1c1", "r1c2", "r1c3", "r1c4"], "sum": 9}"#,
    meaning: |spec, context| {
        let filling =
            Sandwich { cells: spec.cells.clone(), digits: context.shape.every_digit(), sum: number(spec) };
        All(vec![Groups::of([spec.cells.clone()]).shared(), filling.shared()]).built()
    },
    technique: Some(Technique::Sandwich),
    name: |spec| numbered(spec.sum, "lunchbox"),
    sentence: |_, _| {
        "The digits of a lunchbox differ, and those that lie between its smallest and its largest add up to its clue.".into()
    },
    wording: Wording::failing("no places for the smallest and the largest would have that sum between them"),
    draw: |spec, _| {
        let line = Line::new(&spec.cells, Hue::Orange).weight(Weight::Thin).pattern(Pattern::Dotted);
        vec![Figure::Cage { cells: spec.cells.clone(), label: format!("[{}]", label(spec.sum)) }, line.into()]
    },
    words: &["sandwich"],
    fpuzzles: None,
    sudoku_maker: None,
    iss: &[Iss("Lunchbox", IssForm::Number)],
};
