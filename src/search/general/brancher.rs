//! Where to guess: where conflicts have lately been. Cells, digits and candidates each have an activity, which a
//! conflict raises and time decays.
//!
//! Sums give way soonest when one cell after another is filled; lines and signs, when one digit is chased
//! around the board. Runs between restarts try both styles, and favour the one whose clauses have the lower LBD.
//!
//! Activities are floats, but only the four basic operations touch them, so every platform makes the same choices.

use super::CellId;
use super::learn::LearnedClause;
use super::network::Network;
use crate::constraints::Kind;
use crate::grid::{Digit, Shape};
use std::ops::RangeInclusive;
use wide::f32x4;

/// Each conflict counts one part in this many more than the one before, so that old ones fade. The memory
/// starts short, and lengthens with each run.
const MEMORY: RangeInclusive<u32> = 40..=300;
/// Every activity is scaled down by this when a conflict comes to count as much.
const CEILING: f32 = 1e9;
/// No activity falls below this, which keeps it clear of zero and of slow, tiny floats.
const LEAST: f32 = 1e-6;
/// One run in this many goes to the style that is behind.
const RUNS_PER_TRIAL: u32 = 6;

/// No board has both 0 and 16, so the two share a place.
type ByDigit = [f32; 16];

#[inline(always)]
fn place(digit: Digit) -> usize {
    digit.slot() % 16
}

/// The values of four digits, from the one whose place is four times this.
#[inline(always)]
fn quarter(values: &ByDigit, nth: usize) -> f32x4 {
    f32x4::from(values.as_chunks().0[nth])
}

/// For each set of four digits, 1 for those in it and 0 for the others.
static PRESENT: [[f32; 4]; 16] = {
    let (mut present, mut bit) = ([[0.0; 4]; 16], 0);
    while bit < 64 {
        present[bit / 4][bit % 4] = ((bit / 4) >> (bit % 4) & 1) as f32;
        bit += 1;
    }
    present
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    ByCell,
    ByDigit,
}

/// How well a style has been doing. A clause with an LBD of `n` rules out about `2^-n` of what is left.
#[derive(Clone, Copy, Default)]
struct Record {
    progress: f32,
    conflicts: f32,
}

pub struct Brancher {
    cells: Vec<f32>,
    digits: ByDigit,
    /// By cell. Empty until the first conflict.
    candidates: Vec<ByDigit>,
    /// What the next conflict counts.
    increment: f32,
    style: Style,
    records: [Record; 2],
    /// The style for a puzzle that has only one kind of clue, which does better even when the records say otherwise.
    suited: Option<Style>,
    runs: u32,
    /// Room for `by_digit` to add up each house.
    in_houses: Vec<[f32x4; 4]>,
}

impl Brancher {
    /// Until there are conflicts to go by, a cell counts by how few others share its houses and constraints.
    pub fn new<const W: usize>(network: &Network<'_, W>) -> Self {
        let is_open = |&&cell: &&CellId| network.domains.digits(cell).has_several();
        let count = network.domains.all().len() as CellId;
        let mut cells: Vec<f32> =
            (0..count).map(|cell| LEAST + 0.25 * network.links.count(cell) as f32).collect();
        let houses = (0..network.houses.len()).map(|house| network.houses.cells(house));
        for members in houses.chain(network.scopes.iter()) {
            let share = 1.0 / members.iter().filter(is_open).count().max(1) as f32;
            members.iter().for_each(|&cell| cells[usize::from(cell)] += share);
        }
        Self {
            cells,
            digits: [LEAST; 16],
            candidates: Vec::new(),
            increment: 0.1,
            style: Style::ByCell,
            records: Default::default(),
            suited: suited_style(network),
            runs: 0,
            in_houses: Vec::new(),
        }
    }

    /// Raises the activity of what a conflict involved.
    pub fn bump(&mut self, learned: &LearnedClause, shape: &Shape) {
        self.candidates.resize(self.cells.len(), [0.0; 16]);
        let step = self.increment * 10.0 / learned.involved.len() as f32;
        for cell in learned.involved.iter().map(|&cell| usize::from(cell)) {
            self.cells[cell] += step;
            // When most of a cell's digits are cited as absent, it is the others that the conflict is about, and
            // they are more to blame than a digit that was merely missing.
            let (absent, all) = (learned.cells[cell].ever_cited, shape.digits_of(shape.cells()[cell]));
            let (digits, blame) =
                if 2 * absent.len() > all.len() { (all - absent, step) } else { (absent, 0.2 * step) };
            let share = blame / digits.len() as f32;
            for digit in digits {
                self.candidates[cell][place(digit)] += share;
                self.digits[place(digit)] += share;
            }
        }
        // The cells that stay in the clause count for more, and the one that it asserts for most.
        learned.literals.iter().for_each(|literal| self.cells[usize::from(literal.cell)] += 4.0 * step);
        self.cells[usize::from(learned.literals[0].cell)] += 20.0 * step;
        let record = &mut self.records[self.style as usize];
        record.progress += 1.0 / (1_u32 << learned.lbd.min(31)) as f32;
        record.conflicts += 1.0;
        self.increment += self.increment / (MEMORY.start() + 6 * self.runs).min(*MEMORY.end()) as f32;
        if self.increment > CEILING {
            let all =
                self.candidates.as_flattened_mut().iter_mut().chain(&mut self.cells).chain(&mut self.digits);
            all.for_each(|activity| *activity = *activity / CEILING + LEAST);
            self.increment /= CEILING;
        }
    }

