//! In a chaos construction, a digit counts how many of some cells lie in one region.

use super::prelude::*;
use crate::constraints::{Automaton, State, TOGETHER};

pub const DEFINITION: Definition = Definition {
    title: "Region count",
    family: Family::Layers,
    summary: "The digit counts the cells of the group that are in its first cell's region. With no group, that is the cell itself and the eight around it.",
    selection: Selection::set(1, "Select the cell that counts.").exactly(),
    fields: &[
        Field::layer(super::chaos::board),
        Field::GROUPS.optional(),
        Field::new("uncounted", "The first cell is not counted", Input::Switch).optional(),
    ],
    sample: r#"{"cells": ["r2c2"], "layer": 0}"#,
    meaning,
    technique: Some(Technique::Connectivity),
    name: |_| "region count".into(),
    sentence: |spec, _| {
        let among = spec.groups.first().map_or("the nine around and including it".into(), words::and);
        format!("A digit in a circle counts the cells of its region among {among}{}.", less_one(spec))
    },
    wording: Wording::failing("the count could not come out"),
    draw: |spec, _| vec![Figure::Glyphs { cells: spec.cells.clone(), glyph: Glyph::Circle, hue: Hue::Blue }],
    words: &[],
    fpuzzles: None,
    sudoku_maker: None,
    iss: &[Iss("ChaosCount", IssForm::ChaosClue)],
};

pub fn less_one(spec: &RuleSpec) -> &'static str {
    if spec.uncounted == Some(true) { ", less one" } else { "" }
}

fn meaning(spec: &RuleSpec, context: &Context<'_>) -> Built {
    let (cell, shape) = (spec.cells[0], context.shape);
    let around =
        (0..9).filter(|&nth| nth != 4).filter_map(|nth| shape.offset(cell, nth / 3 - 1, nth % 3 - 1));
    let (start, others) = match &spec.groups[..] {
        [] => (cell, around.collect()),
        [group] => (group[0], group[1..].to_vec()),
        _ => return Err("it takes one group at most".into()),
    };
    count_runs(spec, context, start, &Vec::from_iter(others.chunks(1)))
}

/// The rule's cell counts the start, and each arm's cells for as long as they are in the start's region.
pub fn count_runs(spec: &RuleSpec, context: &Context<'_>, start: Cell, arms: &[&[Cell]]) -> Built {
    let (layer, shape) = (context.overlay(spec)?, context.shape);
    let label_of = |cell: Cell| {
        layer.cells.get(shape.place(cell)).copied().ok_or_else(|| format!("{cell} is not in the grid"))
    };
    let labels = |cells: &[Cell]| cells.iter().copied().map(label_of).collect::<Result<Vec<_>, _>>();
    let arms = arms.iter().map(|arm| labels(&[&[start], *arm].concat())).collect::<Result<Vec<_>, _>>()?;
    let (count, steps) = (
        spec.cells[0],
        Vec::from_iter(arms.iter().flat_map(|arm| arm.windows(2)).map(|step| [step[0], step[1]])),
    );
    let runs = Runs {
        opens_arm: arms.iter().flat_map(|arm| (1..arm.len()).map(|nth| nth == 1)).collect(),
        start: [[0, i32::from(spec.uncounted != Some(true)), 0]],
        reads_region: true,
    };
    let line =
        [label_of(start)?].into_iter().chain(steps.iter().map(|step| step[1])).chain([count]).collect();
    let lengths = RuleSpec { counts: arms.iter().map(|arm| arm.len() as u16).collect(), ..spec.clone() };
    RegionCount { by_labels: Walk::by(vec![line], runs.clone()).like(&lengths), steps, count, runs }.built()
}

/// Reads a region, then the arms' cells, and then the count. It remembers the region, the count so far, and whether
/// the arm has left the region.
#[derive(Clone)]
struct Runs {
    opens_arm: Vec<bool>,
    start: [State; 1],
    /// Otherwise the start has the region in it already.
    reads_region: bool,
}

impl Automaton for Runs {
    fn starts(&self) -> &[State] {
        &self.start
    }

    fn moves(
        &self,
        [region, count, has_left]: State,
        place: usize,
        digits: DigitSet,
        go: &mut dyn FnMut(DigitSet, State),
    ) {
        let mut go = |digits: DigitSet, state| _ = (!digits.is_empty()).then(|| go(digits, state));
        match place.checked_sub(self.reads_region.into()).map(|nth| self.opens_arm.get(nth)) {
            None => digits.iter().for_each(|digit| go(digit.into(), [digit.value(), count, 0])),
            Some(Some(&opens)) => {
                let within =
                    if opens || has_left == 0 { DigitSet::range(region, region) } else { DigitSet::EMPTY };
                go(digits & within, [region, count + 1, 0]);
                go(digits - within, [region, count, 1]);
            }
            Some(None) => go(digits & DigitSet::range(count, count), [0; 3]),
        }
    }

    fn accepts(&self, _: State) -> bool {
        true
    }
}

struct RegionCount {
    by_labels: Walk,
    /// The labels of each cell of an arm and the next.
    steps: Vec<[Cell; 2]>,
    count: Cell,
    runs: Runs,
}

impl Meaning for RegionCount {
    fn holds(&self, grid: &Grid) -> bool {
        self.by_labels.holds(grid)
    }

    fn can_hold(&self, candidates: &Candidates) -> bool {
        self.by_labels.can_hold(candidates)
    }

    /// Where cells say which steps stay in a region, the same automaton reads those in place of labels.
    fn compile(&self, compiler: &mut Compiler<'_>) {
        let steps = self.steps.iter().map(|&step| compiler.together(step)).chain([Some(self.count)]);
        let Some(line) = steps.collect::<Option<Vec<_>>>() else { return self.by_labels.compile(compiler) };
        let start = [[TOGETHER.sum(), self.runs.start[0][1], 0]];
        compiler.automaton(&line, &Runs { start, reads_region: false, ..self.runs.clone() }, None);
    }
}
