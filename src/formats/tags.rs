//! Variants that a label, a JSON field or a command line only names: `windoku`, `antiKnight`, `-c=king`. Unlike prose,
//! in which "diagonal" or "arrow" may mean anything, a tag beside a puzzle is likely to be its rule.

use super::Problem;
use super::problem::quoted;
use crate::rules::{Family, RuleKind};
use std::sync::LazyLock;

/// In lower case, with nothing between their words, and less any "sudoku" or plural.
const USUAL_NAMES: &[&str] = &[
    "anticonsecutive",
    "antidiagonal",
    "antiking",
    "antiknight",
    "argyle",
    "asterisk",
    "centerdot",
    "consecutive",
    "diagonal",
    "disjoint",
    "evenodd",
    "futoshiki",
    "girandola",
    "greaterthan",
    "hyper",
    "irregular",
    "jigsaw",
    "killer",
    "king",
    "knight",
    "kropki",
    "latinsquare",
    "nonconsecutive",
    "nonomino",
    "oddeven",
    "regionsum",
    "samurai",
    "squiggly",
    "thermo",
    "windoku",
    "xv",
];

/// Those and the titles of lines and outside clues, in order. Other titles, such as "Even", are everyday words.
static NAMES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let rules = RuleKind::ALL.iter().map(|kind| kind.definition());
    let titles = rules.filter(|it| matches!(it.family, Family::Lines | Family::Outside)).map(|it| it.title);
    let plain = |name: &str| name.replace([' ', '-'], "").to_ascii_lowercase();
    let mut names: Vec<_> = USUAL_NAMES.iter().copied().chain(titles).map(plain).collect();
    names.sort_unstable();
    names
});

/// These count only alone, or beside "sudoku".
const INITIALS: &[&str] = &["dg", "nc", "x"];

/// Where each word starts. A capital after a small letter starts one.
fn word_starts(text: &[u8]) -> impl Iterator<Item = usize> {
    (0..text.len()).filter(|&at| text[at].is_ascii_alphabetic() && (at == 0 || is_boundary(text, at)))
}

fn is_boundary(text: &[u8], at: usize) -> bool {
    let (before, after) = (text[at - 1], text.get(at).copied().unwrap_or(b' '));
    !before.is_ascii_alphabetic()
        || !after.is_ascii_alphabetic()
        || (before.is_ascii_lowercase() && after.is_ascii_uppercase())
}

/// Where the name ends, if the text spells it from here, with or without a sign between its words.
fn spelled(text: &[u8], mut at: usize, name: &str) -> Option<usize> {
    for (index, letter) in name.bytes().enumerate() {
        at += usize::from(index > 0 && matches!(text.get(at), Some(b'-' | b'_' | b' ')));
        at += text.get(at).filter(|byte| byte.eq_ignore_ascii_case(&letter)).map(|_| 1)?;
    }
    Some(at)
}

/// The first words of the text that name a variant.
fn named(text: &str) -> Option<&str> {
    let bytes = text.as_bytes();
    let name_at = |start: usize| {
        let after_sudoku = spelled(bytes, start, "sudoku");
        let from = after_sudoku
            .map_or(start, |end| end + usize::from(matches!(bytes.get(end), Some(b'-' | b'_' | b' '))));
        let first = bytes.get(from)?.to_ascii_lowercase();
        let is_bare = after_sudoku.is_some() || spelled(bytes, start, "xsudoku").is_some() || text.len() <= 2;
        let names = NAMES[NAMES.partition_point(|name| name.as_bytes()[0] < first)..].iter();
        names
            .take_while(|name| name.as_bytes()[0] == first)
            .map(String::as_str)
            .chain(INITIALS.iter().copied().filter(|_| is_bare))
            .find_map(|name| {
                let end = spelled(bytes, from, name)?;
                let ends =
                    [spelled(bytes, from, &format!("{name}sudoku")), spelled(bytes, end, "s"), Some(end)];
                ends.into_iter().flatten().find(|&end| is_boundary(bytes, end)).map(|end| &text[start..end])
            })
    };
    // Collections say how their givens are laid out: "diagonal symmetry".
    word_starts(bytes).find_map(name_at).filter(|_| !text.to_ascii_lowercase().contains("symmetr"))
}

/// The warning, if the text names a variant or has an option for one.
pub fn unread_rule(text: &str) -> Option<Problem> {
    if text.is_empty() {
        return None;
    }
    let is_option =
        |word: &&str| *word == "-c" || word.starts_with("-c=") || word.starts_with("--constraint");
    let name = text.split(' ').find(is_option).or_else(|| named(text))?;
    let message =
        format!("the text says {}, but no such rule was read; add it if the puzzle has one", quoted(name));
    Some(Problem::warning("rule-in-words", message))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_found_however_it_is_spelled() {
        for name in [
            "antiKnight",
            "Anti-King",
            "non_consecutive",
            "killersudoku",
            "Sudoku X",
            "X-Sudoku",
            "arrows",
            "zipper",
            "X-Sums",
        ] {
            assert_eq!(named(&format!("17, {name} (hard)")), Some(name));
        }
        assert_eq!((named("isDiagonal"), named("X")), (Some("Diagonal"), Some("X")));
        for text in ["narrow", "hyperbole", "X-Wing", "9 x 9", "Sudoku XL", "diagonal symmetry", "sudoku"] {
            assert_eq!(named(text), None, "{text}");
        }
    }
}
