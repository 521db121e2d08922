//! The cells that hold some digits form one area: in the grid itself, or in a layer, which is how shading is connected.

use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "Connected area",
    family: Family::Layers,
    summary: "The cells of the grid, or of the layer, that hold one of the digits form one area, joined side by side. It is not empty, and has the size if there is one.",
    selection: Selection::NONE,
    fields: &[
        Field::DIGITS,
        Field::layer(|side| with_overlay(side, "Shading", [0, 1])).optional(),
        Field::new("size", "Size", Input::Number(None)).optional(),
    ],
    sample: r#"{"digits": [1], "layer": 0}"#,
    meaning: |spec, context| {
        let cells =
            if spec.layer.is_some() { &context.layer(spec)?.cells } else { context.shape.grid_cells() };
        Area::new(context.shape, cells, spec.digit_set(), spec.size.map(usize::from)).built()
    },
    technique: Some(Technique::Connectivity),
    name: |_| "connected area".into(),
    sentence,
    wording: Wording::USUAL,
    draw: |_, _| Vec::new(),
    words: &[],
    fpuzzles: None,
    sudoku_maker: None,
    iss: &[Iss("ConnectedValues", IssForm::Connected)],
};

fn sentence(spec: &RuleSpec, shape: &Shape) -> String {
    let place = match spec.layer.and_then(|layer| shape.layers().get(usize::from(layer))) {
        Some(layer) if layer.label.is_empty() => " of their layer".into(),
        Some(layer) => format!(" of {}", layer.label),
        None => String::new(),
    };
    let size = spec.size.map(|size| format!(" of {size} cells")).unwrap_or_default();
    format!("The cells{place} that hold {} form one connected area{size}.", words::or(spec.digit_set()))
}
