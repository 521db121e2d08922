//! Chaos construction: the regions are to be found. A layer gives each cell the number of its region, and regions are
//! numbered in the order of their first cells, so that each way to divide the grid counts once.
//!
//! ```text
//! 1 1 1 2
//! 1 3 2 2
//! 3 3 4 2
//! 3 4 4 4
//! ```

use super::prelude::*;
use crate::rules::book::Regions;

pub const DEFINITION: Definition = Definition {
    title: "Chaos construction",
    family: Family::Layers,
    summary: "The grid divides into connected regions of one size, in which no digit repeats: one for each digit of the layer, numbered in reading order. Any boxes stay.",
    selection: Selection::NONE,
    fields: &[Field::layer(board)],
    sample: r#"{"layer": 0}"#,
    meaning,
    technique: Some(Technique::Connectivity),
    name: |_| "chaos construction".into(),
    sentence: |_, _| {
        "The grid divides into connected regions of equal size in which no digit repeats. They are numbered in the order of their first cells.".into()
    },
    wording: Wording::failing("a region would repeat or lack a digit, or be numbered out of turn"),
    draw: |_, _| Vec::new(),
    words: &["chaos construction"],
    fpuzzles: None,
    sudoku_maker: None,
    iss: &[Iss("ChaosConstruction", IssForm::Chaos)],
};

pub fn board(side: u8) -> ShapeSpec {
    ShapeSpec { box_shape: Some([0, 0]), ..with_overlay(side, "Region", [1, side.into()]) }
}

fn meaning(spec: &RuleSpec, context: &Context<'_>) -> Built {
    let (layer, shape) = (context.overlay(spec)?, context.shape);
    let (labels, size) = (layer.digits, layer.cells.len() / layer.digits.len());
    if size * labels.len() != layer.cells.len() {
        return Err(format!(
            "{} cells do not divide into {} regions of one size",
            layer.cells.len(),
            labels.len()
        ));
    }
    let in_turn =
        |[highest, ..]: [i32; 3], _, label: i32| (label <= highest + 1).then_some([highest.max(label), 0, 0]);
    let (first, last) = (labels.lowest().sum(), labels.highest().sum());
    let numbering =
        Walk::new(vec![layer.cells.clone()], vec![[first - 1, 0, 0]], in_turn, move |[highest, ..]| {
            highest == last
        });
    let needed = if size == shape.digits().len() { shape.digits() } else { DigitSet::EMPTY };
    let mut parts =
        vec![numbering.shared(), Labelled::new(shape.grid_cells(), &layer.cells, labels, needed).shared()];
    let area = Area::new(shape, &layer.cells, labels, Some(size));
    parts.extend(labels.iter().map(|label| area.of(label.into()).shared()));
    Chaos { parts: All(parts), regions: Regions { labels: layer.cells.clone(), size, needed } }.built()
}

struct Chaos {
    parts: All,
    regions: Regions,
}

impl Meaning for Chaos {
    fn holds(&self, grid: &Grid) -> bool {
        self.parts.holds(grid)
    }

    fn can_hold(&self, candidates: &Candidates) -> bool {
        self.parts.can_hold(candidates)
    }

    fn compile(&self, compiler: &mut Compiler<'_>) {
        self.parts.compile(compiler);
        compiler.regions_to_find(&self.regions);
    }
}
