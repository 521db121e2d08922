//! Any three cells in a row on an entropic line hold a low, a middle and a high digit.
//!
//! ```text
//! 1---8---5---2---9
//! ```

use super::modular::cycle;
use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "Entropic line",
    family: Family::Lines,
    summary: "Any three cells in a row hold one digit from each third of the range, such as 123, 456 and 789.",
    selection: Selection::line(2, "Trace the line.").repeating(Repeats::Apart),
    fields: &[],
    sample: r#"{"cells": ["r1c1", "r2c2", "r2c3"]}"#,
    meaning: |spec, context| cycle(&spec.cells, &thirds(context.shape)?, context.shape),
    technique: Some(Technique::DigitClasses),
    name: |_| "entropic line".into(),
    sentence: |_, shape| {
        format!(
            "Any three cells in a row on an entropic line hold {}, so cells three apart share a group.",
            one_of_each_third(shape)
        )
    },
    wording: Wording::USUAL,
    draw: |spec, _| vec![Line::new(&spec.cells, Hue::Orange).pattern(Pattern::Beaded).into()],
    words: &["entropic"],
    fpuzzles: Fpuzzles::drawn("entropicline", Entries::Lines, "#FFCCAA"),
    sudoku_maker: None,
    iss: &[Iss("Entropic", IssForm::Cells)],
};

/// The board's low, middle and high digits.
pub fn thirds(shape: &Shape) -> Result<Vec<DigitSet>, String> {
    let digits = Vec::from_iter(shape.digits());
    if !digits.len().is_multiple_of(3) {
        return Err(format!("it needs digits that fall into thirds, and this board has {}", digits.len()));
    }
    Ok(digits.chunks(digits.len() / 3).map(|third| third.iter().copied().collect()).collect())
}

/// "one of 123, one of 456 and one of 789".
pub fn one_of_each_third(shape: &Shape) -> String {
    let one_of = |third: DigitSet| format!("one of {}", String::from_iter(third.iter().map(Digit::symbol)));
    words::and(thirds(shape).unwrap_or_default().into_iter().map(one_of))
}
