//! Collects what a finder offers, and keeps the best.

use super::{Difficulty, Effect, Finding, Pattern, Position, Technique};
use crate::clock::Deadline;
use crate::grid::{Bitboard, Candidate, Cell, CellSet, Digit};
use crate::technique::TechniqueSet;

/// The clock is read once in this many units of work. A unit is roughly one operation on a set of cells.
const WORK_BETWEEN_READINGS: usize = 50_000;

/// Which steps are wanted.
#[derive(Clone, Copy, Debug)]
pub struct Scope {
    pub techniques: TechniqueSet,
    /// No step harder than this.
    pub cap: Difficulty,
    /// If there are such cells, conclusions outside them are dropped.
    pub only: Option<CellSet>,
    pub deadline: Deadline,
    /// The path is running late, so a net should get far rather than be short.
    pub is_hurried: bool,
}

impl Scope {
    /// Every step.
    pub fn new(deadline: Deadline) -> Self {
        Self { techniques: TechniqueSet::ALL, cap: Difficulty::MAX, only: None, deadline, is_hurried: false }
    }

    /// The same with nets for all that is slow to find. They are harder to follow, but get further sooner.
    pub fn hurried(self) -> Self {
        let is_quick = |technique| {
            technique < Technique::CaseSplit
                || matches!(technique, Technique::ForcingNet | Technique::NestedForcingNet)
        };
        Self { techniques: self.techniques.filtered(is_quick), is_hurried: true, ..self }
    }

    /// Whether conclusions about this cell are wanted.
    #[inline]
    pub fn covers(&self, cell: Cell) -> bool {
        self.only.as_ref().is_none_or(|cells| cells.has(cell))
    }

    /// Those of these cells that it covers.
    pub fn among(&self, cells: Bitboard) -> Bitboard {
        self.only.map_or(cells, |only| cells & Bitboard::within_reach(only))
    }
}

/// One finder's search for one technique: for its best step, or for its shortest way to every conclusion.
pub struct Hunt<'a> {
    position: &'a Position<'a>,
    scope: &'a Scope,
    technique: Technique,
    /// If there is one, a finding is wanted only if it does all of this.
    aim: Option<&'a Effect>,
    /// When every conclusion is wanted, the length of the shortest proof of each so far.
    shortest: Option<Vec<usize>>,
    found: Vec<(Finding, usize)>,
    work: usize,
    timed_out: bool,
}

impl<'a> Hunt<'a> {
    pub fn for_best(position: &'a Position<'a>, scope: &'a Scope, technique: Technique) -> Self {
        Self {
            position,
            scope,
            technique,
            aim: None,
            shortest: None,
            found: Vec::new(),
            work: 0,
            timed_out: false,
        }
    }

    pub fn for_all(position: &'a Position<'a>, scope: &'a Scope, technique: Technique) -> Self {
        let candidates = position.shape().cells().len() * Digit::SLOTS;
        Self { shortest: Some(vec![usize::MAX; candidates]), ..Self::for_best(position, scope, technique) }
    }

    pub fn aimed_at(self, aim: Option<&'a Effect>) -> Self {
        Self { aim, ..self }
    }

