//! What a rule means, and the meanings that several rules share.

mod area;
mod blocks;
mod counts;
mod digits;
mod groups;
mod labelled;
mod pairs;
mod rank;
mod sandwich;
mod sets;
mod sums;
mod walk;

pub use area::Area;
pub use blocks::{All, Any};
pub use counts::Counts;
pub use digits::Digits;
pub use groups::{Groups, digits_differ};
pub use labelled::Labelled;
pub use pairs::Pairs;
pub use rank::{Rank, lines_by_side};
pub use sandwich::Sandwich;
pub use sets::Sets;
pub use sums::Sums;
pub use walk::Walk;

use super::Rulebook;
use super::book::Compiler;
use super::definition::Built;
use crate::constraints::Constraint;
use crate::grid::{Candidates, Cell, Grid};
use std::sync::Arc;

/// One rule of one puzzle, said twice: plainly, and as constraints. The tests hold the two against each other.
pub trait Meaning: Send + Sync {
    /// Judges a grid. On a full grid the answer must be exact. On a grid with blanks, `false` means that the
    /// digits already there break the rule whatever fills the rest; the sooner it says so, the faster proofs check.
    fn holds(&self, grid: &Grid) -> bool;

    /// Judges candidates, for a rule that digits alone would break too late. `true` is always right.
    fn can_hold(&self, _candidates: &Candidates) -> bool {
        true
    }

    /// The same, when only this cell has changed since it could.
    fn can_still_hold(&self, candidates: &Candidates, _changed: Cell) -> bool {
        self.can_hold(candidates)
    }

    /// States constraints that a full grid meets exactly when the rule holds.
    fn compile(&self, compiler: &mut Compiler<'_>);

    /// Constraints that follow from those and the rest of the rulebook, and help a search that has met conflicts.
    fn implied(&self, _book: &Rulebook) -> Vec<Constraint> {
        Vec::new()
    }

    /// What it means in a puzzle with doublers. `multiplier` gives the cell that says how often another counts.
    fn doubled(&self, _multiplier: &dyn Fn(Cell) -> Option<Cell>) -> Doubled {
        Doubled::Undefined
    }

    fn shared(self) -> Arc<dyn Meaning>
    where
        Self: Sized + 'static,
    {
        Arc::new(self)
    }

    fn built(self) -> Built
    where
        Self: Sized + 'static,
    {
        Ok(self.shared())
    }
}

pub enum Doubled {
    /// It is about digits, and not what they are worth.
    Unchanged,
    Into(Arc<dyn Meaning>),
    Undefined,
}
