//! A little killer: a clue outside the grid gives the sum of a diagonal, whose digits may repeat.

use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "Little killer",
    family: Family::Outside,
    summary: "The digits add up to the sum, and may repeat.",
    selection: Selection::straight("Select two cells of a diagonal, starting from the clue's side."),
    fields: &[Field::SUM],
    sample: r#"{"cells": ["r3c1", "r2c2", "r1c3"], "sum": 9}"#,
    meaning: |spec, _| {
        Sums(vec![Sum::new(Sum::weighted(&spec.cells, 1), spec.sum.unwrap_or_default().into())]).built()
    },
    technique: Some(Technique::LittleKiller),
    name: |spec| numbered(spec.sum, "little killer"),
    sentence: |_, _| "The digits along a marked diagonal add up to its clue, and may repeat.".into(),
    wording: Wording::USUAL,
    draw: |spec, _| {
        vec![Figure::Outside {
            cells: spec.cells.clone(),
            text: label(spec.sum),
            frame: Frame::None,
            reversible: true,
        }]
    },
    words: &["killer"],
    fpuzzles: None,
    sudoku_maker: Some(500),
    iss: &[Iss("LittleKiller", IssForm::LittleKiller)],
};
