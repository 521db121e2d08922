//! A look-and-say cage is read aloud: "two 1s and no 5".
//!
//! ```text
//! +-2×1 0×5----+
//! |  1   4   1 |
//! +------------+
//! ```

use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "Look and say",
    family: Family::Areas,
    summary: "Each of the digits stands exactly as often as its count says, which may be never. Other digits are free.",
    selection: Selection::set(1, "Select the cells.").repeating(Repeats::Anywhere),
    fields: &[Field::DIGITS, Field::new("counts", "How often each", Input::Numbers)],
    sample: r#"{"cells": ["r1c1", "r1c2", "r2c1"], "digits": [1, 5], "counts": [1, 0]}"#,
    meaning,
    technique: Some(Technique::DigitCount),
    name: |_| "look-and-say cage".into(),
    sentence: |_, _| {
        "A look-and-say cage says exactly how many of some digits it holds: 2×1 is two 1s.".into()
    },
    wording: Wording::failing("the counts could not come out")
        .because(|spec, step| format!("The clue of {} is {}.", step.name, words::and(clue(spec)))),
    draw: |spec, _| vec![Figure::Cage { cells: spec.cells.clone(), label: clue(spec).join(" ") }],
    words: &[],
    fpuzzles: None,
    sudoku_maker: None,
    iss: &[Iss("LookAndSay", IssForm::Counts), Iss("ContainExact", IssForm::ExactDigits)],
};

fn clue(spec: &RuleSpec) -> Vec<String> {
    spec.digits
        .iter()
        .flatten()
        .zip(&spec.counts)
        .map(|(digit, count)| format!("{count}×{}", digit.symbol()))
        .collect()
}

fn meaning(spec: &RuleSpec, _: &Context<'_>) -> Built {
    let digits = spec.digits.as_deref().unwrap_or_default();
    if digits.len() != spec.counts.len() || digits.len() != spec.digit_set().len() {
        return Err("it needs digits that differ, and one count for each".into());
    }
    let quota = |(&digit, &count): (&Digit, &u16)| Quota {
        digits: digit.into(),
        least: count.into(),
        most: count.into(),
    };
    Counts { sets: vec![spec.cells.clone()], quotas: digits.iter().zip(&spec.counts).map(quota).collect() }
        .built()
}
