//! Several rules all hold: one case of an `any-of`, or a few rules under one name.

use super::any_of::{listed, parts};
use super::own;
use super::prelude::*;
use crate::rules::Look;

pub const DEFINITION: Definition = Definition {
    title: "All of these",
    family: Family::Own,
    summary: "Every one of the rules holds.",
    selection: Selection::none("Choose the rules."),
    fields: &[Field::new("rules", "Rules", Input::Rules), own::NAME, own::SENTENCE, own::LOOK, own::COLOUR],
    sample: r#"{"rules": [{"type": "white-dot", "cells": ["r1c1", "r1c2"]}, {"type": "x", "cells": ["r1c1", "r2c1"]}]}"#,
    meaning: |spec, context| All(parts(spec, context)?).built(),
    technique: Some(Technique::OwnRule),
    name: |spec| own::name(spec, "set of rules"),
    sentence: |spec, _| own::sentence(spec, || format!("All of these hold: {}.", listed(spec, "and"))),
    wording: Wording::USUAL,
    draw: |spec, _| own::draw(spec, Look::Area),
    words: &[],
    fpuzzles: None,
    sudoku_maker: None,
    iss: &[Iss("And", IssForm::Block)],
};
