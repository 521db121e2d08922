//! A built-in rule as plain data: the form that JSON, links and the page use.

use super::{Machine, RuleKind};
use crate::drawing::Hue;
use crate::grid::{Cell, CellSet, Digit, DigitSet};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::sync::Arc;

/// A field that may be left out.
trait Optional: Default {
    fn is_absent(&self) -> bool;
}

impl<T> Optional for Vec<T> {
    fn is_absent(&self) -> bool {
        self.is_empty()
    }
}

impl<T> Optional for Option<T> {
    fn is_absent(&self) -> bool {
        self.is_none()
    }
}

/// Declares each field that some rule takes. A rule's definition says which of them are its own.
macro_rules! fields {
    ($($(#[$doc:meta])* $name:ident: $type:ty,)*) => {
        /// A built-in rule as it is written. It is checked against the board when a puzzle takes it.
        ///
        /// ```
        /// use ninefold::{RuleKind, RuleSpec};
        /// let cage = RuleSpec::new(RuleKind::Cage).with_cells(["r1c1".parse()?, "r1c2".parse()?]).with_sum(17);
        /// assert_eq!(cage.sum, Some(17));
        /// # Ok::<(), ninefold::CellNameError>(())
        /// ```
        #[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(deny_unknown_fields, expecting = "a rule such as {\"type\": \"hyper\"}")]
        #[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Rule", type = "Rule"))]
        #[non_exhaustive]
        pub struct RuleSpec {
            /// Which rule.
            #[serde(rename = "type")]
            pub kind: RuleKind,
            $($(#[$doc])* #[serde(default, skip_serializing_if = "Optional::is_absent")] pub $name: $type,)*
        }

        /// It shows only the fields that are set.
        impl fmt::Debug for RuleSpec {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                let mut shown = f.debug_struct("RuleSpec");
                shown.field("kind", &self.kind);
                $(if !self.$name.is_absent() {
                    shown.field(stringify!($name), &self.$name);
                })*
                shown.finish()
            }
        }

        impl RuleSpec {
            /// A rule of this kind with no fields set.
            pub fn new(kind: RuleKind) -> Self {
                Self { kind, $($name: Default::default()),* }
            }

            pub(super) const FIELDS: &[&str] = &[$(stringify!($name)),*];

            /// The names of the fields that are set.
            pub(super) fn stated_fields(&self) -> impl Iterator<Item = &'static str> + use<> {
                let are_set = [$(!self.$name.is_absent()),*];
                let bits = are_set.iter().rev().fold(0, |bits, &is_set| bits << 1 | u64::from(is_set));
                crate::grid::ones(bits).map(|nth| Self::FIELDS[nth])
            }

            /// Each field's name, and its type in TypeScript.
            #[cfg(test)]
            pub(super) fn typescript(config: &ts_rs::Config) -> Vec<(&'static str, String)> {
                vec![$((stringify!($name), <<$type as ts_rs::TS>::OptionInnerType as ts_rs::TS>::name(config))),*]
            }
        }
    };
}

fields! {
    /// An arrow's circle.
    circle: Vec<Cell>,
    /// The rule's cells; along the line, if it is one.
    cells: Vec<Cell>,
    /// A jigsaw's regions.
    regions: Vec<Vec<Cell>>,
    /// Several sets or lines of cells.
    groups: Vec<Vec<Cell>>,
    /// The digits that the rule is about.
    digits: Option<Vec<Digit>>,
    /// The sum of a cage, a line or a clue outside the grid.
    sum: Option<u16>,
    /// A dot's difference, or a line's least one.
    difference: Option<u16>,
    /// Which diagonal.
    direction: Option<Direction>,
    /// The one colour of dot that is all given.
    only: Option<Dot>,
    /// How many times one digit is the other.
    ratio: Option<u16>,
    /// What a modular line divides by.
    modulus: Option<u16>,
    /// The number that stands outside the grid, where it is no sum.
    clue: Option<u16>,
    /// What weighted cells add up to.
    total: Option<i32>,
    /// What each cell is multiplied by.
    weights: Vec<i32>,
    /// What the digits multiply to.
    product: Option<u32>,
    /// Whether digits may repeat.
    repeats: Option<bool>,
    /// How often each of the `digits` stands.
    counts: Vec<u16>,
    /// Whether a cell indexes its row or its column.
    along: Option<Axis>,
    /// Whether another line may read the same.
    ties: Option<bool>,
    /// One of the board's layers, counted from 0.
    layer: Option<u16>,
    /// How many cells an area has.
    size: Option<u16>,
    /// Whether a count leaves out the cell that it starts from.
    uncounted: Option<bool>,
    /// A condition on the digits `a`, `b`, `c` and so on.
    expression: Option<String>,
    /// The pairs of digits that are allowed.
    table: Option<Vec<[Digit; 2]>>,
    /// Which pairs of the cells are related.
    pairs: Option<Pairing>,
    /// A regular expression over digits.
    pattern: Option<String>,
    /// A finite automaton.
    machine: Option<Arc<Machine>>,
    /// For each break that the automaton reads, how many cells come before it.
    breaks: Vec<u16>,
    /// The rules that this one is made of.
    rules: Option<Vec<RuleSpec>>,
    /// What the setter calls a rule of their own.
    name: Option<String>,
    /// What it asks, in their words.
    sentence: Option<String>,
    /// How it is drawn.
    look: Option<Look>,
    /// The colour that it is drawn in.
    colour: Option<Hue>,
}

/// One of the two long diagonals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    /// From the top left.
    Main,
    /// From the top right.
    Anti,
}

/// The colour of a Kropki dot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Dot {
    /// The digits are consecutive.
    White,
    /// One digit is twice the other.
    Black,
}

