//! What a puzzle gives away of its solution, and ways to give away less.

use super::dice::Dice;
use super::order::{Order, Variant};
use super::solved_grid::SolvedGrid;
use crate::clock::{Deadline, TimedOut};
use crate::grid::{Bitboard, Cell, CellSet, Digit, DigitSet, Grid, Size};
use crate::logic::Level;
use crate::puzzle::Puzzle;
use crate::rules::{RuleKind, RuleSpec};
use crate::search;

/// A draft is refused when proving it unique takes more guesses than this. Large boards and Killers grow beyond
/// any player, and beyond any time limit, long before they run out of clues to remove.
const MOST_GUESSES: u64 = 400;
/// On a large Killer each guess costs far more, and stands for far more of a player's work.
const MOST_GUESSES_IN_A_LARGE_KILLER: u64 = 20;

#[derive(Clone, Default)]
pub struct Draft {
    givens: CellSet,
    /// Marked even or odd, unless they are given.
    parities: CellSet,
    /// They tile the board, in the order of their first cells.
    cages: Vec<Bitboard>,
    signs: Vec<[Cell; 2]>,
}

impl Draft {
    /// Ever harder drafts, each with one solution and each looking as its variants should. There may be none.
    pub fn series(
        order: &Order,
        board: &SolvedGrid,
        dice: &mut Dice,
        deadline: Deadline,
    ) -> Result<Vec<Self>, TimedOut> {
        let (size, area, level) = (order.size, order.shape.cells().len(), *order.levels.end());
        let (is_killer, is_comparison) = (order.has(Variant::Killer), order.has(Variant::Comparison));
        let most_guesses =
            if is_killer && size > Size::NINE { MOST_GUESSES_IN_A_LARGE_KILLER } else { MOST_GUESSES };
        let draft = Self::first(order, board, dice);
        let ruled = draft.ruled(board, draft.parities);
        let mut series = Series { board, most_guesses, deadline, draft, ruled, earlier: Vec::new() };
        if is_killer {
            series.join_cages(dice, 1, 3)?;
            if series.draft.cages.iter().filter(|cage| cage.len() == 1).count() > size.side() / 3 {
                return Ok(Vec::new());
            }
            series.earlier.clear();
        }
        // An easy puzzle with few givens is still a long hunt, which is not what its player wants.
        let fewest = if level == Level::Easy && order.variants.is_empty() { area * 2 / 5 } else { 0 };
        for orbit in dice.shuffled(order.symmetry.orbits(&order.shape)) {
            if series.draft.givens.len() > fewest && orbit.intersects(series.draft.givens) {
                series.loosen(|draft| draft.givens -= orbit)?;
            }
        }
        if is_killer && level > Level::Easy {
            series.join_cages(dice, 3, 5)?;
        }
        if is_killer && *order.levels.start() > Level::Hard {
            series.join_cages(dice, 3, 7)?;
        }
        if is_comparison && *order.levels.start() > Level::Medium {
            for sign in dice.shuffled(series.draft.signs.clone()) {
                series.loosen(|draft| draft.signs.retain(|&other| other != sign))?;
            }
        }
        let Series { mut earlier, draft, .. } = series;
        earlier.push(draft);
        // Signs take the place of givens; elsewhere a puzzle leaves at least a third of the board to fill.
        let most = if is_comparison { area / 7 } else { area * 2 / 3 };
        earlier.retain(|draft| draft.givens.len() <= most);
        Ok(earlier)
    }

    /// A draft that gives everything away, through its givens or through cages of one cell.
    fn first(order: &Order, board: &SolvedGrid, dice: &mut Dice) -> Self {
        let size = order.size;
        let mut draft = Self { givens: order.shape.cell_set(), ..Self::default() };
        if order.has(Variant::Killer) {
            draft.cages = size.bitboard().iter().map(Bitboard::from).collect();
            if *order.levels.end() > Level::Easy {
                draft.givens = CellSet::EMPTY;
            }
        }
        // Where several kinds of clue share a board, each is sparser, so that all of them are needed.
        let kinds = [Variant::Killer, Variant::EvenOdd, Variant::Comparison]
            .into_iter()
            .filter(|&v| order.has(v))
            .count();
        if order.has(Variant::EvenOdd) {
            let marked = dice.shuffled(order.symmetry.orbits(&order.shape));
            draft.parities =
                marked[..marked.len() * 2 / (3 + 2 * kinds)].iter().fold(CellSet::EMPTY, |all, &o| all | o);
        }
        if order.has(Variant::Comparison) {
            let regions = board.frame.book().bitboards().regions();
            let within =
                |&[a, b]: &[Cell; 2]| regions.iter().all(|region| region.cells.has(a) == region.cells.has(b));
            let share = if order.has(Variant::Killer) { 4 } else { 1 };
            draft.signs = (board.frame.shape().side_by_side())
                .filter(|pair| within(pair) && dice.below(share) == 0)
                .collect();
        }
        draft
    }

