//! Some cells form one closed loop, which neither branches nor touches itself along a side. A layer marks them.
//!
//! ```text
//! 1 1 1 0
//! 1 0 1 1
//! 1 0 0 1
//! 1 1 1 1
//! ```

use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "Closed loop",
    family: Family::Layers,
    summary: "The cells that hold their layer's highest digit form one loop, in which each has exactly two neighbours.",
    selection: Selection::NONE,
    fields: &[Field::layer(|side| with_overlay(side, "Loop", [0, 1]))],
    sample: r#"{"layer": 0}"#,
    meaning,
    technique: Some(Technique::Connectivity),
    name: |_| "loop".into(),
    sentence: |_, _| {
        "The marked cells form one closed loop, in which each shares a side with exactly two others.".into()
    },
    wording: Wording::failing("a cell of the loop would not have exactly two neighbours on it"),
    draw: |_, _| Vec::new(),
    words: &[],
    fpuzzles: None,
    sudoku_maker: None,
    iss: &[],
};

fn meaning(spec: &RuleSpec, context: &Context<'_>) -> Built {
    let (layer, shape) = (context.layer(spec)?, context.shape);
    let on = layer.digits.highest();
    let passes_through = |&cell: &Cell| {
        let two = Counts {
            sets: vec![shape.neighbours(cell).collect()],
            quotas: vec![Quota { digits: on, least: 2, most: 2 }],
        };
        Any(vec![Digits::new(&[cell], layer.digits - on).shared(), two.shared()]).shared()
    };
    All(layer
        .cells
        .iter()
        .map(passes_through)
        .chain([Area::new(shape, &layer.cells, on, None).shared()])
        .collect())
    .built()
}
