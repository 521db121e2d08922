//! One cell says how many different digits some others hold.
//!
//! ```text
//! (2)   5  7  5
//! ```

use super::prelude::*;
use crate::constraints::{Outcome, Propagate, Workspace, blame_by_trial, keep, possible_and_settled};
use std::sync::Arc;

pub const DEFINITION: Definition = Definition {
    title: "Count of different digits",
    family: Family::Areas,
    summary: "The first digit is the number of different digits in the other cells.",
    selection: Selection::line(2, "Select the cell that counts, then the others.")
        .repeating(Repeats::Anywhere),
    fields: &[],
    sample: r#"{"cells": ["r2c2", "r3c3", "r3c4", "r4c4"]}"#,
    meaning: |spec, _| Variety(spec.cells.clone()).built(),
    technique: Some(Technique::DigitCount),
    name: |_| "count of different digits".into(),
    sentence: |_, _| {
        "The digit in the diamond says how many different digits the line that leaves it holds.".into()
    },
    wording: Wording::failing("there would be too many different digits, or too few"),
    draw: |spec, _| {
        vec![
            Line::new(&spec.cells, Hue::Pink)
                .weight(Weight::Thin)
                .pattern(Pattern::Dashed)
                .ends(End::Diamond, End::Plain)
                .into(),
        ]
    },
    words: &[],
    fpuzzles: None,
    sudoku_maker: None,
    iss: &[Iss("CountDistinct", IssForm::Cells)],
};

/// The cell that counts, and then the others.
#[derive(Clone)]
struct Variety(Vec<Cell>);

/// The numbers of different digits that these cells could hold, as far as counting tells.
fn counts(digits: &[DigitSet]) -> DigitSet {
    let (possible, settled) = possible_and_settled(digits);
    // A cell that shares no candidate with those before it brings a new digit.
    let (mut taken, mut least) = (settled, settled.len());
    for &own in digits {
        if !own.intersects(taken) {
            (taken, least) = (taken | own, least + 1);
        }
    }
    let most =
        possible.len().min(settled.len() + digits.iter().filter(|own| !own.is_subset(settled)).count());
    DigitSet::range(least as i32, most as i32)
}

fn fails(digits: &[DigitSet]) -> bool {
    !digits[0].intersects(counts(&digits[1..]))
}

impl Meaning for Variety {
    fn holds(&self, grid: &Grid) -> bool {
        let known = || self.0[1..].iter().filter_map(|&cell| grid[cell]);
        let (different, blanks) = (known().collect::<DigitSet>().len(), self.0.len() - 1 - known().count());
        grid[self.0[0]].is_none_or(|count| (different..=different + blanks).contains(&count.slot()))
    }

    fn can_hold(&self, candidates: &Candidates) -> bool {
        !fails(&candidates.of(&self.0))
    }

    fn compile(&self, compiler: &mut Compiler<'_>) {
        compiler.add(Constraint::with_repeats(&self.0[..], Kind::Special(Arc::new(self.clone()))));
    }
}

impl Propagate for Variety {
    fn propagate(&self, digits: &mut [DigitSet], workspace: &mut Workspace) -> Outcome {
        workspace.work += 4 * digits.len();
        let (count, others) = digits.split_at_mut(1);
        keep(&mut count[0], counts(others))?;
        let (_, settled) = possible_and_settled(others);
        let bringers = others.iter().filter(|own| !own.is_subset(settled)).count();
        let kept = match count[0].only().map(Digit::slot) {
            Some(count) if count == settled.len() => settled,
            Some(count) if count == settled.len() + bringers => DigitSet::ALL - settled,
            _ => return Ok(()),
        };
        others.iter_mut().filter(|own| !own.is_subset(settled)).try_for_each(|own| keep(own, kept))
    }

    fn blame(&self, failing: &[DigitSet], relaxed: &mut [DigitSet], _: &mut Workspace) -> bool {
        blame_by_trial(failing, relaxed, fails)
    }
}
