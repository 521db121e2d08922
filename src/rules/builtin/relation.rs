//! A setter's own relation between two digits, `a` and `b`: an expression such as `abs(a - b) >= 4`, or a table of the
//! pairs that are allowed.

use super::own;
use super::prelude::*;
use crate::rules::Look;
use crate::rules::Pairing;
use crate::rules::languages::Expression;

pub const DEFINITION: Definition = Definition {
    title: "Relation",
    family: Family::Own,
    summary: "Each pair of digits `a`, `b` meets the expression, or is in the table. With `sides` and no cells, it binds the whole grid.",
    selection: Selection::line(0, "Trace the line, or select the cells.").repeating(Repeats::Apart),
    fields: &[
        Field::new("expression", "Relation of a and b", Input::Text("abs(a - b) >= 4")).optional(),
        Field::new("table", "Allowed pairs", Input::Json).optional(),
        Field::new(
            "pairs",
            "Between",
            Input::Choice(&[
                ("neighbours", "Each cell and the next"),
                ("all", "Every two cells"),
                ("sides", "Cells side by side"),
            ]),
        )
        .optional(),
        own::NAME,
        own::SENTENCE,
        own::LOOK,
        own::COLOUR,
    ],
    sample: r#"{"cells": ["r1c1", "r2c2", "r2c3"], "expression": "abs(a - b) >= 4"}"#,
    meaning,
    technique: Some(Technique::OwnRule),
    name: |spec| own::name(spec, "relation"),
    sentence: |spec, _| own::sentence(spec, || sentence(spec)),
    wording: Wording::USUAL,
    draw: |spec, _| {
        own::draw(
            spec,
            if spec.pairs.is_none_or(|pairs| pairs == Pairing::Neighbours) { Look::Line } else { Look::Area },
        )
    },
    words: &[],
    fpuzzles: None,
    sudoku_maker: None,
    iss: &[
        Iss("Pair", IssForm::Table),
        Iss("PairX", IssForm::Table),
        Iss("Binary", IssForm::Table),
        Iss("BinaryX", IssForm::Table),
    ],
};

/// Every two of so many cells make as many pairs as a line can.
const MOST_FOR_ALL_PAIRS: usize = 128;

fn meaning(spec: &RuleSpec, context: &Context<'_>) -> Built {
    let shape = context.shape;
    let test = match (&spec.expression, &spec.table) {
        (Some(text), None) => {
            let condition = Expression::parse(text, 2)?;
            context.pairs(condition.size(), |a, b| condition.truth(&[a.into(), b.into()]) == Some(true))?
        }
        (None, Some(table)) => {
            let mut partners = [DigitSet::EMPTY; Digit::SLOTS];
            table.iter().for_each(|&[a, b]| partners[a.slot()].insert(b));
            PairTest::Listed(partners)
        }
        _ => return Err("it needs either an \"expression\" or a \"table\"".into()),
    };
    let cells = &spec.cells;
    if spec.pairs.is_some_and(|pairs| pairs != Pairing::Neighbours) {
        context.spend(cells.len().pow(2))?;
    }
    let every_two =
        (0..cells.len()).flat_map(|nth| cells[nth + 1..].iter().map(move |&later| [cells[nth], later]));
    match (spec.pairs.unwrap_or(Pairing::Neighbours), cells.len()) {
        (Pairing::Sides, 0) => Pairs::new(shape.side_by_side(), test).built(),
        (_, count @ (0 | 1)) => Err(format!("it needs at least 2 cells, and has {count}")),
        (Pairing::Neighbours, _) => Pairs::along(cells, test).built(),
        (Pairing::Sides, _) => {
            Pairs::new(every_two.filter(|&[a, b]| shape.neighbours(a).any(|other| other == b)), test).built()
        }
        (Pairing::All, ..=MOST_FOR_ALL_PAIRS) => Pairs::new(every_two, test).built(),
        (Pairing::All, _) => Err(format!("it may relate every two of {MOST_FOR_ALL_PAIRS} cells at most")),
    }
}

fn sentence(spec: &RuleSpec) -> String {
    let which = match spec.pairs {
        Some(Pairing::All) => "Every two digits",
        Some(Pairing::Sides) => "Side-by-side digits",
        _ => "Neighbouring digits",
    };
    let name = own::name(spec, "relation");
    match &spec.expression {
        Some(text) => format!("{which} a and b of the {name} have {}.", text.trim()),
        None => format!("{which} of the {name} are a pair that its table allows."),
    }
}
