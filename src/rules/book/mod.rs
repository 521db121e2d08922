//! All the rules of one puzzle, and the constraints that they compile to.

mod auxiliary;
mod bitboards;
mod compiler;
mod names;
#[cfg(test)]
mod tests;
mod units;

pub use auxiliary::Regions;
pub use bitboards::Bitboards;
pub use compiler::Compiler;
pub use units::Unit;

use super::builtin::{doublers, jigsaw};
use super::custom::Custom;
use super::definition::Context;
use super::{Definition, Meaning, Rule, RuleError, RuleSpec};
use crate::constraints::{Constraint, Kind};
use crate::grid::{Candidates, Cell, CellSet, Grid, Shape};
use crate::lists::Lists;
use crate::technique::Technique;
use compiler::Session;
use std::sync::{Arc, OnceLock};
use units::Units;

/// Well above any real puzzle: a 16x16 with a sign between every two cells has 480.
const MOST_RULES: usize = 4096;

/// One constraint of a rule, other than that some cells differ: the smallest piece that a step can use alone.
#[derive(Clone)]
pub struct Clue {
    /// The rule's index.
    pub rule: usize,
    pub constraint: Constraint,
}

impl Clue {
    #[inline]
    pub fn cells(&self) -> &[Cell] {
        &self.constraint.cells
    }
}

pub struct Rulebook {
    shape: Shape,
    /// The built-in rules as they were written, and then the rules of a program's own. An index runs through both.
    specs: Vec<RuleSpec>,
    custom: Vec<Arc<dyn Rule>>,
    meanings: Vec<Arc<dyn Meaning>>,
    rule_cells: Lists<Cell>,
    regions: Arc<[Vec<Cell>]>,
    is_jigsaw: bool,
    units: Units,
    clues: Vec<Clue>,
    allowed: Candidates,
    regions_to_find: Option<Regions>,
    /// Solving alone needs none of these, so each is made at first use.
    bitboards: OnceLock<Box<Bitboards>>,
    strongest: OnceLock<Vec<Constraint>>,
    by_technique: OnceLock<Lists<usize>>,
    scopes: OnceLock<Lists<Cell>>,
    for_search: OnceLock<Option<Box<Self>>>,
}

impl Rulebook {
    /// Only what the board's shape implies: rows, columns and boxes.
    pub fn plain(shape: &Shape) -> Arc<Self> {
        static SQUARES: [OnceLock<Arc<Rulebook>>; 17] = [const { OnceLock::new() }; 17];
        let build = || Arc::new(Self::with_regions(shape, None));
        shape.as_size().map_or_else(build, |size| SQUARES[size.side()].get_or_init(build).clone())
    }

    pub fn new(shape: &Shape, specs: Vec<RuleSpec>) -> Result<Arc<Self>, RuleError> {
        Self::under_fog(shape, specs, CellSet::EMPTY)
    }

    /// The rules that a player can see. None of them draws a conclusion from a clue's absence in the fog.
    pub fn under_fog(shape: &Shape, specs: Vec<RuleSpec>, fog: CellSet) -> Result<Arc<Self>, RuleError> {
        if specs.is_empty() {
            return Ok(Self::plain(shape));
        }
        let mut book = match jigsaw::regions(shape, &specs)? {
            None => Self::plain(shape).copy_to_extend(),
            regions => Self::with_regions(shape, regions),
        };
        let regions = book.regions.clone();
        let context = Context::new(shape, &regions, &specs, fog);
        book.meanings.reserve(specs.len());
        book.clues.reserve(specs.len());
        let (mut of_the_board, mut session) = (Vec::<usize>::new(), Session::default());
        for (index, spec) in specs.iter().enumerate() {
            let cells = spec.named_cells();
            // A rule of the whole board is costly, and says nothing new when it is repeated.
            if cells.is_empty() && index < MOST_RULES {
                if let Some(&first) = of_the_board.iter().find(|&&earlier| specs[earlier] == *spec) {
                    book.rule_cells.push([]);
                    book.meanings.push(book.meanings[first].clone());
                    continue;
                }
                of_the_board.push(index);
            }
            let added = spec.build(&context).and_then(|meaning| book.add(meaning, &cells, &mut session));
            added.map_err(|fault| RuleError::new(index, spec.kind.id(), fault))?;
        }
        book.specs = specs;
        Ok(Arc::new(book))
    }

