//! Clones hold the same digits in the same places.
//!
//! ```text
//! 3 7 . . .
//! . . . 3 7
//! ```

use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "Clones",
    family: Family::Areas,
    summary: "The groups hold the same digits, cell for cell in the order listed.",
    selection: Selection::none("Select each copy in turn, all in the same order."),
    fields: &[Field::GROUPS],
    sample: r#"{"groups": [["r1c1", "r1c2"], ["r5c4", "r5c5"]]}"#,
    meaning: |spec, _| {
        let (first, others) = alike(spec)?;
        Pairs::new(
            others.iter().flat_map(|other| first.iter().zip(other).map(|(&a, &b)| [a, b])),
            Relation::Equal,
        )
        .built()
    },
    technique: Some(Technique::Clone),
    name: |_| "clone".into(),
    sentence: |_, _| "Clones hold the same digits in the same places.".into(),
    wording: Wording::USUAL,
    draw: |spec, _| {
        spec.groups.iter().map(|cells| Figure::Area { cells: cells.clone(), hue: Hue::Green }).collect()
    },
    words: &["clone"],
    fpuzzles: None,
    sudoku_maker: None,
    iss: &[],
};

/// The first group and the others, if there are some and they all have its size.
pub fn alike(spec: &RuleSpec) -> Result<(&[Cell], &[Vec<Cell>]), String> {
    let [first, others @ ..] = &spec.groups[..] else { return Err("it needs \"groups\"".into()) };
    match others.iter().position(|other| other.len() != first.len()) {
        Some(odd) => Err(format!(
            "groups[{}] has {} cells, where the first has {}",
            odd + 1,
            others[odd].len(),
            first.len()
        )),
        None if others.is_empty() => Err("it needs at least two groups".into()),
        None => Ok((first, others)),
    }
}
