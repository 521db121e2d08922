use super::{Cell, CellMap, CellSet, Digit, Shape, Size};
use serde::{Serialize, Serializer};
use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

/// A digit or a blank for each cell. As text it is one symbol a cell, row by row, with `.` for a blank or a
/// hole. Extra cells are not in that text, but in [`extras`](Self::extras).
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    shape: Shape,
    digits: CellMap<Option<Digit>>,
}

/// Why text is not a grid of digits or of candidates.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GridError {
    /// No board has this many cells.
    #[error("{}", no_such_size(*.0))]
    NoSuchSize(usize),
    /// The length that was found, and the one that the board needs.
    #[error("found {0} characters where the board needs {1}")]
    Length(usize, usize),
    /// A symbol that cannot stand where it does.
    #[error("'{0}' cannot stand at {1} of a {2} board")]
    Symbol(char, Cell, Size),
    /// The same on a board that is no classic square.
    #[error("'{0}' cannot stand at {1} of this board")]
    Misplaced(char, Cell),
}

fn no_such_size(length: usize) -> String {
    match length.isqrt() {
        side @ 17.. if side * side == length => {
            format!("this is a {side}x{side}, and Ninefold reads sizes from 4x4 to 16x16")
        }
        _ => format!(
            "{length} characters do not make a square board from 4x4 (16) to 16x16 (256); a 9x9 has 81"
        ),
    }
}

impl GridError {
    pub(super) fn symbol(symbol: char, cell: Cell, shape: &Shape) -> Self {
        shape.as_size().map_or(Self::Misplaced(symbol, cell), |size| Self::Symbol(symbol, cell, size))
    }

    pub(super) fn check_length(text: &str, needed: usize) -> Result<(), Self> {
        let length = text.chars().count();
        if length == needed { Ok(()) } else { Err(Self::Length(length, needed)) }
    }
}

impl Grid {
    /// A grid of blanks.
    pub fn blank(size: Size) -> Self {
        Self::blank_on(&size.into())
    }

    /// A grid of blanks on a board of any shape.
    pub fn blank_on(shape: &Shape) -> Self {
        Self { digits: CellMap::new(shape, None), shape: shape.clone() }
    }

    /// Reads the text of a grid of this shape. Where zero is no digit, `0` is a blank too.
    pub fn read(shape: impl Into<Shape>, text: &str) -> Result<Self, GridError> {
        let mut grid = Self::blank_on(&shape.into());
        let columns = grid.shape.columns();
        GridError::check_length(text, grid.shape.rows() * columns)?;
        let mut symbols = text.chars();
        for row in 0..grid.shape.rows() {
            (0..columns)
                .zip(&mut symbols)
                .try_for_each(|(at, symbol)| grid.put(Cell::at(row, at), symbol))?;
        }
        Ok(grid)
    }

    /// Reads the digits of the extra cells, one symbol each.
    pub fn read_extras(&mut self, text: &str) -> Result<(), GridError> {
        let shape = self.shape.clone();
        GridError::check_length(text, shape.extra_cells().len())?;
        shape.extra_cells().iter().zip(text.chars()).try_for_each(|(&cell, symbol)| self.put(cell, symbol))
    }

    fn put(&mut self, cell: Cell, symbol: char) -> Result<(), GridError> {
        if symbol == '.' {
            return Ok(());
        }
        let digit = symbol.to_digit(17).and_then(|value| Digit::with_value(value as i32));
        match digit.filter(|&digit| self.shape.has(cell) && self.shape.digits_of(cell).has(digit)) {
            None if symbol != '0' => return Err(GridError::symbol(symbol, cell, &self.shape)),
            None => {}
            digit => self[cell] = digit,
        }
        Ok(())
    }

    /// Without the digits that the board does not have, since indexing lets any digit into any cell.
    pub(crate) fn tidied(mut self) -> Self {
        let shape = &self.shape;
        self.digits.retain(shape, |cell, digit| {
            digit.is_none_or(|digit| shape.has(cell) && shape.digits_of(cell).has(digit))
        });
        self
    }

    /// The board's size. For one that is no classic square, it is the size with as many digits.
    pub fn size(&self) -> Size {
        self.shape.nearest_size()
    }

    /// The board's shape.
    #[inline]
    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    /// The filled cells with their digits, in reading order.
    pub fn digits(&self) -> impl Iterator<Item = (Cell, Digit)> + '_ {
        self.shape.cells().iter().filter_map(|&cell| Some((cell, self[cell]?)))
    }

    /// The cells that hold a digit.
    pub fn filled(&self) -> CellSet {
        self.digits().map(|(cell, _)| cell).collect()
    }

    /// The cells that hold none.
    pub fn blanks(&self) -> CellSet {
        self.shape.cells().iter().copied().filter(|&cell| self[cell].is_none()).collect()
    }

    /// The extra cells as text, one symbol each.
    pub fn extras(&self) -> String {
        self.shape.extra_cells().iter().map(|&cell| self[cell].map_or('.', Digit::symbol)).collect()
    }

    fn text(&self) -> String {
        let mut text = Vec::new();
        self.write_to(&mut text);
        String::from_utf8(text).unwrap_or_default()
    }

    /// Fills a 9x9 from its digits in reading order.
    #[inline]
    pub(crate) fn fill_classic(&mut self, values: &[u8; 81]) {
        for (row, values) in values.as_chunks::<9>().0.iter().enumerate() {
            let digits = values.map(|value| Some(Digit::from_slot(value.into())));
            self.digits.row_mut(row, 9).copy_from_slice(&digits);
        }
    }

    /// Adds its text, which is ASCII, to some. A count of solutions can spend a tenth of its time here.
    pub(crate) fn write_to(&self, text: &mut Vec<u8>) {
        let (columns, start) = (self.shape.columns(), text.len());
        text.resize(start + self.shape.rows() * columns, b'.');
        for (row, symbols) in text[start..].chunks_mut(columns).enumerate() {
            for (symbol, digit) in symbols.iter_mut().zip(self.digits.row(row, columns)) {
                *symbol = digit.map_or(b'.', Digit::ascii);
            }
        }
    }
}

impl Index<Cell> for Grid {
    type Output = Option<Digit>;

    #[inline]
    fn index(&self, cell: Cell) -> &Option<Digit> {
        self.digits.get(cell).unwrap_or(&None)
    }
}

impl IndexMut<Cell> for Grid {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut Option<Digit> {
        self.digits.get_or_add(cell)
    }
}

impl FromStr for Grid {
    type Err = GridError;

    fn from_str(text: &str) -> Result<Self, GridError> {
        let length = text.chars().count();
        Self::read(Size::with_area(length).ok_or(GridError::NoSuchSize(length))?, text)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text())
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.text())
    }
}
