//! A sum line can be cut into runs that each add up to its sum. With 10:
//!
//! ```text
//! 3---7-|-1---5---4
//! ```

use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "Sum line",
    family: Family::Lines,
    summary: "The line can be cut into runs that each add up to the sum. On a loop, a run may cross the join.",
    selection: Selection::line(1, "Trace the line.").repeating(Repeats::Closing),
    fields: &[Field::new("sum", "Sum", Input::Number(Some(|digits| digits + 1)))],
    sample: r#"{"cells": ["r1c1", "r2c2", "r2c3"], "sum": 10}"#,
    meaning,
    technique: Some(Technique::SumLine),
    name: |spec| numbered(spec.sum, "line"),
    sentence: |spec, _| format!("A sum line can be cut into runs that each add up to {}.", number(spec)),
    wording: Wording::failing("however the line were cut, some run would miss the sum"),
    draw: |spec, _| vec![Line::new(&spec.cells, Hue::Grey).pattern(Pattern::DashDot).into()],
    words: &[],
    fpuzzles: None,
    sudoku_maker: None,
    iss: &[Iss("SumLine", IssForm::SumLine)],
};

const LARGEST_SUM: i32 = 136;

/// It remembers the sum of the run so far, what the first run carried over from the end of a loop, and whether any
/// run is complete.
fn meaning(spec: &RuleSpec, _: &Context<'_>) -> Built {
    let sum = number(spec);
    if !(1..=LARGEST_SUM).contains(&sum) {
        return Err(format!("its sum must be from 1 to {LARGEST_SUM}, not {sum}"));
    }
    let starts = (0..if spec.is_loop() { sum } else { 1 }).map(|carried| [carried, carried, 0]).collect();
    let step = move |[run, carried, any]: [i32; 3], _, value| match run + value {
        run if run == sum => Some([0, carried, 1]),
        run => (run < sum).then_some([run, carried, any]),
    };
    Walk::new(vec![spec.line().to_vec()], starts, step, |[run, carried, any]| run == carried && any == 1)
        .built()
}
