//! Some groups of cells hold the same digits, in any order.
//!
//! ```text
//! 3 7 . . .
//! . . . 7 3
//! ```

use super::prelude::*;

pub const DEFINITION: Definition = Definition {
    title: "Same digits",
    family: Family::Areas,
    summary: "The groups hold the same digits, as often each, in any order.",
    selection: Selection::none("Select each group in turn."),
    fields: &[Field::GROUPS],
    sample: r#"{"groups": [["r1c1", "r1c2"], ["r5c4", "r5c5"]]}"#,
    meaning: |spec, context| match super::clone::alike(spec)? {
        ([_], _) => (super::clone::DEFINITION.meaning)(spec, context),
        _ => SameDigits(spec.groups.clone()).built(),
    },
    technique: Some(Technique::DigitCount),
    name: |_| "group of matching digits".into(),
    sentence: |_, _| "Matching groups hold the same digits, in any order.".into(),
    wording: Wording::failing("another group could not match").because(reason),
    draw: |spec, _| {
        spec.groups.iter().map(|cells| Figure::Area { cells: cells.clone(), hue: Hue::Yellow }).collect()
    },
    words: &[],
    fpuzzles: None,
    sudoku_maker: None,
    iss: &[Iss("SameValues", IssForm::Chunks)],
};

struct SameDigits(Vec<Vec<Cell>>);

impl SameDigits {
    /// Whether each group has room for each digit as often as any is known to hold it.
    fn can_match(&self, digits_of: impl Fn(Cell) -> DigitSet) -> bool {
        let count = |group: &[Cell], test: &dyn Fn(DigitSet) -> bool| {
            group.iter().filter(|&&cell| test(digits_of(cell))).count()
        };
        let mut all_wanted = 0;
        self.0
            .iter()
            .flatten()
            .map(|&cell| digits_of(cell).if_single())
            .fold(DigitSet::EMPTY, |all, own| all | own)
            .iter()
            .all(|digit| {
                let wanted =
                    self.0.iter().map(|group| count(group, &|own| own == digit.into())).max().unwrap_or(0);
                all_wanted += wanted;
                all_wanted <= self.0[0].len()
                    && self.0.iter().all(|group| count(group, &|own| own.has(digit)) >= wanted)
            })
    }
}

impl Meaning for SameDigits {
    fn holds(&self, grid: &Grid) -> bool {
        self.can_match(|cell| grid[cell].map_or(DigitSet::ALL, DigitSet::from))
    }

    fn can_hold(&self, candidates: &Candidates) -> bool {
        self.can_match(|cell| candidates[cell])
    }

    fn compile(&self, compiler: &mut Compiler<'_>) {
        compiler.add(Constraint::with_repeats(self.0.concat(), Kind::SameDigits(self.0[0].len())));
    }

    fn doubled(&self, _: &dyn Fn(Cell) -> Option<Cell>) -> Doubled {
        Doubled::Unchanged
    }
}

fn reason(spec: &RuleSpec, &Narrowed { left, .. }: &Narrowed<'_>) -> String {
    let shared = spec.groups.iter().fold(DigitSet::ALL, |all, group| all & left.digits_in(group));
    format!("The digits that every group can take are {}.", words::and(shared))
}
