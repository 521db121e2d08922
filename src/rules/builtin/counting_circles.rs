//! A digit in a circle says how many of the circles hold that digit. So the different digits in them add up to
//! the number of circles.
//!
//! ```text
//! (3) (1) (3) (3)
//! ```

use super::prelude::*;
use crate::constraints::{Outcome, Propagate, Workspace, ensure, keep, possible_and_settled};
use crate::grid::Combinations;
use crate::lists::Lists;
use std::sync::Arc;
use wide::u16x16;

pub const DEFINITION: Definition = Definition {
    title: "Counting circles",
    family: Family::Cells,
    summary: "A digit that stands in these cells stands in exactly that many of them.",
    selection: Selection::set(1, "Select all the circles."),
    fields: &[],
    sample: r#"{"cells": ["r1c1", "r2c5", "r5c2"]}"#,
    meaning: |spec, context| Circles::new(&spec.cells, context).built(),
    technique: Some(Technique::DigitCount),
    name: |_| "set of counting circles".into(),
    sentence: |_, _| "A digit in a counting circle stands in exactly that many of the circles.".into(),
    wording: Wording::failing("some digit would stand in too many circles, or in too few").because(reason),
    draw: |spec, _| vec![Figure::Glyphs { cells: spec.cells.clone(), glyph: Glyph::Circle, hue: Hue::Grey }],
    words: &[],
    fpuzzles: None,
    sudoku_maker: None,
    iss: &[Iss("CountingCircles", IssForm::Cells)],
};

#[derive(Clone)]
struct Circles {
    cells: Vec<Cell>,
    /// The sets of digits that add up to the number of circles.
    sets: Vec<DigitSet>,
    /// The circles' places, grouped by row, by column and by region. A group holds a digit once at most.
    groupings: [Lists<usize>; 3],
}

/// A count for each digit, with 16 in the place of 0.
type Tally = u16x16;

/// Each digit in its own place.
const VALUES: Tally = Tally::new([16, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]);
const BITS: Tally = Tally::new([1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768]);

fn sets_for(circles: usize, shape: &Shape) -> impl Iterator<Item = DigitSet> + use<> {
    let (table, total) = (Combinations::of(shape.every_digit()), circles as i32);
    (1..=16)
        .flat_map(move |length| table.adding_to(total..=total, length))
        .copied()
        .filter(|set| !set.has(Digit::ZERO))
}

/// How many of these sets have each digit.
fn tally(sets: impl Iterator<Item = DigitSet>) -> Tally {
    sets.fold(Tally::ZERO, |tally, set| tally - (Tally::splat(set.folded()) & BITS).simd_eq(BITS))
}

/// The digits that these two counts agree on.
fn where_equal(a: Tally, b: Tally) -> DigitSet {
    DigitSet::unfolded((a.simd_eq(b) & BITS).to_array().into_iter().fold(0, |all, bit| all | bit))
}

impl Circles {
    fn new(cells: &[Cell], &Context { shape, regions, .. }: &Context<'_>) -> Self {
        let grids = shape.grids().iter();
        let rows: Vec<_> = grids.clone().flat_map(|grid| (0..grid.rows).map(|row| grid.row(row))).collect();
        let columns: Vec<_> =
            grids.flat_map(|grid| (0..grid.columns).map(|column| grid.column(column))).collect();
        let groupings = [&rows[..], &columns, regions].map(|houses| {
            let home = |place: usize| {
                houses.iter().position(|house| house.contains(&cells[place])).unwrap_or(houses.len() + place)
            };
            let (mut homes, mut groups) =
                (Vec::from_iter((0..cells.len()).map(|place| (home(place), place))), Lists::default());
            homes.sort_unstable();
            homes
                .chunk_by(|a, b| a.0 == b.0)
                .for_each(|group| groups.push(group.iter().map(|member| member.1)));
            groups
        });
        Self { cells: cells.to_vec(), sets: sets_for(cells.len(), shape).collect(), groupings }
    }

