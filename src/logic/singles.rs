//! Singles: a cell with one candidate, or a digit with one place in a house.
//!
//! ```text
//! . . . | 5 . . | . . .
//! . . . | . . . | . 5 .     The two 5s leave box 1 only r3c3 for its own.
//! 1 2 * | . . . | . . .
//! ```

use super::phrases::{self, agree};
use super::{Effect, Hunt, Pattern, Picture, Position, Premise, Role};
use crate::constraints::Peers;
use crate::grid::{Candidate, Cell, CellSet, DigitSet, HouseId};
use crate::words;
use std::ops::Range;

#[derive(Clone, Copy, Debug)]
pub struct Single {
    pub candidate: Candidate,
    /// The house in which the digit has no other place, unless it is the cell that has no other digit.
    pub house: Option<HouseId>,
}

/// The last open cell of each house that has just one.
pub fn full_houses<'a>(position: &'a Position<'_>) -> impl Iterator<Item = Single> + 'a {
    (0..position.book().houses().len()).filter_map(|house| {
        let cell = position.last_open(house)?;
        let digit = position.candidates()[cell].only()?;
        Some(Single { candidate: Candidate { cell, digit }, house: Some(position.book().house_at(house).id) })
    })
}

/// The digits that have one place in one of this range of the rulebook's houses.
pub fn hidden<'a>(position: &'a Position<'_>, houses: Range<usize>) -> impl Iterator<Item = Single> + 'a {
    houses.map(|index| position.book().house_at(index)).flat_map(move |house| {
        let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for &cell in house.cells {
            twice |= once & position.marks(cell);
            once |= position.marks(cell);
        }
        (once - twice).iter().filter_map(move |digit| {
            let cell = house.cells.iter().copied().find(|&cell| position.marks(cell).has(digit))?;
            Some(Single { candidate: Candidate { cell, digit }, house: Some(house.id) })
        })
    })
}

/// The open cells that have one candidate.
pub fn naked<'a>(position: &'a Position<'_>) -> impl Iterator<Item = Single> + 'a {
    position.open_cells().filter_map(|cell| {
        Some(Single {
            candidate: Candidate { cell, digit: position.candidates()[cell].only()? },
            house: None,
        })
    })
}

pub fn find_full_house(position: &Position<'_>, hunt: &mut Hunt<'_>) {
    offer(hunt, 0, &mut full_houses(position));
}

/// The eye finds a hidden single more easily in a box than along a line.
pub fn find_hidden(position: &Position<'_>, hunt: &mut Hunt<'_>) {
    let [rows, columns, boxes, others] = position.book().house_ranges();
    for (extra, houses) in [(0, boxes), (3, rows), (3, columns), (3, others)] {
        offer(hunt, extra, &mut hidden(position, houses));
    }
}

pub fn find_naked(position: &Position<'_>, hunt: &mut Hunt<'_>) {
    offer(hunt, 0, &mut naked(position));
}

fn offer(hunt: &mut Hunt<'_>, extra: usize, singles: &mut dyn Iterator<Item = Single>) {
    while !hunt.has_one()
        && let Some(single) = singles.next()
    {
        hunt.offer(extra, 1, Effect::placing(single.candidate), Box::new(single));
    }
}

impl Single {
    /// The house's other open cells.
    fn others(&self, position: &Position<'_>) -> Vec<Cell> {
        let cells = self.house.and_then(|id| position.book().house(id)).map_or(&[][..], |house| house.cells);
        position.open_among(cells).filter(|&cell| cell != self.candidate.cell).collect()
    }

    /// A few filled cells that keep the digit out of the house's other cells, and the cells that they miss.
    fn blockers(&self, position: &Position<'_>) -> (CellSet, Vec<Cell>) {
        let (book, mut blockers, mut left) = (position.book(), CellSet::EMPTY, self.others(position));
        let holds_it = |&cell: &Cell| position.digits()[cell] == Some(self.candidate.digit);
        let holders: Vec<Cell> = position.shape().cells().iter().copied().filter(holds_it).collect();
        let blocked = |by: Cell, cells: &[Cell]| cells.iter().filter(|&&cell| book.sees(by, cell)).count();
        while let Some((1.., best)) = holders.iter().map(|&cell| (blocked(cell, &left), cell)).max() {
            blockers.insert(best);
            left.retain(|&cell| !book.sees(best, cell));
        }
        (blockers, left)
    }

