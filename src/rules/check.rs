//! The checks that every built-in rule must pass before it is given its meaning.

use super::builtin::doublers;
use super::definition::{Built, Context, Repeats, Selection};
use super::{RuleSpec, Rulebook};
use crate::grid::{Cell, CellSet, Grid, Shape};

const LONGEST_TEXT: usize = 500;
const MOST_IN_GROUPS: usize = 4096;
/// What a rule of the whole board costs.
const WORK_FOR_EACH_CELL: usize = 200;

impl RuleSpec {
    pub(super) fn build(&self, context: &Context<'_>) -> Built {
        let (definition, shape) = (self.kind.definition(), context.shape);
        let stated = || self.stated_fields().filter(|&name| name != "cells");
        if let Some(name) = stated().find(|&name| definition.fields.iter().all(|field| field.name != name)) {
            return Err(format!("it takes no \"{name}\""));
        }
        let mut needed = definition.fields.iter().filter(|field| !field.optional).map(|field| field.name);
        if let Some(name) = needed.find(|&name| stated().all(|own| own != name)) {
            return Err(format!("it needs \"{name}\""));
        }
        definition.selection.check_count(self.cells.len())?;
        match definition.selection.repeats {
            Repeats::Never => check_cells(self.cells.iter().chain(&self.circle), shape)?,
            Repeats::Closing => check_cells(self.line(), shape)?,
            Repeats::Apart => self.cells.windows(2).try_for_each(|step| check_cells(step, shape))?,
            Repeats::Anywhere => check_on_board(&self.cells, shape)?,
        }
        self.check_groups(shape)?;
        if let Some(digit) = (self.digit_set() - shape.every_digit()).first() {
            return Err(format!("{digit} is not a digit of a {shape} board"));
        }
        for (field, text) in [("name", &self.name), ("sentence", &self.sentence)] {
            if text.as_ref().is_some_and(|text| text.chars().count() > LONGEST_TEXT) {
                return Err(format!("its \"{field}\" may have at most {LONGEST_TEXT} characters"));
            }
        }
        if self.cells.is_empty() && self.groups.is_empty() && self.rules.is_none() {
            context.spend(WORK_FOR_EACH_CELL * shape.cells().len())?;
        }
        doublers::apply(self, (definition.meaning)(self, context)?, context)
    }

    fn check_groups(&self, shape: &Shape) -> Result<(), String> {
        if let Some(empty) = self.groups.iter().position(Vec::is_empty) {
            return Err(format!("groups[{empty}] has no cells"));
        }
        if self.groups.iter().map(Vec::len).sum::<usize>() > MOST_IN_GROUPS {
            return Err(format!("its groups may list at most {MOST_IN_GROUPS} cells in all"));
        }
        self.groups.iter().try_for_each(|group| check_on_board(group, shape))
    }
}

impl RuleSpec {
    /// Whether it is well formed on this board, whatever regions that has.
    pub(crate) fn is_valid_on(&self, shape: &Shape) -> bool {
        self.build(&Context::new(shape, &[shape.cells().to_vec()], &[], CellSet::EMPTY)).is_ok()
    }
}

impl Rulebook {
    /// A test of whether a grid keeps these further rules, if they are well formed. It compiles nothing, so it is
    /// cheap enough to try on many guesses.
    pub fn test_of(&self, rules: &[RuleSpec]) -> Option<impl Fn(&Grid) -> bool + use<>> {
        let context = Context::new(self.shape(), self.regions(), self.specs(), CellSet::EMPTY);
        let meanings: Vec<_> = rules.iter().map(|rule| rule.build(&context).ok()).collect::<Option<_>>()?;
        Some(move |grid: &Grid| meanings.iter().all(|meaning| meaning.holds(grid)))
    }
}

impl Selection {
    fn check_count(self, count: usize) -> Result<(), String> {
        Err(match (self.fewest, self.most) {
            (fewest, most) if (fewest..=most).contains(&count) => return Ok(()),
            (0, 0) => "it takes no \"cells\"".into(),
            (1, _) if count == 0 => "it needs \"cells\"".into(),
            _ if count > Self::MOST => format!("it may have at most {} cells, and has {count}", Self::MOST),
            (fewest, Self::MOST) => format!("it needs at least {fewest} cells, and has {count}"),
            (exactly, _) => format!("it needs {exactly} cells, and has {count}"),
        })
    }
}

fn check_on_board(cells: &[Cell], shape: &Shape) -> Result<(), String> {
    cells
        .iter()
        .find(|&&cell| !shape.has(cell))
        .map_or(Ok(()), |cell| Err(format!("{cell} is not on a {shape} board")))
}

/// Refuses a cell that is off the board or repeated.
pub fn check_cells<'a>(cells: impl IntoIterator<Item = &'a Cell>, shape: &Shape) -> Result<(), String> {
    let mut seen = CellSet::EMPTY;
    for &cell in cells {
        if !shape.has(cell) {
            return Err(format!("{cell} is not on a {shape} board"));
        }
        if seen.has(cell) {
            return Err(format!("{cell} is listed twice"));
        }
        seen.insert(cell);
    }
    Ok(())
}
