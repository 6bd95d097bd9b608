//! Holds the catalogues to each other, to the source, and to the embedded font.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};

use super::catalogue::sources;
use super::{Language, names_a_line, say};

/// A message's arguments (`$name`), and the named choices of its selectors (`[name]`), which the code passes.
fn gather(pattern: &Pattern<&str>, found: &mut BTreeSet<String>) {
    const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        if let InlineExpression::VariableReference { id } = inline {
            found.insert(format!("${}", id.name));
        }
        let Expression::Select { variants, .. } = expression else { continue };
        for variant in variants {
            match variant.key {
                VariantKey::Identifier { name } if !PLURALS.contains(&name) => found.extend([format!("[{name}]")]),
                _ => {}
            }
            gather(&variant.value, found);
        }
    }
}

fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<String>> {
    let mut messages = BTreeMap::new();
    for source in sources(language) {
        let resource =
            fluent_syntax::parser::parse(*source).unwrap_or_else(|(_, errors)| panic!("{language:?}: {errors:?}"));
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let mut found = BTreeSet::new();
            gather(message.value.as_ref().expect("every message has a value"), &mut found);
            assert!(messages.insert(message.id.name, found).is_none(), "{language:?} has {} twice", message.id.name);
        }
    }
    messages
}

fn source_text(folder: &Path) -> String {
    let read = |path: std::path::PathBuf| {
        if path.is_dir() { source_text(&path) } else { std::fs::read_to_string(path).unwrap_or_default() }
    };
    std::fs::read_dir(folder).unwrap().map(|entry| read(entry.unwrap().path())).collect()
}

#[test]
fn every_catalogue_has_the_same_keys_and_arguments() {
    let english = messages(Language::English);
    let arguments =
        |found: &BTreeSet<String>| found.iter().filter(|name| name.starts_with('$')).cloned().collect::<Vec<_>>();
    for language in Language::ALL {
        let other = messages(language);
        let keys = |messages: &BTreeMap<&'static str, _>| messages.keys().copied().collect::<BTreeSet<_>>();
        assert_eq!(keys(&other).symmetric_difference(&keys(&english)).collect::<Vec<_>>(), [&""; 0], "{language:?}");
        for (key, found) in &english {
            assert_eq!(arguments(&other[key]), arguments(found), "{language:?} {key}");
            assert!(other[key].is_superset(found), "{language:?} {key} lacks a choice among {found:?}");
        }
    }
}

#[test]
fn the_source_and_the_catalogue_name_the_same_keys() {
    let (source, english) =
        (source_text(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")), messages(Language::English));
    let after = |name: &str| source.split(&format!("{name}!(")).skip(1).collect::<Vec<_>>();
    let calls = ["say", "caption"].into_iter().flat_map(after).filter_map(|call| call.split('"').nth(1));
    let missing: Vec<_> = calls.filter(|key| !english.contains_key(key)).collect();
    assert_eq!(missing, [""; 0], "used, but in no catalogue");
    let is_used = |key: &str| {
        source.contains(&format!("\"{key}\"")) || sources(Language::English).concat().contains(&format!("{{ {key} }}"))
    };
    assert_eq!(english.keys().filter(|key| !is_used(key)).collect::<Vec<_>>(), [&""; 0], "never used");
}

#[test]
fn the_embedded_font_has_every_character() {
    let font = rustybuzz::Face::from_slice(notosans::REGULAR_TTF, 0).unwrap();
    for language in Language::ALL {
        let text = sources(language).concat() + language.own_name();
        let missing: BTreeSet<char> =
            text.chars().filter(|&c| !c.is_ascii() && font.glyph_index(c).is_none()).collect();
        assert!(missing.is_empty(), "{language:?}: {missing:?}");
    }
}

#[test]
fn each_menu_has_a_letter_of_its_own() {
    for language in Language::ALL {
        let letters: BTreeSet<char> =
            super::lookup(language, "menu-letters", None).chars().filter(char::is_ascii_uppercase).collect();
        assert_eq!(letters.len(), 6, "{language:?}");
    }
}

#[test]
fn every_way_of_naming_a_row_or_a_column_is_known_as_one() {
    for language in Language::ALL {
        for text in [
            say!(language, "hint-at-cell", row = 4, column = 12),
            say!(language, "hint-in-row", number = 4),
            say!(language, "hint-in-column", number = 4),
            say!(language, "hint-in-rows", numbers = "2, 7"),
            say!(language, "hint-in-columns", numbers = "2, 7"),
        ] {
            assert!(names_a_line(&text, language), "{text}");
        }
        for text in
            [say!(language, "hint-in-numbered-box", number = 4), say!(language, "hint-wrong-clash", digit = "3")]
        {
            assert!(!names_a_line(&text, language), "{text}");
        }
    }
}

/// Whether every way through a message ends a sentence.
fn ends_with_a_stop(pattern: &Pattern<&str>) -> bool {
    match pattern.elements.last() {
        Some(PatternElement::TextElement { value }) => value.ends_with(['.', '!', '?', '…']),
        Some(PatternElement::Placeable { expression: Expression::Select { variants, .. } }) => {
            variants.iter().all(|variant| ends_with_a_stop(&variant.value))
        }
        _ => false,
    }
}

/// Sentences are set one after another, and read aloud, so none may run on into the next.
#[test]
fn a_sentence_has_its_stop_in_every_language() {
    let sentences = |language| -> BTreeSet<&str> {
        let entries = sources(language).iter().flat_map(|source| fluent_syntax::parser::parse(*source).unwrap().body);
        let sentence = |entry| match entry {
            Entry::Message(message) => ends_with_a_stop(&message.value?).then_some(message.id.name),
            _ => None,
        };
        entries.filter_map(sentence).collect()
    };
    let english = sentences(Language::English);
    assert!(english.contains("win-new-best") && english.contains("lesson-task"));
    for language in Language::ALL {
        assert_eq!(english.difference(&sentences(language)).collect::<Vec<_>>(), [&""; 0], "{language:?}");
        let best = say!(language, "win-new-best", before = "0:04");
        assert!(best.contains("!\n") && best.ends_with("0:04."), "{best}");
    }
}
