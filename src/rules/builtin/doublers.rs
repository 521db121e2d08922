//! Doublers: one cell of each row, column and box counts twice. A layer gives each cell its multiplier, 1 or 2.
//! Other rules then say for themselves what they make of that, through `Meaning::doubled`.

use super::prelude::*;
use crate::grid::Layer;
use std::sync::Arc;

pub const DEFINITION: Definition = Definition {
    title: "Doublers",
    family: Family::Layers,
    summary: "Each row, column and box has one cell whose layer holds 2, and those cells hold different digits. Their digits count double in cages, arrows and other sums, and in dots, signs, whispers and thermometers.",
    selection: Selection::NONE,
    fields: &[Field::layer(|side| with_overlay(side, "Multiplier", [1, 2]))],
    sample: r#"{"layer": 0}"#,
    meaning,
    technique: Some(Technique::PlacementRule),
    name: |_| "doubler rule".into(),
    sentence: |_, _| {
        "Each row, column and box has one doubler, whose digit counts twice in clues. No two doublers hold the same digit.".into()
    },
    wording: Wording::failing("a row, column, box or digit would have two doublers or none"),
    draw: |_, _| Vec::new(),
    words: &["doubler"],
    fpuzzles: None,
    sudoku_maker: None,
    iss: &[],
};

fn meaning(spec: &RuleSpec, context: &Context<'_>) -> Built {
    let (grid, layer, shape) = (context.grid()?, context.overlay(spec)?, context.shape);
    if layer.digits != DigitSet::range(1, 2) {
        return Err("its layer's digits must be 1 and 2".into());
    }
    let lines =
        (0..grid.rows).map(|row| grid.row(row)).chain((0..grid.columns).map(|column| grid.column(column)));
    let multipliers =
        |house: Vec<Cell>| house.into_iter().map(|cell| layer.cells[shape.place(cell)]).collect();
    let (sets, twice) =
        (lines.chain(context.regions.iter().cloned()).map(multipliers).collect(), DigitSet::range(2, 2));
    let needed = if grid.rows == shape.digits().len() { shape.digits() } else { DigitSet::EMPTY };
    All(vec![
        Counts { sets, quotas: vec![Quota { digits: twice, least: 1, most: 1 }] }.shared(),
        Labelled::new(shape.grid_cells(), &layer.cells, twice, needed).shared(),
    ])
    .built()
}

/// The layer of the puzzle's doublers, if it has any.
pub fn layer<'a>(shape: &'a Shape, specs: &[RuleSpec]) -> Option<&'a Layer> {
    let spec = specs.iter().find(|spec| spec.kind == RuleKind::Doublers)?;
    shape.layers().get(usize::from(spec.layer?)).filter(|layer| layer.cells.len() == shape.grid_cells().len())
}

/// What a rule means among the puzzle's doublers. One that is made of other rules has had this done to each.
pub fn apply(spec: &RuleSpec, meaning: Arc<dyn Meaning>, context: &Context<'_>) -> Built {
    let Some(layer) = context.doublers.filter(|_| spec.rules.is_none()) else { return Ok(meaning) };
    match meaning.doubled(&|cell| layer.cells.get(context.shape.place(cell)).copied()) {
        Doubled::Unchanged => Ok(meaning),
        Doubled::Into(doubled) => Ok(doubled),
        Doubled::Undefined => {
            Err("it cannot share a puzzle with doublers, for it has no meaning for a doubled digit".into())
        }
    }
}