    /// The same rules, and one of a program's own.
    pub fn with_custom_rule(&self, rule: Arc<dyn Rule>) -> Result<Arc<Self>, RuleError> {
        let mut book = self.copy_to_extend();
        let added = book.add(Arc::new(Custom(rule.clone())), rule.cells(), &mut Session::default());
        added.map_err(|fault| RuleError::new(self.len(), &rule.name(), fault))?;
        book.custom.push(rule);
        Ok(Arc::new(book))
    }

    /// A rulebook for the same board and regions whose last rule, and only other one, is this.
    pub fn for_just(&self, spec: &RuleSpec) -> Option<Arc<Self>> {
        let jigsaw = self.specs.iter().filter(|other| !other.regions.is_empty());
        Self::new(&self.shape, jigsaw.chain([spec]).cloned().collect()).ok()
    }

    fn with_regions(shape: &Shape, jigsaw: Option<Vec<Vec<Cell>>>) -> Self {
        let (is_jigsaw, regions) = (jigsaw.is_some(), jigsaw.unwrap_or_else(|| shape.boxes()));
        Self {
            shape: shape.clone(),
            specs: Vec::new(),
            custom: Vec::new(),
            meanings: Vec::new(),
            rule_cells: Lists::default(),
            units: Units::new(shape, &regions),
            regions: regions.into(),
            is_jigsaw,
            clues: Vec::new(),
            allowed: Candidates::all_on(shape),
            regions_to_find: None,
            bitboards: OnceLock::new(),
            strongest: OnceLock::new(),
            by_technique: OnceLock::new(),
            scopes: OnceLock::new(),
            for_search: OnceLock::new(),
        }
    }

    /// A copy without what is made at first use, which further rules would outdate.
    fn copy_to_extend(&self) -> Self {
        Self {
            shape: self.shape.clone(),
            specs: self.specs.clone(),
            custom: self.custom.clone(),
            meanings: self.meanings.clone(),
            rule_cells: self.rule_cells.clone(),
            regions: self.regions.clone(),
            is_jigsaw: self.is_jigsaw,
            units: self.units.clone(),
            clues: self.clues.clone(),
            allowed: self.allowed.clone(),
            regions_to_find: self.regions_to_find.clone(),
            bitboards: OnceLock::new(),
            strongest: OnceLock::new(),
            by_technique: OnceLock::new(),
            scopes: OnceLock::new(),
            for_search: OnceLock::new(),
        }
    }

    fn add(
        &mut self,
        meaning: Arc<dyn Meaning>,
        cells: &[Cell],
        session: &mut Session,
    ) -> Result<(), String> {
        if self.len() == MOST_RULES {
            return Err(format!("a puzzle may have at most {MOST_RULES} rules"));
        }
        self.rule_cells.push(cells.iter().copied());
        let mut compiler = Compiler::new(self, session);
        if compiler.are_on_the_board(cells) {
            meaning.compile(&mut compiler);
        }
        self.meanings.push(meaning);
        session.fault.take().map_or(Ok(()), Err)
    }

    #[inline]
    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    /// How many rules there are beyond what the shape implies.
    pub fn len(&self) -> usize {
        self.meanings.len()
    }

    pub fn specs(&self) -> &[RuleSpec] {
        &self.specs
    }

    /// The rules of a program's own, which no file can hold.
    pub fn custom_rules(&self) -> &[Arc<dyn Rule>] {
        &self.custom
    }

    /// A built-in rule as it was written, and its definition.
    pub fn built_in(&self, rule: usize) -> Option<(&RuleSpec, &'static Definition)> {
        self.specs.get(rule).map(|spec| (spec, spec.kind.definition()))
    }

    /// Judges a grid by a rule's plain meaning.
    pub fn holds(&self, rule: usize, grid: &Grid) -> bool {
        self.meanings[rule].holds(grid)
    }

