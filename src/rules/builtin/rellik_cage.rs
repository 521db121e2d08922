//! Rellik is killer backwards: no digits of the cage, one or several, add up to its number.
//!
//! ```text
//! +-≠7---------+
//! |  1   4   5 |
//! +------------+
//! ```

use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "Rellik cage",
    family: Family::Areas,
    summary: "The digits differ, and no choice of one or more of them adds up to the sum.",
    selection: Selection::set(1, "Select the cage."),
    fields: &[Field::SUM],
    sample: r#"{"cells": ["r1c1", "r1c2", "r2c1"], "sum": 7}"#,
    meaning,
    technique: Some(Technique::DigitSets),
    name: |spec| numbered(spec.sum, "rellik cage"),
    sentence: |_, _| {
        "The digits in a cage marked ≠ differ, and no choice of them adds up to its number.".into()
    },
    wording: Wording::USUAL,
    draw: |spec, _| {
        vec![Figure::Cage { cells: spec.cells.clone(), label: format!("≠{}", label(spec.sum)) }]
    },
    words: &["killer"],
    fpuzzles: None,
    sudoku_maker: None,
    iss: &[Iss("RellikCage", IssForm::Number)],
};

fn meaning(spec: &RuleSpec, context: &Context<'_>) -> Built {
    let barred = number(spec);
    let test = move |set: DigitSet| {
        // Some digits make the sum exactly when the others make the rest, and the smaller of the two fits in 128 bits.
        let target = barred.min(set.sum() - barred);
        let sums = set.iter().fold(1_u128, |sums, digit| sums | sums << digit.value());
        if barred == 0 { !set.has(Digit::ZERO) } else { target < 0 || sums >> target & 1 == 0 }
    };
    Sets::new(&spec.cells, context.shape, test).built()
}
