//! Imports run one way: downwards through the floors, and in no circle between siblings.

mod modules;
mod rules;

use std::path::Path;

use modules::Modules;
use rules::Rules;

const RULES: Rules<'static> = Rules {
    floors: &[
        (
            "",
            &[
                "engine",
                "words",
                "encoding",
                "pictures",
                "sound",
                "game",
                "record",
                "class",
                "format",
                "config",
                "worksheet",
                "store",
                "cli",
                "ui",
            ],
        ),
        ("ui", &["style", "input", "kit", "board", "work", "state", "chrome", "screen", "desktop", "app"]),
    ],
    fences: &[("ui::kit", &["ui::kit", "ui::style", "ui::input"])],
};

#[test]
fn the_source_keeps_to_its_floors_and_has_no_circle() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let imports = Modules::read(&|file| std::fs::read_to_string(source.join(file)).ok()).imports();
    assert!(imports.len() > 500, "only {} imports were found", imports.len());
    let faults = RULES.faults(&imports);
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

/// What is wrong with a crate of three floors that has these files, and otherwise empty ones.
fn faults(files: &[(&str, &str)]) -> Vec<String> {
    let usual = [("lib.rs", "mod low; mod mid; mod top;"), ("low.rs", ""), ("mid.rs", ""), ("top.rs", "")];
    let text_of = |wanted: &str| {
        let is_folder = files.iter().any(|(name, _)| *name == wanted.replace(".rs", "/mod.rs"));
        files.iter().chain(&usual).find(|(name, _)| *name == wanted && !is_folder).map(|(_, text)| (*text).to_owned())
    };
    let rules = Rules { floors: &[("", &["low", "mid", "top"])], fences: &[("top", &["top", "mid"])] };
    rules.faults(&Modules::read(&text_of).imports())
}

#[test]
fn an_upward_import_is_found_however_it_is_spelt() {
    for text in [
        "use crate::mid::Thing;",
        "use super::{mid::{Thing as Other}};",
        "use crate::mid; fn f() { mid::make() }",
        "fn f() { println!(\"{}\", crate::mid::make()) }",
        "fn f() { use crate::mid::{Thing, make}; }",
        "use crate::mid::*;",
    ] {
        assert_eq!(faults(&[("low.rs", text)]), ["low imports mid, which is above it"], "{text}");
    }
    assert_eq!(faults(&[("low.rs", "#[cfg(test)] mod tests { use crate::top::Thing; }")]), [""; 0]);
}

#[test]
fn a_circle_is_found_through_a_re_export_and_through_the_parent() {
    let folder = ("mid/mod.rs", "mod a; mod b; pub use a::A; pub use b::*; pub struct Shared;");
    let a = ("mid/a.rs", "use super::B; pub struct A;");
    assert_eq!(faults(&[folder, a, ("mid/b.rs", "pub struct B; use super::Shared;")]), [""; 0]);
    assert_eq!(faults(&[folder, a, ("mid/b.rs", "pub struct B; use super::A;")]).len(), 1);
    let using = ("mid/mod.rs", "mod a; pub struct Shared; fn f() { a::go() }");
    assert_eq!(faults(&[using, ("mid/a.rs", "use super::Shared;")]).len(), 1);
}

#[test]
fn a_fence_and_a_module_without_a_floor_are_found() {
    assert_eq!(faults(&[("top.rs", "use crate::low::Thing;")]), ["top imports low, which it must not know"]);
    let stray = [("lib.rs", "mod low; mod new;"), ("new.rs", "use crate::low::Thing;")];
    assert_eq!(faults(&stray), ["new has no floor"]);
}
