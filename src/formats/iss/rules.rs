//! The rules that one item states.

use super::bits;
use super::board::number;
use super::items::Item;
use super::layout::{self, blocks, decoded, default_boxes, option, region};
use super::read::Scope;
use crate::formats::problem::quoted;
use crate::grid::{Cell, CellSet, Digit, DigitSet};
use crate::rules::{Axis, Direction, IssForm, Pairing, RuleKind, RuleSpec};

type Rules = Result<Vec<RuleSpec>, String>;

/// Lines that say nothing when they have just one cell.
const OF_SEVERAL_CELLS: [&str; 7] =
    ["Thermo", "Whisper", "Palindrome", "Zipper", "Entropic", "Modular", "RegionSumLine"];

fn allowed(cell: Cell, digits: impl IntoIterator<Item = Digit>) -> RuleSpec {
    RuleSpec::new(RuleKind::Allowed).with_cells([cell]).with_digits(digits)
}

fn repeated(cells: &[Cell]) -> Option<Cell> {
    (CellSet::from(cells).len() < cells.len())
        .then(|| (0..cells.len()).find(|&nth| cells[..nth].contains(&cells[nth])).map(|nth| cells[nth]))?
}

fn once_each(mut cells: Vec<Cell>) -> Vec<Cell> {
    let mut seen = CellSet::EMPTY;
    cells.retain(|&cell| (!seen.has(cell), seen.insert(cell)).0);
    cells
}

/// A rule whose digits differ, which nothing can meet if it lists a cell twice.
fn distinct(rule: RuleSpec) -> RuleSpec {
    repeated(&rule.cells).map_or(rule, |cell| allowed(cell, []))
}

fn weighted(terms: impl IntoIterator<Item = (Cell, i32)>, total: i32) -> RuleSpec {
    let (cells, weights) = terms.into_iter().unzip();
    RuleSpec { cells, weights, total: Some(total), ..RuleSpec::new(RuleKind::Sum) }
}

/// A rule about several groups, which says nothing of just one.
fn of_groups(kind: RuleKind, groups: Vec<Vec<Cell>>) -> Vec<RuleSpec> {
    Vec::from_iter((groups.len() > 1).then(|| RuleSpec::new(kind).with_groups(groups)))
}

