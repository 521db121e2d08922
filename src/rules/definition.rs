//! All that there is to say about a built-in rule.

use super::builtin::doublers;
use super::relation::PairTest;
use super::{Iss, Meaning, RuleSpec};
use crate::drawing::Figure;
use crate::grid::{Candidates, Cell, CellSet, Digit, DigitSet, Layer, Rectangle, Shape, ShapeSpec};
use crate::technique::Technique;
use serde::Serialize;
use std::sync::Arc;

/// A rule's meaning, or what is wrong with the way it was written.
pub type Built = Result<Arc<dyn Meaning>, String>;

/// The work that giving one puzzle's rules their meanings may take, in operations of an expression.
const MOST_WORK: usize = 50_000_000;

/// What a rule may need to know of the puzzle around it.
pub struct Context<'a> {
    pub shape: &'a Shape,
    /// The boxes, or the regions that replace them.
    pub regions: &'a [Vec<Cell>],
    pub specs: &'a [RuleSpec],
    /// Cells whose clues may be missing from `specs`, since the player cannot see them.
    pub fog: CellSet,
    /// The layer that says which cells count twice.
    pub doublers: Option<&'a Layer>,
    work: std::cell::Cell<usize>,
}

impl<'a> Context<'a> {
    pub(super) fn new(
        shape: &'a Shape,
        regions: &'a [Vec<Cell>],
        specs: &'a [RuleSpec],
        fog: CellSet,
    ) -> Self {
        Self { shape, regions, specs, fog, doublers: doublers::layer(shape, specs), work: 0.into() }
    }

    /// Counts work that the length of a rule's text does not bound, and refuses it past the puzzle's limit.
    pub fn spend(&self, work: usize) -> Result<(), String> {
        self.work.set(self.work.get().saturating_add(work));
        if self.work.get() > MOST_WORK {
            return Err(format!(
                "with it, the rules take more than {MOST_WORK} steps to read, which is the limit"
            ));
        }
        Ok(())
    }

    /// The pairs of the board's digits that pass a test, which takes so many operations.
    pub fn pairs(&self, operations: usize, test: impl Fn(Digit, Digit) -> bool) -> Result<PairTest, String> {
        self.spend(operations * self.shape.every_digit().len().pow(2))?;
        Ok(PairTest::on(self.shape, test))
    }

    /// The board's one grid, for a rule that speaks of its rows and columns.
    pub fn grid(&self) -> Result<&'a Rectangle, String> {
        match self.shape.grids() {
            [grid] => Ok(grid),
            grids => Err(format!("it needs a board with one grid, and this has {}", grids.len())),
        }
    }

    /// Refuses cells that are not one whole row or column of a grid, read from either end.
    pub fn check_whole_line(&self, cells: &[Cell]) -> Result<(), String> {
        let is_these = |line: Vec<Cell>| line == cells || line.iter().eq(cells.iter().rev());
        let has_them = |grid: &Rectangle| {
            let [row, column] =
                [Cell::row, Cell::column].map(|along| along(cells[0]).wrapping_sub(along(grid.corner)));
            (row < grid.rows && is_these(grid.row(row)))
                || (column < grid.columns && is_these(grid.column(column)))
        };
        if self.shape.grids().iter().any(has_them) {
            return Ok(());
        }
        Err("its cells must be one whole row or column, in order".into())
    }

    /// The layer that a rule names.
    pub fn layer(&self, spec: &RuleSpec) -> Result<&'a Layer, String> {
        let (number, layers) = (spec.layer.unwrap_or_default(), self.shape.layers());
        layers.get(usize::from(number)).ok_or_else(|| format!("the board has no layers[{number}]"))
    }

    /// The same, if it has a cell for each of the grid's, in the same places.
    pub fn overlay(&self, spec: &RuleSpec) -> Result<&'a Layer, String> {
        let (layer, shape) = (self.layer(spec)?, self.shape);
        let count = shape.rows() * shape.columns();
        if (layer.cells.len(), layer.columns, shape.grid_cells().len()) != (count, shape.columns(), count) {
            return Err(format!(
                "its layer needs a cell for each place of the {shape} board, which may have no holes"
            ));
        }
        Ok(layer)
    }
}

