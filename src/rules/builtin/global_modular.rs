//! Global modularity: every 2x2 block has all three remainders on division by 3.

use super::global_entropy::blocks;
use super::modular::remainders;
use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "Global modular",
    family: Family::WholeGrid,
    summary: "Every 2x2 block has all three remainders on division by 3.",
    selection: Selection::NONE,
    fields: &[],
    sample: "{}",
    meaning: |_, context| Counts::of_each(blocks(context.shape), &remainders(3)).built(),
    technique: Some(Technique::DigitClasses),
    name: |_| "global modular rule".into(),
    sentence: |_, _| "Every 2x2 block has all three remainders on division by 3.".into(),
    wording: Wording::failing("the block would lack a remainder"),
    draw: |_, _| Vec::new(),
    words: &[],
    fpuzzles: None,
    sudoku_maker: None,
    iss: &[Iss("GlobalMod", IssForm::Switch)],
};
