//! A whisper line: neighbours on it are far apart. On a 9x9, a German one asks for 5 and a Dutch one for 4.
//!
//! ```text
//! 1---7---2---9
//! ```

use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "Whisper",
    family: Family::Lines,
    summary: "Neighbours on the line differ by at least the difference. It may pass a cell twice, which is how it closes a loop.",
    selection: Selection::line(2, "Trace the line.").repeating(Repeats::Apart),
    fields: &[Field::new("difference", "Difference", Input::Number(Some(german)))],
    sample: r#"{"cells": ["r1c1", "r2c2", "r2c3"], "difference": 5}"#,
    meaning: |spec, _| Pairs::along(&spec.cells, Relation::Apart(difference(spec).into())).built(),
    technique: Some(Technique::Whisper),
    name: |_| "whisper line".into(),
    sentence: |spec, _| format!("Neighbours on a whisper line differ by at least {}.", difference(spec)),
    wording: Wording::USUAL,
    draw,
    words: &["whisper"],
    fpuzzles: Fpuzzles::drawn("whispers", Entries::Lines, "#67F067"),
    sudoku_maker: Some(401),
    iss: &[Iss("Whisper", IssForm::Whisper)],
};

fn difference(spec: &RuleSpec) -> u16 {
    spec.difference.unwrap_or_default()
}

/// The difference of a German whisper on a board of so many digits.
fn german(digits: usize) -> usize {
    digits.div_ceil(2)
}

fn draw(spec: &RuleSpec, shape: &Shape) -> Vec<Figure> {
    let (hue, pattern) = match german(shape.digits().len()).checked_sub(difference(spec).into()) {
        Some(0) => (Hue::Green, Pattern::Solid),
        Some(1) => (Hue::Orange, Pattern::Dashed),
        _ => (Hue::Teal, Pattern::DashDot),
    };
    vec![Line::new(&spec.cells, hue).pattern(pattern).pairwise().into()]
}
