//! An equality cage has as many odd digits as even, and as many low as high.
//!
//! ```text
//! +-=--------------+
//! |  1   4   6   9 |
//! +----------------+
//! ```

use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "Equality cage",
    family: Family::Areas,
    summary: "The digits differ. As many are odd as even, and as many low as high; a middle digit is neither.",
    selection: Selection::set(2, "Select an even number of cells."),
    fields: &[],
    sample: r#"{"cells": ["r1c1", "r1c2"]}"#,
    meaning,
    technique: Some(Technique::DigitSets),
    name: |_| "equality cage".into(),
    sentence: |_, _| {
        "The digits in a cage marked = differ. Half are odd and half even; half are low and half high.".into()
    },
    wording: Wording::USUAL,
    draw: |spec, _| vec![Figure::Cage { cells: spec.cells.clone(), label: "=".into() }],
    words: &[],
    fpuzzles: None,
    sudoku_maker: None,
    iss: &[Iss("EqualityCage", IssForm::DistinctCells)],
};

fn meaning(spec: &RuleSpec, &Context { shape, .. }: &Context<'_>) -> Built {
    if spec.cells.len() % 2 == 1 {
        return Err(format!("it needs an even number of cells, and has {}", spec.cells.len()));
    }
    let (half, digits) = (spec.cells.len() / 2, shape.digits());
    let low: DigitSet = digits.iter().take(digits.len() / 2).collect();
    let high: DigitSet = digits.iter().skip(digits.len().div_ceil(2)).collect();
    let odd = digits.filtered(|digit| digit.value() % 2 == 1);
    let test = move |set: DigitSet| {
        set.is_subset(low | high)
            && [low, high, odd, digits - odd].iter().all(|&class| (set & class).len() <= half)
    };
    Sets::new(&spec.cells, shape, test).built()
}
