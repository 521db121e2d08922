//! A rulebook's constraints, and the loop that runs them until nothing changes.

use super::CellId;
use super::agenda::Agenda;
use super::analysis::ConflictAnalysis;
use super::by_cell::ByCell;
use super::clauses::Clauses;
use super::domains::Domains;
use super::houses::Houses;
use super::links::Links;
use super::trail::{Cause, Change};
use crate::clock::{Deadline, Meter, TimedOut};
use crate::constraints::{Conflict, Constraint, Kind, Outcome, Peers, Strength, Workspace, ensure};
use crate::grid::{Candidates, Cell, DigitSet, Grid, HouseId};
use crate::lists::Lists;
use crate::rules::Rulebook;
use std::borrow::Cow;

/// A derived constraint is retired when it runs more often than this for each conflict that needs it.
const RUNS_PER_USE: u64 = 40;
/// A constraint is costly if it is derived and has so many cells, or once a run of it has taken more work than this.
const COSTLY_CELLS: usize = 6;
const COSTLY_WORK: usize = 100;

struct Entry<'a> {
    constraint: Cow<'a, Constraint>,
    /// Whether it follows from the others, and so can be done without.
    is_derived: bool,
    /// How often it has run, and how often a conflict has needed it.
    runs: u64,
    uses: u64,
}

/// Why propagation ended early.
pub enum Halt {
    Conflict,
    TimedOut,
}

impl From<Conflict> for Halt {
    fn from(_: Conflict) -> Self {
        Self::Conflict
    }
}

impl From<TimedOut> for Halt {
    fn from(_: TimedOut) -> Self {
        Self::TimedOut
    }
}

pub struct Network<'a, const W: usize> {
    pub book: &'a Rulebook,
    pub domains: Domains<W>,
    pub meter: Meter,
    pub links: Links<'a>,
    pub houses: Houses<W>,
    pub clauses: Clauses,
    /// For so many more conflicts, the search is taken to be among solutions.
    pub conflicts_among_solutions: usize,
    /// The constraints that wait their turn, which are all but peers, links and houses; and the cells of each.
    entries: Vec<Entry<'a>>,
    pub scopes: Lists<CellId>,
    /// Whether the rules have been read, so that whatever is added now is derived.
    has_rules: bool,
    /// The constraints that wait until all else is done.
    costly: Agenda,
    /// How much of the trail has been passed on to peers, links and houses, and how much to the learned clauses.
    spread: usize,
    watched: usize,
    workspace: Workspace,
    /// Room for the candidates of one constraint's cells: to propagate, and twice over to explain.
    digits: ByCell<DigitSet, W>,
    scratch: [Vec<DigitSet>; 2],
    solution: Option<Grid>,
}

impl<'a, const W: usize> Network<'a, W> {
    /// With the rules read and propagated.
    #[inline(always)]
    pub fn ready(book: &'a Rulebook, candidates: &Candidates, deadline: Deadline) -> Result<Self, Halt> {
        let mut network = Self::new(book, candidates, deadline)?;
        network.read_rules()?;
        network.propagate()?;
        Ok(network)
    }

    fn new(book: &'a Rulebook, candidates: &Candidates, deadline: Deadline) -> Result<Self, TimedOut> {
        let (mut peers, mut meter) = (Cow::Borrowed(book.peer_matrix()), Meter::new(deadline));
        let links = Links::new(book, &mut peers, &mut meter)?;
        Ok(Self {
            book,
            domains: Domains::new(book.shape(), candidates, &peers),
            meter,
            links,
            houses: Houses::new(book),
            clauses: Clauses::new(book.shape().cells().len()),
            conflicts_among_solutions: 0,
            entries: Vec::new(),
            scopes: Lists::with_room(32, 128),
            has_rules: false,
            costly: Agenda::EMPTY,
            spread: 0,
            watched: 0,
            workspace: Workspace::new(book.shape(), Strength::Quick),
            digits: ByCell::new(DigitSet::EMPTY),
            scratch: Default::default(),
            solution: None,
        })
    }

    pub fn id(&self, cell: Cell) -> CellId {
        self.book.shape().place(cell) as CellId
    }

    /// Where solutions lie close together few guesses fail, so neither clauses nor a careful choice repay their cost.
    #[inline(always)]
    pub fn is_among_solutions(&self) -> bool {
        self.conflicts_among_solutions > 0
    }

