use super::{All, Compiler, Doubled, Meaning, Walk};
use crate::constraints::{Constraint, Linear, Sum};
use crate::grid::{Candidates, Cell, Digit, DigitSet, Grid};
use crate::rules::Rulebook;

/// So many of a rule's equations are taken from one another for search.
const MOST_COMPARED: usize = 8;

/// Some equations hold.
pub struct Sums(pub Vec<Sum>);

impl Sums {
    /// The groups all have one sum. Tying each to the shortest gives the smallest equations that say it all.
    pub fn equal(groups: &[&[Cell]]) -> Self {
        let shortest = groups.iter().copied().min_by_key(|group| group.len()).unwrap_or_default();
        let equals_shortest =
            |group: &&[Cell]| Sum::new(Sum::weighted(group, 1).chain(Sum::weighted(shortest, -1)), 0);
        Self(groups.iter().map(equals_shortest).filter(|sum| !sum.terms.is_empty()).collect())
    }

    /// Whether the blanks among some weighted cells could still bring them to the total, each taken alone.
    pub fn is_within_reach(terms: impl Iterator<Item = (Cell, i32)>, total: i64, grid: &Grid) -> bool {
        let digits_of = |cell| grid[cell].map_or(grid.shape().digits_of(cell), DigitSet::from);
        can_reach(terms.map(|(cell, weight)| (digits_of(cell), weight)), total)
    }
}

fn can_reach(terms: impl Iterator<Item = (DigitSet, i32)>, total: i64) -> bool {
    let (mut least, mut most) = (0, 0);
    for (digits, weight) in terms {
        let [a, b] = [digits.first(), digits.last()]
            .map(|end| i64::from(end.map_or(0, Digit::value)) * i64::from(weight));
        (least, most) = (least + a.min(b), most + a.max(b));
    }
    (least..=most).contains(&total)
}

impl Meaning for Sums {
    fn holds(&self, grid: &Grid) -> bool {
        self.0.iter().all(|sum| Self::is_within_reach(sum.terms.iter().copied(), sum.total, grid))
    }

    fn can_hold(&self, candidates: &Candidates) -> bool {
        self.0.iter().all(|sum| {
            can_reach(sum.terms.iter().map(|&(cell, weight)| (candidates[cell], weight)), sum.total)
        })
    }

    fn compile(&self, compiler: &mut Compiler<'_>) {
        self.0.iter().for_each(|sum| compiler.add(Linear::constraint(sum.clone())));
    }

    /// Equations that share several cells, as equal sums do, also tie their other cells to each other.
    fn implied(&self, book: &Rulebook) -> Vec<Constraint> {
        let sums = &self.0[..self.0.len().min(MOST_COMPARED)];
        let pairs = sums.iter().enumerate().flat_map(|(nth, a)| sums[..nth].iter().map(move |b| (a, b)));
        let differences = pairs.filter_map(|(a, b)| {
            let shared = a.terms.iter().filter(|term| b.terms.contains(term)).count();
            let terms = a.terms.iter().copied().chain(b.terms.iter().map(|&(cell, weight)| (cell, -weight)));
            (shared > 1).then(|| Sum::new(terms, a.total - b.total)).filter(|sum| !sum.terms.is_empty())
        });
        differences.map(|sum| Linear::grouped(&sum, book)).collect()
    }

    /// A running total, over each cell's multiplier and then its digit.
    fn doubled(&self, multiplier: &dyn Fn(Cell) -> Option<Cell>) -> Doubled {
        let walk = |Sum { terms, total }: &Sum| {
            let line: Option<Vec<_>> =
                terms.iter().map(|&(cell, _)| Some([multiplier(cell)?, cell])).collect();
            let (terms, total) = (terms.clone(), *total);
            let step = move |[sum, times, _]: [i32; 3], place: usize, value| match place % 2 {
                0 => Some([sum, value, 0]),
                _ => Some([sum.checked_add(terms[place / 2].1.checked_mul(times * value)?)?, 0, 0]),
            };
            let lines = vec![line.filter(|line| !line.is_empty())?.concat()];
            Some(Walk::new(lines, vec![[0; 3]], step, move |[sum, ..]| i64::from(sum) == total).shared())
        };
        self.0
            .iter()
            .map(walk)
            .collect::<Option<_>>()
            .map_or(Doubled::Undefined, |walks| Doubled::Into(All(walks).shared()))
    }
}
