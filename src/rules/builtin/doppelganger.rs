//! Doppelgänger: the digits run from 0, so that each row, column and box lacks one. A layer holds what they lack: first
//! the rows, then the columns, then the boxes.

use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "Doppelgänger",
    family: Family::Layers,
    summary: "Digits run from 0 to the side. Each row, column and box has a 0, and lacks the digit that the layer gives it. No two of a kind lack the same digit, nor do two that meet at a 0.",
    selection: Selection::NONE,
    fields: &[Field::layer(board)],
    sample: r#"{"layer": 0}"#,
    meaning,
    technique: Some(Technique::PlacementRule),
    name: |_| "Doppelgänger rule".into(),
    sentence: |_, _| {
        "Each row, column and box has a 0 and lacks one other digit. No two of a kind lack the same one, nor do two that meet at a 0.".into()
    },
    wording: Wording::failing("two that meet at a 0 would lack the same digit"),
    draw: |_, _| Vec::new(),
    words: &[],
    fpuzzles: None,
    sudoku_maker: None,
    iss: &[Iss("Doppelganger", IssForm::Doppelganger)],
};

fn board(side: u8) -> ShapeSpec {
    let kinds =
        if crate::grid::Size::new(side.into()).and_then(|size| size.box_shape()).is_some() { 3 } else { 2 };
    let layer = LayerSpec { label: "Lacking".into(), ..LayerSpec::new(kinds * u16::from(side)) };
    let digits = Digit::new(side.into()).map(|highest| [Digit::ZERO, highest]);
    ShapeSpec { digits, layers: vec![layer], ..ShapeSpec::new(side, side) }
}

fn meaning(spec: &RuleSpec, context: &Context<'_>) -> Built {
    let (grid, layer) = (context.grid()?, context.layer(spec)?);
    let side = grid.rows;
    if grid.columns != side || context.shape.digits() != DigitSet::range(0, side as i32) {
        return Err("it needs a square grid whose digits run from 0 to its side".into());
    }
    let lines = (0..side).map(|row| grid.row(row)).chain((0..side).map(|column| grid.column(column)));
    let houses: Vec<Vec<Cell>> = lines.chain(context.regions.iter().cloned()).collect();
    if layer.cells.len() != houses.len() || !houses.len().is_multiple_of(side) {
        return Err(format!("its layer needs {} cells: one for each row, column and box", houses.len()));
    }
    let with_lack = houses.iter().zip(&layer.cells).map(|(house, &lack)| [&house[..], &[lack]].concat());
    let mut parts = vec![
        Digits::marked(&layer.cells, DigitSet::between(1, side as i32)).shared(),
        Groups::of(with_lack.chain(layer.cells.chunks(side).map(<[Cell]>::to_vec))).shared(),
    ];
    for cell in grid.cells() {
        let lacks =
            houses.iter().zip(&layer.cells).filter(|(house, _)| house.contains(&cell)).map(|(_, &lack)| lack);
        parts.push(Any(vec![Digits::except(cell, 0).shared(), Groups::of([lacks]).shared()]).shared());
    }
    All(parts).built()
}