    fn read_rules(&mut self) -> Result<(), Halt> {
        let book = self.book;
        for cell in 0..book.shape().cells().len() as CellId {
            ensure(!self.domains.digits(cell).is_empty())?;
            if !self.domains.digits(cell).has_several() || self.links.count(cell) > 0 {
                self.domains.announce(cell);
            }
        }
        for clue in book.clues() {
            if let Kind::Allowed(digits) = clue.constraint.kind {
                clue.cells().iter().try_for_each(|&cell| self.domains.keep(self.id(cell), digits))?;
            }
        }
        self.spread_changes()?;
        book.houses().try_for_each(|house| self.add_house(house.cells))?;
        // Peers do for a small group, and a rule's clues do more than counting its digits would.
        let has_clues = |rule: u16| book.clues().binary_search_by_key(&rule.into(), |clue| clue.rule).is_ok();
        for group in book.groups().filter(|group| group.cells.len() > 3) {
            ensure(group.cells.len() <= book.shape().every_digit().len())?;
            if !matches!(group.id, HouseId::Rule(rule, _) if has_clues(rule)) {
                self.add(Cow::Owned(Constraint::new(group.cells, Kind::Distinct)))?;
            }
        }
        for constraint in book.clues().iter().map(|clue| &clue.constraint) {
            if !matches!(constraint.kind, Kind::Pair(_) | Kind::Allowed(_)) {
                self.add(constraint.knowing(self))?;
            }
        }
        self.has_rules = true;
        Ok(())
    }

    /// Every change must already have been spread.
    pub fn add_house(&mut self, cells: &[Cell]) -> Result<(), TimedOut> {
        let shape = self.book.shape();
        let has_room =
            self.houses.add(cells.iter().map(|&cell| shape.place(cell) as CellId), &mut self.domains);
        if has_room { Ok(()) } else { self.add(Cow::Owned(Constraint::new(cells, Kind::Distinct))) }
    }

    /// Adds a constraint, due to run.
    pub fn add(&mut self, constraint: Cow<'a, Constraint>) -> Result<(), TimedOut> {
        let (index, shape, count) = (self.entries.len(), self.book.shape(), constraint.cells.len());
        self.scopes.push(constraint.cells.iter().map(|&cell| shape.place(cell) as CellId));
        self.scopes.get(index).iter().for_each(|&cell| self.domains.watchers[cell].insert(index));
        self.domains.agenda.insert(index);
        if self.has_rules && count >= COSTLY_CELLS {
            self.costly.insert(index);
        }
        self.entries.push(Entry { constraint, is_derived: self.has_rules, runs: 0, uses: 0 });
        self.meter.spend(count * count)
    }

    /// Stops waking the derived constraints that run often and are seldom of use.
    pub fn retire_idle(&mut self) {
        // Past this, constraints share their wake-up calls.
        if self.entries.len() > Agenda::SLOTS {
            return;
        }
        for (index, entry) in self.entries.iter().enumerate() {
            if entry.is_derived && entry.runs > RUNS_PER_USE * (entry.uses + 4) {
                self.scopes.get(index).iter().for_each(|&cell| self.domains.watchers[cell].remove(index));
            }
        }
    }

    /// The domains have gone back to a position in which nothing was left to propagate.
    pub fn forget_changes(&mut self) {
        self.houses.forget_changes();
        (self.spread, self.watched) = (self.domains.trail.len(), self.domains.trail.len());
    }

    /// Draws every conclusion that it can, cheap ones first. After a conflict, the domains' `cause` is at fault.
    pub fn propagate(&mut self) -> Result<(), Halt> {
        let (mut from, mut costly_from) = (0, 0);
        loop {
            self.spread_changes()?;
            if self.houses.propagate(&mut self.domains)? {
                continue;
            }
            if let Some(slot) = self.domains.agenda.without(&self.costly).next_from(from) {
                self.run_slot(slot)?;
                from = slot + 1;
            } else if self.watched < self.spread && !self.is_among_solutions() {
                let changes = std::mem::replace(&mut self.watched, self.spread);
                self.clauses.propagate(changes, &mut self.domains, &mut self.meter)?;
            } else if let Some(slot) = self.domains.agenda.next_from(costly_from) {
                self.run_slot(slot)?;
                costly_from = slot + 1;
            } else {
                return Ok(());
            }
        }
    }

    /// Counts changes in houses, takes settled digits from their peers, and passes changes along links.
    #[inline(always)]
    pub fn spread_changes(&mut self) -> Result<(), Halt> {
        if self.spread < self.domains.trail.len() { self.spread_some_changes() } else { Ok(()) }
    }