    fn hidden_text(&self, position: &Position<'_>, house: HouseId) -> String {
        let (Candidate { cell, digit }, house) = (self.candidate, position.book().house_name(house));
        if self.others(position).is_empty() {
            return format!(
                "{cell} is the last empty cell in {house}, which lacks only {digit:#}. So {cell} is {digit:#}."
            );
        }
        let (blockers, left) = self.blockers(position);
        let (plural, verb) = (agree(blockers.len(), "", "s"), agree(blockers.len(), "keeps", "keep"));
        let blocked = format!("The {digit:#}{plural} in {} {verb} it out of", words::and(blockers));
        let crossed = format!("has already been ruled out of {}", words::and(&left));
        let why = match (blockers.is_empty(), left.is_empty()) {
            (true, _) => format!("It {crossed}"),
            (false, true) => format!("{blocked} every empty cell there but one"),
            (false, false) => {
                format!(
                    "{blocked} {}, and it {crossed}",
                    words::and(self.others(position).iter().filter(|cell| !left.contains(cell)))
                )
            }
        };
        format!("{digit:#} must go somewhere in {}. {why}. So {cell} is {digit:#}.", house)
    }

    fn naked_text(&self, position: &Position<'_>) -> String {
        let Candidate { cell, digit } = self.candidate;
        let seen: DigitSet = position.book().peers(cell).filter_map(|peer| position.digits()[peer]).collect();
        let lost = position.shape().digits_of(cell).without(digit) - seen;
        let sees = format!("{cell} sees {}", words::and(seen));
        let crossed =
            format!("{} {} already been ruled out", words::and(lost), agree(lost.len(), "has", "have"));
        let why = match (seen.is_empty(), lost.is_empty()) {
            (true, _) => format!("In {cell}, {crossed}"),
            (false, true) => sees,
            (false, false) => format!("{sees}, and {crossed} there"),
        };
        format!(
            "{why}. Only {digit:#} is left, so {}.",
            phrases::conclusion(&Effect::placing(self.candidate))
        )
    }
}

impl Pattern for Single {
    fn premises(&self, _: &Position<'_>, _: &Effect) -> Vec<Premise> {
        let Candidate { cell, digit } = self.candidate;
        vec![self.house.map_or(Premise::Cell { cell }, |house| Premise::House { house, digit })]
    }

    fn picture(&self, position: &Position<'_>, _: &Effect) -> Picture {
        let mut picture = Picture::default();
        picture.houses.extend(self.house);
        picture.group([self.candidate.cell]);
        picture.group(self.blockers(position).0);
        picture.mark([self.candidate.cell], self.candidate.digit, Role::Pattern);
        picture
    }

    fn sightings(&self, position: &Position<'_>, _: &Effect, _: &Picture) -> Vec<[Cell; 2]> {
        let (book, cell) = (position.book(), self.candidate.cell);
        // Each cell or digit is ruled out once, by the grid itself where that will do.
        let plainest = |cell: Cell, holders: &mut dyn Iterator<Item = Cell>| {
            let seen = holders.filter(|&holder| book.sees(cell, holder));
            let holder = seen.min_by_key(|&holder| phrases::rule_between(position, cell, holder).is_some());
            holder.map(|holder| [cell, holder])
        };
        if self.house.is_some() {
            let blockers = self.blockers(position).0;
            return self
                .others(position)
                .into_iter()
                .filter_map(|other| plainest(other, &mut blockers.iter()))
                .collect();
        }
        let holding = |digit| book.peers(cell).filter(move |&peer| position.digits()[peer] == Some(digit));
        position.shape().digits().iter().filter_map(|digit| plainest(cell, &mut holding(digit))).collect()
    }

    fn nudge(&self, position: &Position<'_>) -> String {
        match self.house {
            Some(house) => format!("Look at {}.", position.book().house_name(house)),
            None if self.candidate.cell.is_extra() => {
                "Look at the cells beside the grid, one at a time.".into()
            }
            None => format!("Look at the cells of row {}, one at a time.", self.candidate.cell.row() + 1),
        }
    }

    fn text(&self, position: &Position<'_>, _: &Effect) -> String {
        match self.house {
            Some(house) => self.hidden_text(position, house),
            None => self.naked_text(position),
        }
    }
}
