//! What the generator asks of a puzzle's path, answered without putting any step into words.

use super::{Position, Scope, Technique, ladder};
use crate::clock::{Deadline, TimedOut};
use crate::puzzle::Puzzle;
use crate::technique::TechniqueSet;

/// A technique's part in the path that `explain` takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Practice {
    /// The path needs something harder first, or does without it.
    Unused,
    Used,
    /// It is used, and nothing harder is.
    Hardest,
}

pub fn practice(puzzle: &Puzzle, technique: Technique, deadline: Deadline) -> Result<Practice, TimedOut> {
    // The ladder goes simplest first, so this path is the start of the one that takes every technique.
    let techniques = TechniqueSet::of(&Technique::ALL[..=technique as usize]);
    let (mut position, mut is_used) = (Position::new(puzzle), false);
    ladder::climb(&mut position, &Scope { techniques, ..Scope::new(deadline) }, &mut |finding| {
        is_used |= finding.technique == technique;
        true
    })?;
    Ok(match (is_used, position.is_full()) {
        (false, _) => Practice::Unused,
        (true, false) => Practice::Used,
        (true, true) => Practice::Hardest,
    })
}

/// Whether a puzzle with one solution can be explained to the end, if only in a hurry.
pub fn finishes(puzzle: &Puzzle, deadline: Deadline) -> Result<bool, TimedOut> {
    let mut position = Position::new(puzzle);
    ladder::climb(&mut position, &Scope::new(deadline).hurried(), &mut |_| true)?;
    Ok(position.is_full())
}
