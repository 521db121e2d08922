//! The files that follow from the registry. These tests fail when one is out of date, and with `UPDATE_GENERATED`
//! set they write it anew.

use super::definition::{Arrangement, Selection};
use super::{Axis, Direction, Dot, Look, Machine, Pairing, RuleKind, RuleSpec};
use crate::drawing::Hue;
use crate::grid::{Digit, LayerSpec, ShapeSpec};
use std::path::Path;
use ts_rs::{Config, TS};

/// Holds a file, from the end of `after` to the start of `before`, against the text that belongs there.
fn keep_current(path: &str, [after, before]: [&str; 2], text: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
    let old = std::fs::read_to_string(&path).unwrap();
    let start = old.find(after).expect("the opening mark") + after.len();
    let new = [&old[..start], text, &old[old.rfind(before).expect("the closing mark")..]].concat();
    if std::env::var_os("UPDATE_GENERATED").is_some() {
        std::fs::write(&path, new).unwrap();
    } else {
        assert!(
            new == old,
            "{} is out of date: run `UPDATE_GENERATED=1 cargo test --lib generated`",
            path.display()
        );
    }
}

/// Each field that a kind takes, in the order in which they are written, and whether it may be left out.
fn fields(kind: RuleKind) -> impl Iterator<Item = (&'static str, bool)> {
    let definition = kind.definition();
    RuleSpec::FIELDS.iter().filter_map(|&name| match name {
        "cells" => (definition.selection.cells != Arrangement::None)
            .then_some((name, definition.selection.fewest == 0)),
        _ => definition.fields.iter().find(|field| field.name == name).map(|field| (name, field.optional)),
    })
}

#[test]
fn the_typescript_types_are_current() {
    let config = Config::new();
    let types = RuleSpec::typescript(&config);
    // Kinds with the same fields share a member, so that a program may hold `type` as one of several.
    let mut members: Vec<(Vec<String>, String)> = Vec::new();
    for &kind in RuleKind::ALL {
        let typed = fields(kind).map(|(name, optional)| {
            let (_, its_type) = types.iter().find(|field| field.0 == name).unwrap();
            format!("; {name}{}: {its_type}", if optional { "?" } else { "" })
        });
        let (id, typed) = (format!("\"{}\"", kind.id()), typed.collect());
        match members.iter_mut().find(|member| member.1 == typed) {
            Some((ids, _)) => ids.push(id),
            None => members.push((vec![id], typed)),
        }
    }
    let members = members.iter().map(|(ids, typed)| format!("\n  | {{ type: {}{typed} }}", ids.join(" | ")));
    let mut text = format!(
        "// Generated from the registry of rules by generated.rs.\n\n/** A rule beyond rows, columns and boxes. */\nexport type Rule ={};\n",
        String::from_iter(members)
    );
    for declaration in [
        Digit::decl,
        Direction::decl,
        Dot::decl,
        Axis::decl,
        Pairing::decl,
        Look::decl,
        Hue::decl,
        Machine::decl,
        ShapeSpec::decl,
        LayerSpec::decl,
    ] {
        text += &format!("\nexport {}\n", declaration(&config).replace(" \n", "\n"));
    }
    keep_current("src/rules/generated.d.ts", ["", ""], &text);
}

#[test]
fn the_manuals_table_is_current() {
    let mut kinds = RuleKind::ALL.to_vec();
    kinds.sort_by_key(|kind| kind.definition().family);
    let mut table = String::from("\n| `type` | Fields | It holds when |\n|---|---|---|\n");
    for kind in kinds {
        let definition = kind.definition();
        let listed = fields(kind).map(|(name, optional)| match (name, definition.selection) {
            ("cells", Selection { fewest, most, .. }) if fewest == most => format!("{fewest} `cells`"),
            ("cells", Selection { cells: Arrangement::Line | Arrangement::Straight, .. }) => {
                format!("`cells`{} in order", if optional { "?" } else { "" })
            }
            _ => format!("`{name}`{}{}", if optional { "?" } else { "" }, choices(kind, name)),
        });
        table += &format!(
            "| `{}` | {} | {} |\n",
            kind.id(),
            Vec::from_iter(listed).join(", "),
            definition.summary
        );
    }
    keep_current(
        "docs/rules.md",
        ["<!-- Generated from the registry. -->", "<!-- End of the generated table. -->"],
        &table,
    );
}

/// ": `main` or `anti`", for a field that is a choice.
fn choices(kind: RuleKind, name: &str) -> String {
    match kind.definition().fields.iter().find(|field| field.name == name).map(|field| field.input) {
        Some(super::definition::Input::Choice(choices)) if !["look", "colour"].contains(&name) => {
            let values =
                choices.iter().filter(|choice| !choice.0.is_empty()).map(|choice| format!("`{}`", choice.0));
            format!(": {}", crate::words::or(values))
        }
        _ => String::new(),
    }
}
