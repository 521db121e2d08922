//! The rating of a puzzle that the scale does not cover, from the steps that explain it.

use super::{Grade, Level};
use crate::clock::{Deadline, TimedOut};
use crate::logic::{Difficulty, Position, Scope, Technique, ladder};
use crate::technique::TechniqueSet;

/// The hardest step, or `None` as soon as that is known to be above the cap.
pub fn climb(
    position: &mut Position<'_>,
    cap: Difficulty,
    deadline: Deadline,
) -> Result<Option<Grade>, TimedOut> {
    let mut hardest = Grade::LEAST;
    let mut climb_to = |cap| {
        // A cap in the scope would steer round a step that is too hard, and so follow another path than `explain`.
        let techniques = TechniqueSet::ALL.filtered(|technique| least(technique) <= cap);
        ladder::climb(position, &Scope { techniques, ..Scope::new(deadline) }, &mut |finding| {
            let difficulty = finding.difficulty.max(least(finding.technique));
            if difficulty <= cap {
                hardest.raise(Grade::of(finding.technique, difficulty.0));
            }
            difficulty <= cap
        })
    };
    climb_to(cap.min(Level::Expert.cap()))?;
    if cap > Level::Expert.cap() {
        climb_to(cap)?;
    }
    Ok(position.is_full().then_some(hardest))
}

/// The least that a step of this technique rates.
fn least(technique: Technique) -> Difficulty {
    match technique {
        // `explain` offers these early, since they are short to tell. To the scale they are forcing chains.
        Technique::CaseSplit | Technique::Counting => Difficulty(80),
        _ => technique.base(),
    }
}