    pub fn aim(&self) -> Option<&'a Effect> {
        self.aim
    }

    /// Whether a finding may be turned down for its conclusions, however short it is.
    pub fn is_choosy(&self) -> bool {
        self.aim.is_some() || self.scope.only.is_some()
    }

    /// The technique that is being looked for.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    pub fn scope(&self) -> &'a Scope {
        self.scope
    }

    /// Whether a way to every conclusion is wanted, and not just the best step.
    pub fn wants_all(&self) -> bool {
        self.shortest.is_some()
    }

    /// Whether only the best step is wanted and one has been found, so that harder ones are of no use.
    pub fn has_one(&self) -> bool {
        !self.wants_all() && !self.found.is_empty()
    }

    /// Whether a pattern that is a case of this simpler technique is to be left to that technique's finder.
    pub fn leaves_to(&self, special: Technique) -> bool {
        self.wants_all() && special < self.technique && self.scope.techniques.has(special)
    }

    /// The candidates that are not known to occur in a solution, which are all that a search need attack.
    pub fn targets(&self) -> Vec<Candidate> {
        let (position, mut targets) = (self.position, Vec::new());
        let possible = position.possible(self.scope.deadline);
        for cell in position.open_cells().filter(|&cell| self.scope.covers(cell)) {
            let doubtful =
                position.candidates()[cell] - possible.map(|possible| possible[cell]).unwrap_or_default();
            targets.extend(doubtful.iter().map(|digit| Candidate { cell, digit }));
        }
        if let Some(aim) = self.aim {
            let is_filled = |cell| aim.placements.iter().any(|placed| placed.cell == cell);
            targets.retain(|target| aim.eliminations.contains(target) || is_filled(target.cell));
        }
        targets
    }

    /// Those of the targets that a pattern on bitboards can see.
    pub fn targets_within_reach(&self) -> Vec<Candidate> {
        self.targets().into_iter().filter(|target| Bitboard::can_hold(target.cell)).collect()
    }

    /// No proof longer than this can be kept.
    pub fn longest_wanted(&self) -> usize {
        if self.has_one() { self.found[0].0.length } else { usize::MAX }
    }

    /// Whether a proof of this conclusion, this long, could be kept.
    pub fn wants(&self, conclusion: Candidate, length: usize) -> bool {
        self.scope.covers(conclusion.cell)
            && match &self.shortest {
                Some(shortest) => length < shortest[slot(self.position, conclusion)],
                None => length <= self.longest_wanted(),
            }
    }

    /// Counts work done, and tells whether the finder must stop because time has run out.
    #[inline]
    pub fn is_late(&mut self, work: usize) -> bool {
        self.work += work;
        if self.work >= WORK_BETWEEN_READINGS {
            self.work = 0;
            self.timed_out = self.scope.deadline.has_passed();
        }
        self.timed_out
    }

    /// Offers a pattern that is `extra` tenths harder than the technique's simplest form, with a proof this
    /// long. An effect that changes nothing within the scope is ignored.
    pub fn offer(&mut self, extra: usize, length: usize, mut effect: Effect, pattern: Box<dyn Pattern>) {
        for conclusions in [&mut effect.placements, &mut effect.eliminations] {
            conclusions.retain(|conclusion| self.scope.covers(conclusion.cell));
        }
        let difficulty = self.technique.base().plus(extra);
        if effect.is_empty() || difficulty > self.scope.cap {
            return;
        }
        if self.aim.is_some_and(|aim| !effect.includes(self.position, aim)) {
            return;
        }
        let progress = progress(self.position, &effect);
        let offered = (Finding { technique: self.technique, difficulty, length, effect, pattern }, progress);
        match &mut self.shortest {
            Some(shortest) => {
                let mut improves = false;
                for conclusion in offered.0.effect.conclusions() {
                    let best = &mut shortest[slot(self.position, conclusion)];
                    improves |= length < *best;
                    *best = length.min(*best);
                }
                if improves {
                    self.found.push(offered);
                }
            }
            None if self.found.first().is_none_or(|best| rank(&offered) < rank(best)) => {
                self.found = vec![offered]
            }
            None => {}
        }
    }

    /// What was kept, best first.
    pub fn finish(mut self) -> Vec<Finding> {
        self.found.sort_by_key(rank);
        let mut findings: Vec<Finding> = self.found.into_iter().map(|(finding, _)| finding).collect();
        if let Some(shortest) = self.shortest {
            findings.retain(|kept| {
                kept.effect.conclusions().any(|c| shortest[slot(self.position, c)] == kept.length)
            });
        }
        findings
    }
}

fn slot(position: &Position<'_>, candidate: Candidate) -> usize {
    position.shape().place(candidate.cell) * Digit::SLOTS + candidate.digit.slot()
}

/// The easier step comes first, then the shorter proof, then the one that gets further.
fn rank((finding, progress): &(Finding, usize)) -> (Difficulty, usize, usize) {
    (finding.difficulty, finding.length, usize::MAX - progress)
}

/// How far an effect gets. A removal that leaves a single is worth nearly as much as a placement.
fn progress(position: &Position<'_>, effect: &Effect) -> usize {
    let leaves_a_single = |Candidate { cell, digit }: Candidate| {
        let is_one_of_two = |cells: Bitboard| cells.has(cell) && (cells & position.places(digit)).len() == 2;
        position.candidates()[cell].len() == 2
            || (Bitboard::can_hold(cell) && position.houses().iter().any(|house| is_one_of_two(house.cells)))
    };
    let removals = effect.eliminations.iter().map(|&lost| if leaves_a_single(lost) { 8 } else { 1 });
    10 * effect.placements.len() + removals.sum::<usize>()
}
