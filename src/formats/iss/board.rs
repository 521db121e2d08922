//! A board as ISS has it, and the names of its cells.

use crate::formats::problem::quoted;
use crate::grid::{Cell, Digit, DigitSet, Shape};

pub struct Board {
    pub shape: Shape,
    /// The one range that all its cells have there.
    pub values: DigitSet,
    /// Each family of extra cells: `VA` for `VA1`, `VA2` and on. Where there is one cell, its number may be left out.
    pub families: Vec<(String, Vec<Cell>)>,
    /// How many cells a box, a jigsaw piece or a region to be found has.
    pub region_size: usize,
}

/// A row or column, which is one digit in base 17.
fn line_number(symbol: u8) -> Option<usize> {
    (char::from(symbol).to_digit(17)? as usize).checked_sub(1)
}

/// The boxes that ISS gives a grid: the squarest of so many cells that tile it, wide rather than tall.
pub fn box_for(rows: usize, columns: usize, size: usize) -> Option<(usize, usize)> {
    let sides = (2..=size.isqrt()).rev().filter(|&side| size.is_multiple_of(side));
    let mut boxes = sides.flat_map(|side| [(side, size / side), (size / side, side)]);
    boxes.find(|&(height, width)| rows.is_multiple_of(height) && columns.is_multiple_of(width))
}

pub fn number<T: std::str::FromStr>(text: &str) -> Result<T, String> {
    text.parse().map_err(|_| format!("{} is no number that can stand there", quoted(text)))
}

impl Board {
    pub fn cell(&self, name: &str) -> Result<Cell, String> {
        let found = if let [b'R' | b'r', row, b'C' | b'c', column] = *name.as_bytes() {
            line_number(row).zip(line_number(column)).and_then(|(row, column)| self.shape.cell(row, column))
        } else {
            let (prefix, number) =
                name.split_at(name.find(|next: char| next.is_ascii_digit()).unwrap_or(name.len()));
            self.family(prefix).and_then(|cells| match cells {
                [only] if number.is_empty() => Some(*only),
                _ => cells.get(number.parse::<usize>().ok()?.checked_sub(1)?).copied(),
            })
        };
        found.ok_or_else(|| format!("{} is no cell of this {} board", quoted(name), self.shape))
    }

    pub fn name(&self, cell: Cell) -> String {
        let named = |(prefix, cells): &(String, Vec<Cell>)| {
            let nth = cells.iter().position(|&own| own == cell)?;
            Some(if cells.len() == 1 { prefix.clone() } else { format!("{prefix}{}", nth + 1) })
        };
        let symbol = |line: usize| Digit::from_slot(line.min(15) + 1).symbol().to_ascii_lowercase();
        self.families
            .iter()
            .find_map(named)
            .unwrap_or_else(|| format!("R{}C{}", symbol(cell.row()), symbol(cell.column())))
    }

    /// `~R1C1~R1C2`.
    pub fn names<'a>(&self, cells: impl IntoIterator<Item = &'a Cell>) -> String {
        cells.into_iter().map(|&cell| format!("~{}", self.name(cell))).collect()
    }

    pub fn family(&self, prefix: &str) -> Option<&[Cell]> {
        self.families.iter().find(|family| family.0 == prefix).map(|family| &family.1[..])
    }

    /// The number of the layer that a family is in.
    pub fn layer(&self, prefix: &str) -> Result<u16, String> {
        let first = self.family(prefix).and_then(<[Cell]>::first);
        let layer =
            first.and_then(|first| self.shape.layers().iter().position(|layer| layer.cells.contains(first)));
        layer
            .map(|layer| layer as u16)
            .ok_or_else(|| format!("the puzzle has no cells called {}", quoted(prefix)))
    }

    pub fn value(&self, text: &str) -> Result<Digit, String> {
        let digit = Digit::with_value(number(text)?).filter(|&digit| self.values.has(digit));
        digit.ok_or_else(|| format!("{text} is not one of the puzzle's values"))
    }

    /// The values of a list such as `1_3_5`.
    pub fn listed_values(&self, text: &str) -> Result<Vec<Digit>, String> {
        text.split(['_']).filter(|_| !text.is_empty()).map(|value| self.value(value)).collect()
    }

    /// A row or column such as `R3` or `C12`, from the left or the top.
    pub fn line(&self, name: &str) -> Result<Vec<Cell>, String> {
        let line = self.shape.grids().first().and_then(|grid| {
            let nth = name.get(1..)?.parse::<usize>().ok()?.checked_sub(1)?;
            match name.as_bytes()[0] {
                b'R' | b'r' => (nth < grid.rows).then(|| grid.row(nth)),
                b'C' | b'c' => (nth < grid.columns).then(|| grid.column(nth)),
                _ => None,
            }
        });
        line.ok_or_else(|| format!("{} is no row or column of this {} board", quoted(name), self.shape))
    }

    /// The diagonal that a little killer names by its first cell, going clockwise round the edge.
    pub fn diagonal(&self, from: Cell) -> Option<Vec<Cell>> {
        let (is_low, is_right) =
            (from.row() + 1 == self.shape.rows(), from.column() + 1 == self.shape.columns());
        let (down, right) = match (from.row(), from.column()) {
            _ if from.is_extra() => return None,
            (_, 0) if !is_low => (1, 1),
            (0, _) => (1, -1),
            _ if is_right && !is_low => (-1, -1),
            (_, 1..) if is_low && !is_right => (-1, 1),
            _ => return None,
        };
        Some(std::iter::successors(Some(from), |&cell| self.shape.offset(cell, down, right)).collect())
    }

    /// A cell's row and column, in the grid or in its layer.
    pub fn position(&self, cell: Cell) -> [isize; 2] {
        let within = |layer: &crate::grid::Layer| {
            let place = self.shape.place(cell) - self.shape.place(layer.cells[0]);
            [place / layer.columns, place % layer.columns]
        };
        self.shape.layer_of(cell).map_or([cell.row(), cell.column()], within).map(|line| line as isize)
    }
}
