//! A hidden skyscraper clue is the first digit that a taller one hides.
//!
//! ```text
//! 1 |  2  6  1  4  9  5 ...
//! ```

use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "Hidden skyscraper",
    family: Family::Outside,
    summary: "The clue is the first digit that is smaller than one before it. The cells are a whole row or column, from the clue.",
    selection: Selection::straight("Select two cells of a row or column, starting from the clue's side."),
    fields: &[Field::CLUE],
    sample: r#"{"cells": ["r1c1", "r1c2", "r1c3", "r1c4", "r1c5", "r1c6", "r1c7", "r1c8", "r1c9"], "clue": 3}"#,
    meaning,
    technique: Some(Technique::Visibility),
    name: |spec| numbered(spec.clue, "hidden skyscraper clue"),
    sentence: |_, _| {
        "A hidden skyscraper clue is the first digit, from its side, that is smaller than one before it."
            .into()
    },
    wording: Wording::failing("the digits could not rise all the way to one that hides the clue's"),
    draw: |spec, _| outside(spec, Frame::Diamond),
    words: &[],
    fpuzzles: None,
    sudoku_maker: None,
    iss: &[Iss("HiddenSkyscraper", IssForm::Outside)],
};

/// It remembers the tallest so far, until the clue's digit has been hidden. That digit stands nowhere else.
fn meaning(spec: &RuleSpec, context: &Context<'_>) -> Built {
    const DONE: [i32; 3] = [0, 1, 0];
    context.check_whole_line(&spec.cells)?;
    let clue = number(spec);
    let step = move |state @ [tallest, ..]: [i32; 3], _, value| match (state == DONE, value == clue) {
        (true, is_clue) => (!is_clue).then_some(DONE),
        (false, true) => (value < tallest).then_some(DONE),
        (false, false) => (value > tallest).then_some([value, 0, 0]),
    };
    Walk::new(vec![spec.cells.clone()], vec![[-1, 0, 0]], step, |state| state == DONE).like(spec).built()
}
