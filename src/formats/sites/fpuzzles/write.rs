//! A puzzle as f-puzzles JSON.

use super::{ARROWS, cosmetics, usual_region};
use crate::formats::FormatError;
use crate::formats::sites::title_alone;
use crate::grid::{Cell, CellSet, DigitSet, Size};
use crate::puzzle::Puzzle;
use crate::rules::{Direction, Dot, Entries, Fpuzzles, RuleKind, RuleSpec, windows};
use crate::scene::Illustration;

/// The fields that SudokuPad draws as f-puzzles does.
const SHOWN_BY_SUDOKUPAD: [&str; 16] = [
    "arrow",
    "betweenline",
    "difference",
    "even",
    "extraregion",
    "killercage",
    "line",
    "littlekillersum",
    "negative",
    "odd",
    "palindrome",
    "quadruple",
    "ratio",
    "sandwichsum",
    "thermometer",
    "xv",
];

/// The same JSON, if SudokuPad would show all of the puzzle from it, and as it is meant.
pub fn write_for_sudokupad(puzzle: &Puzzle) -> Option<String> {
    let (book, shape) = (puzzle.book(), puzzle.shape());
    let is_plain = shape.as_size().is_some()
        && !(puzzle.is_partial() || puzzle.text().is_some() || !puzzle.presentation().drawings.is_empty())
        // It drops these two, and a solution's digits from 10 up.
        && puzzle.placed().filled().is_empty()
        && shape.cells().iter().all(|&cell| book.allowed()[cell] == shape.digits())
        && (puzzle.solution().is_none() || shape.digits().len() < 10);
    let (json, lists) = fields(puzzle).ok().filter(|_| is_plain)?;
    // Whispers all look alike there, so they must all mean the same, and none may stand in for another rule.
    let mut whispers = puzzle.rules().iter().enumerate().filter(|(_, rule)| rule.kind == RuleKind::Whisper);
    let first = whispers.next().map(|(rule, _)| book.describe(rule));
    let has_one_whisper = first.is_some() && whispers.all(|(rule, _)| Some(book.describe(rule)) == first);
    let lines = RuleKind::ALL.iter().filter(|&&kind| kind != RuleKind::Whisper || has_one_whisper);
    let lines = lines.filter_map(|kind| kind.definition().fpuzzles.filter(|it| it.colour.is_some()));
    // These are written with a line to show them.
    let is_shown =
        |name: &&str| SHOWN_BY_SUDOKUPAD.contains(name) || lines.clone().any(|it| it.field == *name);
    let has_odd_groups =
        book.is_jigsaw() && puzzle.rules().iter().any(|rule| rule.kind == RuleKind::Disjoint);
    (lists.iter().all(is_shown) && !has_odd_groups && Illustration::of(puzzle).remarks.is_empty())
        .then_some(json)
}

pub fn write(puzzle: &Puzzle) -> Result<String, FormatError> {
    fields(puzzle).map(|(json, _)| json)
}

