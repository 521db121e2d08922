//! Brings a whole path to its end within the time allowed.
//!
//! On a hard variant, the search for cases and counts takes tens of milliseconds a step, and may go on for hundreds of
//! steps. Nets are harder to follow, but far quicker to find. So a path that is running late goes on with them.

use super::{FOLLOWABLE, Finding, Position, Scope, Technique};
use crate::clock::Deadline;

/// The share of its time after which a path hurries; and the share, once it has a net that is too large to follow.
const SHARES: [f64; 2] = [0.55, 0.1];

pub struct Pace {
    late: [Deadline; 2],
    has_large_step: bool,
}

impl Pace {
    pub fn new(deadline: Deadline) -> Self {
        Self { late: SHARES.map(|share| deadline.part(share)), has_large_step: false }
    }

    pub fn note(&mut self, finding: &Finding) {
        self.has_large_step |= finding.technique >= Technique::ForcingNet && finding.length > FOLLOWABLE;
    }

    /// The steps that there is time to look for.
    pub fn scope(&self, position: &Position<'_>, wanted: &Scope) -> Scope {
        let has_nets = wanted.techniques.has(Technique::NestedForcingNet) && !position.book().is_classic();
        let is_late = has_nets && self.late[usize::from(self.has_large_step)].has_passed();
        if is_late { wanted.hurried() } else { *wanted }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::ladder;
    use crate::technique::TechniqueSet;
    use crate::{Puzzle, SolveOptions, solve};

    /// Loki, with one of its givens as a cage, which makes it a variant.
    const HARD: &str = r#"{
        "givens": "57....9..........8.1.........168..4......28.9..2.9416.....2.....6.9.82.4...41.6..",
        "rules": [{ "type": "cage", "cells": ["r1c1"], "sum": 5 }]
    }"#;

    fn late() -> Pace {
        Pace { late: [Deadline::PAST; 2], has_large_step: false }
    }

    #[test]
    fn a_late_path_goes_on_with_nets_to_the_solution() {
        let puzzle: Puzzle = HARD.parse().unwrap();
        let (mut position, mut hard) = (Position::new(&puzzle), Vec::new());
        let scope = late().scope(&position, &Scope::new(Deadline::NEVER));
        let note = &mut |finding: &Finding| {
            hard.extend(Some(finding.technique).filter(|&it| it >= Technique::CaseSplit));
            true
        };
        ladder::climb(&mut position, &scope, note).unwrap();
        assert_eq!(*position.digits(), solve(&puzzle, &SolveOptions::default()).solutions[0]);
        hard.sort_unstable();
        hard.dedup();
        assert_eq!(hard, [Technique::ForcingNet, Technique::NestedForcingNet]);
    }

    #[test]
    fn no_path_hurries_that_has_time_or_may_not_use_nets() {
        let (puzzle, all): (Puzzle, _) = (HARD.parse().unwrap(), Scope::new(Deadline::NEVER));
        let (position, some) = (Position::new(&puzzle), TechniqueSet::ALL.up_to(Technique::ForcingNet));
        assert!(!Pace::new(Deadline::NEVER).scope(&position, &all).is_hurried);
        assert!(!late().scope(&position, &Scope { techniques: some, ..all }).is_hurried);
    }
}
