//! The negative XV rule: where there is no X or V, neither would fit.

use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "All X and V given",
    family: Family::WholeGrid,
    summary: "No side-by-side pair without an X or V adds up to 10 or 5.",
    selection: Selection::NONE,
    fields: &[],
    sample: "{}",
    meaning: |_, context| Pairs::unmarked(context, &[RuleKind::X, RuleKind::V], Relation::NoXv).built(),
    technique: Some(Technique::XvPair),
    name: |_| "rule that every X and V is given".into(),
    sentence: |_, _| "Side-by-side digits with no X or V never add up to 10 or 5.".into(),
    wording: Wording::USUAL,
    draw: |_, _| Vec::new(),
    words: &[],
    fpuzzles: None,
    sudoku_maker: None,
    iss: &[Iss("StrictXV", IssForm::Switch)],
};