/// The JSON, and the names of its lists.
fn fields(puzzle: &Puzzle) -> Result<(String, Vec<&'static str>), FormatError> {
    let refuse =
        |what: &str| FormatError::new(format!("an f-puzzles link cannot hold {what}; use sudokupad or json"));
    if puzzle.has_fog() {
        return Err(refuse("fog"));
    }
    let mut writer =
        Writer { puzzle, size: puzzle.size(), switches: Vec::new(), lists: Vec::new(), is_drawn: false };
    let drawings = &puzzle.presentation().drawings;
    let mut ruleset = Vec::new();
    for (index, rule) in puzzle.rules().iter().enumerate() {
        writer.is_drawn = drawings.iter().any(|drawing| drawing.rules.contains(&index));
        writer.rule(rule).map_err(|cause| refuse(&format!("{}: {cause}", puzzle.book().rule_name(index))))?;
        let sentence = match rule.kind {
            RuleKind::Allowed => "A cell with given pencil marks holds one of them.".into(),
            RuleKind::Greater => "Digits rise along a thermometer from its bulb.".into(),
            _ => puzzle.book().describe(index),
        };
        if !ruleset.contains(&sentence) {
            ruleset.push(sentence);
        }
    }
    let side = writer.size.side();
    // A field draws its own rule, unless that is a line of the setter's choosing.
    let needs_a_line =
        |&rule: &usize| puzzle.rules()[rule].kind.definition().fpuzzles.is_some_and(|it| it.colour.is_some());
    for (index, drawing) in
        drawings.iter().enumerate().filter(|(_, it)| it.rules.is_empty() || it.rules.iter().any(needs_a_line))
    {
        let (name, entry) =
            cosmetics::entry(drawing, side).ok_or_else(|| refuse(&format!("drawings[{index}]")))?;
        writer.item(name, entry.to_string());
    }
    let own_words = format!("Normal sudoku rules apply. {}", ruleset.join(" "));
    let words = [
        ("title", puzzle.label().map(|_| title_alone(puzzle))),
        ("author", puzzle.author()),
        ("ruleset", puzzle.text().or(Some(own_words.trim_ascii_end()))),
    ];
    let mut fields = vec![format!("\"size\":{side}")];
    fields.extend(words.iter().filter_map(|&(name, text)| Some(format!("\"{name}\":{}", string(text?)))));
    fields.extend(puzzle.solution().map(|solution| {
        let entry = |cell: Cell| solution[cell].map_or(string("."), |digit| digit.value().to_string());
        format!("\"solution\":{}", list(writer.size.cells().iter().map(entry).collect()))
    }));
    let rows = (0..side).map(|row| list(writer.size.row(row).iter().map(|cell| writer.cell(cell)).collect()));
    fields.push(format!("\"grid\":{}", list(rows.collect())));
    fields.extend(writer.switches.iter().map(|name| format!("\"{name}\":true")));
    let names = writer.lists.iter().map(|list| list.0).collect();
    fields.extend(writer.lists.into_iter().map(|(name, entries)| format!("\"{name}\":{}", list(entries))));
    Ok((format!("{{{}}}", fields.join(",")), names))
}

fn string(text: &str) -> String {
    serde_json::to_string(text).unwrap_or_default()
}

fn list(items: Vec<String>) -> String {
    format!("[{}]", items.join(","))
}

fn name(cell: Cell) -> String {
    format!("\"R{}C{}\"", cell.row() + 1, cell.column() + 1)
}

fn names(cells: &[Cell]) -> String {
    list(cells.iter().copied().map(name).collect())
}

fn numbers(digits: DigitSet) -> String {
    list(digits.iter().map(|digit| digit.to_string()).collect())
}

struct Writer<'a> {
    puzzle: &'a Puzzle,
    size: Size,
    switches: Vec<&'static str>,
    lists: Vec<(&'static str, Vec<String>)>,
    /// Whether the setter drew the rule that is being added.
    is_drawn: bool,
}

