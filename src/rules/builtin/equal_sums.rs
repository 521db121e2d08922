//! Some groups of cells all have the same sum.

use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "Equal sums",
    family: Family::Areas,
    summary: "The groups all have the same sum. Digits may repeat.",
    selection: Selection::none("Select each group in turn."),
    fields: &[Field::GROUPS],
    sample: r#"{"groups": [["r1c1", "r1c2"], ["r5c4", "r5c5"]]}"#,
    meaning: |spec, _| match spec.groups.len() {
        0 | 1 => Err("it needs at least two groups".into()),
        _ => Sums::equal(&Vec::from_iter(spec.groups.iter().map(Vec::as_slice))).built(),
    },
    technique: Some(Technique::EqualSums),
    name: |_| "group of equal sums".into(),
    sentence: |_, _| "Cages marked ≡ all have the same sum, and their digits may repeat.".into(),
    wording: Wording::USUAL,
    draw: |spec, _| {
        spec.groups.iter().map(|cells| Figure::Cage { cells: cells.clone(), label: "≡".into() }).collect()
    },
    words: &[],
    fpuzzles: None,
    sudoku_maker: None,
    iss: &[Iss("EqualSum", IssForm::Groups)],
};
