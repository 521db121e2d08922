use crate::constraints::{Constraint, Strength, Workspace};
use crate::grid::DigitSet;
use crate::{Puzzle, SolveOptions, solve};
use serde_json::json;

/// What a line implies on an empty 9x9, once some of its solutions are seen to keep it.
fn implied_by(kind: &str, cells: &str) -> Vec<Constraint> {
    let rule = json!({ "type": kind, "cells": Vec::from_iter(cells.split(' ')) });
    let puzzle: Puzzle =
        serde_json::from_value(json!({ "givens": ".".repeat(81), "rules": [rule] })).unwrap();
    let implied = Vec::from_iter(puzzle.book().implied());
    let workspace = &mut Workspace::new(puzzle.shape(), Strength::Quick);
    let solutions = solve(&puzzle, &SolveOptions { limit: 20, ..Default::default() }).solutions;
    assert_eq!(solutions.len(), 20);
    for (solution, constraint) in solutions.iter().flat_map(|it| implied.iter().map(move |own| (it, own))) {
        let digits = constraint.cells.iter().map(|&cell| solution[cell].unwrap().into()).collect();
        assert!(constraint.narrowed(digits, workspace).is_some(), "{solution}");
    }
    implied
}

#[test]
fn a_between_lines_ends_leave_room_for_the_cells_that_differ() {
    // Three of the four inner cells share a box.
    let [ends] = &implied_by("between", "r1c1 r1c2 r2c2 r3c3 r4c4 r5c5")[..] else {
        panic!("one constraint")
    };
    let partners = ends.as_pair().unwrap().1.from(0).of(DigitSet::between(2, 2));
    assert_eq!(partners, DigitSet::between(6, 9));
    assert!(implied_by("between", "r2c2 r3c3 r4c4 r5c5").is_empty());
}

#[test]
fn equal_sums_are_tied_to_each_other_unless_a_cell_holds_their_sum() {
    let [tie] = &implied_by("zipper", "r1c1 r1c2 r1c3 r2c3 r2c4 r2c5")[..] else { panic!("one constraint") };
    let mut cells = Vec::from_iter(tie.cells.iter().map(ToString::to_string));
    cells.sort_unstable();
    assert_eq!(cells, ["r1c2", "r1c3", "r2c3", "r2c4"]);
    assert!(implied_by("zipper", "r1c1 r1c2 r1c3 r2c3 r2c4").is_empty());
}
