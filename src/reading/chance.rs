//! Whether a solution could keep a rule by accident. Two cells are consecutive one time in five, so that shows
//! nothing; that a dozen lines each hold a run of digits does.

use crate::grid::{Cell, Digit, Grid};
use crate::puzzle::Puzzle;
use crate::rules::RuleSpec;
use std::cell::OnceCell;

const SHUFFLES: usize = 400;

/// Shuffles of a puzzle's stored solution, made at first use.
#[derive(Default)]
pub struct Chance(OnceCell<Vec<Grid>>);

impl Chance {
    /// Whether every shuffle breaks these rules.
    pub fn is_ruled_out(&self, puzzle: &Puzzle, rules: &[RuleSpec]) -> bool {
        let (Some(solution), Some(keeps)) = (puzzle.solution(), puzzle.book().test_of(rules)) else {
            return false;
        };
        !self.0.get_or_init(|| shuffled(solution)).iter().any(keeps)
    }
}

/// Grids like the solution, with its rows, its columns and its digits in other orders.
fn shuffled(solution: &Grid) -> Vec<Grid> {
    let (shape, mut dice) = (solution.shape(), fastrand::Rng::with_seed(9));
    let mut order = |count: usize| {
        let mut order: Vec<_> = (0..count).collect();
        // Drawn as 32 bits, so that the order is the same in wasm.
        (1..count).for_each(|last| order.swap(last, dice.u32(..=last as u32) as usize));
        order
    };
    let digits: Vec<Digit> = shape.digits().iter().collect();
    let one = |_| {
        let [rows, columns, names] = [shape.rows(), shape.columns(), digits.len()].map(&mut order);
        let mut grid = Grid::blank_on(shape);
        let digit_at = |cell: Cell| {
            let digit = solution[shape.cell(rows[cell.row()], columns[cell.column()])?]?;
            Some(digits[names[digits.iter().position(|&other| other == digit)?]])
        };
        shape.grid_cells().iter().for_each(|&cell| grid[cell] = digit_at(cell));
        grid
    };
    (0..SHUFFLES).map(one).collect()
}
