//! A renban line holds a run of consecutive digits, in any order.
//!
//! ```text
//! 4---2---5---3
//! ```

use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "Renban",
    family: Family::Lines,
    summary: "The line holds a run of consecutive digits, in any order.",
    selection: Selection::line(1, "Trace the line.").repeating(Repeats::Closing),
    fields: &[],
    sample: r#"{"cells": ["r1c1", "r2c2", "r2c3"]}"#,
    meaning: |spec, context| {
        let length = spec.line().len();
        Sets::new(spec.line(), context.shape, move |set| (set.and_above() & set.and_below()).len() <= length)
            .built()
    },
    technique: Some(Technique::Renban),
    name: |_| "renban line".into(),
    sentence: |_, _| "A renban line holds a run of consecutive digits, in any order.".into(),
    wording: Wording { reason: Some(reason), failure: None, ..Wording::USUAL },
    draw: |spec, _| {
        vec![Line::new(&spec.cells, Hue::Purple).weight(Weight::Thick).pattern(Pattern::Hollow).into()]
    },
    words: &["renban", "non-consecutive"],
    fpuzzles: Fpuzzles::drawn("renban", Entries::UnorderedLines, "#F067F0"),
    sudoku_maker: Some(400),
    iss: &[Iss("Renban", IssForm::DistinctCells)],
};

/// The runs of this length that a board's digits have.
fn runs(shape: &Shape, length: usize) -> impl Iterator<Item = DigitSet> {
    let digits = shape.every_digit();
    let from = move |low: Digit| DigitSet::range(low.value(), low.value() + length as i32 - 1) & digits;
    digits.iter().map(from).filter(move |run| run.len() == length)
}

fn reason(spec: &RuleSpec, step: &Narrowed<'_>) -> String {
    let fitting = runs(step.left.shape(), spec.line().len()).filter(|&run| (step.can_hold_within)(run));
    let runs =
        words::or(fitting.map(|run| format!("{} to {}", words::or(run.first()), words::or(run.last()))));
    format!("With its cells' candidates, {} can only run from {runs}.", step.name)
}