// Only the JavaScript exports and the generated files read what is here for the setter and the manual.
#[cfg_attr(not(feature = "wasm"), allow(dead_code))]
pub struct Definition {
    /// As a list of rules or a key shows it.
    pub title: &'static str,
    pub family: Family,
    /// When it holds, in words that do for every rule of its kind.
    pub summary: &'static str,
    pub selection: Selection,
    /// The fields that it takes beside `cells`.
    pub fields: &'static [Field],
    /// Its fields in JSON, less `type`. They can hold on a 9x9, with the layer that the rule needs if it needs one.
    pub sample: &'static str,
    /// Builds a rule whose fields and cells have been checked against the above and the board.
    pub meaning: fn(&RuleSpec, &Context<'_>) -> Built,
    /// The technique that applies its constraints. A rule that only makes cells differ needs none.
    pub technique: Option<Technique>,
    /// What a player calls this one, in lower case and with no article: "15 cage".
    pub name: fn(&RuleSpec) -> String,
    /// What this one asks.
    pub sentence: fn(&RuleSpec, &Shape) -> String,
    pub wording: Wording,
    pub draw: fn(&RuleSpec, &Shape) -> Vec<Figure>,
    /// Words that, in a puzzle's title or rule text, this rule accounts for.
    pub words: &'static [&'static str],
    /// Its field in f-puzzles, if one holds it as it stands.
    pub fpuzzles: Option<Fpuzzles>,
    /// Its number in Sudoku Maker, if that lists its cells as its selection does: all at once, line by line, or as
    /// clues outside the grid.
    pub sudoku_maker: Option<u16>,
    /// Its types in the text form of Interactive Sudoku Solver. With none, it is written there as its constraints.
    pub iss: &'static [Iss],
}

/// A heading in a list of rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub enum Family {
    #[serde(rename = "Whole grid")]
    WholeGrid,
    Areas,
    Cells,
    Pairs,
    Lines,
    #[serde(rename = "Clues outside the grid")]
    Outside,
    #[serde(rename = "Shading and regions to find")]
    Layers,
    #[serde(rename = "Rules of your own")]
    Own,
}

/// The `cells` that a rule takes, and how a setter picks them.
#[derive(Clone, Copy, Serialize)]
pub struct Selection {
    pub cells: Arrangement,
    pub fewest: usize,
    pub most: usize,
    /// To a setter's form, whether a line may be closed into a loop.
    #[serde(rename = "closes", serialize_with = "may_close")]
    pub repeats: Repeats,
    /// What the setter is asked to do.
    #[serde(skip)]
    #[cfg_attr(not(feature = "wasm"), allow(dead_code))]
    pub prompt: &'static str,
}

/// Where a cell may be listed a second time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Repeats {
    Never,
    /// Only the first, as the last, which closes a loop.
    Closing,
    /// Anywhere but straight after itself.
    Apart,
    /// Anywhere, and it counts each time.
    Anywhere,
}

