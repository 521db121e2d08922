//! Some cells hold the digits that are listed: a quadruple of any shape.

use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "Required digits",
    family: Family::Areas,
    summary: "The cells hold each digit at least as often as it is listed.",
    selection: Selection::set(1, "Select the cells.").repeating(Repeats::Anywhere),
    fields: &[Field::DIGITS],
    sample: r#"{"cells": ["r1c1", "r1c2", "r2c1"], "digits": [3, 7]}"#,
    meaning: |spec, _| Counts::at_least(&spec.cells, spec.digits.as_deref().unwrap_or_default()).built(),
    technique: Some(Technique::DigitCount),
    name: |_| "cage of required digits".into(),
    sentence: |_, _| "A cage marked with digits in braces holds them all.".into(),
    wording: Wording::failing("they would not all fit").because(super::quad::reason),
    draw: |spec, _| {
        vec![Figure::Cage {
            cells: spec.cells.clone(),
            label: format!(
                "{{{}}}",
                String::from_iter(spec.digits.iter().flatten().map(|digit| digit.symbol()))
            ),
        }]
    },
    words: &[],
    fpuzzles: None,
    sudoku_maker: None,
    iss: &[Iss("ContainAtLeast", IssForm::Digits)],
};
