//! An X-sum clue gives the sum of the first X digits, where X is the first of them.
//!
//! ```text
//! 12 |  3  8  1  5  2 ...
//! ```

use super::cage::Cage;
use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "X-sum",
    family: Family::Outside,
    summary: "The first X digits add up to the sum, where X is the first. The cells are a whole row or column, from the clue.",
    selection: Selection::straight("Select two cells of a row or column, starting from the clue's side."),
    fields: &[Field::SUM],
    sample: r#"{"cells": ["r1c1", "r1c2", "r1c3", "r1c4", "r1c5", "r1c6", "r1c7", "r1c8", "r1c9"], "sum": 12}"#,
    meaning,
    technique: Some(Technique::XSum),
    name: |spec| numbered(spec.sum, "X-sum"),
    sentence: |_, _| {
        "An X-sum clue is the sum of the first X digits from its side, where X is the first of them.".into()
    },
    wording: Wording::failing("the digits that are counted could not make the sum").because(reason),
    draw: |spec, _| outside(spec, Frame::Circle),
    words: &["x-sum"],
    fpuzzles: None,
    sudoku_maker: Some(502),
    iss: &[Iss("XSum", IssForm::Outside)],
};

fn meaning(spec: &RuleSpec, context: &Context<'_>) -> Built {
    let (cells, digits, sum) = (&spec.cells, context.shape.digits(), number(spec));
    context.check_whole_line(cells)?;
    let cage = |cells: &[Cell], sum: i32| Cage { cells: cells.to_vec(), sum: Some(sum.into()) }.shared();
    let case = |count: usize| {
        let (counted, rest) = cells.split_at(count);
        let mut parts = vec![Digits::exactly(cells[0], count as i32).shared(), cage(counted, sum)];
        parts.extend(
            (cells.len() == digits.len() && !rest.is_empty()).then(|| cage(rest, digits.sum() - sum)),
        );
        All(parts).shared()
    };
    Any((1..=cells.len()).map(case).collect()).built()
}

fn reason(spec: &RuleSpec, &Narrowed { name, left, .. }: &Narrowed<'_>) -> String {
    let (first, sum) = (spec.cells[0], number(spec));
    match left[first].only().map(Digit::slot) {
        Some(1) => format!("For {name}, only a 1 in {first} can make {sum}."),
        Some(count) => format!(
            "For {name}, X must be {count}, which leaves {} for {}.",
            sum - count as i32,
            words::and(&spec.cells[1..count])
        ),
        None => format!("For {name}, the candidates make {sum} only if X is {}.", words::or(left[first])),
    }
}