    pub fn start_run(&mut self) {
        self.runs += 1;
        let [by_cell, by_digit] = self.records;
        let digits_lead = by_digit.progress * by_cell.conflicts > by_cell.progress * by_digit.conflicts;
        let is_trial = self.runs % RUNS_PER_TRIAL == 1;
        let style =
            self.suited.unwrap_or(if digits_lead == is_trial { Style::ByCell } else { Style::ByDigit });
        self.style = if self.candidates.is_empty() { Style::ByCell } else { style };
        let record = &mut self.records[self.style as usize];
        *record = Record { progress: record.progress / 2.0, conflicts: record.conflicts / 2.0 };
    }

    pub fn activity(&self, cell: CellId) -> f32 {
        self.cells[usize::from(cell)]
    }

    /// None when the board is full.
    pub fn choose<const W: usize>(&mut self, network: &Network<'_, W>) -> Option<(CellId, Digit)> {
        match self.style {
            Style::ByDigit if !network.is_among_solutions() => self.by_digit(network),
            _ => self.by_cell(network),
        }
    }

    /// The lowest digit of the cell with the most activity for each candidate.
    fn by_cell<const W: usize>(&self, network: &Network<'_, W>) -> Option<(CellId, Digit)> {
        let domains = &network.domains;
        let (mut cell, mut top) = (domains.open().next()?, 0.0);
        for other in domains.open() {
            let score = self.cells[usize::from(other)] / domains.digits(other).len() as f32;
            if score > top {
                (cell, top) = (other, score);
            }
        }
        Some((cell, domains.digits(cell).first()?))
    }

    /// How much a candidate, its cell and its digit have had to do with conflicts.
    #[inline(always)]
    fn weight(&self, cell: CellId, digit: Digit) -> f32 {
        let (cell, digit) = (usize::from(cell), place(digit));
        (self.candidates[cell][digit] + 0.25 * self.cells[cell]) * self.digits[digit]
    }

    /// A cell's candidates, or a digit's places in a house, are a choice that must be gone through. Taking the
    /// work under each candidate to be one over its weight, this starts on the choice with the least in all.
    fn by_digit<const W: usize>(&mut self, network: &Network<'_, W>) -> Option<(CellId, Digit)> {
        let domains = &network.domains;
        let (mut cell, mut least) = (domains.open().next()?, f32::INFINITY);
        self.in_houses.clear();
        self.in_houses.resize(network.houses.len(), [f32x4::ZERO; 4]);
        for other in domains.open() {
            let (own, present) =
                (&self.candidates[usize::from(other)], usize::from(domains.digits(other).folded()));
            let shared = f32x4::splat(0.25 * self.cells[usize::from(other)]);
            let works = [0, 1, 2, 3].map(|nth| {
                f32x4::from(PRESENT[present >> (4 * nth) & 15])
                    / ((quarter(own, nth) + shared) * quarter(&self.digits, nth))
            });
            for house in network.houses.of(other) {
                self.in_houses[house].iter_mut().zip(works).for_each(|(sum, work)| *sum += work);
            }
            let [a, b, c, d] = (works[0] + works[1] + works[2] + works[3]).to_array();
            let in_cell = a + b + c + d;
            if in_cell < least {
                (cell, least) = (other, in_cell);
            }
        }
        let mut places = None;
        for (house, sums) in self.in_houses.iter().enumerate() {
            let better = sums.map(|sum| sum.simd_gt(f32x4::ZERO) & sum.simd_lt(f32x4::splat(least)));
            if (better[0] | better[1] | better[2] | better[3]).none() {
                continue;
            }
            let sums = sums.map(f32x4::to_array);
            for digit in network.book.shape().digits() {
                let sum = sums.as_flattened()[place(digit)];
                if (sum > 0.0) & (sum < least) {
                    (places, least) = (Some((house, digit)), sum);
                }
            }
        }
        let weight = |cell, digit| self.weight(cell, digit).to_bits();
        let Some((house, digit)) = places else {
            return Some((cell, domains.digits(cell).iter().max_by_key(|&digit| weight(cell, digit))?));
        };
        let places =
            network.houses.cells(house).iter().copied().filter(|&cell| domains.digits(cell).has(digit));
        Some((places.max_by_key(|&cell| weight(cell, digit))?, digit))
    }
}

/// By digit for connected areas, or if there are clues and none is a sum; by cell if cages cover every open cell.
/// An automaton may stand for either sort.
fn suited_style<const W: usize>(network: &Network<'_, W>) -> Option<Style> {
    let (clues, mut is_caged) = (network.book.clues(), vec![false; network.domains.all().len()]);
    let has = |test: fn(&Kind) -> bool| clues.iter().any(|clue| test(&clue.constraint.kind));
    if has(|kind| matches!(kind, Kind::Connected(_))) {
        return Some(Style::ByDigit);
    } else if has(|kind| matches!(kind, Kind::Automaton(_))) {
        return None;
    }
    if !clues.is_empty() && clues.iter().all(|clue| clue.constraint.as_sum().is_none()) {
        return Some(Style::ByDigit);
    }
    for clue in
        clues.iter().filter(|clue| matches!(&clue.constraint.kind, Kind::Linear(sum) if sum.is_cage()))
    {
        clue.cells().iter().for_each(|&cell| is_caged[usize::from(network.id(cell))] = true);
    }
    network.domains.open().all(|cell| is_caged[usize::from(cell)]).then_some(Style::ByCell)
}