impl Scope<'_> {
    pub fn rules(&self, item: &Item<'_>) -> Rules {
        let Some((kind, form)) = item.rule else {
            return match item.name {
                "" | "Given" => item.arguments.iter().map(|given| self.given(given)).collect(),
                "RegionSameValues" => self.same_values(),
                _ => Ok(Vec::new()),
            };
        };
        let (board, rule, first) = (self.board, RuleSpec::new(kind), item.argument(0));
        let (all, rest) = (&item.arguments[..], item.arguments.get(1..).unwrap_or_default());
        let with = |rule: RuleSpec, names| Ok::<_, String>(RuleSpec { cells: self.cells(names)?, ..rule });
        let mut rules = match form {
            IssForm::Switch => self.of_the_grid(item, rule)?,
            IssForm::Cells if item.name == "Palindrome" && repeated(&self.cells(all)?).is_some() => {
                let mirror = Vec::from_iter(all.iter().rev().copied());
                of_groups(
                    RuleKind::Clone,
                    vec![self.cells(&all[..all.len() / 2])?, self.cells(&mirror[..all.len() / 2])?],
                )
            }
            IssForm::Cells => vec![with(rule, all)?],
            IssForm::Number => vec![with(rule.with_number(number(first)?), rest)?],
            IssForm::DistinctCells => vec![distinct(with(rule, all)?)],
            IssForm::Set => vec![rule.with_cells(once_each(self.cells(all)?))],
            IssForm::Cage => {
                let (cells, sum) = (self.cells(rest)?, if first.is_empty() { 0 } else { number(first)? });
                // A cell that is listed twice counts twice.
                let twice = (sum > 0 && repeated(&cells).is_some())
                    .then(|| weighted(cells.iter().map(|&cell| (cell, 1)), i32::from(sum)));
                let cage = RuleSpec {
                    sum: (sum > 0 && twice.is_none()).then_some(sum),
                    ..rule.with_cells(once_each(cells))
                };
                [cage].into_iter().chain(twice).collect()
            }
            IssForm::Whisper => vec![number(first).map_or_else(
                |_| with(rule.clone().with_number(5), all),
                |gap| with(rule.clone().with_number(gap), rest),
            )?],
            IssForm::SumLine => vec![self.sum_line(rule.with_sum(number(first)?), rest)?],
            IssForm::RegionSum => self.region_sum(with(rule, all)?)?,
            IssForm::Sides => self.sides(&rule, &self.cells(all)?)?,
            IssForm::Arrow => self.arrow(rule, self.cells(all)?, 1)?,
            IssForm::Pill => self.arrow(rule, self.cells(rest)?, number(first)?)?,
            IssForm::Weighted => {
                let (total, weights) =
                    first.split_once("_=_").map_or((first, None), |(total, weights)| (total, Some(weights)));
                let weights = weights
                    .into_iter()
                    .flat_map(|list| list.split('_'))
                    .map(number)
                    .collect::<Result<_, _>>()?;
                vec![with(RuleSpec { total: Some(number(total)?), weights, ..rule }, rest)?]
            }
            IssForm::Groups => of_groups(kind, self.groups(all)?),
            IssForm::Chunks => match (number::<usize>(first)?, self.cells(rest)?) {
                (count, cells) if !cells.is_empty() && cells.len().is_multiple_of(count) => {
                    of_groups(kind, cells.chunks(cells.len() / count).map(<[Cell]>::to_vec).collect())
                }
                (count, cells) => {
                    return Err(format!("its {} cells do not make {count} sets of one size", cells.len()));
                }
            },
            IssForm::Digits => vec![with(rule.with_digits(board.listed_values(first)?), rest)?],
            IssForm::ExactDigits => {
                let listed = board.listed_values(first)?;
                let digits: DigitSet = listed.iter().copied().collect();
                let counts = digits
                    .iter()
                    .map(|digit| listed.iter().filter(|&&own| own == digit).count() as u16)
                    .collect();
                vec![with(RuleSpec { counts, ..rule.with_digits(digits) }, rest)?]
            }
            IssForm::Counts => self.look_and_say(with(rule, rest)?, first)?,
            IssForm::Quad => {
                let corner = self.cell(first)?;
                let cells = (0..4)
                    .map(|nth| board.shape.offset(corner, nth / 2, nth % 2))
                    .collect::<Option<Vec<_>>>();
                let digits = rest.iter().map(|value| board.value(value)).collect::<Result<Vec<_>, _>>()?;
                let rule =
                    if (1..=4).contains(&digits.len()) { rule } else { RuleSpec::new(RuleKind::Contains) };
                vec![
                    rule.with_digits(digits)
                        .with_cells(cells.ok_or("its four cells are not all on the board")?),
                ]
            }
            IssForm::Indexing => {
                let along = [("C", Axis::Row), ("R", Axis::Column)].into_iter().find(|way| way.0 == first);
                let along = Some(along.ok_or_else(|| format!("{} is neither R nor C", quoted(first)))?.1);
                vec![RuleSpec { along, ..rule.with_cells(once_each(self.cells(rest)?)) }]
            }
            IssForm::Diagonal => {
                let direction =
                    [("-1", Direction::Main), ("1", Direction::Anti)].into_iter().find(|way| way.0 == first);
                vec![RuleSpec {
                    direction: Some(
                        direction.ok_or_else(|| format!("{} is neither 1 nor -1", quoted(first)))?.1,
                    ),
                    ..rule
                }]
            }
            IssForm::Jigsaw => layout::jigsaw(item, self.items, board)?,
            IssForm::Outside => self.outside(item, &rule)?,
            IssForm::Sandwich => {
                let cells = board.line(item.argument(1))?;
                let is_whole = cells.len() == board.values.len() && board.shape.layers().is_empty();
                vec![
                    if is_whole { rule } else { RuleSpec::new(RuleKind::Lunchbox) }
                        .with_sum(number(first)?)
                        .with_cells(cells),
                ]
            }
            IssForm::LittleKiller => {
                let cells =
                    board.diagonal(board.cell(item.argument(1))?).ok_or("its cell starts no diagonal")?;
                vec![rule.with_sum(number(first)?).with_cells(cells)]
            }
            IssForm::RankTies => match first {
                "none" | "only-unclued" | "any" => Vec::from_iter((self.ties() == "none").then_some(rule)),
                other => return Err(format!("{} is no way to treat ties", quoted(other))),
            },
            IssForm::Connected => {
                let layer = (!first.is_empty()).then(|| board.layer(first)).transpose()?;
                let size = Some(item.argument(2)).filter(|size| !size.is_empty()).map(number).transpose()?;
                vec![RuleSpec { layer, size, ..rule.with_digits(board.listed_values(item.argument(1))?) }]
            }
            IssForm::Chaos => vec![RuleSpec { layer: Some(board.layer("CC")?), ..rule }],
            IssForm::Doppelganger => vec![RuleSpec { layer: Some(board.layer("DGC")?), ..rule }],
            IssForm::ChaosClue => vec![self.chaos_clue(item, rule)?],
            IssForm::Table => self.table(item, rule)?,
            IssForm::Regex => {
                let text = if first.contains('%') {
                    decoded(first)
                } else {
                    String::from_utf8_lossy(&bits::bytes_of(first)?).into()
                };
                self.lines(&RuleSpec { pattern: Some(text), ..rule }, rest, 1)?
            }
            IssForm::Machine => {
                self.lines(&RuleSpec { machine: Some(self.machine(item)?), ..rule }, rest, 1)?
            }
            IssForm::Block => Vec::new(),
        };
        rules.retain(|rule| {
            !(rule.kind == kind && rule.cells.len() == 1 && OF_SEVERAL_CELLS.contains(&item.name))
        });
        Ok(rules)
    }

    /// `R1C1_1_3_5`.
    fn given(&self, text: &str) -> Result<RuleSpec, String> {
        let (cell, values) = text.split_once(['_']).unwrap_or((text, ""));
        Ok(allowed(self.cell(cell)?, self.board.listed_values(values)?))
    }

    /// Cells in groups, with `-` between them.
    fn groups(&self, names: &[&str]) -> Result<Vec<Vec<Cell>>, String> {
        names
            .split(|&name| name == "-")
            .filter(|_| !names.is_empty())
            .map(|group| self.cells(group))
            .collect()
    }

    /// A copy of the rule for each line that has enough cells. `_name` starts a line and names it, an empty
    /// argument starts another of the same name, and `-` is a break within one.
    fn lines(&self, rule: &RuleSpec, arguments: &[&str], fewest: usize) -> Rules {
        let mut lines = vec![rule.clone()];
        for &argument in arguments {
            let last = lines.len() - 1;
            match argument.strip_prefix('_') {
                Some(name) => lines.push(RuleSpec {
                    name: Some(decoded(name)).filter(|name| !name.is_empty()),
                    ..rule.clone()
                }),
                None if argument.is_empty() => {
                    lines.push(RuleSpec { name: lines[last].name.clone(), ..rule.clone() })
                }
                None if argument == "-" => {
                    let place = lines[last].cells.len() as u16;
                    lines[last].breaks.push(place);
                }
                None => lines[last].cells.push(self.cell(argument)?),
            }
        }
        lines.retain(|line| line.cells.len() >= fewest);
        Ok(lines)
    }

    /// Our windows and disjoint groups are those of the board's own boxes, and others become extra regions.
    fn of_the_grid(&self, item: &Item<'_>, rule: RuleSpec) -> Rules {
        let (side, own) =
            (self.board.shape.rows(), self.board.shape.grids().first().and_then(|grid| grid.box_shape));
        let regions = match item.name {
            "Windoku" if (side, default_boxes(self.board)?) != (9, (3, 3)) => {
                let sides @ (height, width) = default_boxes(self.board)?;
                let [tops, lefts] =
                    [height, width].map(|length| Vec::from_iter((1..side - length).step_by(length + 1)));
                blocks(sides, &tops, &lefts)
            }
            "DisjointSets" if own.is_none() => {
                let sides @ (height, width) = default_boxes(self.board)?;
                let [tops, lefts] = [height, width].map(|length| Vec::from_iter((0..side).step_by(length)));
                let boxes = blocks(sides, &tops, &lefts);
                (0..height * width).map(|place| boxes.iter().map(|cells| cells[place]).collect()).collect()
            }
            _ => return Ok(vec![rule]),
        };
        Ok(regions.into_iter().map(region).collect())
    }

    fn pieces(&self) -> Result<Vec<Vec<Cell>>, String> {
        let jigsaws = self.items.iter().filter(|item| item.name == "Jigsaw");
        Ok(jigsaws.map(|item| layout::pieces(item, self.board)).collect::<Result<Vec<_>, _>>()?.concat())
    }

    fn boxes(&self) -> Vec<Vec<Cell>> {
        if option(self.items, "NoBoxes").is_some() { Vec::new() } else { self.board.shape.boxes() }
    }

    fn same_values(&self) -> Rules {
        let grid = self.board.shape.grids().first().ok_or("it needs rows and columns")?;
        let lines = (0..grid.rows)
            .map(|row| grid.row(row))
            .chain((0..grid.columns).map(|column| grid.column(column)));
        let mut houses: Vec<_> = lines.chain(self.boxes()).chain(self.pieces()?).collect();
        let largest = houses.iter().map(Vec::len).max().filter(|&size| size < self.board.values.len());
        houses.retain(|house| Some(house.len()) == largest);
        Ok(of_groups(RuleKind::SameDigits, houses))
    }

    fn sum_line(&self, rule: RuleSpec, arguments: &[&str]) -> Result<RuleSpec, String> {
        let names = arguments.strip_suffix(&["LOOP"]);
        let mut rule = rule.with_cells(self.cells(names.unwrap_or(arguments))?);
        if let Some(cell) = repeated(&rule.cells) {
            return Err(format!("{cell} is listed twice"));
        }
        rule.cells.extend(names.and(rule.cells.first().copied()));
        Ok(rule)
    }

    /// Ours, if its regions are the puzzle's own and it passes no cell twice; otherwise its stretches as equal sums.
    fn region_sum(&self, rule: RuleSpec) -> Rules {
        if option(self.items, "ChaosConstruction").is_some() {
            return Err("it cannot follow regions that are to be found".into());
        }
        let (shape, boxes, pieces) = (&self.board.shape, self.boxes(), self.pieces()?);
        let are_own = !boxes.is_empty()
            || layout::is_one_jigsaw(self.items, shape.grid_cells().len(), shape.rows().max(shape.columns()));
        if are_own && repeated(&rule.cells).is_none() {
            return Ok(vec![rule]);
        }
        let regions = if boxes.is_empty() { pieces } else { boxes };
        let home = |cell: &Cell| regions.iter().position(|region| region.contains(cell));
        Ok(of_groups(
            RuleKind::EqualSums,
            rule.cells.chunk_by(|a, b| home(a) == home(b)).map(<[Cell]>::to_vec).collect(),
        ))
    }

    fn sides(&self, rule: &RuleSpec, cells: &[Cell]) -> Rules {
        let later_neighbours = |nth: usize| {
            self.board.shape.neighbours(cells[nth]).filter(move |other| cells[nth..].contains(other))
        };
        let pairs =
            (0..cells.len()).flat_map(|nth| later_neighbours(nth).map(move |other| [cells[nth], other]));
        let rules: Vec<_> = pairs.map(|pair| rule.clone().with_cells(pair)).collect();
        if rules.is_empty() { Err("no two of its cells share an edge".into()) } else { Ok(rules) }
    }

    /// The first so many cells are the circle, which is read in reading order.
    fn arrow(&self, rule: RuleSpec, mut circle: Vec<Cell>, length: usize) -> Rules {
        if !(1..=circle.len().min(3)).contains(&length) {
            return Err(format!("it cannot have a circle of {length} cells"));
        }
        let is_plain = circle.len() > length && repeated(&circle).is_none();
        let cells = circle.split_off(length);
        circle.sort_unstable();
        let decimal = self.board.values & DigitSet::range(0, 9);
        let mut rules: Vec<_> = circle[1..]
            .iter()
            .filter(|_| decimal != self.board.values)
            .map(|&cell| allowed(cell, decimal))
            .collect();
        let places = circle.iter().rev().zip([-1, -10, -100]).map(|(&cell, weight)| (cell, weight));
        rules.push(if is_plain {
            RuleSpec { circle, cells, ..rule }
        } else {
            weighted(cells.iter().map(|&cell| (cell, 1)).chain(places), 0)
        });
        Ok(rules)
    }

    /// A clue is pairs of a count and a value. A value that comes again has a rule of its own.
    fn look_and_say(&self, rule: RuleSpec, clue: &str) -> Rules {
        if clue.len() % 2 == 1 || !clue.bytes().all(|symbol| symbol.is_ascii_digit()) {
            return Err(format!("{} is no list of counts and values", quoted(clue)));
        }
        let mut rules = vec![rule.clone().with_digits([])];
        for start in (0..clue.len()).step_by(2) {
            let (count, digit) =
                (number(&clue[start..=start])?, self.board.value(&clue[start + 1..start + 2])?);
            if rules[0].digit_set().has(digit) {
                rules.push(RuleSpec { counts: vec![count], ..rule.clone().with_digits([digit]) });
            } else {
                rules[0].counts.push(count);
                rules[0].digits.get_or_insert_default().push(digit);
            }
        }
        Ok(rules)
    }

    fn ties(&self) -> &str {
        option(self.items, "FullRankTies").map_or("", |item| item.argument(0))
    }

    fn outside(&self, item: &Item<'_>, rule: &RuleSpec) -> Rules {
        let near = self.board.line(item.argument(0))?;
        let (far, ties) = (
            near.iter().rev().copied().collect(),
            (item.name == "FullRank" && self.ties() == "any").then_some(true),
        );
        let clues = [(item.argument(1), near), (item.argument(2), far)]
            .into_iter()
            .filter(|(clue, _)| !clue.is_empty());
        clues
            .map(|(clue, cells)| Ok(RuleSpec { cells, ties, ..rule.clone().with_number(number(clue)?) }))
            .collect()
    }

    /// Its arms list the labels of regions, where ours list the cells of the grid.
    fn chaos_clue(&self, item: &Item<'_>, rule: RuleSpec) -> Result<RuleSpec, String> {
        let (layer, labels) = (self.board.layer("CC")?, self.board.family("CC").unwrap_or_default());
        let mut groups = self.groups(item.arguments.get(2..).unwrap_or_default())?;
        for cell in groups.iter_mut().flatten() {
            let place = labels
                .binary_search(cell)
                .map_err(|_| format!("{} is no CC cell", self.board.name(*cell)))?;
            *cell = self.board.shape.cells()[place];
        }
        let uncounted = match item.argument(1) {
            "" | "0" => None,
            "1" => Some(true),
            other => return Err(format!("its offset is 0 or 1, unlike {}", quoted(other))),
        };
        Ok(RuleSpec {
            layer: Some(layer),
            groups,
            uncounted,
            ..rule.with_cells([self.cell(item.argument(0))?])
        })
    }

    fn table(&self, item: &Item<'_>, rule: RuleSpec) -> Rules {
        let (values, mut key) = (Vec::from_iter(self.board.values), item.argument(0).to_owned());
        if item.name.starts_with("Binary") {
            key = key
                .chars()
                .map(|symbol| {
                    [('-', '_'), ('_', '-')]
                        .iter()
                        .find(|swap| swap.0 == symbol)
                        .map_or(symbol, |swap| swap.1)
                })
                .collect();
        }
        let pair = |bit: usize| Some([*values.get(bit / values.len())?, values[bit % values.len()]]);
        let table: Vec<_> = bits::set_bits(&key)?.into_iter().filter_map(pair).collect();
        let pairs = item.name.ends_with('X').then_some(Pairing::All);
        if pairs.is_some() && !table.iter().all(|&[a, b]| table.contains(&[b, a])) {
            return Err("its table must be the same both ways".into());
        }
        self.lines(
            &RuleSpec { table: Some(table), pairs, ..rule },
            item.arguments.get(1..).unwrap_or_default(),
            2,
        )
    }
}
