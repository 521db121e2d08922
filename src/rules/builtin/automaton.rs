//! A setter's own finite automaton, which must accept the digits of a line. Programs write these, for rules that have no
//! simpler form.

use super::own;
use super::prelude::*;
use crate::rules::Look;
use crate::rules::languages::Indexed;

pub const DEFINITION: Definition = Definition {
    title: "Automaton",
    family: Family::Own,
    summary: "The machine accepts the digits of the cells, or of each of the groups, in order. It reads a break after each number of cells in `breaks`.",
    selection: Selection::line(0, "Trace the line from its start.").repeating(Repeats::Anywhere),
    fields: &[
        Field::new("machine", "Machine", Input::Json),
        Field::GROUPS.optional(),
        Field::new("breaks", "Breaks", Input::Numbers).optional(),
        own::NAME,
        own::SENTENCE,
        own::LOOK,
        own::COLOUR,
    ],
    sample: r#"{"cells": ["r1c1", "r2c2", "r2c3"], "machine": {"starts": [0], "accepts": [1], "moves": [[0, [1, 3], 1], [0, [2, 4], 0], [1, [1, 3], 0], [1, [2, 4], 1]]}}"#,
    meaning,
    technique: Some(Technique::OwnRule),
    name: |spec| own::name(spec, "automaton line"),
    sentence: |spec, _| {
        own::sentence(spec, || {
            format!(
                "Read in order, the digits of the {} are ones that its machine accepts.",
                own::name(spec, "automaton line")
            )
        })
    },
    wording: Wording::failing("no way to fill the rest would be accepted"),
    draw: |spec, _| own::draw(spec, Look::Bulb),
    words: &[],
    fpuzzles: None,
    sudoku_maker: None,
    iss: &[Iss("NFA", IssForm::Machine)],
};

const MOST_BREAKS: usize = 64;

fn meaning(spec: &RuleSpec, context: &Context<'_>) -> Built {
    let lines: Vec<_> = own::lines(spec).map(<[Cell]>::to_vec).collect();
    let (Some(shortest), Some(machine)) = (lines.iter().map(Vec::len).min(), &spec.machine) else {
        return Err("it needs \"cells\" or \"groups\"".into());
    };
    if spec.breaks.len() > MOST_BREAKS {
        return Err(format!("it may have at most {MOST_BREAKS} breaks"));
    }
    if let Some(place) = spec.breaks.iter().find(|&&place| usize::from(place) > shortest) {
        return Err(format!("it has a break after {place} cells, on a line of {shortest}"));
    }
    context.spend(machine.work())?;
    Walk::by(lines, Indexed::new(machine, &spec.breaks)?).like(spec).built()
}
