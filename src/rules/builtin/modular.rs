//! Along a modular line the remainders go round in a cycle. With a modulus of 3:
//!
//! ```text
//! 1---8---6---4---2
//! ```

use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "Modular line",
    family: Family::Lines,
    summary: "Any run of as many cells as the modulus has each remainder once.",
    selection: Selection::line(2, "Trace the line.").repeating(Repeats::Apart),
    fields: &[Field::new("modulus", "Modulus", Input::Number(Some(|_| 3)))],
    sample: r#"{"cells": ["r1c1", "r2c2", "r2c3"], "modulus": 3}"#,
    meaning: |spec, context| match number(spec) {
        modulus @ 1..=16 => cycle(&spec.cells, &remainders(modulus), context.shape),
        other => Err(format!("its modulus must be from 1 to 16, not {other}")),
    },
    technique: Some(Technique::DigitClasses),
    name: |_| "modular line".into(),
    sentence: |spec, _| {
        format!(
            "Any {0} cells in a row on a modular line leave different remainders when divided by {0}, so cells {0} apart leave the same one.",
            number(spec)
        )
    },
    wording: Wording::USUAL,
    draw: |spec, _| vec![Line::new(&spec.cells, Hue::Teal).pattern(Pattern::Beaded).into()],
    words: &[],
    fpuzzles: None,
    sudoku_maker: None,
    iss: &[Iss("Modular", IssForm::Number)],
};

/// The digits, sorted by their remainders.
pub fn remainders(modulus: i32) -> Vec<DigitSet> {
    (0..modulus)
        .map(|remainder| DigitSet::ALL.filtered(|digit| digit.value() % modulus == remainder))
        .collect()
}

/// Digits of these classes take turns along a line, in some fixed order. No other digit stands on it.
pub fn cycle(line: &[Cell], classes: &[DigitSet], shape: &Shape) -> Built {
    let class = |digit| classes.iter().position(|class| class.has(digit));
    let test =
        |same| PairTest::on(shape, |a, b| class(a).zip(class(b)).is_some_and(|(a, b)| (a == b) == same));
    let (period, differ) = (classes.len(), test(false));
    let mut parts: Vec<_> = (1..period).map(|places| Pairs::apart(line, places, differ).shared()).collect();
    if period != 2 {
        parts.push(Pairs::apart(line, period, test(true)).shared());
    }
    // Pairs alone miss that a class with just one place must go there.
    if period > 2 && line.len() >= period {
        parts.push(Counts::of_each(vec![line[..period].to_vec()], classes).shared());
    }
    All(parts).built()
}