    /// Judges candidates by a rule's plain meaning. `false` means that no choice among them would keep it.
    pub fn can_hold(&self, rule: usize, candidates: &Candidates) -> bool {
        self.meanings[rule].can_hold(candidates)
    }

    /// The same, when only this cell has changed since the rule could hold.
    pub fn can_still_hold(&self, rule: usize, candidates: &Candidates, changed: Cell) -> bool {
        self.meanings[rule].can_still_hold(candidates, changed)
    }

    /// Whether a rule is more than pairs and sums, so that digits alone would show too late that it is broken.
    pub fn needs_candidates(&self, rule: usize) -> bool {
        let mut own = self.clues[self.clues.partition_point(|clue| clue.rule < rule)..]
            .iter()
            .take_while(|clue| clue.rule == rule);
        own.any(|clue| !matches!(clue.constraint.kind, Kind::Allowed(_) | Kind::Pair(_) | Kind::Linear(_)))
    }

    /// A rule's own cells and any others that it reads, as a maximum does its neighbours. There are none if it is
    /// about the whole board.
    pub fn scope(&self, rule: usize) -> &[Cell] {
        let all = || {
            let (mut scopes, mut clues) = (Lists::default(), self.clues.iter().peekable());
            for (rule, own) in self.rule_cells.iter().enumerate() {
                let read =
                    std::iter::from_fn(|| clues.next_if(|clue| clue.rule == rule)).flat_map(Clue::cells);
                let others = read.copied().collect::<CellSet>() - own.into();
                scopes.push(own.iter().copied().chain(others.iter().filter(|_| !own.is_empty())));
            }
            scopes
        };
        self.scopes.get_or_init(all).get(rule)
    }

    /// The cells that a rule is about, or none if it is about the whole board.
    pub fn rule_cells(&self, rule: usize) -> &[Cell] {
        self.rule_cells.get(rule)
    }

    /// The technique that applies a rule's clues.
    pub fn technique(&self, rule: usize) -> Technique {
        self.built_in(rule).and_then(|(_, definition)| definition.technique).unwrap_or(Technique::CustomRule)
    }

    /// Whether it is a square from 4x4 to 16x16 with only rows, columns and boxes.
    pub fn is_classic(&self) -> bool {
        self.meanings.is_empty() && self.shape.as_size().is_some()
    }

    /// Whether regions replace the boxes.
    pub fn is_jigsaw(&self) -> bool {
        self.is_jigsaw
    }

    /// Whether some cells count twice, which changes what other rules mean.
    pub fn has_doublers(&self) -> bool {
        doublers::layer(&self.shape, &self.specs).is_some()
    }

    /// The boxes, or the regions of a jigsaw. There may be none.
    pub fn regions(&self) -> &[Vec<Cell>] {
        &self.regions
    }

    /// In the order of their rules.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// The indexes of the clues that a technique applies.
    pub fn clues_of(&self, technique: Technique) -> &[usize] {
        let clues =
            self.clues.iter().enumerate().map(|(index, clue)| (self.technique(clue.rule) as usize, index));
        self.by_technique.get_or_init(|| Lists::gathered(Technique::ALL.len(), clues)).get(technique as usize)
    }

    /// A clue's constraint, knowing all that the rulebook does of which cells differ.
    pub fn strongest(&self, clue: usize) -> &Constraint {
        let all = || self.clues.iter().map(|clue| clue.constraint.knowing(self).into_owned()).collect();
        &self.strongest.get_or_init(all)[clue]
    }

    /// What the rules imply beyond their clues, for search.
    pub fn implied(&self) -> impl Iterator<Item = Constraint> {
        self.meanings.iter().flat_map(|meaning| meaning.implied(self))
    }

    /// The marks that a puzzle starts with.
    pub fn allowed(&self) -> &Candidates {
        &self.allowed
    }

    #[inline]
    pub fn bitboards(&self) -> &Bitboards {
        self.bitboards.get_or_init(|| Box::new(Bitboards::new(self)))
    }
}
