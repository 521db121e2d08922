//! An indexing cell says where in its row the number of its own column stands, as in 159 Sudoku; or the same down
//! its column.
//!
//! ```text
//! [4] .  .  1  .      The 4 in column 1 puts the 1 in column 4.
//! ```

use super::prelude::*;
use crate::rules::Axis;
use std::sync::Arc;

pub const DEFINITION: Definition = Definition {
    title: "Indexing cells",
    family: Family::Cells,
    summary: "Along a row, a digit `v` in column `c` puts `c` in column `v`. Along a column, the same with rows.",
    selection: Selection::set(1, "Select the cells."),
    fields: &[Field::new(
        "along",
        "Along",
        Input::Choice(&[("row", "Indexes its row"), ("column", "Indexes its column")]),
    )],
    sample: r#"{"cells": ["r1c1", "r2c1"], "along": "row"}"#,
    meaning,
    technique: Some(Technique::Indexing),
    name: |_| "indexing cell".into(),
    sentence: |spec, _| {
        let [own, across] = if is_along_a_row(spec) { ["row", "column"] } else { ["column", "row"] };
        format!(
            "An indexing cell names the {across} in which its {own} has the number of the cell's own {across}."
        )
    },
    wording: Wording::USUAL,
    draw: |spec, _| {
        vec![Figure::Area {
            cells: spec.cells.clone(),
            hue: if is_along_a_row(spec) { Hue::Red } else { Hue::Teal },
        }]
    },
    words: &[],
    fpuzzles: None,
    sudoku_maker: None,
    iss: &[Iss("Indexing", IssForm::Indexing)],
};

fn is_along_a_row(spec: &RuleSpec) -> bool {
    spec.along == Some(Axis::Row)
}

fn meaning(spec: &RuleSpec, context: &Context<'_>) -> Built {
    let (grid, mut parts) = (context.grid()?, Vec::new());
    for &cell in &spec.cells {
        let [row, column] =
            [Cell::row, Cell::column].map(|along| along(cell).wrapping_sub(along(grid.corner)));
        if row >= grid.rows || column >= grid.columns {
            return Err(format!("{cell} is not in the grid"));
        }
        let (line, own) =
            if is_along_a_row(spec) { (grid.row(row), column) } else { (grid.column(column), row) };
        context.spend(line.len() * context.shape.every_digit().len().pow(2))?;
        parts.extend(points_at(cell, &line, own as i32 + 1, context.shape));
    }
    All(parts).built()
}

/// The digit of the pointer counts along a line, whose digits differ, to the cell that holds this value.
pub fn points_at(pointer: Cell, line: &[Cell], value: i32, shape: &Shape) -> Vec<Arc<dyn Meaning>> {
    let pair = |(place, &cell)| {
        let test = PairTest::on(shape, |count, digit| (count.value() == place) == (digit.value() == value));
        Pairs::along(&[pointer, cell], test).shared()
    };
    let places = DigitSet::between(1, line.len() as i32);
    let on_the_line = (places != shape.digits()).then(|| Digits::new(&[pointer], places).shared());
    (1..).zip(line).map(pair).chain(on_the_line).collect()
}
