//! [`solve`]: the engines behind one call.

use super::plain::{self, Strategy};
use crate::clock::Deadline;
use crate::grid::{CellSet, Grid};
use crate::puzzle::{Puzzle, Reason};
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// A result lists no more solutions than this, however many it counts.
pub const MOST_LISTED: usize = 10_000;

/// How to search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Method {
    /// The fastest engine that takes the puzzle's rules.
    #[default]
    Auto,
    /// Cell by cell in reading order, digits ascending, with no deduction.
    Backtrack,
    /// Naked singles, else hidden singles, else a guess.
    Singles,
}

/// What to ask of [`solve`]. Start from `default()`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SolveOptions {
    /// Stop at this many solutions, and at one if this is 0. The default, 2, proves uniqueness.
    pub limit: u64,
    /// How to search.
    pub method: Method,
    /// After this long, answer with what has been found. 30 seconds by default.
    pub timeout: Duration,
}

impl Default for SolveOptions {
    fn default() -> Self {
        Self { limit: 2, method: Method::Auto, timeout: Deadline::DEFAULT_TIMEOUT }
    }
}

/// How many solutions there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum SolveStatus {
    /// Exactly one.
    Unique,
    /// More than one.
    Multiple,
    /// None.
    Unsolvable,
    /// At least one: the limit was 1.
    Found,
    /// At least as many as were counted when time ran out.
    Timeout,
}

impl SolveStatus {
    /// Of a search that had time enough, and that stopped at its limit or did not.
    pub(crate) fn of(count: u64, stopped: bool) -> Self {
        match count {
            0 => Self::Unsolvable,
            1 if stopped => Self::Found,
            1 => Self::Unique,
            _ => Self::Multiple,
        }
    }
}

/// What [`solve`] found.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct SolveResult {
    /// How many solutions there are.
    pub status: SolveStatus,
    /// How many were found, up to the limit.
    pub count: u64,
    /// The first of them, at most 10,000.
    pub solutions: Vec<Grid>,
    /// For each of those, its extra cells as text, if the board has any.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub extras: Vec<String>,
    /// How often the search had to choose.
    pub guesses: u64,
    /// Why there is no solution, when there is none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reason>,
}

/// Finds the solutions of a position, starting from its placed digits and marks as well as its givens.
pub fn solve(puzzle: &Puzzle, options: &SolveOptions) -> SolveResult {
    let mut solutions = Vec::new();
    let result = solve_each(puzzle, options, |solution| {
        if solutions.len() < MOST_LISTED {
            solutions.push(solution.clone());
        }
        true
    });
    let extras =
        solutions.iter().filter(|grid| !grid.shape().layers().is_empty()).map(Grid::extras).collect();
    SolveResult { solutions, extras, ..result }
}

/// Like [`solve`], but hands each solution to `visit` instead of listing it, so that any number can be streamed.
/// When `visit` returns `false`, the search ends as if it had reached its limit.
pub fn solve_each(
    puzzle: &Puzzle,
    options: &SolveOptions,
    mut visit: impl FnMut(&Grid) -> bool,
) -> SolveResult {
    let (book, deadline) = (puzzle.book(), Deadline::after(options.timeout));
    let (mut count, mut stopped) = (0, false);
    let sink = &mut |solution: &Grid| {
        count += 1;
        crate::progress::note(count);
        stopped = !visit(solution) || count >= options.limit;
        !stopped
    };
    let start = puzzle.marked_digits();
    let effort = match options.method {
        Method::Auto => super::search(book, &start, deadline, sink),
        Method::Backtrack => plain::search(book, &start, Strategy::Backtrack, deadline, sink),
        Method::Singles => plain::search(book, &start, Strategy::Singles, deadline, sink),
    };
    let status = if effort.timed_out { SolveStatus::Timeout } else { SolveStatus::of(count, stopped) };
    let reason = (status == SolveStatus::Unsolvable).then(|| {
        puzzle.contradiction().unwrap_or_else(|| {
            let message = "No digits clash, but every way to fill the rest of the board fails.";
            Reason::new("no-solution", message.into(), CellSet::EMPTY)
        })
    });
    SolveResult { status, count, solutions: Vec::new(), extras: Vec::new(), guesses: effort.guesses, reason }
}
