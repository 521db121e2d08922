//! A setter's own pattern along a line, as a regular expression over digits: `[13579]+2.*`.

use super::own;
use super::prelude::*;
use crate::rules::Look;
use crate::rules::languages::{Indexed, machine_of};

pub const DEFINITION: Definition = Definition {
    title: "Pattern",
    family: Family::Own,
    summary: "The digits, in order, match the regular expression from end to end.",
    selection: Selection::line(1, "Trace the line from its start.").repeating(Repeats::Anywhere),
    fields: &[
        Field::new("pattern", "Pattern", Input::Text("[13]+2.*")),
        own::NAME,
        own::SENTENCE,
        own::LOOK,
        own::COLOUR,
    ],
    sample: r#"{"cells": ["r1c1", "r2c2", "r2c3"], "pattern": "[13]+2.*"}"#,
    meaning: |spec, context| {
        let machine = machine_of(spec.pattern.as_deref().unwrap_or_default(), context.shape.every_digit())?;
        context.spend(machine.work())?;
        Walk::by(vec![spec.cells.clone()], Indexed::new(&machine, &[])?).like(spec).built()
    },
    technique: Some(Technique::OwnRule),
    name: |spec| own::name(spec, "pattern line"),
    sentence: |spec, _| {
        own::sentence(spec, || {
            format!(
                "Read from its bulb, the line matches {}.",
                spec.pattern.as_deref().unwrap_or_default().trim()
            )
        })
    },
    wording: Wording::failing("the line could not match"),
    draw: |spec, _| own::draw(spec, Look::Bulb),
    words: &[],
    fpuzzles: None,
    sudoku_maker: None,
    iss: &[Iss("Regex", IssForm::Regex)],
};
