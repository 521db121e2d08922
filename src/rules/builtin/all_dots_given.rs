//! The negative Kropki rule: where there is no dot, none would fit. A dot of either colour exempts its pair.

use super::prelude::*;
use crate::rules::Dot;

pub const DEFINITION: Definition = Definition {
    title: "All dots given",
    family: Family::WholeGrid,
    summary: "No side-by-side pair without a dot qualifies for one, or for one of the colour chosen.",
    selection: Selection::NONE,
    fields: &[Field::new(
        "only",
        "Colour",
        Input::Choice(&[("white", "All white dots given"), ("black", "All black dots given")]),
    )
    .optional()],
    sample: "{}",
    meaning: |spec, context| {
        Pairs::unmarked(context, &[RuleKind::WhiteDot, RuleKind::BlackDot], asked(spec).0).built()
    },
    technique: Some(Technique::KropkiDot),
    name: |_| "rule that all dots are given".into(),
    sentence: |spec, _| asked(spec).1.into(),
    wording: Wording::USUAL,
    draw: |_, _| Vec::new(),
    words: &["non-consecutive", "kropki"],
    fpuzzles: None,
    sudoku_maker: None,
    iss: &[Iss("StrictKropki", IssForm::Switch)],
};

fn asked(spec: &RuleSpec) -> (Relation, &'static str) {
    match spec.only {
        Some(Dot::White) => {
            (Relation::NotConsecutive, "Side-by-side digits with no dot are never consecutive.")
        }
        Some(Dot::Black) => {
            (Relation::NotDouble, "Of side-by-side digits with no dot, neither is twice the other.")
        }
        None => (
            Relation::NoDot,
            "Side-by-side digits with no dot are not consecutive, nor is one twice the other.",
        ),
    }
}
