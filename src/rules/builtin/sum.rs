//! Any cells add up to a total, each taken as often as its weight says. Digits may repeat.

use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "Sum",
    family: Family::Areas,
    summary: "The digits, each times its weight if there are weights, add up to the total. They may repeat.",
    selection: Selection::line(1, "Select the cells, in the order of their weights.")
        .repeating(Repeats::Anywhere),
    fields: &[
        Field::new("total", "Total", Input::Signed),
        Field::new("weights", "Weights", Input::Numbers).optional(),
    ],
    sample: r#"{"cells": ["r1c1", "r1c2", "r2c1"], "total": 17}"#,
    meaning,
    technique: Some(Technique::EqualSums),
    name: |_| "sum".into(),
    sentence,
    wording: Wording::USUAL,
    draw: |spec, _| {
        vec![Figure::Cage {
            cells: spec.cells.clone(),
            label: format!("Σ{}", spec.total.unwrap_or_default()),
        }]
    },
    words: &[],
    fpuzzles: None,
    sudoku_maker: None,
    iss: &[Iss("Sum", IssForm::Weighted)],
};

const HEAVIEST: u32 = 100_000;

fn terms(spec: &RuleSpec) -> impl Iterator<Item = (Cell, i32)> {
    spec.cells.iter().copied().zip(spec.weights.iter().copied().chain(std::iter::repeat(1)))
}

fn meaning(spec: &RuleSpec, _: &Context<'_>) -> Built {
    let (cells, weights) = (spec.cells.len(), spec.weights.len());
    if weights > 0 && weights != cells {
        return Err(format!("it needs a weight for each of its {cells} cells, and has {weights}"));
    }
    if let Some(weight) = spec.weights.iter().find(|weight| weight.unsigned_abs() > HEAVIEST) {
        return Err(format!("its weights must be from -{HEAVIEST} to {HEAVIEST}, unlike {weight}"));
    }
    Sums(vec![Sum::new(terms(spec), spec.total.unwrap_or_default().into())]).built()
}

fn sentence(spec: &RuleSpec, _: &Shape) -> String {
    if terms(spec).all(|(_, weight)| weight == 1) {
        return "The digits in a cage marked Σ add up to its number, and may repeat.".into();
    }
    let term = |(cell, weight): (Cell, i32)| {
        let times = if weight.abs() == 1 { String::new() } else { format!("{}×", weight.abs()) };
        format!(" {} {times}{cell}", if weight < 0 { '−' } else { '+' })
    };
    let left = String::from_iter(terms(spec).map(term));
    format!("{} = {}.", left.trim_start_matches([' ', '+']), spec.total.unwrap_or_default())
}
