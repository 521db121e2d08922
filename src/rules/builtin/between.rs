//! The digits on a between line lie strictly between those in its two circles.
//!
//! ```text
//! (2)---6---3---(8)
//! ```

use super::prelude::*;
use crate::constraints::{AnyOf, Linear, PairTable};
use crate::rules::Rulebook;
use std::sync::Arc;

pub const DEFINITION: Definition = Definition {
    title: "Between line",
    family: Family::Lines,
    summary: "The inner digits lie strictly between those at the two ends.",
    selection: Selection::line(2, "Trace it from circle to circle."),
    fields: &[],
    sample: r#"{"cells": ["r1c1", "r2c2", "r2c3"]}"#,
    meaning: |spec, _| Between::new(&spec.cells).built(),
    technique: Some(Technique::BetweenLine),
    name: |_| "between line".into(),
    sentence: |_, _| "The digits on a between line lie strictly between those in its two circles.".into(),
    wording: Wording { reason: Some(reason), failure: None, ..Wording::USUAL },
    draw: |spec, _| {
        vec![Line::new(&spec.cells, Hue::Grey).weight(Weight::Thin).ends(End::Circle, End::Circle).into()]
    },
    words: &[],
    fpuzzles: Fpuzzles::field("betweenline", Entries::Lines),
    sudoku_maker: Some(403),
    iss: &[Iss("Between", IssForm::Cells)],
};

struct Between {
    ends: [Cell; 2],
    inner: Vec<Cell>,
}

impl Between {
    /// The line has at least two cells.
    fn new(line: &[Cell]) -> Self {
        Self { ends: [line[0], line[line.len() - 1]], inner: line[1..line.len() - 1].to_vec() }
    }
}

impl Meaning for Between {
    fn holds(&self, grid: &Grid) -> bool {
        let inner: DigitSet = self.inner.iter().filter_map(|&cell| grid[cell]).collect();
        let Some((least, most)) = inner.first().zip(inner.last()) else { return true };
        let [a, b] = self.ends;
        let rises =
            |low, high| grid[low].is_none_or(|end| end < least) && grid[high].is_none_or(|end| end > most);
        rises(a, b) || rises(b, a)
    }

    fn compile(&self, compiler: &mut Compiler<'_>) {
        let [a, b] = self.ends;
        self.inner.iter().for_each(|&cell| compiler.differ(&[a, b, cell]));
        let cases = [[a, b], [b, a]].map(|[low, high]| {
            let pairs = self.inner.iter().flat_map(|&cell| [[low, cell], [cell, high]]);
            pairs.map(|pair| compiler.relation(pair, Relation::Less)).collect()
        });
        if !self.inner.is_empty() {
            compiler.add(AnyOf::constraint(cases.into()));
        }
    }

    /// The ends leave room for the most inner cells that must all differ.
    fn implied(&self, book: &Rulebook) -> Vec<Constraint> {
        let inner = Linear::grouped(&Sum::new(Sum::weighted(&self.inner, 1), 0), book);
        let Kind::Linear(inner) = inner.kind else { return Vec::new() };
        let room = inner.groups().map(|group| group.len() as i32).max().filter(|&most| most > 1);
        let apart = |room: i32| {
            PairTable::new(book.shape().every_digit(), |a, b| Relation::Apart(room + 1).holds(a, b))
        };
        Vec::from_iter(room.map(|room| Constraint::new(self.ends, Kind::Pair(Arc::new(apart(room))))))
    }
}

fn reason(spec: &RuleSpec, &Narrowed { name, left, .. }: &Narrowed<'_>) -> String {
    let Between { ends: [a, b], inner } = Between::new(&spec.cells);
    let (ends, between) = (left[a] | left[b], left.digits_in(inner));
    let [low, high, least, most] =
        [ends.first(), ends.last(), between.first(), between.last()].map(words::or);
    format!(
        "On {name}, the circles {a} and {b} reach from {low} to {high} at the widest, and the cells between them \
         can hold from {least} to {most}. One circle must be below every one of those cells, and the other above."
    )
}
