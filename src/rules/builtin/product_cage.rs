//! The digits of a product cage multiply to its number.
//!
//! ```text
//! +-×24--------+
//! |  1   4   6 |
//! +------------+
//! ```

use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "Product cage",
    family: Family::Areas,
    summary: "The digits multiply to the product. They differ, unless `repeats` is true.",
    selection: Selection::set(1, "Select the cage."),
    fields: &[
        Field::new("product", "Product", Input::Number(None)),
        Field::new("repeats", "Digits may repeat", Input::Switch).optional(),
    ],
    sample: r#"{"cells": ["r1c1", "r1c2", "r2c1"], "product": 24}"#,
    meaning,
    technique: Some(Technique::DigitSets),
    name: |spec| format!("×{} cage", product(spec)),
    sentence: |spec, _| {
        let repeats = if spec.repeats == Some(true) { "may repeat" } else { "differ" };
        format!("The digits in a cage marked × multiply to its number, and {repeats}.")
    },
    wording: Wording::failing("the other cells could not make up the product"),
    draw: |spec, _| vec![Figure::Cage { cells: spec.cells.clone(), label: format!("×{}", product(spec)) }],
    words: &["killer"],
    fpuzzles: None,
    sudoku_maker: None,
    iss: &[],
};

fn product(spec: &RuleSpec) -> u32 {
    spec.product.unwrap_or_default()
}

/// What the digits still to come must multiply to, after this one. A product of 0 waits for a zero, and then
/// any digit will do.
fn left_after(left: u32, value: i32, product: u32) -> Option<u32> {
    match (product, value.unsigned_abs()) {
        (0, 0) => Some(1),
        (0, _) => Some(left),
        (_, factor) => left.checked_div(factor).filter(|_| left.is_multiple_of(factor)),
    }
}

fn meaning(spec: &RuleSpec, context: &Context<'_>) -> Built {
    let (product, count) = (product(spec), spec.cells.len());
    if spec.repeats == Some(true) {
        let step = move |[left, ..]: [i32; 3], _, value| {
            Some([left_after(left.cast_unsigned(), value, product)?.cast_signed(), 0, 0])
        };
        return Walk::new(
            vec![spec.cells.clone()],
            vec![[product.cast_signed(), 0, 0]],
            step,
            |[left, ..]| left == 1,
        )
        .built();
    }
    let test = move |set: DigitSet| {
        let left = set.iter().try_fold(product, |left, digit| left_after(left, digit.value(), product));
        left.is_some_and(|left| left == 1 || set.len() < count)
    };
    Sets::new(&spec.cells, context.shape, test).built()
}
