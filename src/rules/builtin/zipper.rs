//! On a zipper, digits that are equally far from the middle add up to the digit there.
//!
//! ```text
//! 2---4---9---5---7
//! ```

use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "Zipper",
    family: Family::Lines,
    summary: "Mirror cells all add up to one sum, which is the middle digit if there is a middle cell.",
    selection: Selection::line(2, "Trace the line.").repeating(Repeats::Anywhere),
    fields: &[],
    sample: r#"{"cells": ["r1c1", "r2c2", "r2c3"]}"#,
    meaning,
    technique: Some(Technique::EqualSums),
    name: |_| "zipper line".into(),
    sentence: |_, _| {
        "Digits equally far from the middle of a zipper line add up to one sum, which is the middle digit if there is one.".into()
    },
    wording: Wording::USUAL,
    draw: |spec, _| vec![Line::new(&spec.cells, Hue::Purple).pattern(Pattern::Barred).into()],
    words: &["zipper"],
    fpuzzles: None,
    sudoku_maker: None,
    iss: &[Iss("Zipper", IssForm::Cells)],
};

fn meaning(RuleSpec { cells, .. }: &RuleSpec, _: &Context<'_>) -> Built {
    let half = cells.len() / 2;
    let pairs: Vec<[Cell; 2]> = cells[..half].iter().zip(cells.iter().rev()).map(|(&a, &b)| [a, b]).collect();
    let middle = (cells.len() % 2 == 1).then(|| &cells[half..=half]);
    Sums::equal(&Vec::from_iter(pairs.iter().map(|pair| &pair[..]).chain(middle))).built()
}
