//! At least one of several rules holds, and the solver must find which.

use super::own;
use super::prelude::*;
use crate::rules::Look;
use std::sync::Arc;

pub const DEFINITION: Definition = Definition {
    title: "One of these",
    family: Family::Own,
    summary: "At least one of the rules holds.",
    selection: Selection::none("Choose the rules."),
    fields: &[Field::new("rules", "Rules", Input::Rules), own::NAME, own::SENTENCE, own::LOOK, own::COLOUR],
    sample: r#"{"rules": [{"type": "white-dot", "cells": ["r1c1", "r1c2"]}, {"type": "x", "cells": ["r1c1", "r1c2"]}]}"#,
    meaning: |spec, context| Any(parts(spec, context)?).built(),
    technique: Some(Technique::OwnRule),
    name: |spec| own::name(spec, "choice"),
    sentence: |spec, _| {
        own::sentence(spec, || format!("At least one of these holds: {}.", listed(spec, "or")))
    },
    wording: Wording::failing("none of them could"),
    draw: |spec, _| own::draw(spec, Look::Area),
    words: &[],
    fpuzzles: None,
    sudoku_maker: None,
    iss: &[Iss("Or", IssForm::Block)],
};

/// How deep rules may lie within rules.
const DEEPEST: usize = 12;
const MOST_INNER_RULES: usize = 20_000;
/// A longer list is cut short in a sentence.
const MOST_LISTED: usize = 6;

fn inner(spec: &RuleSpec) -> &[RuleSpec] {
    spec.rules.as_deref().unwrap_or_default()
}

/// How many rules lie within it, unless some lie too deep.
fn count(spec: &RuleSpec, depth: usize) -> Option<usize> {
    inner(spec).iter().map(|rule| Some(1 + count(rule, depth.checked_sub(1)?)?)).sum()
}

/// The meaning of each rule within it.
pub fn parts(spec: &RuleSpec, context: &Context<'_>) -> Result<Vec<Arc<dyn Meaning>>, String> {
    if count(spec, DEEPEST).is_none_or(|count| count > MOST_INNER_RULES) {
        return Err(format!("it may hold at most {MOST_INNER_RULES} rules, at most {DEEPEST} deep"));
    }
    let build = |(index, rule): (usize, &RuleSpec)| {
        let built = match rule.kind {
            RuleKind::Jigsaw | RuleKind::Doublers => {
                Err("it changes other rules, so it cannot lie within one".into())
            }
            _ => rule.build(context),
        };
        built.map_err(|fault| format!("rules[{index}] ({}): {fault}", rule.kind.id()))
    };
    inner(spec).iter().enumerate().map(build).collect()
}

/// The rules within it, each with its cells.
pub fn listed(spec: &RuleSpec, conjunction: &str) -> String {
    let said = |rule: &RuleSpec| match (rule.kind, &rule.named_cells()[..]) {
        (RuleKind::Allowed, cells) => format!("{} is {}", words::and(cells), words::or(rule.digit_set())),
        (RuleKind::AnyOf, _) if rule.name.is_none() => format!("({})", listed(rule, "or")),
        (RuleKind::AllOf, _) if rule.name.is_none() => format!("({})", listed(rule, "and")),
        (kind, []) => format!("the {}", (kind.definition().name)(rule)),
        (kind, [first, .., last]) => format!("the {} from {first} to {last}", (kind.definition().name)(rule)),
        (kind, [only]) => format!("the {} at {only}", (kind.definition().name)(rule)),
    };
    let more = inner(spec).len().checked_sub(MOST_LISTED + 1).map(|more| format!("{} more", more + 1));
    Vec::from_iter(inner(spec).iter().take(MOST_LISTED).map(said).chain(more))
        .join(&format!("; {conjunction} "))
}
