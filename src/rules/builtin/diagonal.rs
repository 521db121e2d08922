//! X Sudoku: no digit repeats on a long diagonal.

use super::prelude::*;
use crate::rules::Direction;

pub const DEFINITION: Definition = Definition {
    title: "Diagonal",
    family: Family::WholeGrid,
    summary: "No digit repeats on the diagonal. Both together make X Sudoku.",
    selection: Selection::NONE,
    fields: &[Field::new(
        "direction",
        "Direction",
        Input::Choice(&[("main", "Diagonal ╲"), ("anti", "Diagonal ╱")]),
    )],
    sample: r#"{"direction": "main"}"#,
    meaning: |spec, context| Groups::of([cells(spec, context.shape)?]).built(),
    technique: None,
    name: |spec| if is_main(spec) { "main diagonal" } else { "anti-diagonal" }.into(),
    sentence,
    wording: Wording { caption: Some("No digit repeats on a marked diagonal."), ..Wording::USUAL },
    draw: |spec, shape| {
        let line = Line::new(&cells(spec, shape).unwrap_or_default(), Hue::Blue);
        vec![line.weight(Weight::Thin).ends(End::Edge, End::Edge).into()]
    },
    words: &["x-sudoku", "sudoku x", "sudoku-x", "diagonal sudoku"],
    fpuzzles: None,
    sudoku_maker: None,
    iss: &[Iss("Diagonal", IssForm::Diagonal)],
};

fn is_main(spec: &RuleSpec) -> bool {
    spec.direction == Some(Direction::Main)
}

fn cells(spec: &RuleSpec, shape: &Shape) -> Result<Vec<Cell>, String> {
    let side = shape.rows();
    let cells = (0..side).map(|row| shape.cell(row, if is_main(spec) { row } else { side - 1 - row }));
    let cells = cells.collect::<Option<_>>().filter(|_| side == shape.columns());
    cells.ok_or_else(|| format!("this {shape} board has no such diagonal"))
}

fn sentence(spec: &RuleSpec, shape: &Shape) -> String {
    let holds =
        if shape.rows() == shape.digits().len() { "holds every digit once" } else { "repeats no digit" };
    format!("The diagonal from the top {} {holds}.", if is_main(spec) { "left" } else { "right" })
}
