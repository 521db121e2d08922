use super::{Cell, Shape};
use std::ops::{Index, IndexMut};

/// A value for each cell of a board.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct CellMap<T>(Vec<T>);

impl<T: Clone> CellMap<T> {
    pub fn new(shape: &Shape, value: T) -> Self {
        Self(vec![value; Self::length(shape)])
    }

    fn length(shape: &Shape) -> usize {
        shape.cells().last().map_or(0, |last| last.index() + 1)
    }

    /// Resets the values that fail a test, and drops those of cells beyond the board.
    pub fn retain(&mut self, shape: &Shape, test: impl Fn(Cell, &T) -> bool)
    where
        T: Default,
    {
        self.0.truncate(Self::length(shape));
        for (index, value) in self.0.iter_mut().enumerate() {
            if !test(Cell::from_index(index), value) {
                *value = T::default();
            }
        }
    }

    /// The values of a row's first cells, or of fewer where the board ends sooner.
    #[inline]
    pub fn row(&self, row: usize, length: usize) -> &[T] {
        let rest = self.0.get(Cell::at(row, 0).index()..).unwrap_or_default();
        &rest[..length.min(rest.len())]
    }

    /// The same of a row that the board has in full.
    #[inline]
    pub fn row_mut(&mut self, row: usize, length: usize) -> &mut [T] {
        &mut self.0[Cell::at(row, 0).index()..][..length]
    }

    /// Like indexing, for a cell that may be off the board.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.0.get(cell.index())
    }

    /// Like indexing, and a cell that is off the board is given a place.
    #[inline]
    pub fn get_or_add(&mut self, cell: Cell) -> &mut T
    where
        T: Default,
    {
        if cell.index() >= self.0.len() {
            self.0.resize(cell.index() + 1, T::default());
        }
        &mut self[cell]
    }
}

impl<T> Index<Cell> for CellMap<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.0[cell.index()]
    }
}

impl<T> IndexMut<Cell> for CellMap<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[cell.index()]
    }
}