    fn spread_some_changes(&mut self) -> Result<(), Halt> {
        let domains = &mut self.domains;
        while let Some(&change @ Change { cell, left, .. }) = domains.trail.get(self.spread) {
            self.spread += 1;
            self.houses.count(&change, &mut domains.tallies);
            if let Some(digit) = left.only() {
                domains.settle(cell, digit)?;
            }
            if self.links.count(cell) > 0 && left == domains.digits(cell) {
                self.meter.spend(self.links.count(cell))?;
                self.links.propagate(cell, domains)?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn run_slot(&mut self, slot: usize) -> Result<(), Halt> {
        self.domains.agenda.remove(slot);
        let mut index = slot;
        while index < self.entries.len() {
            self.spread_changes()?;
            self.meter.spend(16 + std::mem::take(&mut self.workspace.work))?;
            self.run(index)?;
            if self.workspace.work > COSTLY_WORK {
                self.costly.insert(index);
            }
            index += Agenda::SLOTS;
        }
        // A second run straight after the first seldom finds more, but it must see the cells that the first settled.
        let settled_none =
            || self.domains.trail[self.spread..].iter().all(|change| change.left.has_several());
        if index == slot + Agenda::SLOTS && settled_none() {
            self.domains.agenda.remove(slot);
        }
        Ok(())
    }

    #[inline(always)]
    fn run(&mut self, index: usize) -> Outcome {
        let (entry, cells, domains) = (&mut self.entries[index], self.scopes.get(index), &mut self.domains);
        let digits = &mut self.digits.as_mut_slice()[..cells.len()];
        entry.runs += 1;
        domains.cause = Cause::Constraint(index as u32);
        digits.iter_mut().zip(cells).for_each(|(own, &cell)| *own = domains.digits(cell));
        self.workspace.needs.clear();
        entry.constraint.propagate(digits, &mut self.workspace)?;
        for (&cell, &left) in cells.iter().zip(&*digits) {
            domains.keep(cell, left)?;
        }
        for (among, needed) in &self.workspace.needs {
            needed.iter().try_for_each(|digit| domains.require(&cells[among.clone()], digit))?;
        }
        Ok(())
    }

    /// Cites why a constraint fails on the position that the analysis has come back to or, given a cell and some
    /// digits, why it would fail there if the cell held one of them.
    pub fn explain(
        &mut self,
        index: u32,
        supposed: Option<(CellId, DigitSet)>,
        analysis: &mut ConflictAnalysis<'_>,
    ) {
        let (entry, cells) = (&mut self.entries[index as usize], self.scopes.get(index as usize));
        entry.uses += 1;
        // What the supposition takes away needs no other reason.
        let supposing = |cell: CellId, digits: DigitSet| match supposed {
            Some((own, held)) if own == cell => held,
            Some((own, held)) if !held.has_several() && self.domains.sees(own, cell) => digits - held,
            _ => digits,
        };
        if !entry.constraint.has_finer_reasons() {
            return cells.iter().for_each(|&cell| {
                analysis.cite(cell, supposing(cell, DigitSet::ALL) - supposing(cell, analysis.digits(cell)))
            });
        }
        let [failing, relaxed] = &mut self.scratch;
        failing.clear();
        failing.extend(cells.iter().map(|&cell| supposing(cell, analysis.digits(cell))));
        relaxed.clear();
        relaxed.extend(cells.iter().map(|&cell| supposing(cell, analysis.uncited(cell))));
        entry.constraint.blame(failing, relaxed, &mut self.workspace);
        for (&cell, &left) in cells.iter().zip(&*relaxed) {
            analysis.cite(cell, supposing(cell, analysis.uncited(cell)) - left);
        }
    }

    pub fn candidates_from(&self, digits: &[DigitSet]) -> Candidates {
        let mut candidates = Candidates::none(self.book.shape());
        self.book.shape().cells().iter().zip(digits).for_each(|(&cell, &own)| candidates[cell] = own);
        candidates
    }

    /// The digits of a board on which every cell is settled.
    pub fn solution(&mut self) -> &Grid {
        let shape = self.book.shape();
        let grid = self.solution.get_or_insert_with(|| Grid::blank_on(shape));
        shape.cells().iter().zip(self.domains.all()).for_each(|(&cell, own)| grid[cell] = own.first());
        grid
    }
}

impl<const W: usize> Peers for Network<'_, W> {
    #[inline]
    fn sees(&self, a: Cell, b: Cell) -> bool {
        self.domains.sees(self.id(a), self.id(b))
    }

    fn houses_of(&self, cell: Cell) -> impl Iterator<Item = usize> {
        self.houses.of(self.id(cell))
    }
}
