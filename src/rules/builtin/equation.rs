//! A setter's own condition on some cells, whose digits are `a`, `b`, `c` and so on: `a * b == c + 10`.

use super::own;
use super::prelude::*;
use crate::constraints::{Outcome, Propagate, Workspace, ensure};
use crate::rules::Look;
use crate::rules::languages::Expression;
use std::sync::Arc;

pub const DEFINITION: Definition = Definition {
    title: "Equation",
    family: Family::Own,
    summary: "The digits, called `a`, `b`, `c` and so on in order, meet the expression.",
    selection: Selection { most: 26, ..Selection::line(1, "Select the cells in order: a, b, c and so on.") },
    fields: &[
        Field::new("expression", "Equation", Input::Text("a * b == c")),
        own::NAME,
        own::SENTENCE,
        own::LOOK,
        own::COLOUR,
    ],
    sample: r#"{"cells": ["r1c1", "r2c2", "r2c3"], "expression": "a * b == c"}"#,
    meaning,
    technique: Some(Technique::OwnRule),
    name: |spec| own::name(spec, "equation"),
    sentence: |spec, _| own::sentence(spec, || sentence(spec)),
    wording: Wording::USUAL,
    draw: |spec, _| own::draw(spec, Look::Bulb),
    words: &[],
    fpuzzles: None,
    sudoku_maker: None,
    iss: &[],
};

/// How many operations may go into finding a filling with one candidate, before the candidate is let stand.
const WORK_FOR_A_CANDIDATE: usize = 20_000;

#[derive(Clone)]
struct Equation {
    cells: Vec<Cell>,
    condition: Expression,
    /// The operations that it takes to work the condition out once.
    size: usize,
}

fn meaning(spec: &RuleSpec, context: &Context<'_>) -> Built {
    let cells = spec.cells.clone();
    let condition = Expression::parse(spec.expression.as_deref().unwrap_or_default(), cells.len())?;
    if let Some((terms, total)) = condition.as_sum() {
        return Sums(vec![Sum::new(terms.into_iter().map(|(nth, weight)| (cells[nth], weight)), total)])
            .built();
    }
    if cells.len() == 2 {
        let test =
            context.pairs(condition.size(), |a, b| condition.truth(&[a.into(), b.into()]) == Some(true))?;
        return Pairs::along(&cells, test).built();
    }
    Equation { cells, size: condition.size(), condition }.built()
}

impl Equation {
    /// Narrows the candidates to some under which the condition holds, or that there was no time to rule out. If
    /// there are none, it leaves them as they were and answers `false`.
    fn finds_filling(&self, digits: &mut [DigitSet], budget: &mut usize) -> bool {
        *budget = budget.saturating_sub(self.size);
        let open = digits.iter().position(|own| own.has_several()).filter(|_| *budget > 0);
        let truth = self.condition.truth(digits);
        let (None, Some(cell)) = (truth, open) else { return truth != Some(false) };
        let all = digits[cell];
        for digit in all {
            digits[cell] = digit.into();
            if self.finds_filling(digits, budget) {
                return true;
            }
        }
        digits[cell] = all;
        false
    }
}

impl Meaning for Equation {
    fn holds(&self, grid: &Grid) -> bool {
        let digits =
            self.cells.iter().map(|&cell| grid[cell].map_or(grid.shape().digits_of(cell), DigitSet::from));
        self.condition.truth(&Vec::from_iter(digits)) != Some(false)
    }

    fn compile(&self, compiler: &mut Compiler<'_>) {
        compiler.add(Constraint::new(&self.cells[..], Kind::Special(Arc::new(self.clone()))));
    }
}

impl Propagate for Equation {
    /// Each filling that is found keeps a candidate of every cell.
    fn propagate(&self, digits: &mut [DigitSet], workspace: &mut Workspace) -> Outcome {
        let (mut kept, mut trial) = (vec![DigitSet::EMPTY; digits.len()], digits.to_vec());
        for cell in 0..digits.len() {
            while let Some(digit) = (digits[cell] - kept[cell]).first() {
                trial.copy_from_slice(digits);
                trial[cell] = digit.into();
                let mut budget = WORK_FOR_A_CANDIDATE;
                if !self.finds_filling(&mut trial, &mut budget) {
                    digits[cell].remove(digit);
                } else if budget > 0 {
                    kept.iter_mut().zip(&trial).for_each(|(kept, &own)| *kept |= own);
                }
                kept[cell].insert(digit);
                workspace.work += WORK_FOR_A_CANDIDATE - budget;
            }
            ensure(!digits[cell].is_empty())?;
        }
        Ok(())
    }
}

fn sentence(spec: &RuleSpec) -> String {
    let letters = spec.cells.iter().zip('a'..).map(|(cell, letter)| format!("{letter} in {cell}"));
    format!("With {}: {}.", words::and(letters), spec.expression.as_deref().unwrap_or_default().trim())
}
