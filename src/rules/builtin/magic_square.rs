//! In a magic square the digits differ, and every row, column and long diagonal has the same sum.
//!
//! ```text
//! 2 7 6
//! 9 5 1
//! 4 3 8
//! ```

use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "Magic square",
    family: Family::Areas,
    summary: "The cells make a square. Its digits differ, and its rows, columns and two diagonals have one sum.",
    selection: Selection::set(9, "Select a square of cells."),
    fields: &[],
    sample: r#"{"cells": ["r4c4", "r4c5", "r4c6", "r5c4", "r5c5", "r5c6", "r6c4", "r6c5", "r6c6"]}"#,
    meaning,
    technique: Some(Technique::EqualSums),
    name: |_| "magic square".into(),
    sentence: |_, _| {
        "The digits of a magic square differ, and its rows, columns and diagonals all have one sum.".into()
    },
    wording: Wording::USUAL,
    draw: |spec, _| vec![Figure::Area { cells: spec.cells.clone(), hue: Hue::Blue }],
    words: &[],
    fpuzzles: None,
    sudoku_maker: None,
    iss: &[],
};

fn meaning(spec: &RuleSpec, &Context { shape, .. }: &Context<'_>) -> Built {
    let (mut cells, side) = (spec.cells.clone(), spec.cells.len().isqrt());
    cells.sort_unstable();
    let in_place =
        |nth: usize| shape.offset(cells[0], (nth / side) as isize, (nth % side) as isize) == Some(cells[nth]);
    if side * side != cells.len() || !(0..cells.len()).all(in_place) {
        return Err("its cells must make a square".into());
    }
    let starts =
        (0..side).flat_map(|nth| [(nth * side, 1), (nth, side)]).chain([(0, side + 1), (side - 1, side - 1)]);
    let lines: Vec<Vec<Cell>> = starts
        .map(|(start, step)| cells[start..].iter().step_by(step).take(side).copied().collect())
        .collect();
    // Players know the sum when every digit is used, and that in a 3x3 it is three times the centre.
    let digits = shape.digits_of(cells[0]);
    let mut sums = if digits.len() == cells.len() {
        Sums(
            lines
                .iter()
                .map(|line| Sum::new(Sum::weighted(line, 1), i64::from(digits.sum()) / side as i64))
                .collect(),
        )
    } else {
        Sums::equal(&Vec::from_iter(lines.iter().map(Vec::as_slice)))
    };
    if side == 3 {
        sums.0.extend(lines.iter().map(|line| Sum::new(Sum::weighted(line, 1).chain([(cells[4], -3)]), 0)));
        sums.0.extend((digits.len() == 9).then(|| Sum::new([(cells[4], 9)], digits.sum().into())));
    }
    All(vec![Groups::of([cells]).shared(), sums.shared()]).built()
}
