//! For full-rank puzzles: no two rows or columns read the same, from either end, even where neither has a clue.

use super::prelude::*;
use crate::constraints::{Outcome, Propagate, Workspace, ensure};
use crate::rules::meanings::lines_by_side;
use std::sync::Arc;

pub const DEFINITION: Definition = Definition {
    title: "No rank ties",
    family: Family::WholeGrid,
    summary: "No two rows or columns read the same, from either end.",
    selection: Selection::NONE,
    fields: &[],
    sample: "{}",
    meaning: |_, context| {
        let cells = context.grid()?.cells();
        NoTies { lines: lines_by_side(context)?.concat(), cells }.built()
    },
    technique: Some(Technique::FullRank),
    name: |_| "rule of no ties".into(),
    sentence: |_, _| "No two rows or columns read the same, from either end.".into(),
    wording: Wording::failing("two would read the same"),
    draw: |_, _| Vec::new(),
    words: &[],
    fpuzzles: None,
    sudoku_maker: None,
    iss: &[Iss("FullRankTies", IssForm::RankTies)],
};

#[derive(Clone)]
struct NoTies {
    cells: Vec<Cell>,
    /// By places among the cells.
    lines: Vec<Vec<usize>>,
}

impl NoTies {
    /// Two lines that are full and read the same. Ties are too rare to be worth foreseeing.
    fn tie(&self, digits_at: impl Fn(usize) -> DigitSet) -> Option<[&[usize]; 2]> {
        let full: Vec<_> =
            self.lines.iter().filter(|line| line.iter().all(|&place| digits_at(place).len() == 1)).collect();
        let are_alike =
            |[a, b]: &[&[usize]; 2]| a.iter().zip(*b).all(|(&a, &b)| digits_at(a) == digits_at(b));
        (0..full.len())
            .flat_map(|nth| (0..nth).map(move |earlier| [earlier, nth]))
            .map(|pair| pair.map(|nth| &full[nth][..]))
            .find(are_alike)
    }
}

impl Meaning for NoTies {
    fn holds(&self, grid: &Grid) -> bool {
        self.tie(|place| grid[self.cells[place]].into_iter().collect()).is_none()
    }

    fn compile(&self, compiler: &mut Compiler<'_>) {
        compiler.add(Constraint::new(&self.cells[..], Kind::Special(Arc::new(self.clone()))));
    }
}

impl Propagate for NoTies {
    fn propagate(&self, digits: &mut [DigitSet], workspace: &mut Workspace) -> Outcome {
        workspace.work += digits.len();
        ensure(self.tie(|place| digits[place]).is_none())
    }

    fn blame(&self, failing: &[DigitSet], relaxed: &mut [DigitSet], _: &mut Workspace) -> bool {
        let tie = self.tie(|place| failing[place]);
        tie.map(|lines| lines.concat().into_iter().for_each(|place| relaxed[place] = failing[place]))
            .is_some()
    }
}
