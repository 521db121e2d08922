//! An arrow: the digits on its shaft add up to the number in its circle.
//!
//! ```text
//! (9)---2---3---4->       (1   2)---8---4->
//! ```

use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "Arrow",
    family: Family::Lines,
    summary: "The shaft adds up to the circle: up to four cells, read as a number in the order listed.",
    selection: Selection::line(1, "Trace it from the circle."),
    fields: &[Field::new("circle", "Circle cells", Input::LeadingCells)],
    sample: r#"{"circle": ["r1c1"], "cells": ["r2c2", "r3c3"]}"#,
    meaning,
    technique: Some(Technique::Arrow),
    name: |_| "arrow".into(),
    sentence: |_, _| "The digits along an arrow add up to the number in its circle.".into(),
    wording: Wording::USUAL,
    draw: |spec, _| {
        let shaft = Line::new(&spec.cells, Hue::Grey).weight(Weight::Thin);
        vec![shaft.ends(End::Pill(spec.circle.clone()), End::Arrowhead).into()]
    },
    words: &[],
    fpuzzles: None,
    sudoku_maker: None,
    iss: &[Iss("Arrow", IssForm::Arrow), Iss("PillArrow", IssForm::Pill)],
};

/// No shaft adds up to a longer number.
const LONGEST_CIRCLE: usize = 4;

fn meaning(spec: &RuleSpec, _: &Context<'_>) -> Built {
    if spec.circle.len() > LONGEST_CIRCLE {
        return Err(format!("its circle may have at most {LONGEST_CIRCLE} cells"));
    }
    let circle = spec.circle.iter().rev().zip(0..).map(|(&cell, place)| (cell, -10_i32.pow(place)));
    Sums(vec![Sum::new(Sum::weighted(&spec.cells, 1).chain(circle), 0)]).built()
}