fn may_close<S: serde::Serializer>(repeats: &Repeats, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bool(matches!(repeats, Repeats::Closing | Repeats::Apart))
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Arrangement {
    None,
    /// In any order.
    Set,
    /// In order.
    Line,
    /// A whole row, column or diagonal, in order.
    Straight,
}

impl Selection {
    /// The most cells that a rule may have.
    pub const MOST: usize = 512;
    pub const NONE: Self = Self::new(Arrangement::None, 0, "").exactly();
    pub const PAIR: Self = Self::set(2, "Select two cells.").exactly();

    const fn new(cells: Arrangement, fewest: usize, prompt: &'static str) -> Self {
        Self { cells, fewest, most: Self::MOST, repeats: Repeats::Never, prompt }
    }

    pub const fn set(fewest: usize, prompt: &'static str) -> Self {
        Self::new(Arrangement::Set, fewest, prompt)
    }

    pub const fn line(fewest: usize, prompt: &'static str) -> Self {
        Self::new(Arrangement::Line, fewest, prompt)
    }

    pub const fn straight(prompt: &'static str) -> Self {
        Self::new(Arrangement::Straight, 1, prompt)
    }

    /// For a rule whose cells all stand in its other fields.
    pub const fn none(prompt: &'static str) -> Self {
        Self { prompt, ..Self::NONE }
    }

    pub const fn repeating(self, repeats: Repeats) -> Self {
        Self { repeats, ..self }
    }

    /// No more cells than the fewest.
    pub const fn exactly(self) -> Self {
        Self { most: self.fewest, ..self }
    }
}

/// One of the fields of a [`RuleSpec`], as a rule takes it.
#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "wasm"), allow(dead_code))]
pub struct Field {
    pub name: &'static str,
    pub label: &'static str,
    pub input: Input,
    pub optional: bool,
}

/// How a setter fills a field in.
#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "wasm"), allow(dead_code))]
pub enum Input {
    /// With what the box starts at on a board of so many digits, if anything.
    Number(Option<fn(usize) -> usize>),
    /// One that may be negative.
    Signed,
    Digits,
    /// One of these values, each with its label.
    Choice(&'static [(&'static str, &'static str)]),
    /// So many of the first cells that were picked.
    LeadingCells,
    /// The number of the region that the picked cells move into.
    Regions,
    /// A list of whole numbers.
    Numbers,
    /// Yes or no.
    Switch,
    /// With an example.
    Text(&'static str),
    /// Several selections, one after another.
    Groups,
    /// Other rules.
    Rules,
    /// One of the board's layers. The function gives a square board of some side whose first layer will do.
    Layer(fn(u8) -> ShapeSpec),
    /// What only a program would write.
    Json,
}

impl Field {
    pub const SUM: Self = Self::new("sum", "Sum", Input::Number(None));
    pub const CLUE: Self = Self::new("clue", "Clue", Input::Number(None));
    pub const GROUPS: Self = Self::new("groups", "Groups", Input::Groups);
    pub const DIGITS: Self = Self::new("digits", "Digits", Input::Digits);

    pub const fn new(name: &'static str, label: &'static str, input: Input) -> Self {
        Self { name, label, input, optional: false }
    }

    pub const fn layer(board: fn(u8) -> ShapeSpec) -> Self {
        Self::new("layer", "Layer", Input::Layer(board))
    }

    pub const fn optional(self) -> Self {
        Self { optional: true, ..self }
    }
}

/// Words that only some rules have.
#[derive(Clone, Copy)]
pub struct Wording {
    /// For a key, where the rule's sentence speaks of its own cells.
    pub caption: Option<&'static str>,
    /// What each of its several houses is called, before its number.
    pub house: Option<&'static str>,
    /// Why a step narrowed its cells, in its players' words.
    pub reason: Option<fn(&RuleSpec, &Narrowed<'_>) -> String>,
    /// The end of "With 5 in r1c1, ...", which follows the reason if that does not say it all.
    pub failure: Option<&'static str>,
}

impl Wording {
    pub const USUAL: Self =
        Self { caption: None, house: None, reason: None, failure: Some("it could not hold") };

    pub const fn failing(failure: &'static str) -> Self {
        Self { failure: Some(failure), ..Self::USUAL }
    }

    pub const fn because(self, reason: fn(&RuleSpec, &Narrowed<'_>) -> String) -> Self {
        Self { reason: Some(reason), ..self }
    }
}

/// A step that applies one rule, as its reason needs it.
pub struct Narrowed<'a> {
    /// The rule, as a sentence names it.
    pub name: &'a str,
    /// The candidates that it leaves.
    pub left: &'a Candidates,
    /// Whether it could hold, before the step, with only these digits in its cells.
    pub can_hold_within: &'a dyn Fn(DigitSet) -> bool,
}

/// A field of f-puzzles' JSON.
#[derive(Clone, Copy)]
pub struct Fpuzzles {
    pub field: &'static str,
    pub entries: Entries,
    /// For a line that shows only if it is drawn as well, the colour that players know.
    pub colour: Option<&'static str>,
}

/// What a field of f-puzzles holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Entries {
    /// Just `true`.
    Switch,
    /// `{cell}`.
    Cell,
    /// `{cells, value?}`.
    Cells,
    /// `{lines, value?}`, with a rule for each line.
    Lines,
    /// The same where order does not matter, so that a line may be drawn through a cell twice.
    UnorderedLines,
}

impl Fpuzzles {
    pub const fn field(field: &'static str, entries: Entries) -> Option<Self> {
        Some(Self { field, entries, colour: None })
    }

    pub const fn drawn(field: &'static str, entries: Entries, colour: &'static str) -> Option<Self> {
        Some(Self { field, entries, colour: Some(colour) })
    }
}
