//! The way from a rulebook to the tuned engine, which knows only masks and bytes.

use super::tuned::{self, Progress};
use super::{Effort, Sink};
use crate::clock::Deadline;
use crate::constraints::Kind;
use crate::grid::{Candidates, Grid, Size};
use crate::rules::Rulebook;

const SIZE: Size = Size::NINE;

/// Whether it is a 9x9 whose rules at most keep cells to some digits.
pub fn takes(book: &Rulebook) -> bool {
    book.shape().as_size() == Some(SIZE)
        && book.houses().len() == 27
        && book.groups().len() == 0
        && !book.is_jigsaw()
        && book.clues().iter().all(|clue| matches!(clue.constraint.kind, Kind::Allowed(_)))
}

/// Searches a puzzle that it [`takes`].
pub fn search(book: &Rulebook, candidates: &Candidates, deadline: Deadline, sink: Sink<'_>) -> Effort {
    let mut masks = std::array::from_fn(|place| candidates[SIZE.cell_at(place)].bits());
    for clue in book.clues() {
        let Kind::Allowed(digits) = clue.constraint.kind else { continue };
        clue.cells().iter().for_each(|&cell| masks[SIZE.place_of(cell)] &= digits.bits());
    }
    let (mut grid, mut timed_out) = (Grid::blank(SIZE), false);
    let guesses = tuned::search(&masks, &mut |progress| match progress {
        Progress::Solution(digits) => {
            grid.fill_classic(digits);
            sink(&grid)
        }
        Progress::Tick => {
            timed_out = deadline.has_passed();
            !timed_out
        }
    });
    Effort { guesses, timed_out, work: 0 }
}
