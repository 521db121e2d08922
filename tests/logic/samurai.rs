//! Samurai: making them, and patterns in each of their five grids.

use super::{follow, generated, judge, only};
use ninefold::Technique::*;
use ninefold::*;
use std::collections::BTreeSet;

fn samurai(seed: u64, level: Level) -> Puzzle {
    generated(seed, |options| (options.variants, options.level) = (vec![Variant::Samurai], Some(level)))
}

#[test]
fn one_is_made_at_each_level() {
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        let puzzle = samurai(1, level);
        assert_eq!(*puzzle.shape(), Shape::samurai());
        assert_eq!(rate(&puzzle, &RateOptions::default()).level, Some(level));
        let givens = Vec::from_iter(puzzle.givens().to_string().chars().map(|symbol| symbol != '.'));
        assert!(givens.iter().eq(givens.iter().rev()), "it is the same after a half turn");
    }
}

#[test]
fn it_takes_no_other_size_or_variant() {
    for (side, variants) in [(6, vec![Variant::Samurai]), (9, vec![Variant::Samurai, Variant::X])] {
        let mut options = GenerateOptions::default();
        (options.size, options.variants) = (Size::new(side).unwrap(), variants);
        assert!(generate(&options).unwrap_err().to_string().contains("five 9x9 grids"));
    }
}

#[test]
fn a_full_house_is_found_in_the_last_row() {
    let shape = Shape::samurai();
    let mut givens = Grid::blank_on(&shape);
    (1..=8).for_each(|nth| givens[shape.cell(20, 11 + nth).unwrap()] = Digit::new(nth as i32));
    let position = Puzzle::new(givens);
    let [step] = &all_steps(&position, &only(&[FullHouse])).steps[..] else { panic!("one house is full") };
    judge(&position, step);
    assert!(step.text.ends_with("So r21c21 is 9."), "{}", step.text);
}

#[test]
fn a_fish_in_the_last_grid_is_told_in_the_boards_own_numbers() {
    let shape = Shape::samurai();
    let (mut marks, five) = (Candidates::all_on(&shape), Digit::new(5).unwrap());
    for (row, column) in [16, 20].into_iter().flat_map(|row| (12..21).map(move |column| (row, column))) {
        if ![15, 19].contains(&column) {
            marks[shape.cell(row, column).unwrap()].remove(five);
        }
    }
    let position = Puzzle::new(Grid::blank_on(&shape)).with_marks(&marks);
    let [step] = &all_steps(&position, &only(&[XWing])).steps[..] else { panic!("there is one X-Wing") };
    judge(&position, step);
    assert_eq!(step.eliminations.len(), 14);
    for words in ["the bottom right grid", "rows 17 and 21", "columns 16 and 20", "r13c16", "r20c20"] {
        assert!(step.text.contains(words), "{words}: {}", step.text);
    }
}

#[test]
fn patterns_are_found_in_every_grid_and_their_proofs_hold() {
    let (puzzle, mut grids) = (samurai(2, Level::Expert), BTreeSet::new());
    let (mut stops, mut techniques) = (0, BTreeSet::new());
    let result = follow(&puzzle, &ExplainOptions::default(), |position, next| {
        stops += usize::from(next.technique >= Pointing);
        if next.technique < Pointing || stops > 1 {
            return;
        }
        for step in
            all_steps(position, &only(&[Pointing, NakedPair, HiddenPair, Skyscraper, XyChain, Aic])).steps
        {
            judge(position, &step);
            for lost in &step.eliminations {
                assert!(step.text.contains(&lost.cell.to_string()), "{lost:?}: {}", step.text);
            }
            techniques.insert(step.technique);
            grids.extend(step.text.split_once(" grid alone").map(|(start, _)| start.to_owned()));
        }
    });
    assert_eq!(result.status, ExplainStatus::Solved);
    assert!(grids.len() == 5 && techniques.contains(&Aic), "{grids:?} {techniques:?}");
}
