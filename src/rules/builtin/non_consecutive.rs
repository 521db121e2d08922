//! Non-consecutive: digits that share an edge never differ by one.

use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "Non-consecutive",
    family: Family::WholeGrid,
    summary: "Side-by-side digits are never consecutive.",
    selection: Selection::NONE,
    fields: &[],
    sample: "{}",
    meaning: |_, context| Pairs::new(context.shape.side_by_side(), Relation::NotConsecutive).built(),
    technique: Some(Technique::NonConsecutive),
    name: |_| "non-consecutive rule".into(),
    sentence: |_, _| "Side-by-side digits are never consecutive.".into(),
    wording: Wording::USUAL,
    draw: |_, _| Vec::new(),
    words: &["non-consecutive", "kropki"],
    fpuzzles: None,
    sudoku_maker: Some(15),
    iss: &[Iss("AntiConsecutive", IssForm::Switch)],
};
