//! The learned clauses. A clause is a list of literals, one of which is true in every solution.
//!
//! A clause can act only when all but one of its literals are false, so only its first two are watched.

use super::CellId;
use super::domains::Domains;
use super::trail::Cause;
use crate::clock::Meter;
use crate::constraints::Outcome;
use crate::grid::{DigitSet, ones};
use wide::u16x8;

/// A clause that no conflict has needed since the last trim ranks as if its LBD were this much higher.
const IDLE_PENALTY: usize = 4;

/// That a cell holds one of some digits.
#[derive(Clone, Copy)]
pub struct Literal {
    pub cell: CellId,
    /// Folded into sixteen bits, since long searches spend their time reading literals.
    digits: u16,
}

impl Literal {
    #[inline(always)]
    pub fn new(cell: CellId, digits: DigitSet) -> Self {
        Self { cell, digits: digits.folded() }
    }

    #[inline(always)]
    pub fn digits(self) -> DigitSet {
        DigitSet::unfolded(self.digits)
    }

    #[inline(always)]
    fn is_false<const W: usize>(self, domains: &Domains<W>) -> bool {
        !domains.digits(self.cell).intersects(self.digits())
    }

    #[inline(always)]
    fn is_true<const W: usize>(self, domains: &Domains<W>) -> bool {
        domains.digits(self.cell).is_subset(self.digits())
    }
}

#[derive(Clone, Copy)]
struct Clause {
    start: u32,
    len: u16,
    lbd: u16,
    /// Where among its unwatched literals one was last found open. Those just before it are likely still false.
    cursor: u16,
    used: bool,
}

#[derive(Clone, Copy)]
struct Watch {
    /// Another literal of the clause. While that is true, the clause need not be read.
    blocker: Literal,
    clause: u32,
}

/// The watches on one cell. Their literals' digits stand apart, to be looked through eight at a time.
#[derive(Default)]
struct Watches {
    /// With no digits past the last watch.
    digits: Vec<[u16; 8]>,
    watches: Vec<Watch>,
}

impl Watches {
    #[inline(always)]
    fn push(&mut self, digits: u16, watch: Watch) {
        if self.watches.len() == 8 * self.digits.len() {
            self.digits.push([0; 8]);
        }
        self.digits.as_flattened_mut()[self.watches.len()] = digits;
        self.watches.push(watch);
    }

    #[inline(always)]
    fn swap_remove(&mut self, place: usize) {
        self.watches.swap_remove(place);
        let (digits, last) = (self.digits.as_flattened_mut(), self.watches.len());
        digits[place] = digits[last];
        digits[last] = 0;
    }

    /// A bit for each of 64 watches whose literal a cell has just made false, given what it lost and what is left.
    #[inline(always)]
    fn falsified(&self, word: usize, lost: u16, left: u16) -> u64 {
        let eights = &self.digits[8 * word..self.watches.len().div_ceil(8).min(8 * word + 8)];
        eights.iter().rev().fold(0, |bits, &digits| {
            let has_none_of = |some| (u16x8::from(digits) & u16x8::splat(some)).simd_eq(u16x8::ZERO);
            bits << 8 | u64::from((has_none_of(left) & !has_none_of(lost)).to_bitmask())
        })
    }
}

pub struct Clauses {
    literals: Vec<Literal>,
    clauses: Vec<Clause>,
    /// By cell. Empty until the first conflict, which most puzzles never reach.
    watches: Vec<Watches>,
    /// By cell, what it has lost since its watches were last visited.
    lost: Vec<u16>,
    cells: usize,
}

impl Clauses {
    pub fn new(cells: usize) -> Self {
        Self { literals: Vec::new(), clauses: Vec::new(), watches: Vec::new(), lost: Vec::new(), cells }
    }

    /// Keeps a clause whose first literal is the only one open, and whose second was the last to become false. A
    /// unit clause is asserted for good, and never needs explaining.
    pub fn add(&mut self, literals: &[Literal], lbd: usize) -> Cause {
        let &[first, second, ..] = literals else { return Cause::Guess };
        self.watches.resize_with(self.cells, Watches::default);
        self.lost.resize(self.cells, 0);
        let (clause, start, len) =
            (self.clauses.len() as u32, self.literals.len() as u32, literals.len() as u16);
        self.clauses.push(Clause { start, len, lbd: lbd as u16, cursor: 0, used: true });
        self.literals.extend_from_slice(literals);
        for (literal, blocker) in [(first, second), (second, first)] {
            self.watches[usize::from(literal.cell)].push(literal.digits, Watch { blocker, clause });
        }
        Cause::Clause(clause)
    }