impl Writer<'_> {
    fn cell(&self, cell: Cell) -> String {
        let (puzzle, book, all) = (self.puzzle, self.puzzle.book(), self.size.digits());
        let mut fields = Vec::new();
        match (puzzle.givens()[cell], puzzle.placed()[cell], puzzle.marks()) {
            (Some(given), ..) => fields.push(format!("\"value\":{given},\"given\":true")),
            (_, Some(placed), _) => fields.push(format!("\"value\":{placed}")),
            (.., Some(marks)) if marks[cell] != all => {
                fields.push(format!("\"centerPencilMarks\":{}", numbers(marks[cell])))
            }
            _ => {}
        }
        if book.allowed()[cell] != all {
            fields.push(format!("\"givenPencilMarks\":{}", numbers(book.allowed()[cell])));
        }
        let region = book.regions().iter().position(|region| region.contains(&cell));
        fields.extend(
            region
                .filter(|&region| region != usual_region(cell, self.size))
                .map(|region| format!("\"region\":{region}")),
        );
        format!("{{{}}}", fields.join(","))
    }

    fn switch(&mut self, name: &'static str) {
        if !self.switches.contains(&name) {
            self.switches.push(name);
        }
    }

    fn item(&mut self, name: &'static str, item: String) {
        match self.lists.iter_mut().find(|list| list.0 == name) {
            Some((_, items)) => items.push(item),
            None => self.lists.push((name, vec![item])),
        }
    }

    fn entry(&mut self, name: &'static str, fields: String) {
        self.item(name, format!("{{{fields}}}"));
    }

    /// Adds a rule, or says why it has no form here.
    fn rule(&mut self, rule: &RuleSpec) -> Result<(), &'static str> {
        let (cells, sum) = (&rule.cells[..], rule.sum.unwrap_or_default());
        let like = |kind, cells: &[Cell]| RuleSpec::new(kind).with_cells(cells.iter().copied());
        let span = |cells: &[Cell], along: fn(Cell) -> usize| {
            cells
                .iter()
                .flat_map(|&a| cells.iter().map(move |&b| along(a).abs_diff(along(b))))
                .max()
                .unwrap_or(0)
        };
        let spans = |cells: &[Cell]| [span(cells, Cell::row), span(cells, Cell::column)];
        let is_an_edge = |cells: &[Cell]| matches!(spans(cells), [0, 1] | [1, 0]);
        match rule.kind {
            // Such a clue is drawn in the middle of its cells.
            RuleKind::WhiteDot | RuleKind::BlackDot | RuleKind::X | RuleKind::V if !is_an_edge(cells) => {
                return Err("its cells are not side by side");
            }
            RuleKind::Quad if cells.len() != 4 || spans(cells) != [1, 1] => {
                return Err("its cells do not meet at a corner");
            }
            RuleKind::Arrow
                if !rule.circle.is_sorted()
                    || spans(&rule.circle).iter().max() != Some(&(rule.circle.len() - 1)) =>
            {
                return Err("its circle is not read from left to right, or from top to bottom");
            }
            // There the groups would follow the regions.
            RuleKind::Disjoint if self.puzzle.book().is_jigsaw() => {
                let boxes = self.puzzle.shape().boxes();
                for place in 0..self.size.side() {
                    self.direct(&like(
                        RuleKind::Region,
                        &Vec::from_iter(boxes.iter().map(|cells| cells[place])),
                    ));
                }
            }
            RuleKind::Allowed if cells.iter().any(|&cell| self.puzzle.book().allowed()[cell].is_empty()) => {
                return Err("it leaves a cell no digit");
            }
            RuleKind::Allowed | RuleKind::Jigsaw => {}
            RuleKind::Diagonal => {
                self.switch(if rule.direction == Some(Direction::Main) { "diagonal-" } else { "diagonal+" })
            }
            RuleKind::Hyper => {
                windows().iter().for_each(|window| self.direct(&like(RuleKind::Region, window)))
            }
            RuleKind::Region if cells.len() != self.size.side() => self.direct(&like(RuleKind::Cage, cells)),
            RuleKind::Greater => self.direct(&like(RuleKind::Thermo, &[cells[1], cells[0]])),
            RuleKind::AllXvGiven => self.item("negative", "\"xv\"".into()),
            RuleKind::AllDotsGiven => {
                if rule.only != Some(Dot::Black) {
                    self.switch("nonconsecutive");
                }
                if rule.only != Some(Dot::White) {
                    self.item("negative", "\"ratio\"".into());
                }
            }
            RuleKind::NonConsecutive => {
                self.switch("nonconsecutive");
                // There a dot exempts its pair, so each such pair is held apart by a whisper.
                let (dots, pairs) =
                    (self.puzzle.rules().iter(), Vec::from_iter(self.puzzle.shape().side_by_side()));
                for dot in dots.filter(|dot| matches!(dot.kind, RuleKind::WhiteDot | RuleKind::BlackDot)) {
                    if pairs.contains(&[dot.cells[0].min(dot.cells[1]), dot.cells[0].max(dot.cells[1])]) {
                        self.direct(&RuleSpec { difference: Some(2), ..like(RuleKind::Whisper, &dot.cells) });
                    }
                }
            }
            RuleKind::Arrow => {
                let distance = |cell: &&Cell| {
                    cell.row().abs_diff(cells[0].row()) + cell.column().abs_diff(cells[0].column())
                };
                let line: Vec<_> =
                    rule.circle.iter().min_by_key(distance).into_iter().chain(cells).copied().collect();
                self.entry(
                    "arrow",
                    format!("\"lines\":[{}],\"cells\":{}", names(&line), names(&rule.circle)),
                );
            }
            RuleKind::Sandwich => {
                let (row, column, is_line) =
                    (cells[0].row(), cells[0].column(), |line: CellSet| line == cells.into());
                let clue = match (is_line(self.size.row(row)), is_line(self.size.column(column))) {
                    (true, _) => format!("R{}C0", row + 1),
                    (_, true) => format!("R0C{}", column + 1),
                    _ => return Err("it is not a whole row or column"),
                };
                self.entry("sandwichsum", format!("\"cell\":\"{clue}\",\"value\":\"{sum}\""));
            }
            RuleKind::LittleKiller => match self.diagonal(cells) {
                Some(fields) => self.entry("littlekillersum", format!("{fields},\"value\":\"{sum}\"")),
                None if self.puzzle.book().all_differ(cells) => {
                    self.direct(&like(RuleKind::Cage, cells).with_sum(sum))
                }
                None => return Err("it is not a diagonal from edge to edge"),
            },
            kind if kind.definition().fpuzzles.is_some() => self.direct(rule),
            _ => return Err("it has no such rule"),
        }
        Ok(())
    }

    /// The clue's place, cells and direction, if these cells run from one edge of the board to another.
    fn diagonal(&self, cells: &[Cell]) -> Option<String> {
        let mut starts = cells.iter().flat_map(|&start| ARROWS.map(|arrow| (start, arrow)));
        starts.find_map(|(start, (direction, down, right))| {
            let ray: Vec<_> =
                (0..).map_while(|step| self.size.offset(start, down * step, right * step)).collect();
            let (row, column) = (start.row() as isize + 1 - down, start.column() as isize + 1 - right);
            let is_it =
                self.size.offset(start, -down, -right).is_none() && CellSet::from(&ray[..]) == cells.into();
            is_it.then(|| {
                format!(
                    "\"cell\":\"R{row}C{column}\",\"cells\":{},\"direction\":\"{direction}\"",
                    names(&ray)
                )
            })
        })
    }

    /// Adds a rule that has a field of its own.
    fn direct(&mut self, rule: &RuleSpec) {
        let (kind, Some(Fpuzzles { field, entries, colour })) = (rule.kind, rule.kind.definition().fpuzzles)
        else {
            return;
        };
        let value = match (kind, &rule.digits, rule.sum.or(rule.difference)) {
            (RuleKind::X | RuleKind::V, ..) => format!(",\"value\":\"{}\"", kind.id().to_ascii_uppercase()),
            (_, Some(digits), _) => {
                format!(",\"values\":{}", list(digits.iter().map(ToString::to_string).collect()))
            }
            (.., Some(number)) => format!(",\"value\":\"{number}\""),
            _ => String::new(),
        };
        let cells = names(&rule.cells);
        match entries {
            Entries::Switch => self.switch(field),
            Entries::Cell => {
                rule.cells.iter().for_each(|&cell| self.entry(field, format!("\"cell\":{}", name(cell))))
            }
            Entries::Cells => self.entry(field, format!("\"cells\":{cells}{value}")),
            Entries::Lines | Entries::UnorderedLines => {
                self.entry(field, format!("\"lines\":[{cells}]{value}"))
            }
        }
        if let Some(colour) = colour.filter(|_| !self.is_drawn) {
            self.entry(
                "line",
                format!(
                    "\"lines\":[{cells}],\"outlineC\":\"{colour}\",\"width\":0.25,\"isNewConstraint\":true"
                ),
            );
        }
    }
}
