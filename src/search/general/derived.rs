//! Adds to a search the constraints that follow from several rules together.

use super::CellId;
use super::network::{Halt, Network};
use super::trail::Cause;
use crate::clock::TimedOut;
use crate::constraints::{Constraint, Kind, Linear};
use crate::derived::{self, Audience, Leftovers};
use crate::grid::{Candidates, Cell};
use crate::rules::Rulebook;
use std::borrow::Cow;

/// A derived sum with more groups than this says too little, unless its total is extreme.
const MOST_GROUPS: usize = 4;
/// Counts are looked for again, so many times at most, while they lead to more changes than this.
const MOST_ROUNDS: usize = 4;
const FEW_CHANGES: usize = 4;

/// Adds hidden houses and leftovers. For use before the first guess, since a saved position would have no count of
/// places for a new house.
pub fn add_leftovers<const W: usize>(network: &mut Network<'_, W>) -> Result<(), Halt> {
    for Leftovers { sides: [inside, outside], .. } in derived::leftovers(network.book, &mut network.meter)? {
        let cells: Vec<Cell> = inside.iter().chain(outside).collect();
        let ids: Vec<_> = cells.iter().map(|&cell| network.id(cell)).collect();
        if !outside.is_empty() {
            if ids.iter().any(|&cell| network.domains.digits(cell).has_several()) {
                network.add(Cow::Owned(Constraint::new(cells, Kind::SameDigits(outside.len()))))?;
            }
            continue;
        }
        network.domains.make_peers(&ids);
        ids.iter().for_each(|&cell| network.domains.announce(cell));
        network.spread_changes()?;
        network.add_house(&cells)?;
    }
    Ok(())
}

/// Adds what single rules imply, and then innies, outies and piles. `root` is the position before any guess.
pub fn add_sums<const W: usize>(network: &mut Network<'_, W>, root: &Candidates) -> Result<(), TimedOut> {
    let book = network.book;
    book.implied().try_for_each(|constraint| network.add(Cow::Owned(constraint)))?;
    if !has_sums(book) {
        return Ok(());
    }
    let open = book.bitboards().cells().iter().filter(|&cell| root[cell].has_several()).collect();
    for innies in derived::innies(book, root, open, Audience::Search, &mut network.meter)? {
        let constraint = Linear::grouped(&innies.sum, network);
        if matches!(&constraint.kind, Kind::Linear(sum) if sum.groups().len() <= MOST_GROUPS)
            || innies.is_extreme(book)
        {
            network.add(Cow::Owned(constraint))?;
        }
    }
    for pile in derived::piles(book, &mut network.meter)? {
        network.add(Cow::Owned(Linear::grouped(&pile.equation(book), network)))?;
    }
    Ok(())
}

/// Applies counting arguments, trying the most active cells first. No guess may stand.
pub fn add_counts<const W: usize>(
    network: &mut Network<'_, W>,
    activity: impl Fn(CellId) -> f32,
    most_pivots: usize,
) -> Result<(), Halt> {
    let (book, cells) = (network.book, network.book.shape().cells());
    network.propagate()?;
    for _ in (0..MOST_ROUNDS).filter(|_| has_sums(book)) {
        let mut open = Vec::from_iter(network.domains.open());
        open.sort_by(|&a, &b| activity(b).total_cmp(&activity(a)));
        let order = Vec::from_iter(open.iter().map(|&cell| cells[usize::from(cell)]));
        let (mut left, changes) =
            (network.candidates_from(network.domains.all()), network.domains.trail.len());
        for sum in derived::counts(book, &mut left, &order, most_pivots, &mut network.meter)? {
            network.add(Cow::Owned(Linear::grouped(&sum, network)))?;
        }
        network.domains.cause = Cause::Guess;
        open.iter().zip(order).try_for_each(|(&id, cell)| network.domains.keep(id, left[cell]))?;
        network.propagate()?;
        if network.domains.trail.len() <= changes + FEW_CHANGES {
            break;
        }
    }
    Ok(())
}

fn has_sums(book: &Rulebook) -> bool {
    book.clues().iter().any(|clue| clue.constraint.equation().is_some())
}
