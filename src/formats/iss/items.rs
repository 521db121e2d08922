//! Gathers the lines of one puzzle, and cuts them into items: `.Name~argument~argument`.

use super::read;
use crate::formats::problem::{Reading, quoted};
use crate::formats::span::{OwnedSpan, Span};
use crate::formats::text::line;
use crate::formats::{Problem, limits};
use crate::rules::{IssForm, RuleKind};
use rustc_hash::FxHashMap;
use std::sync::LazyLock;

/// The types that are no rule of ours.
const OTHER_TYPES: [&str; 10] = [
    "",
    "Given",
    "Shape",
    "Var",
    "NoBoxes",
    "RegionSize",
    "RegionSameValues",
    "SearchPriority",
    "Replicate",
    "End",
];
const DEEPEST: usize = 12;

pub struct Item<'a> {
    pub name: &'a str,
    pub arguments: Vec<&'a str>,
    /// Our rule for it, and how its arguments are laid out.
    pub rule: Option<(RuleKind, IssForm)>,
    /// What a block holds.
    pub inner: Vec<Self>,
    /// How many bytes come before it, white space aside.
    pub at: usize,
}

/// What is wrong, and at which item.
pub struct Fault {
    pub at: usize,
    pub code: &'static str,
    pub message: String,
}

impl Item<'_> {
    /// An argument, or nothing if there are not so many.
    pub fn argument(&self, nth: usize) -> &str {
        self.arguments.get(nth).copied().unwrap_or_default()
    }

    pub fn fault(&self, what: String) -> Fault {
        let name = if self.name.is_empty() { "Given" } else { self.name };
        Fault { at: self.at, code: "bad-rule", message: format!("this {name} cannot be read: {what}") }
    }

    /// Whether it, or any item within it, passes a test.
    pub fn has(&self, test: &dyn Fn(&Self) -> bool) -> bool {
        test(self) || self.inner.iter().any(|item| item.has(test))
    }
}

fn rule_for(name: &str) -> Option<(RuleKind, IssForm)> {
    static RULES: LazyLock<FxHashMap<&str, (RuleKind, IssForm)>> = LazyLock::new(|| {
        let named = |&kind: &RuleKind| kind.definition().iss.iter().map(move |iss| (iss.0, (kind, iss.1)));
        // Where two rules share a type, the earlier is read.
        RuleKind::ALL.iter().flat_map(named).rev().collect()
    });
    RULES.get(name).copied()
}

/// The items of a text that has no white space, with those of each block inside it.
fn parse(text: &str) -> Result<Vec<Item<'_>>, Fault> {
    let (mut open, mut top, mut at): (Vec<Item<'_>>, _, _) = (Vec::new(), Vec::new(), 0);
    for whole in text.split('.').skip(1) {
        let mut parts = whole.split(['~']);
        let name = parts.next().unwrap_or_default();
        let mut item = Item { name, arguments: parts.collect(), rule: rule_for(name), inner: Vec::new(), at };
        at += whole.len() + 1;
        if item.rule.is_none() && !OTHER_TYPES.contains(&name) {
            let message =
                format!("{} is no type of Interactive Sudoku Solver that Ninefold knows", quoted(name));
            return Err(Fault { at: item.at, code: "unknown-rule", message });
        } else if matches!(name, "Or" | "And" | "Replicate") {
            if open.len() == DEEPEST {
                return Err(item.fault(format!("blocks may lie at most {DEEPEST} deep")));
            }
            open.push(item);
            continue;
        } else if name == "End" {
            item = open.pop().ok_or_else(|| item.fault("no block is open".into()))?;
        }
        open.last_mut().map_or(&mut top, |block| &mut block.inner).push(item);
    }
    open.pop().map_or(Ok(top), |block| Err(block.fault("it has no \".End\"".into())))
}

/// One puzzle, which may run over several lines with comments among them.
pub struct Text {
    lines: OwnedSpan,
    has_shape: bool,
    after_a_gap: bool,
}

/// Whether a line opens with an item, and not with a blank cell.
fn opens_with_an_item(line: &str) -> bool {
    let Some(rest) = line.trim_ascii().strip_prefix('.') else { return false };
    // An item with no name and no arguments says nothing.
    let rest = rest.trim_start_matches('.');
    let (name, after) =
        rest.split_at(rest.find(|next: char| !next.is_ascii_alphabetic()).unwrap_or(rest.len()));
    match after.trim_ascii_start().strip_prefix('~') {
        Some(arguments) => !name.is_empty() || arguments.starts_with(|next: char| next.is_ascii_alphabetic()),
        None => name.len() > 1 && (OTHER_TYPES.contains(&name) || rule_for(name).is_some()),
    }
}

/// Whether a line with no `~` may be part of a name or an argument, and is no grid.
fn is_a_word(line: &str) -> bool {
    line.contains(|next: char| next.is_ascii_alphabetic())
        && !line.contains("..")
        && line::find(line).is_none()
}

impl Text {
    /// An empty one, if this line is the first of a puzzle.
    pub fn begin(line: Span<'_>) -> Option<Self> {
        opens_with_an_item(line.text).then(|| Self {
            lines: line.with_text("").to_owned_span(),
            has_shape: false,
            after_a_gap: false,
        })
    }

    /// Takes a line, unless it belongs to something else. A second `Shape` is the next puzzle's.
    pub fn push(&mut self, line: Span<'_>) -> bool {
        let text = line.text.trim_ascii();
        let is_gap = text.is_empty() || text.starts_with('#');
        let is_wrapped = || {
            !self.after_a_gap && !text.contains([' ', '/', '{']) && (text.contains('~') || is_a_word(text))
        };
        let is_next = self.has_shape && text.starts_with(".Shape");
        if is_next || !(is_gap || opens_with_an_item(text) || text.starts_with('~') || is_wrapped()) {
            return false;
        }
        (self.after_a_gap, self.has_shape) = (is_gap, self.has_shape || (!is_gap && text.contains(".Shape")));
        if self.lines.text.len() <= limits::PUZZLE {
            self.lines.text.extend([if is_gap { "" } else { line.text }, "\n"]);
        }
        true
    }

    pub fn start(&self) -> Span<'_> {
        self.lines.span()
    }

    pub fn read(&self) -> Reading {
        let lines = self.lines.span();
        if lines.text.len() > limits::PUZZLE {
            return Err(limits::too_large("this puzzle", limits::PUZZLE));
        }
        let packed: String = lines.text.split_ascii_whitespace().collect();
        let puzzle = parse(&packed).and_then(|items| read::puzzle(&items));
        puzzle.map(Into::into).map_err(|Fault { at, code, message }| {
            let kept = lines.text.bytes().enumerate().filter(|(_, byte)| !byte.is_ascii_whitespace());
            lines.skip(kept.map(|(place, _)| place).nth(at).unwrap_or(0)).place(Problem::error(code, message))
        })
    }
}
