//! The search tree: guesses, jumps back, and restarts.

use super::brancher::Brancher;
use super::domains::{Domains, Levels};
use super::learn::LearnedClause;
use super::network::{Halt, Network};
use super::trail::Cause;
use super::{CellId, WORK_OF_A_TURN, derived};
use crate::grid::Digit;

/// The first run is short. Most puzzles end within it, and never pay for the sums that are derived after it.
const CONFLICTS_IN_FIRST_RUN: usize = 10;
/// Later runs take this many, and one more for each restart so far.
const CONFLICTS_IN_A_RUN: usize = 60;
/// How many learned clauses are kept at first, and how many more with each restart.
const CLAUSES_KEPT: (usize, usize) = (500, 20);
/// Counts are looked for at these restarts, with so many pivots for each restart so far.
const RESTARTS_FOR_COUNTS: [usize; 5] = [5, 15, 45, 135, 405];
const PIVOTS_PER_RESTART: usize = 32;
/// A search has left the solutions behind after this many conflicts with none between them.
const CONFLICTS_AMONG_SOLUTIONS: usize = 8;

/// What the caller of a search wants of it next.
pub enum Wish {
    None,
    Guess(CellId, Digit),
    Stop,
}

/// A search that guesses a digit in a cell, learns from each conflict, and starts afresh now and then.
pub struct Tree<'a, 'b, const W: usize> {
    pub network: &'a mut Network<'b, W>,
    pub guesses: u64,
    brancher: Brancher,
    learned: LearnedClause,
    levels: Levels,
    /// How many guesses must stand until all under them is searched, since solutions have been listed there.
    floor: usize,
    conflicts_until_restart: usize,
    restarts: usize,
}

impl<'a, 'b, const W: usize> Tree<'a, 'b, W> {
    pub fn new(network: &'a mut Network<'b, W>) -> Self {
        Self {
            brancher: Brancher::new(network),
            learned: LearnedClause::default(),
            levels: Levels::new(&network.domains),
            guesses: 0,
            floor: 0,
            conflicts_until_restart: CONFLICTS_IN_FIRST_RUN,
            restarts: 0,
            network,
        }
    }

    /// Searches until every cell is settled, and answers `false` if that takes more than so many guesses in all. It ends
    /// in a conflict when there is nothing left to search.
    ///
    /// `wish` may name the next guess, given how many stand.
    #[inline(always)]
    pub fn find(
        &mut self,
        most_guesses: u64,
        mut wish: impl FnMut(&Domains<W>, usize) -> Wish,
    ) -> Result<bool, Halt> {
        while self.guesses <= most_guesses {
            self.network.meter.spend(WORK_OF_A_TURN)?;
            match self.network.propagate() {
                Err(Halt::TimedOut) => return Err(Halt::TimedOut),
                Err(Halt::Conflict) => self.learn()?,
                Ok(()) if self.conflicts_until_restart == 0 => self.restart()?,
                Ok(()) => {
                    let guess = match wish(&self.network.domains, self.levels.len()) {
                        Wish::Guess(cell, digit) => Some((cell, digit)),
                        Wish::None => self.brancher.choose(self.network),
                        Wish::Stop => return Ok(false),
                    };
                    let Some((cell, digit)) = guess else { return Ok(true) };
                    self.guesses += 1;
                    let domains = &mut self.network.domains;
                    self.levels.push(domains);
                    domains.cause = Cause::Guess;
                    domains.keep(cell, digit.into())?;
                }
            }
        }
        Ok(false)
    }

    /// Moves past the solution that has been found, so that it is never found again.
    pub fn pass(&mut self) -> Result<(), Halt> {
        self.network.conflicts_among_solutions = CONFLICTS_AMONG_SOLUTIONS;
        self.finish(self.levels.len())
    }

    /// Takes back every guess. Solutions that have been passed may then be found again.
    pub fn unwind(&mut self) {
        self.floor = 0;
        self.backtrack_to(0);
    }

    /// Learns a clause from the conflict, jumps back to the level at which it has one open literal, and asserts that.
    fn learn(&mut self) -> Result<(), Halt> {
        self.conflicts_until_restart = self.conflicts_until_restart.saturating_sub(1);
        self.network.conflicts_among_solutions = self.network.conflicts_among_solutions.saturating_sub(1);
        if self.levels.len() == self.floor || !self.learned.learn(self.network, &self.levels, self.floor) {
            return self.finish(self.floor);
        }
        self.brancher.bump(&self.learned, self.network.book.shape());
        self.backtrack_to(self.learned.level.max(self.floor));
        let asserted = self.learned.literals[0];
        self.network.domains.cause = self.network.clauses.add(&self.learned.literals, self.learned.lbd);
        Ok(self.network.domains.keep(asserted.cell, asserted.digits())?)
    }

    /// Nothing is left under this many guesses, so the last of them gives way to its opposite.
    fn finish(&mut self, level: usize) -> Result<(), Halt> {
        self.floor = level.checked_sub(1).ok_or(Halt::Conflict)?;
        let guess = self.network.domains.trail[self.levels.trail_before(self.floor)];
        self.backtrack_to(self.floor);
        self.network.domains.cause = Cause::Guess;
        Ok(self.network.domains.keep(guess.cell, guess.lost)?)
    }

    fn restart(&mut self) -> Result<(), Halt> {
        self.backtrack_to(self.floor);
        self.restarts += 1;
        self.conflicts_until_restart = CONFLICTS_IN_A_RUN + self.restarts;
        self.brancher.start_run();
        self.network.clauses.trim(CLAUSES_KEPT.0 + CLAUSES_KEPT.1 * self.restarts);
        self.network.retire_idle();
        if self.restarts == 1 {
            let root =
                if self.floor == 0 { self.network.domains.all() } else { self.levels.digits_before(0) };
            derived::add_sums(self.network, &self.network.candidates_from(root))?;
        }
        if self.floor == 0 && RESTARTS_FOR_COUNTS.contains(&self.restarts) {
            let pivots = PIVOTS_PER_RESTART * self.restarts;
            derived::add_counts(self.network, |cell| self.brancher.activity(cell), pivots)?;
        }
        Ok(())
    }

    /// Takes back all but this many guesses.
    fn backtrack_to(&mut self, level: usize) {
        if level < self.levels.len() {
            self.levels.restore(level, &mut self.network.domains);
            self.network.forget_changes();
        }
    }
}
