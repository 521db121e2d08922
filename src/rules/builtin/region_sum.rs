//! A region-sum line has the same sum in each box that it passes through.
//!
//! ```text
//! 2---5-|-7-|-3---4
//! ```

use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "Region sum line",
    family: Family::Lines,
    summary: "Each stretch within one box or region has the same sum.",
    selection: Selection::line(2, "Trace the line.").repeating(Repeats::Closing),
    fields: &[],
    sample: r#"{"cells": ["r1c2", "r1c3", "r1c4"]}"#,
    meaning,
    technique: Some(Technique::RegionSum),
    name: |_| "region-sum line".into(),
    sentence: |_, _| "Each stretch of a region-sum line within one box has the same sum.".into(),
    wording: Wording::USUAL,
    draw: |spec, _| vec![Line::new(&spec.cells, Hue::Blue).pattern(Pattern::Dotted).into()],
    words: &[],
    fpuzzles: Fpuzzles::drawn("regionsumline", Entries::Lines, "#2ECBFF"),
    sudoku_maker: Some(404),
    iss: &[Iss("RegionSumLine", IssForm::RegionSum)],
};

fn meaning(spec: &RuleSpec, &Context { shape, regions, .. }: &Context<'_>) -> Built {
    if regions.is_empty() {
        return Err(format!("it needs boxes or regions, and this {shape} board has none"));
    }
    let together = |a: &Cell, b: &Cell| regions.iter().any(|region| region.contains(a) && region.contains(b));
    let mut line = spec.line().to_vec();
    // A loop is read from a border, so that its two ends make one stretch.
    if let Some(border) = line.windows(2).position(|pair| spec.is_loop() && !together(&pair[0], &pair[1])) {
        line.rotate_left(border + 1);
    }
    Sums::equal(&Vec::from_iter(line.chunk_by(together))).built()
}
