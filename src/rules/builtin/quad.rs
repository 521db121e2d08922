//! A quadruple lists digits that the four cells around it must hold.
//!
//! ```text
//!  3     5
//!   (3 7)
//!  1     7
//! ```

use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "Quadruple",
    family: Family::Cells,
    summary: "The four cells hold each of one to four digits, at least as often as it is listed.",
    selection: Selection::set(4, "Select four cells around a corner.").exactly(),
    fields: &[Field::DIGITS],
    sample: r#"{"cells": ["r1c1", "r1c2", "r2c1", "r2c2"], "digits": [3, 7]}"#,
    meaning,
    technique: Some(Technique::Quadruple),
    name: |_| "quadruple".into(),
    sentence: |_, _| "The digits in a circle all appear in the four cells around it.".into(),
    wording: Wording { reason: Some(reason), failure: Some("they would not all fit"), ..Wording::USUAL },
    draw: |spec, _| {
        let digits: Vec<_> = spec.digits.iter().flatten().map(|digit| digit.symbol().to_string()).collect();
        vec![Figure::Badge { cells: spec.cells.clone(), badge: Badge::White(digits.join(" ")) }]
    },
    words: &[],
    fpuzzles: Fpuzzles::field("quadruple", Entries::Cells),
    sudoku_maker: None,
    iss: &[Iss("Quad", IssForm::Quad)],
};

fn meaning(spec: &RuleSpec, _: &Context<'_>) -> Built {
    let listed = spec.digits.as_deref().unwrap_or_default();
    if !(1..=4).contains(&listed.len()) {
        return Err(format!("it needs one to four digits, and has {}", listed.len()));
    }
    Counts::at_least(&spec.cells, listed).built()
}

pub fn reason(spec: &RuleSpec, step: &Narrowed<'_>) -> String {
    format!("{} must hold {}.", words::capitalised(step.name), words::and(spec.digits.iter().flatten()))
}
