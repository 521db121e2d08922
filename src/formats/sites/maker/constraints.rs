//! Sudoku Maker's constraints, each known by a number, as Ninefold's rules.

use super::{cells, cosmetics, damaged, mask};
use crate::formats::Problem;
use crate::formats::draft::diagonal;
use crate::formats::literal::Value;
use crate::formats::sites::published::Published;
use crate::grid::{Cell, Digit, DigitSet};
use crate::rules::RuleKind::{self, *};
use crate::rules::{Arrangement, Axis, Direction, Dot, Look, RuleSpec};
use std::collections::BTreeSet;

const DIFFERENCES: u16 = 200;
const RATIOS: u16 = 201;
const SUMS: u16 = 202;

/// Reads one of the constraints that are in force.
pub fn read(constraint: &Value<'_>, all: &[&Value<'_>], page: &mut Published) -> Result<(), Problem> {
    let number = constraint.get("type").number().ok_or_else(|| damaged("a constraint has no type"))?;
    match number {
        0 | 4000 | 4001 => {}
        1 => read_regions(constraint.get("regions"), page),
        2000 => cosmetics::read_lines(constraint, page),
        2001 => cosmetics::read_cages(constraint, page)?,
        2002 => cosmetics::read_symbols(constraint, page),
        _ => match (Reader { constraint, all, page }).rules(number)? {
            Some(rules) => {
                let style = constraint.get("style");
                let colour = cosmetics::colour(style.get("color")).filter(|_| !(500..600).contains(&number));
                rules.into_iter().try_for_each(|rule| page.state(rule, colour))?
            }
            None => {
                let names = [constraint.get("name"), constraint.get("definition").get("name")];
                let name = names.iter().map(|name| name.text().trim()).find(|name| !name.is_empty());
                page.unknown.push(name.map_or(format!("constraint {number}"), String::from));
            }
        },
    }
    Ok(())
}

fn read_regions(numbers: &Value<'_>, page: &mut Published) {
    let mut regions: Vec<(u16, Vec<Cell>)> = Vec::new();
    for (cell, number) in
        page.cells().zip(numbers.items()).filter_map(|(cell, it)| Some((cell, it.number()?)))
    {
        match regions.iter_mut().find(|region| region.0 == number) {
            Some((_, cells)) => cells.push(cell),
            None => regions.push((number, vec![cell])),
        }
    }
    page.regions.extend(regions.into_iter().map(|region| region.1));
}

struct Reader<'a> {
    constraint: &'a Value<'a>,
    all: &'a [&'a Value<'a>],
    page: &'a Published,
}

fn rule(kind: RuleKind, cells: &[Cell]) -> RuleSpec {
    RuleSpec::new(kind).with_cells(cells.iter().copied())
}

/// A rule with no name of its own in Ninefold.
fn own(kind: RuleKind, cells: &[Cell], name: &str) -> RuleSpec {
    RuleSpec { name: Some(name.into()), ..rule(kind, cells) }
}

