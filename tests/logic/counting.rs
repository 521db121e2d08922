//! Counts, cases and clue chains, each on a board that has little else.

use super::{follow, generated, judge, only};
use ninefold::Technique::*;
use ninefold::*;

/// An empty board with these rules. `r1c1=12` gives a cell's candidates.
fn board(rules: &[String], facts: &str) -> Puzzle {
    let (givens, rules) = (".".repeat(81), rules.join(","));
    let puzzle: Puzzle = format!(r#"{{"givens": "{givens}", "rules": [{rules}]}}"#).parse().unwrap();
    let mut marks = puzzle.candidates();
    for (cell, digits) in facts.split_whitespace().filter_map(|fact| fact.split_once('=')) {
        let digits = digits.chars().filter_map(|digit| Digit::new(digit.to_digit(10)? as i32));
        marks[cell.parse::<Cell>().unwrap()] &= digits.collect();
    }
    puzzle.with_marks(&marks)
}

fn rule(kind: &str, cells: &str, more: &str) -> String {
    format!(r#"{{"type": "{kind}", "cells": {:?}{more}}}"#, Vec::from_iter(cells.split(' ')))
}

fn arrow(circle: &str, shaft: &str) -> String {
    rule("arrow", shaft, &format!(r#", "circle": ["{circle}"]"#))
}

fn candidate(cell: &str, digit: i32) -> Candidate {
    Candidate { cell: cell.parse().unwrap(), digit: Digit::new(digit).unwrap() }
}

/// The first step of a technique that removes a candidate. Every step that is open must stand.
fn removing(puzzle: &Puzzle, technique: Technique, cell: &str, digit: i32) -> Step {
    let steps = all_steps(puzzle, &only(&[technique])).steps;
    steps.iter().for_each(|step| judge(puzzle, step));
    let found = steps.into_iter().find(|step| step.eliminations.contains(&candidate(cell, digit)));
    found.unwrap_or_else(|| panic!("no {technique} takes {digit} from {cell}"))
}

fn flat(inferences: &[Inference]) -> Vec<&Inference> {
    inferences.iter().flat_map(|own| [own].into_iter().chain(flat(&own.inferences))).collect()
}

/// Five cells of box 1 make at least 15, and the two circles in column 4 at most 17.
fn two_arrows() -> Puzzle {
    board(&[arrow("r1c4", "r1c3 r1c2 r1c1"), arrow("r2c4", "r2c3 r2c2")], "")
}

#[test]
fn shafts_in_one_box_push_their_circles_up() {
    let step = removing(&two_arrows(), Counting, "r2c4", 5);
    assert!(step.text.contains("at most 17 + 30 = 47, against 45"), "{}", step.text);
    let shaded: usize = step.picture.groups.iter().map(Vec::len).sum();
    assert_eq!((shaded, &step.picture.rules[..]), (6, &[0, 1][..]));
    assert!(step.inferences.iter().all(|inference| inference.picture.is_some()));
}

#[test]
fn a_count_stands_in_any_order_and_falls_with_any_weight_missing() {
    let puzzle = two_arrows();
    let mut claim = removing(&puzzle, Counting, "r2c4", 5).claim();
    claim.weights.resize(claim.because.len(), None);
    for _ in 0..claim.because.len() {
        claim.because.rotate_left(1);
        claim.weights.rotate_left(1);
        assert!(verify(&puzzle, &serde_json::from_value(serde_json::to_value(&claim).unwrap()).unwrap()));
    }
    for nth in (0..claim.because.len()).filter(|&nth| matches!(claim.because[nth], Premise::Rule { .. })) {
        for times in [0, i32::MIN, i32::MAX] {
            let mut wrong = claim.clone();
            wrong.weights[nth].as_mut().unwrap().times = times;
            assert!(!verify(&puzzle, &wrong), "{wrong:?}");
        }
    }
    claim.eliminations = vec![candidate("r2c4", 6)];
    assert!(!verify(&puzzle, &claim));
}

#[test]
fn cells_that_need_not_differ_are_no_group() {
    let mut weight = Weight::new(1);
    let cells: [Cell; 2] = ["r1c1".parse().unwrap(), "r5c5".parse().unwrap()];
    weight.terms = cells.map(|cell| (cell, 1)).into();
    let mut claim =
        Claim::new(Vec::new(), vec![candidate("r1c1", 1)], cells.map(|cell| Premise::Cell { cell }).into());
    claim.weights = vec![Some(weight)];
    assert!(!verify(&board(&[], "r5c5=1"), &claim));
}

#[test]
fn whispers_use_up_a_rows_high_digits() {
    let whispers = ["r1c1 r1c2", "r1c3 r1c4", "r1c5 r1c6", "r1c7 r1c8"];
    let puzzle = board(&whispers.map(|cells| rule("whisper", cells, r#", "difference": 5"#)), "");
    let step = removing(&puzzle, AdvancedCounting, "r1c9", 7);
    assert!(step.text.starts_with("Count the "), "{}", step.text);
}

#[test]
fn easter_monster_opens_with_its_loop() {
    let puzzle: Puzzle =
        "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1".parse().unwrap();
    let step = removing(&puzzle, SkLoop, "r2c5", 3);
    assert_eq!((step.picture.houses.len(), step.picture.covers.len()), (4, 4));
    removing(&puzzle, Msls, "r2c5", 3);
}

#[test]
fn a_combination_that_would_empty_a_cell_goes() {
    let puzzle = board(&[rule("cage", "r1c1 r1c2", r#", "sum": 10"#)], "r1c9=19");
    let step = removing(&puzzle, CaseSplit, "r1c1", 9);
    assert!(step.text.contains("r1c9 has no candidate left"), "{}", step.text);
}

#[test]
fn a_chain_runs_through_clues() {
    // 1 in r1c1 makes r1c2 9, r5c2 2, r5c3 8 and r9c3 3, which leaves r9c1 nothing.
    let rules = [rule("x", "r1c1 r1c2", ""), rule("x", "r5c2 r5c3", "")];
    let puzzle = board(&rules, "r5c2=29 r9c3=38 r9c1=13");
    let step = removing(&puzzle, ClueChain, "r1c1", 1);
    assert_eq!(step.picture.rules, [0, 1]);
    let short = all_steps(&puzzle, &only(&[CaseSplit])).steps;
    assert!(short.iter().all(|step| !step.eliminations.contains(&candidate("r1c1", 1))));
}

#[test]
fn paths_by_cases_and_counts_are_sound_and_small() {
    let mut used = Vec::new();
    let families = [
        (Variant::Killer, &[CaseSplit, ClueChain][..]),
        (Variant::Killer, &[Counting, AdvancedCounting]),
        (Variant::Comparison, &[Counting, ClueChain]),
    ];
    for (seed, (variant, family)) in (1..=3).flat_map(|seed| families.map(|it| (seed, it))) {
        let puzzle = generated(seed, |options| {
            (options.variants, options.level) = (vec![variant], Some(Level::Expert))
        });
        let solution = &solve(&puzzle, &SolveOptions::default()).solutions[0];
        let basics = [HiddenSingle, NakedSingle, CageRemainder, CageCombination, Inequality];
        follow(&puzzle, &only(&[&basics, family].concat()), |_, step| {
            assert!(step.eliminations.iter().all(|lost| solution[lost.cell] != Some(lost.digit)), "{step:?}");
            assert!(step.technique == AdvancedCounting || flat(&step.inferences).len() <= 30, "{step:?}");
            used.push(step.technique);
        });
    }
    for technique in [CaseSplit, ClueChain, Counting] {
        assert!(used.contains(&technique), "no path used {technique}");
    }
}

#[test]
fn innies_stand_in_any_order_and_without_their_weights() {
    let killer = generated(1, |options| {
        (options.variants, options.level) = (vec![Variant::Killer], Some(Level::Expert))
    });
    let mut count = 0;
    follow(&killer, &ExplainOptions::default(), |position, step| {
        if matches!(step.technique, RuleOf45 | InniesOuties) {
            let (mut reversed, mut bare) = (step.claim(), step.claim());
            reversed.because.reverse();
            reversed.weights.reverse();
            bare.weights.clear();
            assert!(verify(position, &reversed) && verify(position, &bare), "{step:?}");
            count += 1;
        }
    });
    assert!(count > 0);
}

#[test]
fn a_sum_that_takes_cases_lists_each() {
    let killer = rule("little-killer", "r1c3 r2c2 r3c1", r#", "sum": 12"#);
    let step = removing(&board(&[killer], "r1c3=2468 r2c2=124 r3c1=137"), LittleKiller, "r1c3", 6);
    let tried = flat(&step.inferences);
    assert!(tried.iter().any(|inference| inference.text.ends_with("suppose r1c3 is 6.")), "{tried:?}");
    assert!(tried.iter().any(|inference| inference.kind == InferenceKind::Contradiction));
}

#[test]
fn verify_follows_a_line_of_pairs_into_a_rule_that_reads_candidates() {
    // With 5 in r1c1, no cell of the palindrome can be 5, though half of them do not see r1c1.
    let line = "r1c4 r1c5 r1c6 r1c7 r1c8 r1c9 r4c9 r4c8 r5c7 r5c6 r6c5 r6c4";
    let copy = "r9c9 r9c8 r9c7 r9c6 r9c5 r9c4 r8c4 r8c5 r8c6 r7c6 r7c5 r7c4";
    let groups = [line, copy].map(|cells| Vec::from_iter(cells.split(' ')));
    let same = format!(r#"{{"type": "same-digits", "groups": {groups:?}}}"#);
    let puzzle = board(&[rule("palindrome", line, ""), same], "r9c9=5");
    let because = vec![Premise::Rule { rule: 0 }, Premise::Rule { rule: 1 }];
    assert!(verify(&puzzle, &Claim::new(Vec::new(), vec![candidate("r1c1", 5)], because)));
}

#[test]
fn verify_sees_that_each_of_several_long_renban_lines_needs_a_digit() {
    // Each line has a 5, so rows 1, 4 and 7 have none in column 9, and the rest of that column has none either.
    let line =
        |row| rule("renban", &Vec::from_iter((1..=8).map(|column| format!("r{row}c{column}"))).join(" "), "");
    let puzzle = board(&[line(1), line(4), line(7)], "r2c9=123 r3c9=123 r5c9=467 r6c9=467 r8c9=689");
    let column = Premise::House { house: HouseId::Column(8), digit: Digit::new(5).unwrap() };
    let because = |rules| (0..rules).map(|rule| Premise::Rule { rule }).chain([column.clone()]).collect();
    let claim = |rules| Claim::new(vec![candidate("r9c9", 5)], Vec::new(), because(rules));
    assert!(verify(&puzzle, &claim(3)) && !verify(&puzzle, &claim(2)));
}

#[test]
fn verify_passes_a_digit_between_long_renban_lines_and_a_house() {
    // Each line needs 3 to 7, so the 5 of the diagonal is in box 5, and no other cell there has one.
    let rules = [
        r#"{"type": "diagonal", "direction": "main"}"#.to_owned(),
        rule("renban", "r1c4 r1c3 r1c2 r2c1 r3c1 r3c2 r2c3", ""),
        rule("renban", "r9c6 r9c7 r9c8 r8c9 r7c9 r7c8 r8c7", ""),
    ];
    let puzzle = board(&rules, "r1c4=123 r9c6=123");
    let diagonal = Premise::House { house: HouseId::Rule(0, 0), digit: Digit::new(5).unwrap() };
    let because = vec![Premise::Rule { rule: 1 }, Premise::Rule { rule: 2 }, diagonal];
    let proves = |cell| verify(&puzzle, &Claim::new(Vec::new(), vec![candidate(cell, 5)], because.clone()));
    assert!(proves("r4c5") && !proves("r4c7"));
}
