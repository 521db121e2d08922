//! Which cells a board has, which digits they may hold, and where its rows, columns and boxes lie.
//!
//! ```text
//!   . . . .            A board is rows and columns, less any holes. Its grids are the rectangles in which
//!   . . . .            the rules of Sudoku hold: here two 4x4s that share a box. Layers of extra cells
//!   . . . . . .        stand beside it.
//!   . . . . . .
//!       . . . .        x1 x2 x3
//!       . . . .
//! ```

use super::geometry::{Geometry, NO_PLACE};
use super::{Cell, CellSet, DigitSet, ShapeError, ShapeSpec, Size};
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

/// A board's cells, its digits and its grids. Copies are cheap.
#[derive(Clone)]
pub struct Shape(Shared);

/// Classic squares are built once and never counted, so that threads that copy them do not contend.
#[derive(Clone)]
enum Shared {
    Square(Size, &'static Geometry),
    Stated(Arc<Geometry>),
}

/// A grid: a rectangle of a board within which no digit repeats in a row, a column or a box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rectangle {
    /// Its top left cell.
    pub corner: Cell,
    /// How many rows it has.
    pub rows: usize,
    /// How many columns it has.
    pub columns: usize,
    /// The height and width of its boxes, if it has any.
    pub box_shape: Option<(usize, usize)>,
}

/// Extra cells that belong together.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Layer {
    /// What they stand for; it may be empty.
    pub label: String,
    /// In reading order.
    pub cells: Vec<Cell>,
    /// How many stand in a row.
    pub columns: usize,
    /// What each may hold.
    pub digits: DigitSet,
    /// Whether it lies over the grid, cell for cell, and shows as shading.
    pub shading: bool,
}

impl Shape {
    /// Checks a board as it is written.
    pub fn new(spec: ShapeSpec) -> Result<Self, ShapeError> {
        let square = Size::new(spec.rows.into()).map(Self::from);
        if let Some(square) = square.as_ref().filter(|_| spec == ShapeSpec::new(spec.rows, spec.rows)) {
            return Ok(square.clone());
        }
        let geometry = Geometry::new(spec).map_err(ShapeError)?;
        let stated = Self(Shared::Stated(Arc::new(geometry)));
        Ok(square.filter(|square| square.geometry().is_same(stated.geometry())).unwrap_or(stated))
    }

    #[inline]
    fn geometry(&self) -> &Geometry {
        match &self.0 {
            Shared::Square(_, geometry) => geometry,
            Shared::Stated(geometry) => geometry,
        }
    }

    /// The board as it is written.
    pub fn spec(&self) -> &ShapeSpec {
        &self.geometry().spec
    }

    /// Its size, if it is a classic square: one grid with the usual boxes and digits, and no extra cells.
    #[inline]
    pub fn as_size(&self) -> Option<Size> {
        match self.0 {
            Shared::Square(size, _) => Some(size),
            Shared::Stated(_) => None,
        }
    }

    /// Its size, or that of the classic square that is nearest in its number of digits.
    #[inline]
    pub(crate) fn nearest_size(&self) -> Size {
        self.as_size().or_else(|| Size::new(self.digits().len().max(4))).unwrap_or(Size::NINE)
    }

    /// How many rows it has.
    pub fn rows(&self) -> usize {
        self.spec().rows.into()
    }

    /// How many columns it has.
    pub fn columns(&self) -> usize {
        self.spec().columns.into()
    }

    /// The digits of the grid's cells.
    #[inline]
    pub fn digits(&self) -> DigitSet {
        self.geometry().digits
    }

    /// The digits that this cell may hold, which for an extra cell are its layer's.
    #[inline]
    pub fn digits_of(&self, cell: Cell) -> DigitSet {
        self.layer_of(cell).map_or(self.digits(), |layer| layer.digits)
    }

    /// The digits that any cell may hold.
    pub(crate) fn every_digit(&self) -> DigitSet {
        self.layers().iter().fold(self.digits(), |all, layer| all | layer.digits)
    }

    /// The grid's cells in reading order, and then the extra ones.
    #[inline]
    pub fn cells(&self) -> &[Cell] {
        &self.geometry().cells
    }

    /// The same, as a set.
    pub fn cell_set(&self) -> CellSet {
        self.cells().into()
    }

