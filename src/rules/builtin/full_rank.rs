//! Read every row and column from both ends as a number, and put those numbers in order. A clue is the rank of its own.
//!
//! ```text
//! 6 |  2  5  1 ...      Four numbers start with each digit, one from each side. This is the second that starts with 2.
//! ```

use super::prelude::*;
use crate::rules::meanings::{Rank, lines_by_side};

pub const DEFINITION: Definition = Definition {
    title: "Full rank",
    family: Family::Outside,
    summary: "Of all rows and columns read both ways as numbers, one fewer than the clue are smaller than this one. None equals it, unless `ties` is true.",
    selection: Selection::straight("Select two cells of a row or column, starting from the clue's side."),
    fields: &[Field::CLUE, Field::new("ties", "Ties are allowed", Input::Switch).optional()],
    sample: r#"{"cells": ["r1c1", "r1c2", "r1c3", "r1c4", "r1c5", "r1c6", "r1c7", "r1c8", "r1c9"], "clue": 6}"#,
    meaning,
    technique: Some(Technique::FullRank),
    name: |spec| format!("rank {} clue", number(spec)),
    sentence: |_, _| {
        "Read every row and column from both ends as a number. A rank clue says where its own comes, from the smallest up.".into()
    },
    wording: Wording::failing("too many or too few of the other three would be smaller").because(reason),
    draw: |spec, _| {
        vec![Figure::Outside {
            cells: spec.cells.clone(),
            text: format!("#{}", number(spec)),
            frame: Frame::None,
            reversible: false,
        }]
    },
    words: &[],
    fpuzzles: None,
    sudoku_maker: None,
    iss: &[Iss("FullRank", IssForm::Outside)],
};

fn meaning(spec: &RuleSpec, context: &Context<'_>) -> Built {
    context.check_whole_line(&spec.cells)?;
    let (sides, rank) = (lines_by_side(context)?, number(spec) - 1);
    if !(0..4 * spec.cells.len() as i32).contains(&rank) {
        return Err(format!("its clue must be from 1 to {}", 4 * spec.cells.len()));
    }
    // Another clue with the same first digit says at once how its side compares.
    let others =
        context.specs.iter().filter(|other| other.kind == spec.kind && (number(other) - 1) / 4 == rank / 4);
    let known = others.map(|other| (&other.cells[..], number(other).cmp(&number(spec))));
    Rank::new(context, sides, &spec.cells, rank as usize, spec.ties == Some(true), known)?.built()
}

fn reason(spec: &RuleSpec, step: &Narrowed<'_>) -> String {
    let rank = (number(spec) - 1) as usize;
    let first = words::or(step.left.shape().digits().iter().nth(rank / 4));
    let nth = ["smallest", "second smallest", "second largest", "largest"][rank % 4];
    format!(
        "Four numbers start with each digit, one from each side, so that of {} is the {nth} that starts with {first}.",
        step.name
    )
}
