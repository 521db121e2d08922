//! Jigsaw: regions of any shape replace the boxes.
//!
//! The regions become the rulebook's own, since other rules depend on them, and so this rule compiles to nothing more.

use super::prelude::*;
use crate::rules::RuleError;
use crate::rules::check::check_cells;

pub const DEFINITION: Definition = Definition {
    title: "Jigsaw region",
    family: Family::Areas,
    summary: "Each region holds every digit. The regions replace the boxes, and must tile the board.",
    selection: Selection::none("Select cells to move them into a region."),
    fields: &[Field::new("regions", "Region", Input::Regions)],
    sample: r#"{"regions": [["r1c1", "r1c2", "r1c3", "r1c4", "r2c1", "r2c2", "r2c3", "r3c1", "r3c2"],
        ["r1c5", "r1c6", "r2c4", "r2c5", "r2c6", "r3c3", "r3c4", "r3c5", "r3c6"],
        ["r1c7", "r1c8", "r1c9", "r2c7", "r2c8", "r2c9", "r3c7", "r3c8", "r3c9"],
        ["r4c1", "r4c2", "r4c3", "r5c1", "r5c2", "r5c3", "r6c1", "r6c2", "r6c3"],
        ["r4c4", "r4c5", "r4c6", "r5c4", "r5c5", "r5c6", "r6c4", "r6c5", "r6c6"],
        ["r4c7", "r4c8", "r4c9", "r5c7", "r5c8", "r5c9", "r6c7", "r6c8", "r6c9"],
        ["r7c1", "r7c2", "r7c3", "r8c1", "r8c2", "r8c3", "r9c1", "r9c2", "r9c3"],
        ["r7c4", "r7c5", "r7c6", "r7c7", "r8c4", "r8c5", "r8c6", "r9c4", "r9c5"],
        ["r7c8", "r7c9", "r8c7", "r8c8", "r8c9", "r9c6", "r9c7", "r9c8", "r9c9"]]}"#,
    meaning: |_, _| Groups::of(Vec::<Vec<Cell>>::new()).built(),
    technique: None,
    name: |_| "jigsaw".into(),
    sentence: |_, _| "Each outlined region holds every digit once.".into(),
    wording: Wording::USUAL,
    draw: |_, _| Vec::new(),
    words: &["jigsaw"],
    fpuzzles: None,
    sudoku_maker: None,
    iss: &[Iss("Jigsaw", IssForm::Jigsaw)],
};

/// The regions of the puzzle's jigsaw, if it has one.
pub fn regions(shape: &Shape, specs: &[RuleSpec]) -> Result<Option<Vec<Vec<Cell>>>, RuleError> {
    let mut found = None;
    for (index, spec) in specs.iter().enumerate().filter(|(_, spec)| spec.kind == RuleKind::Jigsaw) {
        let regions =
            if found.is_some() { Err("a puzzle has one jigsaw at most".into()) } else { tile(spec, shape) };
        found = Some(regions.map_err(|fault| RuleError::new(index, spec.kind.id(), fault))?);
    }
    Ok(found)
}

fn tile(spec: &RuleSpec, shape: &Shape) -> Result<Vec<Vec<Cell>>, String> {
    let size =
        shape.grids().iter().map(|grid| grid.rows.max(grid.columns)).max().unwrap_or(shape.digits().len());
    let count = shape.grid_cells().len() / size;
    if count * size != shape.grid_cells().len() || count > u8::MAX.into() {
        return Err(format!("regions of {size} cells do not tile this {shape} board"));
    }
    if spec.regions.len() != count {
        return Err(format!("a {shape} board needs {count} regions, and it has {}", spec.regions.len()));
    }
    if let Some((index, region)) = spec.regions.iter().enumerate().find(|(_, region)| region.len() != size) {
        return Err(format!("region {} needs {size} cells, and has {}", index + 1, region.len()));
    }
    check_cells(spec.regions.iter().flatten(), shape)?;
    if let Some(cell) = spec.regions.iter().flatten().find(|cell| cell.is_extra()) {
        return Err(format!("{cell} is not on the grid"));
    }
    let mut regions = spec.regions.clone();
    regions.iter_mut().for_each(|region| region.sort_unstable());
    Ok(regions)
}