    pub fn puzzle(&self, board: &SolvedGrid) -> Puzzle {
        let mut givens = Grid::blank_on(board.solution.shape());
        self.givens.iter().for_each(|cell| givens[cell] = board.solution[cell]);
        self.ruled(board, self.parities - self.givens).with_givens(givens)
    }

    /// Its rules with no givens, and with these cells marked even or odd.
    fn ruled(&self, board: &SolvedGrid, parities: CellSet) -> Puzzle {
        let (solution, mut rules) =
            (&board.solution, Vec::with_capacity(self.cages.len() + self.signs.len()));
        for &cage in &self.cages {
            rules.push(
                RuleSpec::new(RuleKind::Cage)
                    .with_cells(cage)
                    .with_sum(digits_in(cage, solution).sum() as u16),
            );
        }
        for (kind, remainder) in [(RuleKind::Even, 0), (RuleKind::Odd, 1)] {
            let has_parity =
                |&cell: &Cell| solution[cell].map(Digit::value).is_some_and(|value| value % 2 == remainder);
            let rule = RuleSpec::new(kind).with_cells(parities.iter().filter(has_parity));
            rules.extend((!rule.cells.is_empty()).then_some(rule));
        }
        for &[a, b] in &self.signs {
            rules.push(RuleSpec::new(RuleKind::Greater).with_cells(if solution[a] > solution[b] {
                [a, b]
            } else {
                [b, a]
            }));
        }
        let puzzle = board.frame.clone();
        if rules.is_empty() {
            puzzle
        } else {
            puzzle.with_rules(rules).expect("a draft's rules are well formed")
        }
    }
}

fn digits_in(cells: Bitboard, solution: &Grid) -> DigitSet {
    cells.iter().filter_map(|cell| solution[cell]).collect()
}

struct Series<'a> {
    board: &'a SolvedGrid,
    most_guesses: u64,
    deadline: Deadline,
    draft: Draft,
    /// The draft's rules, which most changes leave as they are.
    ruled: Puzzle,
    earlier: Vec<Draft>,
}

impl Series<'_> {
    /// Makes a change if it leaves one solution, and answers whether it did.
    fn loosen(&mut self, change: impl FnOnce(&mut Draft)) -> Result<bool, TimedOut> {
        let mut next = self.draft.clone();
        change(&mut next);
        self.accept(next)
    }

    fn accept(&mut self, next: Draft) -> Result<bool, TimedOut> {
        let is_reruled = (&next.cages, &next.signs) != (&self.draft.cages, &self.draft.signs);
        let ruled = is_reruled.then(|| next.ruled(self.board, next.parities));
        let (book, known) = (ruled.as_ref().unwrap_or(&self.ruled).book(), &self.board.solution);
        let (mut start, mut is_unique) = (book.allowed().clone(), true);
        next.givens.iter().for_each(|cell| start[cell] = known[cell].into_iter().collect());
        let effort = search::search_within(book, &start, self.most_guesses, self.deadline, &mut |solution| {
            is_unique = solution == known;
            is_unique
        });
        if effort.timed_out {
            return Err(TimedOut);
        }
        let is_accepted = is_unique && effort.guesses <= self.most_guesses;
        if is_accepted {
            self.earlier.push(std::mem::replace(&mut self.draft, next));
            if let Some(ruled) = ruled {
                self.ruled = ruled;
            }
        }
        Ok(is_accepted)
    }

    /// Lets each cage of at most `small` cells join a neighbour, the smallest first, to make one of at most `large`.
    fn join_cages(&mut self, dice: &mut Dice, small: usize, large: usize) -> Result<(), TimedOut> {
        let solution = &self.board.solution;
        for cage in dice.shuffled(self.draft.cages.clone()) {
            if cage.len() > small || !self.draft.cages.contains(&cage) {
                continue;
            }
            let (border, digits) = (solution.size().border(cage), digits_in(cage, solution));
            let suits = |other: &Bitboard| {
                other.intersects(border) && !digits_in(*other, solution).intersects(digits)
            };
            let mut neighbours = dice.shuffled(self.draft.cages.iter().copied().filter(suits));
            neighbours.retain(|other| cage.len() + other.len() <= large);
            neighbours.sort_by_key(|other| other.len());
            for other in neighbours {
                let (earlier, later) =
                    if cage.first() < other.first() { (cage, other) } else { (other, cage) };
                let join = |draft: &mut Draft| {
                    draft.cages.retain(|&kept| kept != later);
                    draft.cages.iter_mut().filter(|kept| **kept == earlier).for_each(|kept| *kept |= later);
                };
                if self.loosen(join)? {
                    break;
                }
            }
        }
        Ok(())
    }
}
