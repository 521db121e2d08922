use super::closure::Closure;
use super::walk::{Route, Walk};
use super::*;
use crate::generate::{GenerateOptions, Variant, generate};
use crate::grid::{Digit, Grid};
use crate::logic::forcing::{ImplicationGraph, Power, Trial, tenths_for_length};
use crate::logic::{ExplainOptions, ExplainStatus, Technique::*, explain};

fn generated(level: Level, seed: u64, variants: &[Variant]) -> Puzzle {
    let (level, variants, timeout) = (Some(level), variants.to_vec(), Duration::MAX);
    let options = GenerateOptions { level, variants, seed: Some(seed), timeout, ..Default::default() };
    generate(&options).unwrap().puzzle.unwrap()
}

fn of_every_level() -> impl Iterator<Item = Puzzle> {
    Level::ALL.into_iter().flat_map(|level| (0..4).map(move |seed| generated(level, seed, &[])))
}

fn rated(puzzle: &Puzzle) -> RateResult {
    rate(puzzle, &RateOptions { timeout: Duration::MAX })
}

fn solution_of(puzzle: &Puzzle) -> Grid {
    search::solutions(puzzle.book(), &puzzle.candidates(), 1, Deadline::NEVER).unwrap().remove(0)
}

/// An extreme puzzle as far as singles take it.
pub fn stalled(seed: u64) -> (Puzzle, Grid) {
    let puzzle = generated(Level::Extreme, seed, &[]);
    let options = ExplainOptions { techniques: Some(vec![HiddenSingle, NakedSingle]), ..Default::default() };
    (explain(&puzzle, &options).puzzle, solution_of(&puzzle))
}

#[test]
fn a_chain_gains_a_tenth_at_each_step_of_length() {
    for (tenths, inner) in [4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128].into_iter().enumerate() {
        assert_eq!([inner + 2, inner + 3].map(tenths_for_length), [tenths, tenths + 1]);
    }
}

#[test]
fn a_rating_says_which_techniques_are_enough() {
    let subsets = [NakedPair, XWing, HiddenPair, NakedTriple, Swordfish, HiddenTriple, XyWing, XyzWing];
    let ladder = [&[HiddenSingle, NakedSingle, Pointing, Claiming][..], &subsets].concat();
    for puzzle in of_every_level() {
        let is_solved_by = |techniques: &[Technique]| {
            let options = ExplainOptions { techniques: Some(techniques.to_vec()), ..Default::default() };
            explain(&puzzle, &options).status == ExplainStatus::Solved
        };
        let rating = rated(&puzzle).rating.unwrap();
        assert_eq!(is_solved_by(&ladder[..1]), rating <= 1.5, "{puzzle:?}");
        assert_eq!(is_solved_by(&ladder), rating <= 4.4, "{puzzle:?}");
    }
}

#[test]
fn turning_the_board_and_renaming_digits_keeps_the_level() {
    for puzzle in of_every_level() {
        let mut turned = Grid::blank(Size::NINE);
        for (cell, digit) in puzzle.givens().digits() {
            turned[Size::NINE.cell(cell.column(), 8 - cell.row()).unwrap()] = Digit::new(10 - digit.value());
        }
        assert_eq!(rated(&Puzzle::new(turned)).level, rated(&puzzle).level, "{puzzle:?}");
    }
}

#[test]
fn a_cap_only_ever_cuts_a_rating_short() {
    for puzzle in of_every_level() {
        let up_to = |cap| rate_up_to(&puzzle, cap, Deadline::NEVER).unwrap();
        let grade = up_to(Difficulty::MAX).unwrap();
        assert_eq!(up_to(grade.difficulty), Some(grade));
        assert_eq!(up_to(Difficulty(grade.difficulty.0 - 1)), None);
    }
}

#[test]
fn progress_plays_no_part() {
    let puzzle = generated(Level::Hard, 1, &[]);
    assert_eq!(rated(&puzzle.clone().with_placed(solution_of(&puzzle))), rated(&puzzle));
}

#[test]
fn a_full_board_has_the_least_rating() {
    let result = rated(&Puzzle::new(solution_of(&generated(Level::Easy, 1, &[]))));
    assert_eq!(
        (result.rating, result.level, result.technique),
        (Some(1.0), Some(Level::Easy), Some("full-house"))
    );
}

#[test]
fn only_one_solution_has_a_rating() {
    let status = |start: &str| rated(&format!("{start:.<81}").parse().unwrap()).status;
    assert_eq!([status(""), status("11")], [RateStatus::Multiple, RateStatus::Unsolvable]);
    let late = rate(&generated(Level::Extreme, 1, &[]), &RateOptions { timeout: Duration::ZERO });
    assert_eq!((late.status, late.rating), (RateStatus::Timeout, None));
}

#[test]
fn a_variant_is_estimated_from_its_explanation() {
    let puzzle = generated(Level::Hard, 1, &[Variant::Killer]);
    let steps = explain(&puzzle, &ExplainOptions::default()).steps;
    let result = rated(&puzzle);
    assert_eq!(result.rating, steps.iter().map(|step| step.difficulty).reduce(f64::max));
    assert!(result.estimate && !rated(&generated(Level::Hard, 1, &[])).estimate);
}

#[test]
fn a_case_split_rates_as_a_forcing_chain_and_only_where_it_is_needed() {
    let splits = |puzzle: &Puzzle| {
        let steps = explain(puzzle, &ExplainOptions::default()).steps;
        steps.iter().any(|step| step.technique == Technique::CaseSplit)
    };
    let with_a_split = |level| (1..).map(|seed| generated(level, seed, &[Variant::X])).find(splits).unwrap();
    let [expert, extreme] = [Level::Expert, Level::Extreme].map(|level| rated(&with_a_split(level)));
    assert!(expert.level == Some(Level::Expert) && expert.technique != Some("case-split"));
    assert!(extreme.rating >= Some(8.0));
}

#[test]
fn the_closure_refutes_what_walking_from_each_node_does() {
    let mut refuted = [0, 0];
    for (puzzle, _) in (0..3).map(stalled) {
        let position = Position::new(&puzzle);
        let graph = ImplicationGraph::new(&position);
        let (mut trial, mut walk) = (Trial::new(&graph, Deadline::NEVER), Walk::new(&graph));
        for assumed in graph.nodes().step_by(5) {
            trial.assume(assumed.on());
            if !trial.follow(Power::Singles) {
                let [alone, by_cases] = Closure::new(&graph).refuted(&trial, true);
                for node in graph.nodes().filter(|&node| trial.is_open(node)) {
                    walk.spread(&trial, node.on(), Route::ANY);
                    let by_one_chain = walk.length(node.off()).is_some();
                    assert_eq!(alone.contains(&node), by_one_chain);
                    assert_eq!(by_cases.contains(&node), !by_one_chain && walk.emptied(&trial).is_some());
                }
                refuted = [refuted[0] + alone.len(), refuted[1] + by_cases.len()];
            }
            trial.retract();
        }
    }
    assert!(refuted.iter().all(|&count| count > 0));
}
