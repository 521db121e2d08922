//! A sandwich clue gives the sum of the digits between the smallest and the largest of a row or column: its crusts.
//!
//! ```text
//! 12 |  4  2  1  7  5  9  3  8  6
//! ```

use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "Sandwich",
    family: Family::Outside,
    summary: "The digits between the smallest and the largest add up to the sum. The cells are one whole row or column, in order.",
    selection: Selection::straight("Select two cells of a row or column."),
    fields: &[Field::SUM],
    sample: r#"{"cells": ["r1c1", "r1c2", "r1c3", "r1c4", "r1c5", "r1c6", "r1c7", "r1c8", "r1c9"], "sum": 12}"#,
    meaning,
    technique: Some(Technique::Sandwich),
    name: |spec| numbered(spec.sum, "sandwich"),
    sentence: |_, shape| {
        let [low, high] = crusts(shape.digits());
        format!(
            "A clue outside a row or column is the sum of the digits between its {low:#} and its {high:#}."
        )
    },
    wording: Wording {
        reason: Some(reason),
        failure: Some("no way to fill the line gives those sums"),
        ..Wording::USUAL
    },
    draw: |spec, _| {
        vec![Figure::Outside {
            cells: spec.cells.clone(),
            text: label(spec.sum),
            frame: Frame::None,
            reversible: true,
        }]
    },
    words: &["sandwich"],
    fpuzzles: None,
    sudoku_maker: Some(501),
    iss: &[Iss("Sandwich", IssForm::Sandwich)],
};

fn crusts(digits: DigitSet) -> [Digit; 2] {
    [digits.first(), digits.last()].map(|crust| crust.unwrap_or(Digit::ZERO))
}

fn meaning(spec: &RuleSpec, context: &Context<'_>) -> Built {
    context.check_whole_line(&spec.cells)?;
    let (mut cells, digits) = (spec.cells.clone(), context.shape.digits());
    if cells.len() != digits.len() || cells.len() < 2 {
        return Err("its row or column must hold every digit".into());
    }
    cells.sort_unstable();
    Sandwich { cells, digits, sum: number(spec) }.built()
}

fn reason(spec: &RuleSpec, &Narrowed { name, left, .. }: &Narrowed<'_>) -> String {
    let (digits, sum) = (left.shape().digits(), i32::from(spec.sum.unwrap_or_default()));
    let [low, high] = crusts(digits);
    let places = left.places(low, spec.cells[..].into()) | left.places(high, spec.cells[..].into());
    let outside = digits.sum() - low.value() - high.value() - sum;
    let (stand, places) = (if places.len() == 2 { "stand" } else { "can only stand" }, words::and(places));
    format!(
        "For {name}, the {low:#} and the {high:#} {stand} in {places}, with {sum} between them and {outside} outside."
    )
}
