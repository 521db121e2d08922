//! A position in the form that finders read.
//!
//! Its digits and candidates are those of the whole board. What it gives as a [`Bitboard`], for the finders of
//! patterns, is the part of the board that is within a bitboard's reach.

use super::Effect;
use super::memo::Memo;
use crate::clock::Deadline;
use crate::constraints::Peers;
use crate::grid::{Bitboard, Candidate, Candidates, Cell, Digit, DigitSet, Grid, House, Shape};
use crate::puzzle::Puzzle;
use crate::rules::{Bitboards, Rulebook};
use crate::search;
use std::cell::OnceCell;
use std::hint::select_unpredictable;

#[derive(Clone)]
pub struct Position<'a> {
    puzzle: &'a Puzzle,
    digits: Grid,
    candidates: Candidates,
    bitboards: &'a Bitboards,
    /// How many cells are open, within reach or not.
    blanks: usize,
    open: Bitboard,
    places: [Bitboard; Digit::SLOTS],
    memo: Memo,
    /// A sound step loses no solution, so these two stay true as steps are applied.
    possible: OnceCell<Option<Candidates>>,
    unique: OnceCell<bool>,
}

impl<'a> Position<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let (digits, candidates) = (puzzle.digits(), puzzle.candidates());
        let blanks = digits.blanks();
        let (open, mut places) = (Bitboard::within_reach(blanks), [Bitboard::EMPTY; Digit::SLOTS]);
        for cell in open {
            candidates[cell].iter().for_each(|digit| places[digit.slot()].insert(cell));
        }
        Self {
            puzzle,
            digits,
            candidates,
            bitboards: puzzle.book().bitboards(),
            blanks: blanks.len(),
            open,
            places,
            memo: Memo::default(),
            possible: OnceCell::new(),
            unique: OnceCell::new(),
        }
    }

    /// The position from which this one started, with what has been learned of its solutions since.
    pub fn rewound(&self) -> Self {
        Self { possible: self.possible.clone(), unique: self.unique.clone(), ..Self::new(self.puzzle) }
    }

    /// The puzzle with this position as its progress.
    pub fn to_puzzle(&self) -> Puzzle {
        self.puzzle.clone().with_placed(self.digits.clone()).with_marks(&self.candidates)
    }

    #[inline]
    pub fn book(&self) -> &'a Rulebook {
        self.puzzle.book()
    }

    #[inline]
    pub fn bitboards(&self) -> &'a Bitboards {
        self.bitboards
    }

    #[inline]
    pub fn shape(&self) -> &'a Shape {
        self.puzzle.shape()
    }

    /// How many digits there are, and so how many cells a house has.
    #[inline]
    pub fn side(&self) -> usize {
        self.shape().digits().len()
    }

    pub fn givens(&self) -> &'a Grid {
        self.puzzle.givens()
    }

    /// The givens and the placed digits.
    #[inline]
    pub fn digits(&self) -> &Grid {
        &self.digits
    }

    /// Every cell's candidates. A filled cell has its digit alone.
    #[inline]
    pub fn candidates(&self) -> &Candidates {
        &self.candidates
    }

    /// The candidates of an open cell. A filled one has none.
    #[inline]
    pub fn marks(&self, cell: Cell) -> DigitSet {
        select_unpredictable(self.digits[cell].is_none(), self.candidates[cell], DigitSet::EMPTY)
    }

    /// Whether two candidates cannot both be true.
    pub fn are_rivals(&self, one: Candidate, other: Candidate) -> bool {
        match one.cell == other.cell {
            true => one.digit != other.digit,
            false => one.digit == other.digit && self.book().sees(one.cell, other.cell),
        }
    }

    /// How many cells are open.
    pub fn blanks(&self) -> usize {
        self.blanks
    }

    pub fn is_full(&self) -> bool {
        self.blanks == 0
    }

    /// Whether the board has this cell, and it is not filled.
    #[inline]
    pub fn is_open(&self, cell: Cell) -> bool {
        self.digits[cell].is_none() && self.shape().has(cell)
    }

    /// The cells of the whole board that are not filled.
    #[inline]
    pub fn open_cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.open_among(self.shape().cells())
    }

    /// Those of these cells of the board that are not filled.
    #[inline]
    pub fn open_among(&self, cells: &[Cell]) -> impl Iterator<Item = Cell> + Clone {
        cells.iter().copied().filter(|&cell| self.digits[cell].is_none())
    }

    /// The open cell of one of the rulebook's houses, if it has just one.
    #[inline]
    pub fn last_open(&self, house: usize) -> Option<Cell> {
        if self.bitboards.is_whole() {
            return (self.houses()[house].cells & self.open).only();
        }
        let mut open = self.open_among(self.book().house_at(house).cells);
        open.next().filter(|_| open.next().is_none())
    }

    /// The cells within reach that are not filled.
    #[inline]
    pub fn open(&self) -> Bitboard {
        self.open
    }

    /// The open cells that may hold the digit.
    #[inline]
    pub fn places(&self, digit: Digit) -> Bitboard {
        self.places[digit.slot()]
    }

    /// The open cells with exactly so many candidates.
    pub fn cells_with(&self, count: usize) -> Bitboard {
        self.open.iter().filter(|&cell| self.candidates[cell].len() == count).collect()
    }

    /// The open cells that may hold any of these digits.
    #[inline]
    pub fn places_of_any(&self, digits: DigitSet) -> Bitboard {
        digits.iter().fold(Bitboard::EMPTY, |all, digit| all | self.places(digit))
    }

    /// The cells that must differ from this one.
    #[inline]
    pub fn peers(&self, cell: Cell) -> Bitboard {
        self.bitboards.peers(cell)
    }

    /// The places of the digit that see all of these cells.
    #[inline]
    pub fn seeing(&self, cells: Bitboard, digit: Digit) -> Bitboard {
        cells.iter().fold(self.places(digit), |common, cell| common & self.peers(cell))
    }

    pub(super) fn memo(&self) -> &Memo {
        &self.memo
    }

    #[inline]
    pub fn houses(&self) -> &'a [House] {
        self.bitboards.houses()
    }

    /// The boxes or regions, then the houses that rules add.
    pub fn blocks(&self) -> &'a [House] {
        self.bitboards.blocks()
    }

    /// The rows, then the columns.
    pub fn lines(&self) -> &'a [House] {
        self.bitboards.lines()
    }

    /// The first house that holds all of these cells.
    pub fn house_of(&self, cells: Bitboard) -> Option<&'a House> {
        self.houses().iter().find(|house| cells.is_subset(house.cells))
    }

    pub fn apply(&mut self, effect: &Effect) {
        effect.eliminations.iter().for_each(|&candidate| self.eliminate(candidate));
        effect.placements.iter().for_each(|&candidate| self.place(candidate));
    }

    /// Fills an open cell, and takes the digit from its peers.
    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        let lost = std::mem::replace(&mut self.candidates[cell], digit.into());
        self.blanks -= usize::from(self.digits[cell].replace(digit).is_none());
        self.memo.expire_all();
        if Bitboard::can_hold(cell) {
            lost.iter().for_each(|other| self.places[other.slot()].remove(cell));
            self.open.remove(cell);
        }
        if self.bitboards.is_whole() {
            let losers = self.places(digit) & self.peers(cell);
            losers.iter().for_each(|peer| self.candidates[peer].remove(digit));
            self.places[digit.slot()] -= losers;
        } else {
            for peer in self.book().peers(cell) {
                if self.is_open(peer) {
                    self.eliminate(Candidate { cell: peer, digit });
                }
            }
        }
    }

    /// Takes a candidate from an open cell.
    pub fn eliminate(&mut self, Candidate { cell, digit }: Candidate) {
        self.memo.expire();
        self.candidates[cell].remove(digit);
        if Bitboard::can_hold(cell) {
            self.places[digit.slot()].remove(cell);
        }
    }

    /// Gives an open cell these candidates, which may include some that it had lost.
    pub fn set_marks(&mut self, cell: Cell, digits: DigitSet) {
        self.memo.expire();
        for digit in (self.candidates[cell] ^ digits).iter().filter(|_| Bitboard::can_hold(cell)) {
            self.places[digit.slot()] ^= cell.into();
        }
        self.candidates[cell] = digits;
    }

    /// Whether some cell within reach has no candidate, or some digit no place in a house.
    pub fn is_broken(&self) -> bool {
        let digits = self.shape().digits();
        !self.open.is_subset(self.places_of_any(digits))
            || self.book().houses().any(|house| self.candidates.digits_in(house.cells) != digits)
    }

    /// The candidates that occur in some solution: one a cell if there is one solution, and none at all if
    /// there is none. `None` if half of the time left did not show them. It may steer a search, and is never a reason.
    pub fn possible(&self, deadline: Deadline) -> Option<&Candidates> {
        let find = || {
            let mut possible = Candidates::none(self.shape());
            search::gather(self.book(), self.candidates.clone(), deadline.halfway(), &mut possible).ok()?;
            Some(possible)
        };
        self.possible.get_or_init(find).as_ref()
    }

    /// Whether a step may assume one solution: the rules are classic and all known, and the givens have exactly one.
    pub fn may_assume_uniqueness(&self, deadline: Deadline) -> bool {
        let count = || {
            let start = self.puzzle.without_progress().marked_digits();
            search::solutions(self.book(), &start, 2, deadline.halfway()).is_ok_and(|found| found.len() == 1)
        };
        self.book().is_classic() && !self.puzzle.is_partial() && *self.unique.get_or_init(count)
    }
}
