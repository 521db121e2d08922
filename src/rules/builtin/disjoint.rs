//! Disjoint groups: the top left cells of all the boxes differ, and so on for each place in a box.

use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "Disjoint groups",
    family: Family::WholeGrid,
    summary: "Cells at the same place in their boxes differ. It needs boxes.",
    selection: Selection::NONE,
    fields: &[],
    sample: "{}",
    meaning,
    technique: None,
    name: |_| "disjoint rule".into(),
    sentence: |_, _| "Cells at the same place in their boxes hold different digits.".into(),
    wording: Wording { house: Some("disjoint group"), ..Wording::USUAL },
    draw: |_, _| Vec::new(),
    words: &[],
    fpuzzles: Fpuzzles::field("disjointgroups", Entries::Switch),
    sudoku_maker: Some(14),
    iss: &[Iss("DisjointSets", IssForm::Switch)],
};

fn meaning(_: &RuleSpec, &Context { shape, .. }: &Context<'_>) -> Built {
    let mut groups: Vec<Vec<Cell>> = Vec::new();
    for boxes in shape.grids().iter().map(|grid| grid.boxes()) {
        let places = 0..boxes.first().map_or(0, Vec::len);
        groups.extend(places.map(|place| boxes.iter().map(|cells| cells[place]).collect()));
    }
    if groups.is_empty() {
        return Err(format!("it needs boxes, and a {shape} board has none"));
    }
    Groups::of(groups).built()
}
