//! Digits are the heights of buildings, and a clue counts those that no taller one hides.
//!
//! ```text
//! 3 |  2  6  1  4  9  5 ...      It sees the 2, the 6 and the 9.
//! ```

use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "Skyscraper",
    family: Family::Outside,
    summary: "The clue counts the digits that are larger than all before them. The cells are a whole row or column, from the clue.",
    selection: Selection::straight("Select two cells of a row or column, starting from the clue's side."),
    fields: &[Field::CLUE],
    sample: r#"{"cells": ["r1c1", "r1c2", "r1c3", "r1c4", "r1c5", "r1c6", "r1c7", "r1c8", "r1c9"], "clue": 3}"#,
    meaning,
    technique: Some(Technique::Visibility),
    name: |spec| numbered(spec.clue, "skyscraper clue"),
    sentence: |_, _| {
        "A skyscraper clue counts the digits that can be seen from its side, where a larger digit hides the smaller ones behind it.".into()
    },
    wording: Wording::failing("too many or too few would be seen, whatever the others were").because(reason),
    draw: |spec, _| outside(spec, Frame::Square),
    words: &[],
    fpuzzles: None,
    sudoku_maker: Some(503),
    iss: &[Iss("Skyscraper", IssForm::Outside)],
};

/// It remembers the tallest so far, and how many have been seen. Since the digits differ, none equals the tallest,
/// and the tallest has all the others so far below it.
fn meaning(spec: &RuleSpec, context: &Context<'_>) -> Built {
    context.check_whole_line(&spec.cells)?;
    let (clue, lowest) = (number(spec), context.shape.digits().lowest().sum());
    let step = move |[tallest, seen, _]: [i32; 3], place: usize, value: i32| {
        let next @ [top, count, _] = [tallest.max(value), seen + i32::from(value > tallest), 0];
        ((value != tallest || place == 0) && top >= lowest + place as i32 && count <= clue).then_some(next)
    };
    Walk::new(vec![spec.cells.clone()], vec![[0; 3]], step, move |[_, seen, _]| seen == clue)
        .like(spec)
        .built()
}

fn reason(spec: &RuleSpec, &Narrowed { name, left, .. }: &Narrowed<'_>) -> String {
    let top = left.digits_in(&spec.cells).last().unwrap_or(Digit::ZERO);
    let places = words::or(left.places(top, spec.cells[..].into()));
    format!(
        "For {name}, exactly {} must be seen. Nothing is seen behind the {}, which can stand in {places}.",
        number(spec),
        top.symbol()
    )
}
