//! A class's archive opens whole, or is refused with the cause.

use std::io::{Cursor, Read, Write};
use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::home::*;
use crate::class::samples::{class, id};
use crate::class::{Audience, Class, ClassWork, Desk, Edit, Place, Record, Supply, TaskPlan, Unfinished};
use crate::config::Backend;
use crate::engine::{Cancel, Seed};
use crate::store::Archive;
use crate::words::{Language, Tell};

const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/v2/archive.zip");

/// Zoë has won a task's first puzzle and begun its second. Ben has won too, and was removed.
fn year() -> Archive {
    let mut class = class(&["Zoë/Red", "Ben"]);
    let (zoe, ben) = (id(&class, "Zoë"), id(&class, "Ben"));
    let plan = TaskPlan {
        audience: Audience::Class,
        supply: Supply::File { title: "Week 1".into(), games: vec![grid(FIRST), grid(SECOND)] },
        count: 2,
        is_different_for_each: false,
        due: None,
        help_limit: Some(1),
    };
    let task = plan.make(&class, Seed::new(1), &Cancel::new()).unwrap();
    for edit in [Edit::NameClass("2b".into()), Edit::SetTask(task), Edit::Remove(ben)] {
        class.apply(edit).unwrap();
    }
    let records = [(zoe, 5), (ben, 7)].map(|(child, moves)| Record::new(child, 1, &win("X", 9), &journal(moves)));
    let games = vec![Unfinished::of(&saved("Zoë", SECOND, 0))];
    let desk = Desk([(zoe, Place { lessons: ["rules".into()].into(), games, look: None })].into());
    Archive { work: Arc::new(ClassWork::merge(&class, &records, [&desk])), class: Arc::new(class) }
}

fn packed(archive: &Archive) -> Vec<u8> {
    archive.pack(Path::new("2b.zip")).unwrap()
}

fn open(bytes: &[u8]) -> Result<Archive, String> {
    let home = Home::new(Backend::Text);
    Archive::open(&home.write("2b.zip", bytes), &Cancel::new()).map_err(|error| error.tell(Language::English))
}

/// The archive with one part's text changed.
fn edited(part: &str, edit: impl Fn(String) -> String) -> Vec<u8> {
    let mut old = ZipArchive::new(Cursor::new(packed(&year()))).unwrap();
    let mut new = ZipWriter::new(Cursor::new(Vec::new()));
    for name in ["class.json", "attempts.jsonl", "places.jsonl"] {
        let mut text = String::new();
        old.by_name(name).unwrap().read_to_string(&mut text).unwrap();
        new.start_file(name, SimpleFileOptions::default()).unwrap();
        new.write_all(if name == part { edit(text) } else { text }.as_bytes()).unwrap();
    }
    new.finish().unwrap().into_inner()
}

#[track_caller]
fn assert_refused(bytes: &[u8], words: &str) {
    assert_says(open(bytes).unwrap_err(), Path::new("2b.zip"), words);
}

#[test]
fn everything_but_the_pin_comes_back() {
    let archive = year();
    let class = Arc::new(Class { pin: Some("hash".into()), ..Class::clone(&archive.class) });
    assert_eq!(open(&packed(&Archive { class, ..archive.clone() })), Ok(archive));
}

#[test]
fn the_first_version_opens_whole() {
    let Archive { class, work } = Archive::open(Path::new(SAMPLE), &Cancel::new()).unwrap();
    let (zoe, ben) = (id(&class, "Zoë"), id(&class, "Ben"));
    assert_eq!((class.name.as_str(), class.present().count(), class.groups().len()), ("2b", 1, 1));
    assert_eq!(class.tasks[0].puzzles_of(zoe), [FIRST, SECOND].map(grid));
    assert_eq!([zoe, ben].map(|child| work.replay(work.attempts(child)[0].id)), [5, 7].map(|n| Some(journal(n))));
    assert_eq!((work.lessons(zoe).len(), &work.unfinished(zoe)[0].givens), (1, &grid(SECOND)));
}

#[test]
fn a_file_that_is_cut_or_changed_anywhere_is_never_misread() {
    let archive = year();
    let bytes = packed(&archive);
    for place in 0..bytes.len() {
        let mut changed = bytes.clone();
        changed[place] ^= 0x10;
        for damaged in [&changed, &bytes[..place]] {
            assert!(open(damaged).ok().is_none_or(|opened| opened == archive), "at byte {place}");
        }
    }
    assert_refused(&bytes[..bytes.len() / 2], "damaged");
}

#[test]
fn other_files_are_refused_with_the_cause() {
    let workbook = crate::store::history_workbook(&[], &jiff::tz::TimeZone::UTC, Language::English).unwrap();
    for other in [b"", GAMES.as_bytes(), &workbook] {
        assert_refused(other, "not the archive of a class");
    }
    assert_refused(&edited("class.json", |_| "{\"version\":2}".into()), "newer version");
    assert_refused(&edited("class.json", |text| text.replace("Ben", "Zoë")), "damaged");
    assert_refused(&edited("attempts.jsonl", |text| text.replace(FIRST, "44..............")), "damaged");
    for part in ["class.json", "attempts.jsonl", "places.jsonl"] {
        assert_refused(&edited(part, |text| text.repeat(2)), "damaged");
    }
}

#[test]
fn a_file_that_expands_too_far_is_refused() {
    assert_refused(&edited("attempts.jsonl", |_| " ".repeat(33 << 20)), "too large");

    let mut boastful = packed(&year());
    let last_entry = boastful.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap();
    boastful[last_entry + 24..][..4].copy_from_slice(&(513_u32 << 20).to_le_bytes());
    assert_refused(&boastful, "too large");
}

#[test]
#[ignore = "measures"]
fn time_and_size_of_a_year_and_of_ten() {
    let names: Vec<_> = (0..30).map(|number| format!("Child {number}")).collect();
    let class = class(&names.iter().map(String::as_str).collect::<Vec<_>>());
    for attempts in [200, 2000] {
        let moves = journal(100);
        let turns = class.children.iter().flat_map(|child| (0..attempts).map(|turn| (child.id, turn)));
        let records: Vec<_> = turns.map(|(child, turn)| Record::new(child, turn, &win("X", 9), &moves)).collect();
        let archive = Archive { work: Arc::new(ClassWork::merge(&class, &records, [])), class: class.clone().into() };
        let start = Instant::now();
        let bytes = packed(&archive);
        let (packing, opened) = (start.elapsed(), open(&bytes));
        println!(
            "{attempts} each: {} KiB, {packing:?} to pack, {:?} to open",
            bytes.len() >> 10,
            start.elapsed() - packing
        );
        assert!(opened == Ok(archive));
    }
}
