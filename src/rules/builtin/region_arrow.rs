//! In a chaos construction, a digit counts the cells of its region that it sees along some arms. A border blocks the view.

use super::prelude::*;
use super::region_count::{count_runs, less_one};

pub const DEFINITION: Definition = Definition {
    title: "Region arrow",
    family: Family::Layers,
    summary: "The groups are arms from one cell. The digit counts that cell, and each arm's cells until it leaves the region. With no groups, the arms are the cell's row and column.",
    selection: Selection::set(1, "Select the cell that counts.").exactly(),
    fields: &[
        Field::layer(super::chaos::board),
        Field::GROUPS.optional(),
        Field::new("uncounted", "The first cell is not counted", Input::Switch).optional(),
    ],
    sample: r#"{"cells": ["r2c2"], "layer": 0}"#,
    meaning,
    technique: Some(Technique::Connectivity),
    name: |_| "region arrow".into(),
    sentence: |spec, _| {
        format!(
            "A digit with arrows counts the cells of its region that it sees their way, itself included{}.",
            less_one(spec)
        )
    },
    wording: Wording::failing("the count could not come out"),
    draw,
    words: &[],
    fpuzzles: None,
    sudoku_maker: None,
    iss: &[Iss("ChaosArrow", IssForm::ChaosClue)],
};

fn meaning(spec: &RuleSpec, context: &Context<'_>) -> Built {
    let cell = spec.cells[0];
    let ray = |(down, right)| {
        std::iter::successors(Some(cell), |&last| context.shape.offset(last, down, right)).collect()
    };
    let arms = if spec.groups.is_empty() {
        [(-1, 0), (0, 1), (1, 0), (0, -1)].map(ray).into()
    } else {
        spec.groups.clone()
    };
    if arms.iter().any(|arm| arm[0] != arms[0][0]) {
        return Err("its groups must all start at one cell".into());
    }
    count_runs(spec, context, arms[0][0], &Vec::from_iter(arms.iter().map(|arm| &arm[1..])))
}

fn draw(spec: &RuleSpec, _: &Shape) -> Vec<Figure> {
    let arrow = |arm: &Vec<Cell>| {
        Some(Line::new(arm.get(..2)?, Hue::Blue).weight(Weight::Thin).ends(End::Plain, End::Arrowhead).into())
    };
    let glyph = if spec.groups.is_empty() { Glyph::Outward } else { Glyph::Diamond };
    spec.groups
        .iter()
        .filter_map(arrow)
        .chain([Figure::Glyphs { cells: spec.cells.clone(), glyph, hue: Hue::Blue }])
        .collect()
}