    /// The literals of a clause that has had a part in a conflict.
    pub fn consult(&mut self, clause: u32) -> &[Literal] {
        let clause = &mut self.clauses[clause as usize];
        clause.used = true;
        &self.literals[clause.start as usize..][..clause.len.into()]
    }

    /// Forgets the worse half if there are more than this, the oldest first among equals. That renumbers the rest,
    /// so no change that a clause has caused may be explained later.
    pub fn trim(&mut self, most: usize) {
        if self.clauses.len() <= most {
            return;
        }
        let (literals, mut clauses) = (std::mem::take(&mut self.literals), std::mem::take(&mut self.clauses));
        let (rank, kept) =
            (|c: &Clause| usize::from(c.lbd) + if c.used { 0 } else { IDLE_PENALTY }, clauses.len() / 2);
        clauses.select_nth_unstable_by_key(kept, |clause| (rank(clause), u32::MAX - clause.start));
        clauses[..kept].sort_unstable_by_key(|clause| clause.start);
        for list in &mut self.watches {
            list.digits.clear();
            list.watches.clear();
        }
        for clause in &clauses[..kept] {
            self.add(&literals[clause.start as usize..][..clause.len.into()], clause.lbd.into());
        }
        self.clauses.iter_mut().for_each(|clause| clause.used = false);
    }

    /// Visits the clauses that watch a cell changed since the trail was this long.
    pub fn propagate<const W: usize>(
        &mut self,
        changes: usize,
        domains: &mut Domains<W>,
        meter: &mut Meter,
    ) -> Outcome {
        if self.clauses.is_empty() {
            return Ok(());
        }
        let mut changed = [0_u64; W];
        self.lost.fill(0);
        for change in &domains.trail[changes..] {
            let cell = usize::from(change.cell);
            self.lost[cell] |= change.lost.folded();
            changed[cell / 64 % W] |= 1 << (cell % 64);
        }
        for (word, &bits) in changed.iter().enumerate() {
            for cell in ones(bits).map(|bit| 64 * word + bit) {
                let count = self.watches[cell].watches.len();
                meter.add(count);
                // From the last watch back, since the last takes the place of one that moves away.
                for word in (0..count.div_ceil(64)).rev() {
                    let left = domains.digits(cell as CellId).folded();
                    let mut bits = self.watches[cell].falsified(word, self.lost[cell], left);
                    while let Some(bit) = bits.checked_ilog2() {
                        bits ^= 1 << bit;
                        self.visit(cell as CellId, 64 * word + bit as usize, domains)?;
                    }
                }
            }
        }
        Ok(())
    }

    /// Moves a watch whose literal is false to another literal, or else asserts the clause's other watched one.
    #[inline(always)]
    fn visit<const W: usize>(&mut self, cell: CellId, place: usize, domains: &mut Domains<W>) -> Outcome {
        let list = &mut self.watches[usize::from(cell)];
        let watch = &mut list.watches[place];
        if watch.blocker.is_true(domains) {
            return Ok(());
        }
        let clause = &mut self.clauses[watch.clause as usize];
        let [first, second, rest @ ..] = &mut self.literals[clause.start as usize..][..clause.len.into()]
        else {
            return Ok(());
        };
        if first.cell == cell {
            std::mem::swap(first, second);
        }
        watch.blocker = *first;
        if first.is_true(domains) {
            return Ok(());
        }
        match next_open(rest, &mut clause.cursor, domains) {
            Some(open) if open.is_true(domains) => watch.blocker = *open,
            Some(open) => {
                let watch = *watch;
                std::mem::swap(second, open);
                list.swap_remove(place);
                self.watches[usize::from(second.cell)].push(second.digits, watch);
            }
            None => {
                domains.cause = Cause::Clause(watch.clause);
                domains.keep(first.cell, first.digits())?;
            }
        }
        Ok(())
    }
}

/// The first literal that is not false, going round from the cursor, which moves to it.
#[inline(always)]
fn next_open<'a, const W: usize>(
    literals: &'a mut [Literal],
    cursor: &mut u16,
    domains: &Domains<W>,
) -> Option<&'a mut Literal> {
    let mut place = usize::from(*cursor);
    for _ in 0..literals.len() {
        if !literals.get(place)?.is_false(domains) {
            *cursor = place as u16;
            return literals.get_mut(place);
        }
        place = if place + 1 == literals.len() { 0 } else { place + 1 };
    }
    None
}
