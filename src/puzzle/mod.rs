//! Givens, rules and a player's position. A puzzle is well formed once constructed, though maybe unsolvable.

mod data;
mod faults;
mod fog;
mod presentation;
mod reason;
mod sight;

pub use data::{PuzzleData, PuzzleError, VERSION};
pub use fog::{Fog, Trigger};
pub use presentation::{Presentation, PresentationError};
pub use reason::Reason;
pub use sight::Sight;

use crate::grid::{Candidates, Cell, DigitSet, Grid, Shape, Size};
use crate::rules::{Rule, RuleError, RuleSpec, Rulebook};
use std::fmt;
use std::hint::select_unpredictable;
use std::sync::Arc;

/// A puzzle, which is its givens and rules, and someone's progress in it, which is their digits and marks.
///
/// It reads from text in any format with [`str::parse`], and serde reads and writes Ninefold's JSON form.
#[derive(Clone)]
pub struct Puzzle {
    book: Arc<Rulebook>,
    givens: Grid,
    /// Blank wherever there is a given, except under fog, which may hide a given from the player.
    placed: Grid,
    marks: Option<Candidates>,
    label: Option<String>,
    /// `None` when there is nothing to say, which keeps a plain puzzle cheap to copy.
    presentation: Option<Arc<Presentation>>,
}

impl Puzzle {
    /// A puzzle with these givens, under the rules that their board implies: those of classic Sudoku.
    pub fn new(givens: Grid) -> Self {
        let (book, placed) = (Rulebook::plain(givens.shape()), Grid::blank_on(givens.shape()));
        Self { book, givens: givens.tidied(), placed, marks: None, label: None, presentation: None }
    }

    /// Adds built-in rules, after those that it has.
    pub fn with_rules(self, rules: impl IntoIterator<Item = RuleSpec>) -> Result<Self, RuleError> {
        let specs = self.rules().iter().cloned().chain(rules).collect();
        let mut book = Rulebook::new(self.shape(), specs)?;
        for custom in self.book.custom_rules() {
            book = book.with_custom_rule(custom.clone())?;
        }
        Ok(Self { book, ..self })
    }

    /// Adds a rule of your own. Such rules are numbered after the built-in ones, and no format can write them.
    pub fn with_custom_rule(self, rule: impl Rule + 'static) -> Result<Self, RuleError> {
        Ok(Self { book: self.book.with_custom_rule(Arc::new(rule))?, ..self })
    }

    /// Replaces the player's digits. Any that lies off the board is dropped, as is one on a given unless the puzzle
    /// has fog.
    pub fn with_placed(self, placed: Grid) -> Self {
        let (mut fitted, has_fog) = (Grid::blank_on(self.shape()), self.has_fog());
        for &cell in self.shape().cells().iter().filter(|&&cell| has_fog || self.givens[cell].is_none()) {
            fitted[cell] = placed[cell].filter(|&digit| self.shape().digits_of(cell).has(digit));
        }
        Self { placed: fitted, ..self }
    }

    /// Replaces the player's pencil marks. Those of a filled cell are ignored.
    pub fn with_marks(self, marks: &Candidates) -> Self {
        let (shape, mut fitted) = (self.shape(), Candidates::none(self.shape()));
        shape.cells().iter().for_each(|&cell| fitted[cell] = marks[cell] & shape.digits_of(cell));
        Self { marks: Some(fitted), ..self }
    }

    /// Gives it a title, or whatever else its source said of it.
    pub fn with_label(self, label: impl Into<String>) -> Self {
        Self { label: Some(label.into()), ..self }
    }

    /// The same givens and rules, with no digits placed and no marks.
    pub fn without_progress(&self) -> Self {
        self.with_givens(self.givens.clone())
    }

    /// The same rules, label and presentation with other givens of the same shape, and no progress.
    pub(crate) fn with_givens(&self, givens: Grid) -> Self {
        let (book, label, presentation) = (self.book.clone(), self.label.clone(), self.presentation.clone());
        Self { book, givens, placed: Grid::blank_on(self.shape()), marks: None, label, presentation }
    }

    /// The board's size. For one that is no classic square, it is the size with as many digits.
    pub fn size(&self) -> Size {
        self.shape().nearest_size()
    }

    /// The board's cells, digits and grids.
    pub fn shape(&self) -> &Shape {
        self.book.shape()
    }

    /// The digits that the puzzle starts with.
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The player's digits.
    pub fn placed(&self) -> &Grid {
        &self.placed
    }

    /// The player's pencil marks, as they were given.
    pub fn marks(&self) -> Option<&Candidates> {
        self.marks.as_ref()
    }

    /// The built-in rules beyond rows, columns and boxes.
    pub fn rules(&self) -> &[RuleSpec] {
        self.book.specs()
    }

    /// Its title, or whatever else its source said of it.
    pub fn label(&self) -> Option<&str> {
        self.label.as_deref()
    }

    pub(crate) fn book(&self) -> &Rulebook {
        &self.book
    }

    /// The givens and the player's digits together.
    pub fn digits(&self) -> Grid {
        let mut digits = self.givens.clone();
        self.placed.digits().for_each(|(cell, digit)| digits[cell] = digits[cell].or(Some(digit)));
        digits
    }

    /// What each cell may hold: its digit if it is filled; otherwise what the marks and `allowed` rules permit,
    /// less the digits of the filled cells that it must differ from.
    pub fn candidates(&self) -> Candidates {
        let (mut filled, mut candidates) = (Candidates::none(self.shape()), self.marked_digits());
        self.shape().cells().iter().for_each(|&cell| filled[cell] = self.digit_in(cell));
        for unit in self.book.houses().chain(self.book.groups()) {
            let taken = filled.digits_in(unit.cells);
            unit.cells.iter().for_each(|&cell| candidates[cell] -= taken - filled[cell]);
        }
        candidates
    }

    /// The candidates before any filled cell has acted on its peers, which is all that an engine needs.
    pub(crate) fn marked_digits(&self) -> Candidates {
        let mut candidates = self.book.allowed().clone();
        for &cell in self.shape().cells() {
            let marked = candidates[cell] & self.marks.as_ref().map_or(DigitSet::ALL, |marks| marks[cell]);
            let digit = self.digit_in(cell);
            candidates[cell] = select_unpredictable(digit.is_empty(), marked, digit);
        }
        candidates
    }

    /// The given or placed digit of a cell, or no digit.
    #[inline]
    fn digit_in(&self, cell: Cell) -> DigitSet {
        DigitSet::from_option(self.givens[cell].or(self.placed[cell]))
    }
}

/// Rules of a program's own are equal only if they are the very same value.
impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        let [own, others] = [self, other].map(|puzzle| puzzle.book.custom_rules());
        (&self.givens, &self.placed, &self.marks) == (&other.givens, &other.placed, &other.marks)
            && (self.rules(), self.label()) == (other.rules(), other.label())
            && self.presentation == other.presentation
            && own.len() == others.len()
            && own.iter().zip(others).all(|(a, b)| Arc::ptr_eq(a, b))
    }
}

impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        PuzzleData::from(self).fmt(f)
    }
}
