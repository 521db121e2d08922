//! A palindrome line reads the same from either end.
//!
//! ```text
//! 3---8---5---8---3
//! ```

use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "Palindrome",
    family: Family::Lines,
    summary: "The line reads the same both ways.",
    selection: Selection::line(2, "Trace the line."),
    fields: &[],
    sample: r#"{"cells": ["r3c3", "r3c4", "r4c5"]}"#,
    meaning,
    technique: Some(Technique::Palindrome),
    name: |_| "palindrome".into(),
    sentence: |_, _| "A palindrome line reads the same from either end.".into(),
    wording: Wording::USUAL,
    draw: |spec, _| {
        vec![Line::new(&spec.cells, Hue::Grey).weight(Weight::Thick).pattern(Pattern::Hollow).into()]
    },
    words: &["palindrome"],
    fpuzzles: Fpuzzles::field("palindrome", Entries::Lines),
    sudoku_maker: Some(402),
    iss: &[Iss("Palindrome", IssForm::Cells)],
};

fn meaning(RuleSpec { cells, .. }: &RuleSpec, _: &Context<'_>) -> Built {
    let mirrored = cells.iter().zip(cells.iter().rev()).take(cells.len() / 2);
    Pairs::new(mirrored.map(|(&a, &b)| [a, b]), Relation::Equal).built()
}
