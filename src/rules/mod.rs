//! The rules of variants, and what a puzzle's rules add up to.
//!
//! Each built-in rule is one file of `builtin/`, which holds its [`Definition`], and one line of the
//! [registry](RuleKind). A rule has a plain [`Meaning`], by which proofs are checked, and compiles to constraints,
//! by which it is solved. A [`Rulebook`] holds both for all of a puzzle's rules.

mod book;
mod builtin;
mod check;
mod custom;
mod definition;
#[cfg(test)]
mod generated;
mod iss;
mod languages;
mod meanings;
mod relation;
mod sight;
mod spec;

pub use book::{Bitboards, Clue, Rulebook, Unit};
pub use builtin::RuleKind;
pub use builtin::hyper::windows;
pub use custom::{Facts, Rule};
pub use definition::{Arrangement, Definition, Entries, Family, Fpuzzles, Narrowed, Wording};
pub use iss::{Iss, IssForm};
pub use languages::Machine;
pub use relation::Relation;
pub use spec::{Axis, Direction, Dot, Look, Pairing, RuleError, RuleSpec};

#[cfg(feature = "wasm")]
pub use definition::{Field, Input, Selection};
use meanings::Meaning;
