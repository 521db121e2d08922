//! Killer: the digits in a cage differ, and add up to its sum.
//!
//! ```text
//! +-7----------+
//! |  1   2   4 |
//! +------------+
//! ```

use super::prelude::*;
use crate::constraints::Linear;
use crate::grid::Combinations;

pub const DEFINITION: Definition = Definition {
    title: "Killer cage",
    family: Family::Areas,
    summary: "The digits differ, and add up to the sum if there is one.",
    selection: Selection::set(1, "Select the cage."),
    fields: &[Field::SUM.optional()],
    sample: r#"{"cells": ["r1c1", "r1c2", "r2c1"], "sum": 17}"#,
    meaning: |spec, _| Cage { cells: spec.cells.clone(), sum: spec.sum.map(i64::from) }.built(),
    technique: Some(Technique::CageCombination),
    name: |spec| numbered(spec.sum, "cage"),
    sentence: |_, _| "The digits in a cage differ, and add up to its sum if it has one.".into(),
    wording: Wording::USUAL,
    draw: |spec, _| vec![Figure::Cage { cells: spec.cells.clone(), label: label(spec.sum) }],
    words: &["killer", "windoku", "hyper"],
    fpuzzles: Fpuzzles::field("killercage", Entries::Cells),
    sudoku_maker: None,
    iss: &[Iss("Cage", IssForm::Cage)],
};

pub struct Cage {
    pub cells: Vec<Cell>,
    pub sum: Option<i64>,
}

impl Meaning for Cage {
    fn holds(&self, grid: &Grid) -> bool {
        self.sum.is_none_or(|sum| Sums::is_within_reach(Sum::weighted(&self.cells, 1), sum, grid))
            && digits_differ(&self.cells, grid)
    }

    fn can_hold(&self, candidates: &Candidates) -> bool {
        let Some(sum) = self.sum.filter(|_| self.cells.len() <= 16).map(|sum| sum as i32) else {
            return true;
        };
        let all = candidates.digits_in(&self.cells);
        let sets = Combinations::of(candidates.shape().every_digit()).adding_to(sum..=sum, self.cells.len());
        sets.iter()
            .any(|set| set.is_subset(all) && self.cells.iter().all(|&cell| candidates[cell].intersects(*set)))
    }

    fn compile(&self, compiler: &mut Compiler<'_>) {
        compiler.differ(&self.cells);
        if let Some(sum) = self.sum {
            compiler.add(Linear::cage(&self.cells, sum));
        }
    }

    fn doubled(&self, multiplier: &dyn Fn(Cell) -> Option<Cell>) -> Doubled {
        let sums = Sums(self.sum.iter().map(|&sum| Sum::new(Sum::weighted(&self.cells, 1), sum)).collect());
        All(vec![Groups::of([self.cells.clone()]).shared(), sums.shared()]).doubled(multiplier)
    }
}