/// One of the two ways through a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Axis {
    /// From left to right.
    Row,
    /// From top to bottom.
    Column,
}

/// Which pairs of some cells a relation binds. The one that is listed first is `a`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Pairing {
    /// Each cell and the next in the list.
    Neighbours,
    /// Every two.
    All,
    /// Every two that share an edge.
    Sides,
}

/// How a rule of the setter's own is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Look {
    /// A line through its cells.
    Line,
    /// The same with a bulb in the first.
    Bulb,
    /// A dashed outline.
    Cage,
    /// Shaded cells.
    Area,
    /// A dot between each cell and the next.
    Dots,
    /// A circle in each cell.
    Circles,
    /// A square in each cell.
    Squares,
    /// Not at all.
    None,
}

impl RuleSpec {
    /// Sets its cells.
    pub fn with_cells(self, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { cells: cells.into_iter().collect(), ..self }
    }

    /// Sets its digits.
    pub fn with_digits(self, digits: impl IntoIterator<Item = Digit>) -> Self {
        Self { digits: Some(digits.into_iter().collect()), ..self }
    }

    /// Sets its sum.
    pub fn with_sum(self, sum: u16) -> Self {
        Self { sum: Some(sum), ..self }
    }

    /// Sets its groups of cells.
    pub fn with_groups(self, groups: impl IntoIterator<Item = Vec<Cell>>) -> Self {
        Self { groups: groups.into_iter().collect(), ..self }
    }

    /// Every cell that it names, in order. Those of its groups and its inner rules come once each.
    pub(crate) fn named_cells(&self) -> Vec<Cell> {
        let mut named = [&self.circle[..], &self.cells].concat();
        if !self.groups.is_empty() || self.rules.is_some() {
            let (inner, mut seen) =
                (self.rules.iter().flatten().flat_map(Self::named_cells), CellSet::from(&named[..]));
            for cell in self.groups.iter().flatten().copied().chain(inner) {
                named.extend((!seen.has(cell)).then_some(cell));
                seen.insert(cell);
            }
        }
        named
    }

    /// Whether its line comes back to where it began.
    pub(crate) fn is_loop(&self) -> bool {
        self.cells.len() > 3 && self.cells.first() == self.cells.last()
    }

    /// The cells of a line that may be a loop, each once.
    pub(crate) fn line(&self) -> &[Cell] {
        &self.cells[..self.cells.len() - usize::from(self.is_loop())]
    }

    /// Whether version 1 of the puzzle format has it.
    pub(crate) fn is_of_version_1(&self) -> bool {
        self.kind as usize <= RuleKind::Quad as usize && (self.kind == RuleKind::Whisper || !self.is_loop())
    }

    /// The one whole number that some kinds take, for formats that write it with no name.
    pub(crate) fn number(&self) -> Option<u16> {
        self.sum.or(self.difference).or(self.modulus).or(self.clue).or(self.ratio)
    }

    /// Sets that number.
    pub(crate) fn with_number(mut self, number: u16) -> Self {
        match self.kind.definition().fields.first().map(|field| field.name) {
            Some("difference") => self.difference = Some(number),
            Some("modulus") => self.modulus = Some(number),
            Some("clue") => self.clue = Some(number),
            Some("ratio") => self.ratio = Some(number),
            _ => self.sum = Some(number),
        }
        self
    }

    pub(crate) fn digit_set(&self) -> DigitSet {
        self.digits.iter().flatten().copied().collect()
    }
}

/// A malformed rule. One that is well formed but cannot hold is no error: its puzzle is unsolvable.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("rules[{index}] ({name}): {fault}")]
pub struct RuleError {
    index: usize,
    name: String,
    fault: String,
}

impl RuleError {
    pub(super) fn new(index: usize, name: &str, fault: String) -> Self {
        Self { index, name: name.to_owned(), fault }
    }

    pub(crate) fn fault(&self) -> &str {
        &self.fault
    }

    /// The rule's place in the puzzle's list, counted from 0.
    pub fn index(&self) -> usize {
        self.index
    }
}