impl Reader<'_> {
    fn list(&self, name: &str) -> &[Value<'_>] {
        self.constraint.get(name).items()
    }

    /// The lists of cells in a field that are long enough to mean anything.
    fn lines(&self, name: &str) -> Result<Vec<Vec<Cell>>, Problem> {
        let lines = self.list(name).iter().filter(|line| line.items().len() > 1);
        lines.map(|line| cells(line, self.page)).collect()
    }

    fn digits(&self) -> DigitSet {
        self.page.digits.unwrap_or(DigitSet::EMPTY)
    }

    /// `None` if Ninefold has no rule for it.
    fn rules(&self, number: u16) -> Result<Option<Vec<RuleSpec>>, Problem> {
        let known = RuleKind::ALL.iter().copied().find(|kind| kind.definition().sudoku_maker == Some(number));
        let (field, marked) =
            (|name| self.constraint.get(name), cells(self.constraint.get("cells"), self.page)?);
        let mut rules = Vec::new();
        match (number, known.map(|kind| (kind, kind.definition().selection.cells))) {
            (10, _) => rules.push(diagonal(Direction::Main)),
            (11, _) => rules.push(diagonal(Direction::Anti)),
            (16, _) => return Ok(self.global_groups()),
            (100..=103 | 305 | 600 | 601, _) if marked.is_empty() => {}
            (_, Some((kind, Arrangement::None | Arrangement::Set))) => rules.push(rule(kind, &marked)),
            (DIFFERENCES..=SUMS, _) => rules = self.edges(number)?,
            (300, _) => {
                let kind = if field("slow").is_set() { SlowThermo } else { Thermo };
                rules.extend(self.lines("thermometers")?.iter().map(|cells| rule(kind, cells)))
            }
            (301, _) => {
                for cage in self.list("cages").iter().filter(|cage| cage.get("cells").is_set()) {
                    let sum = cage.get("value").number().filter(|&sum| sum > 0);
                    rules.push(RuleSpec { sum, ..rule(Cage, &cells(cage.get("cells"), self.page)?) });
                }
            }
            (302, _) => {
                let equal =
                    |cells: &Vec<Cell>| rule(Clone, &[]).with_groups(cells.iter().map(|&cell| vec![cell]));
                rules.extend(self.lines("groups")?.iter().map(equal))
            }
            (303, _) => {
                for clue in self.list("clues").iter().filter(|clue| clue.get("digits").is_set()) {
                    rules.push(self.quad(clue).ok_or_else(|| damaged("a quadruple is off its board"))?);
                }
            }
            (404, _) if field("singleRegionTotals").is_set() => {
                rules.extend(self.lines("lines")?.iter().filter_map(|it| self.pooled(it)))
            }
            (_, Some((kind, Arrangement::Line))) => {
                let gap = (kind == Lockout).then_some(self.digits().len() as u16 / 2);
                let difference =
                    field("minDifference").number().or(gap).filter(|_| matches!(number, 401 | 407));
                rules.extend(
                    self.lines("lines")?.iter().map(|cells| RuleSpec { difference, ..rule(kind, cells) }),
                )
            }
            (405, _) => {
                let step = |run: &[Cell]| RuleSpec {
                    expression: Some("a + c == 2 * b".into()),
                    look: Some(Look::Line),
                    ..own(Equation, run, "sequence line")
                };
                rules.extend(self.lines("lines")?.iter().flat_map(|cells| cells.windows(3)).map(step))
            }
            (406, _) => {
                return Ok(self.lines("lines")?.iter().map(|cells| self.group_line(cells)).collect());
            }
            (408, _) => {
                for entry in self.list("bulbsWithArrows") {
                    let circle = cells(entry.get("bulbCells"), self.page)?;
                    for arrow in entry.get("arrows").items() {
                        let shaft = Vec::from_iter(
                            cells(arrow, self.page)?.into_iter().skip_while(|it| circle.contains(it)),
                        );
                        rules.extend(
                            (!shaft.is_empty())
                                .then(|| RuleSpec { circle: circle.clone(), ..rule(Arrow, &shaft) }),
                        );
                    }
                }
            }
            (_, Some((kind, Arrangement::Straight))) => {
                rules.extend(self.list("clues").iter().filter_map(|clue| self.outside(kind, clue)))
            }
            (600, _) => rules.push(RuleSpec { along: Some(Axis::Column), ..rule(Indexing, &marked) }),
            (601, _) => rules.push(RuleSpec { along: Some(Axis::Row), ..rule(Indexing, &marked) }),
            (2003, _) if !field("areas").is_set() => {}
            _ => return Ok(None),
        }
        Ok(Some(rules))
    }

    /// The masks of its `groups`, if they are the thirds of the digits or their remainders, as a rule and a modulus.
    fn grouping(&self) -> Option<Option<u16>> {
        let groups: Vec<_> = self.list("groups").iter().map(mask).collect();
        let (count, digits) = (groups.len(), self.digits());
        let is_by = |key: &dyn Fn(usize) -> usize| {
            let group =
                |number| digits.iter().enumerate().filter(|it| key(it.0) == number).map(|it| it.1).collect();
            count > 1 && (0..count).all(|number| groups.iter().any(|&own| own & digits == group(number)))
        };
        let is_thirds = count == 3 && digits.len().is_multiple_of(3) && is_by(&|nth| nth * 3 / digits.len());
        if is_thirds { Some(None) } else { is_by(&|nth| nth % count).then_some(Some(count as u16)) }
    }

    fn global_groups(&self) -> Option<Vec<RuleSpec>> {
        match self.grouping()? {
            None => Some(vec![rule(GlobalEntropy, &[])]),
            Some(3) => Some(vec![rule(GlobalModular, &[])]),
            Some(_) => None,
        }
    }

    fn group_line(&self, cells: &[Cell]) -> Option<RuleSpec> {
        Some(match self.grouping()? {
            None => rule(Entropic, cells),
            Some(2) => rule(ParityLine, cells),
            modulus => RuleSpec { modulus, ..rule(Modular, cells) },
        })
    }

    /// A region sum line that adds up all its visits to a region.
    fn pooled(&self, line: &[Cell]) -> Option<RuleSpec> {
        let visits = self
            .page
            .regions
            .iter()
            .map(|region| Vec::from_iter(region.iter().copied().filter(|it| line.contains(it))));
        let groups: Vec<_> = visits.filter(|cells| !cells.is_empty()).collect();
        (groups.len() > 1).then(|| rule(EqualSums, &[]).with_groups(groups))
    }

    /// Corners are counted in rows that are one longer than the board's.
    fn quad(&self, clue: &Value<'_>) -> Option<RuleSpec> {
        let (corner, width) = (usize::from(clue.get("corner").number()?), self.page.columns() + 1);
        let (row, column) = ((corner / width).checked_sub(1)?, (corner % width).checked_sub(1)?);
        let cells: Vec<_> =
            (0..4).map(|nth| self.page.cell(row + nth / 2, column + nth % 2)).collect::<Option<_>>()?;
        let digits =
            clue.get("digits").items().iter().filter_map(|it| Digit::with_value(it.number()?.into()));
        Some(rule(Quad, &cells).with_digits(digits))
    }

    /// Places outside are counted in rows that are two longer. A `diagonal` of 1 rises to the right, and -1 falls.
    fn outside(&self, kind: RuleKind, clue: &Value<'_>) -> Option<RuleSpec> {
        let (place, width) = (clue.get("outerCell").number()? as isize, self.page.columns() as isize + 2);
        let (row, column) = (place / width - 1, place % width - 1);
        let ways: &[(isize, isize)] = match clue.get("diagonal").text() {
            "1" => &[(-1, 1), (1, -1)],
            "-1" => &[(1, 1), (-1, -1)],
            _ => &[(0, 1), (1, 0), (0, -1), (-1, 0)],
        };
        let along = |&(down, right): &(isize, isize)| {
            let cell = |step: isize| {
                self.page.cell((row + down * step).try_into().ok()?, (column + right * step).try_into().ok()?)
            };
            Some(Vec::from_iter((1..).map_while(cell))).filter(|cells| !cells.is_empty())
        };
        Some(rule(kind, &ways.iter().find_map(along)?).with_number(clue.get("value").number()?))
    }

    /// Each row has as many edges to the left of its cells, and then as many below them.
    fn edge(&self, clue: &Value<'_>) -> Option<[Cell; 2]> {
        let (edge, width) = (usize::from(clue.get("edge").number()?), self.page.columns());
        let (row, column) = (edge / (2 * width), edge % width);
        let other = if edge % (2 * width) < width {
            self.page.cell(row, column.checked_sub(1)?)
        } else {
            self.page.cell(row + 1, column)
        };
        let mut pair = [self.page.cell(row, column)?, other?];
        pair.sort_unstable();
        Some(pair)
    }

    /// The rule that all dots, or all X and V, are given, if it bars the same values and spares the same pairs.
    fn named_negative(&self, number: u16, spared: &BTreeSet<[Cell; 2]>) -> Option<RuleSpec> {
        let mut barred: Vec<_> = self.list("negative").iter().filter_map(Value::number).collect();
        barred.sort_unstable();
        let dots = [(DIFFERENCES, 1), (RATIOS, 2)];
        let (kind, only, sparing) = match (number, &barred[..]) {
            (DIFFERENCES, [1]) => (AllDotsGiven, Some(Dot::White), dots),
            (RATIOS, [2]) => (AllDotsGiven, Some(Dot::Black), dots),
            (SUMS, [5, 10]) => (AllXvGiven, None, [(SUMS, 5), (SUMS, 10)]),
            _ => return None,
        };
        let clues =
            self.all.iter().flat_map(|it| it.get("clues").items().iter().map(|clue| (it.get("type"), clue)));
        let spares = |(of, clue): &(&Value<'_>, &Value<'_>)| {
            of.number().zip(clue.get("value").number()).is_some_and(|it| sparing.contains(&it))
        };
        let own: BTreeSet<_> = clues.filter(spares).filter_map(|(_, clue)| self.edge(clue)).collect();
        (own == *spared).then(|| RuleSpec { only, ..rule(kind, &[]) })
    }

    /// Dots, X and V. A `negative` value is barred wherever there is no such clue, nor a dot that overrides it.
    fn edges(&self, number: u16) -> Result<Vec<RuleSpec>, Problem> {
        let mut rules = Vec::new();
        for clue in self.list("clues") {
            let pair = self.edge(clue).ok_or_else(|| damaged("a dot is off its board"))?;
            rules.push(match (number, clue.get("value").number()) {
                (_, None) => continue,
                (DIFFERENCES, Some(1)) => rule(WhiteDot, &pair),
                (DIFFERENCES, difference) => RuleSpec { difference, ..rule(DifferenceDot, &pair) },
                (RATIOS, Some(2)) => rule(BlackDot, &pair),
                (RATIOS, ratio) => RuleSpec { ratio, ..rule(RatioDot, &pair) },
                (_, Some(5)) => rule(V, &pair),
                (_, Some(10)) => rule(X, &pair),
                (_, total) => RuleSpec { total: total.map(i32::from), ..rule(Sum, &pair) },
            });
        }
        let (condition, overriding) = match number {
            DIFFERENCES => ("abs(a - b) != N", "overrideNegativeDifferences"),
            RATIOS => ("a != N * b and b != N * a", "overrideNegativeRatios"),
            _ => ("a + b != N", ""),
        };
        let barred = self.list("negative").iter().filter_map(Value::number).take(32);
        let barred: Vec<_> = barred.map(|value| condition.replace('N', &value.to_string())).collect();
        if !barred.is_empty() {
            let exempting = self
                .all
                .iter()
                .copied()
                .filter(|other| other.get(overriding).is_set())
                .chain([self.constraint]);
            let marked: BTreeSet<_> =
                exempting.flat_map(|it| it.get("clues").items()).filter_map(|clue| self.edge(clue)).collect();
            if let Some(rule) = self.named_negative(number, &marked) {
                return Ok([rules, vec![rule]].concat());
            }
            let pairs = self.page.cells().flat_map(|cell| {
                [(0, 1), (1, 0)].map(|(down, right)| {
                    Some([cell, self.page.cell(cell.row() + down, cell.column() + right)?])
                })
            });
            let ban = |pair: [Cell; 2]| RuleSpec {
                expression: Some(barred.join(" and ")),
                look: Some(Look::None),
                ..own(Relation, &pair, "unmarked pair")
            };
            rules.extend(pairs.flatten().filter(|pair| !marked.contains(pair)).map(ban));
        }
        Ok(rules)
    }
}