    /// How many circles are known to hold each digit, and how many groups of each grouping could.
    fn tallies(&self, digits: &[DigitSet]) -> (Tally, [Tally; 3]) {
        let offered = |group: &[usize]| group.iter().fold(DigitSet::EMPTY, |all, &place| all | digits[place]);
        (
            tally(digits.iter().map(|own| own.if_single())),
            self.groupings.each_ref().map(|groups| tally(groups.iter().map(offered))),
        )
    }

    /// The sets that have every digit that is placed, and none that stands too often or has too little room.
    fn fitting(
        &self,
        digits: &[DigitSet],
        (placed, rooms): &(Tally, [Tally; 3]),
    ) -> impl Iterator<Item = DigitSet> {
        let room = rooms[0].min(rooms[1]).min(rooms[2]);
        let usable = where_equal(placed.max(VALUES), room.min(VALUES));
        let used = possible_and_settled(digits).1;
        self.sets.iter().copied().filter(move |&set| {
            used.is_subset(set) && set.is_subset(usable) && digits.iter().all(|own| own.intersects(set))
        })
    }

    fn can_be_met(&self, digits: &[DigitSet]) -> bool {
        self.fitting(digits, &self.tallies(digits)).next().is_some()
    }
}

impl Meaning for Circles {
    fn holds(&self, grid: &Grid) -> bool {
        let placed = || self.cells.iter().filter_map(|&cell| grid[cell]);
        let (used, times) =
            (placed().collect::<DigitSet>(), |digit| placed().filter(|&own| own == digit).count());
        used.iter().all(|digit| times(digit) <= digit.slot()) && used.sum() as usize <= self.cells.len()
    }

    fn can_hold(&self, candidates: &Candidates) -> bool {
        self.can_be_met(&candidates.of(&self.cells))
    }

    fn compile(&self, compiler: &mut Compiler<'_>) {
        compiler.add(Constraint::new(&self.cells[..], Kind::Special(Arc::new(self.clone()))));
    }
}

impl Propagate for Circles {
    fn propagate(&self, digits: &mut [DigitSet], workspace: &mut Workspace) -> Outcome {
        workspace.work += 16 * digits.len() + self.sets.len();
        let tallies @ (placed, rooms) = self.tallies(digits);
        let sets = self.fitting(digits, &tallies);
        let (possible, needed) =
            sets.fold((DigitSet::EMPTY, DigitSet::ALL), |all, set| (all.0 | set, all.1 & set));
        ensure(!possible.is_empty())?;
        let complete = where_equal(placed, VALUES);
        digits
            .iter_mut()
            .filter(|own| own.has_several())
            .try_for_each(|own| keep(own, possible - complete))?;
        for (groups, room) in self.groupings.iter().zip(rooms) {
            // With no group to spare, each that can hold the digit must.
            for digit in (needed - complete) & where_equal(room, VALUES) {
                for group in groups.iter() {
                    let mut places = group.iter().filter(|&&place| digits[place].has(digit));
                    if let (Some(&only), None) = (places.next(), places.next()) {
                        digits[only] = digit.into();
                    }
                }
            }
        }
        workspace.need(0..digits.len(), needed & where_equal(placed, Tally::ZERO));
        Ok(())
    }
}

fn reason(spec: &RuleSpec, step: &Narrowed<'_>) -> String {
    const MOST_LISTED: usize = 6;
    let count = spec.cells.len();
    let sets: Vec<_> =
        sets_for(count, step.left.shape()).filter(|&set| (step.can_hold_within)(set)).collect();
    let added = |set: &DigitSet| Vec::from_iter(set.iter().map(|digit| digit.to_string())).join("+");
    let which = if sets.len() > MOST_LISTED {
        String::new()
    } else {
        format!(", which here can only be {}", words::or(sets.iter().map(added)))
    };
    format!("The different digits in the circles therefore add up to the number of circles, {count}{which}.")
}