    /// The cells that have a row and a column.
    pub fn grid_cells(&self) -> &[Cell] {
        &self.cells()[..self.cells().len() - self.extra_cells().len()]
    }

    /// The cells of all the layers.
    pub fn extra_cells(&self) -> &[Cell] {
        let count: usize = self.layers().iter().map(|layer| layer.cells.len()).sum();
        &self.cells()[self.cells().len() - count..]
    }

    /// The rectangles in which the rules of Sudoku hold.
    pub fn grids(&self) -> &[Rectangle] {
        &self.geometry().grids
    }

    /// The extra cells, layer by layer.
    #[inline]
    pub fn layers(&self) -> &[Layer] {
        &self.geometry().layers
    }

    /// The layer that an extra cell is in.
    #[inline]
    pub fn layer_of(&self, cell: Cell) -> Option<&Layer> {
        let reaches = |layer: &&Layer| layer.cells.last().is_some_and(|&last| cell <= last);
        if cell.is_extra() { self.layers().iter().find(reaches) } else { None }
    }

    /// The cell of the grid that a cell of shading lies over.
    pub fn under(&self, cell: Cell) -> Option<Cell> {
        let layer = self.layer_of(cell).filter(|layer| layer.shading)?;
        Some(self.cells()[cell.index() - layer.cells[0].index()])
    }

    /// One of its grids as a board of its own, which remembers its [`origin`](Self::origin).
    pub(crate) fn grid_alone(&self, grid: Rectangle) -> Self {
        let (height, width) = grid.box_shape.unwrap_or_default();
        let spec = ShapeSpec {
            digits: self.digits().first().zip(self.digits().iter().last()).map(Into::into),
            box_shape: Some([height as u8, width as u8]),
            ..ShapeSpec::new(grid.rows as u8, grid.columns as u8)
        };
        let geometry = Geometry::new(spec).expect("a grid of a board is a board");
        Self(Shared::Stated(Arc::new(Geometry { origin: grid.corner, ..geometry })))
    }

    /// Where its first cell lies on the board that it is a grid of. For any other board, r1c1.
    pub(crate) fn origin(&self) -> Cell {
        self.geometry().origin
    }

    /// One of its grids as a sentence names it: "the top left grid", or by its corners if that would name another too.
    pub(crate) fn grid_name(&self, grid: Rectangle) -> String {
        let side = |first: usize, last: usize, count: usize, [near, far]: [&'static str; 2]| {
            (first == 0).then_some(near).xor((last + 1 == count).then_some(far))
        };
        let sides = |grid: &Rectangle| {
            let (first, last) = (grid.corner, grid.last_cell());
            let down = side(first.row(), last.row(), self.rows(), ["top", "bottom"]);
            let across = side(first.column(), last.column(), self.columns(), ["left", "right"]);
            Vec::from_iter(down.into_iter().chain(across)).join(" ")
        };
        match sides(&grid) {
            words if self.grids().iter().filter(|other| sides(other) == words).count() > 1 => {
                format!("the grid from {} to {}", grid.corner, grid.last_cell())
            }
            words if words.is_empty() => "the middle grid".into(),
            words => format!("the {words} grid"),
        }
    }

    /// Whether the board has this cell.
    #[inline]
    pub fn has(&self, cell: Cell) -> bool {
        self.geometry().places.get(cell.index()).is_some_and(|&place| place != NO_PLACE)
    }

    /// Where a cell of the board is in [`cells`](Self::cells).
    #[inline]
    pub(crate) fn place(&self, cell: Cell) -> usize {
        self.geometry().places[cell.index()].into()
    }

    /// The cell in this row and column, counted from 0, if the board has one.
    pub fn cell(&self, row: usize, column: usize) -> Option<Cell> {
        (row < self.rows() && column < self.columns())
            .then(|| Cell::at(row, column))
            .filter(|&at| self.has(at))
    }

