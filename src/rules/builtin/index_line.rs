//! The second digit of an index line says how far along the rest the first digit stands again.
//!
//! ```text
//! <7>---2---5---7---1
//! ```

use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "Index line",
    family: Family::Lines,
    summary: "The second digit counts along the remaining cells to one that repeats the first digit.",
    selection: Selection::line(3, "Trace it from the diamond.").repeating(Repeats::Anywhere),
    fields: &[],
    sample: r#"{"cells": ["r2c2", "r2c3", "r3c4", "r4c5"]}"#,
    meaning,
    technique: Some(Technique::Indexing),
    name: |_| "index line".into(),
    sentence: |_, _| {
        "The digit after the diamond of an index line says how many cells further on the diamond's digit stands again.".into()
    },
    wording: Wording::failing("no cell that the count could point at would match the diamond"),
    draw: |spec, _| {
        vec![Line::new(&spec.cells, Hue::Teal).weight(Weight::Thin).ends(End::Diamond, End::Arrowhead).into()]
    },
    words: &[],
    fpuzzles: None,
    sudoku_maker: None,
    iss: &[Iss("ValueIndexing", IssForm::Cells)],
};

fn meaning(RuleSpec { cells, .. }: &RuleSpec, _: &Context<'_>) -> Built {
    let case = |(count, &cell)| {
        All(vec![
            Digits::exactly(cells[1], count).shared(),
            Pairs::along(&[cells[0], cell], Relation::Equal).shared(),
        ])
        .shared()
    };
    Any((1..=16).zip(&cells[2..]).map(case).collect()).built()
}
