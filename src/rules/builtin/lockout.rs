//! The diamonds of a lockout line are far apart, and lock out every digit from one to the other.
//!
//! ```text
//! <3>---1---9---<7>
//! ```

use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "Lockout line",
    family: Family::Lines,
    summary: "The ends differ by at least the difference, and each inner digit is below both or above both.",
    selection: Selection::line(2, "Trace it from diamond to diamond.").repeating(Repeats::Anywhere),
    fields: &[Field::new("difference", "Difference", Input::Number(Some(|digits| digits / 2)))],
    sample: r#"{"cells": ["r1c1", "r2c2", "r2c3"], "difference": 4}"#,
    meaning,
    technique: Some(Technique::Lockout),
    name: |_| "lockout line".into(),
    sentence: |spec, _| {
        format!(
            "The diamonds of a lockout line differ by at least {}, and the digits on the line are below both or above both.",
            number(spec)
        )
    },
    wording: Wording::failing(
        "no two digits for the diamonds would leave every cell between them a candidate",
    ),
    draw: |spec, _| {
        vec![Line::new(&spec.cells, Hue::Blue).weight(Weight::Thin).ends(End::Diamond, End::Diamond).into()]
    },
    words: &["lockout"],
    fpuzzles: None,
    sudoku_maker: Some(407),
    iss: &[Iss("Lockout", IssForm::Number)],
};

/// It reads the two ends first, and remembers the lower and the higher.
fn meaning(spec: &RuleSpec, _: &Context<'_>) -> Built {
    let (mut line, gap) = (spec.cells.clone(), number(spec));
    line.rotate_right(1);
    let step = move |ends @ [low, high, _]: [i32; 3], place, value: i32| match place {
        0 => Some([value, value, 0]),
        1 => ((value - low).abs() >= gap).then_some([low.min(value), low.max(value), 0]),
        _ => (value < low || value > high).then_some(ends),
    };
    Walk::new(vec![line], vec![[0; 3]], step, |_| true).like(spec).built()
}