    /// The cell that many rows down and columns right of another, on the grid or within one layer.
    pub fn offset(&self, cell: Cell, down: isize, right: isize) -> Option<Cell> {
        let Some(layer) = self.layer_of(cell) else {
            return self.cell(cell.row().checked_add_signed(down)?, cell.column().checked_add_signed(right)?);
        };
        let place = cell.index() - layer.cells[0].index();
        let row = (place / layer.columns).checked_add_signed(down)?;
        let column = (place % layer.columns).checked_add_signed(right).filter(|&at| at < layer.columns)?;
        layer.cells.get(row.checked_mul(layer.columns)? + column).copied()
    }

    /// The cells that share an edge with this one.
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        [(-1, 0), (0, -1), (0, 1), (1, 0)]
            .map(|(down, right)| self.offset(cell, down, right))
            .into_iter()
            .flatten()
    }

    /// Every two cells of the grid that lie one of these moves apart.
    pub(crate) fn pairs_apart(&self, moves: &'static [(isize, isize)]) -> impl Iterator<Item = [Cell; 2]> {
        self.grid_cells().iter().flat_map(move |&cell| {
            moves.iter().filter_map(move |&(down, right)| Some([cell, self.offset(cell, down, right)?]))
        })
    }

    /// Every two cells of the grid that share an edge, the earlier one first.
    pub(crate) fn side_by_side(&self) -> impl Iterator<Item = [Cell; 2]> {
        self.pairs_apart(&[(0, 1), (1, 0)])
    }

    /// The boxes of all the grids, in reading order within each. One that two grids share comes once.
    pub(crate) fn boxes(&self) -> Vec<Vec<Cell>> {
        let mut boxes = Vec::new();
        for cells in self.grids().iter().flat_map(Rectangle::boxes) {
            if !boxes.contains(&cells) {
                boxes.push(cells);
            }
        }
        boxes
    }

    /// For each symbol of a grid's text, its cell, or `None` for a hole.
    pub(crate) fn text_order(&self) -> impl Iterator<Item = Option<Cell>> {
        (0..self.rows()).flat_map(move |row| (0..self.columns()).map(move |column| self.cell(row, column)))
    }
}

impl From<Size> for Shape {
    fn from(size: Size) -> Self {
        static SQUARES: [OnceLock<Geometry>; 17] = [const { OnceLock::new() }; 17];
        let side = size.side() as u8;
        let build = || Geometry::new(ShapeSpec::new(side, side)).expect("every size makes a board");
        Self(Shared::Square(size, SQUARES[size.side()].get_or_init(build)))
    }
}

impl From<&Self> for Shape {
    fn from(shape: &Self) -> Self {
        shape.clone()
    }
}

impl Rectangle {
    fn part(&self, (top, left): (usize, usize), (height, width): (usize, usize)) -> Vec<Cell> {
        let (top, left) = (self.corner.row() + top, self.corner.column() + left);
        (0..height * width).map(|nth| Cell::at(top + nth / width, left + nth % width)).collect()
    }

    /// Its bottom right cell.
    pub(crate) fn last_cell(&self) -> Cell {
        Cell::at(self.corner.row() + self.rows - 1, self.corner.column() + self.columns - 1)
    }

    /// Its cells in reading order.
    pub fn cells(&self) -> Vec<Cell> {
        self.part((0, 0), (self.rows, self.columns))
    }

    /// One of its rows, counted from 0.
    pub fn row(&self, row: usize) -> Vec<Cell> {
        self.part((row, 0), (1, self.columns))
    }

    /// One of its columns, counted from 0.
    pub fn column(&self, column: usize) -> Vec<Cell> {
        self.part((0, column), (self.rows, 1))
    }

    /// Its boxes in reading order.
    pub fn boxes(&self) -> Vec<Vec<Cell>> {
        let Some((height, width)) = self.box_shape else { return Vec::new() };
        let lefts = || (0..self.columns).step_by(width);
        let corners = (0..self.rows).step_by(height).flat_map(|top| lefts().map(move |left| (top, left)));
        corners.map(|corner| self.part(corner, (height, width))).collect()
    }
}

impl PartialEq for Shape {
    fn eq(&self, other: &Self) -> bool {
        self.geometry().is_same(other.geometry())
    }
}

impl Eq for Shape {}

impl Hash for Shape {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.rows(), self.columns(), self.digits()).hash(state);
    }
}

/// Its rows and columns: "9x9".
impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows(), self.columns())
    }
}

impl fmt::Debug for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.spec().fmt(f)
    }
}
