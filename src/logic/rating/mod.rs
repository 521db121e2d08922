//! How hard a puzzle is, on the scale of Sudoku Explainer 1.2.1.
//!
//! The rating is that of the hardest step on a path that always takes the easiest. The scale has its own short
//! list of techniques and its own order, so this is a second ladder, over the finders that explain.

mod aligned;
mod chains;
mod closure;
mod direct;
mod estimate;
mod level;
mod nets;
mod round;
mod scale;
#[cfg(test)]
mod tests;
mod walk;

pub use level::Level;

use super::{Difficulty, Position, Technique};
use crate::clock::{Deadline, TimedOut};
use crate::grid::{CellSet, Size};
use crate::puzzle::{Puzzle, Reason};
use crate::search;
use serde::Serialize;
use std::time::Duration;

/// What to ask of [`rate`]. Start from `default()`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RateOptions {
    /// After this long, give up. 30 seconds by default.
    pub timeout: Duration,
}

impl Default for RateOptions {
    fn default() -> Self {
        Self { timeout: Deadline::DEFAULT_TIMEOUT }
    }
}

/// Whether there is a rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum RateStatus {
    /// There is.
    Rated,
    /// The puzzle has more than one solution.
    Multiple,
    /// The puzzle has no solution.
    Unsolvable,
    /// Time ran out.
    Timeout,
    /// Some of the puzzle's rules are not understood, so a rating would be of another puzzle.
    Partial,
}

/// What [`rate`] found. Unless the status is `Rated`, it holds nothing else but perhaps a reason.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct RateResult {
    /// Whether there is a rating.
    pub status: RateStatus,
    /// On the scale of Sudoku Explainer 1.2.1, to one decimal place.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating: Option<f64>,
    /// The band that the rating lies in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
    /// The id of the hardest technique: a [`Technique`]'s, or one that only the scale has, such as `nishio`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub technique: Option<&'static str>,
    /// That technique's title.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<&'static str>,
    /// True for variants and other sizes, which the scale does not cover.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub estimate: bool,
    /// Says so if the givens have several solutions, and the marks or placed digits that were ignored leave one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reason>,
}

/// A step's place on the scale, and its technique's id and title.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grade {
    pub difficulty: Difficulty,
    pub id: &'static str,
    pub name: &'static str,
}

impl Grade {
    /// The least that there is, which a full board has too.
    const LEAST: Self = Self::of(Technique::FullHouse, 10);

    const fn of(technique: Technique, tenths: u8) -> Self {
        Self::named(technique.id(), technique.name(), tenths)
    }

    const fn named(id: &'static str, name: &'static str, tenths: u8) -> Self {
        Self { difficulty: Difficulty(tenths), id, name }
    }

    fn plus(self, tenths: usize) -> Self {
        Self { difficulty: self.difficulty.plus(tenths), ..self }
    }

    /// Takes the other's place if that is harder.
    fn raise(&mut self, other: Self) {
        if other.difficulty > self.difficulty {
            *self = other;
        }
    }

    pub fn level(self) -> Level {
        Level::of(self.difficulty)
    }
}

/// Rates a puzzle's givens and rules. The player's digits and marks play no part.
pub fn rate(position: &Puzzle, options: &RateOptions) -> RateResult {
    let (puzzle, deadline) = (position.without_progress(), Deadline::after(options.timeout));
    let count =
        || search::solutions(puzzle.book(), &puzzle.marked_digits(), 2, deadline).map(|found| found.len());
    let outcome = match (!puzzle.is_partial()).then(count) {
        None => Err(RateStatus::Partial),
        Some(Ok(0)) => Err(RateStatus::Unsolvable),
        Some(Ok(1)) => {
            rate_up_to(&puzzle, Difficulty::MAX, deadline).ok().flatten().ok_or(RateStatus::Timeout)
        }
        Some(Ok(_)) => Err(RateStatus::Multiple),
        Some(Err(TimedOut)) => Err(RateStatus::Timeout),
    };
    let grade = outcome.ok();
    RateResult {
        status: outcome.err().unwrap_or(RateStatus::Rated),
        rating: grade.map(|grade| grade.difficulty.value()),
        level: grade.map(Grade::level),
        technique: grade.map(|grade| grade.id),
        name: grade.map(|grade| grade.name),
        estimate: grade.is_some() && !is_on_the_scale(&puzzle),
        reason: (outcome == Err(RateStatus::Multiple)).then(|| ignored_marks(position, deadline)).flatten(),
    }
}

fn ignored_marks(position: &Puzzle, deadline: Deadline) -> Option<Reason> {
    let message = "A rating is of the givens alone, and they have several solutions. The pencil marks and placed digits \
                   leave one; if they are clues, enter them as givens or as a Sukaku.";
    let solutions = search::solutions(position.book(), &position.marked_digits(), 2, deadline).ok()?;
    (solutions.len() == 1).then(|| Reason::new("marks-ignored", message.into(), CellSet::EMPTY))
}

/// The hardest step of a puzzle that has exactly one solution and no progress, or `None` as soon as that is
/// known to be above the cap.
pub fn rate_up_to(puzzle: &Puzzle, cap: Difficulty, deadline: Deadline) -> Result<Option<Grade>, TimedOut> {
    let mut position = Position::new(puzzle);
    if is_on_the_scale(puzzle) {
        return scale::climb(&mut position, cap, deadline);
    }
    estimate::climb(&mut position, cap, deadline)
}

fn is_on_the_scale(puzzle: &Puzzle) -> bool {
    puzzle.size() == Size::NINE && puzzle.book().is_classic()
}
