//! A seeded fuzzer for every reader and edit. `SUDOKU_FUZZ_RUNS` and `SUDOKU_FUZZ_SEED` set how long it runs, and on what.

use std::io::{Cursor, Read};
use std::panic;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::workbooks::{archive, ods, xlsx};
use super::*;
use crate::record::Mark;

/// What means something to one reader or another, parted by `¶`.
const PIECES: &str = "\n¶\r¶\n\n¶ ¶\t¶,¶,,,,¶;¶|¶.¶0¶1¶9¶u¶#¶\"¶[¶]¶{¶}¶<¶>¶*¶-¶+¶:¶é¶│¶李¶\u{FEFF}¶\u{FFFD}¶null¶-1¶1e99¶\
    4294967295¶18446744073709551616¶XFD1048576¶ done: Zoë¶\\u{¶......\n¶[State]\n¶&#10;¶# layout: rows\n¶\
    R1C1¶R0C0¶R17C5¶r4c4¶\"grid\":[[{¶true¶(¶)¶%¶%2B¶/¶^¶v¶z¶_¶N4¶?load=";

/// A file, or the parts of an archive by their names.
enum Sample {
    File(Vec<u8>),
    Archive(Vec<(String, Vec<u8>)>),
}

fn samples() -> Vec<Sample> {
    let games = format!("# Für\n{}\n{SECOND_LINES}{SIX} tried: Иван\n", FIRST_LINES.replacen('\n', " done: Zoë\n", 1));
    let large = write(&[grid(SIX), grid(TWELVE), grid(SIXTEEN)], Export::Sdk).unwrap();
    let workbooks = [xlsx(&[file("sheet.csv"), file("pairs.csv")]), ods(&[file("labelled.csv"), file("pairs.csv")])];
    let mut files = FILES.map(|(_, text)| text.as_bytes().to_vec()).to_vec();
    files.extend([encoding_rs::WINDOWS_1251.encode(&games).0.into(), utf16(&games, u16::to_le_bytes)]);
    files.extend([FIRST_LINES.replace('0', "."), games, large].map(String::into_bytes));
    files.extend(super::variants::samples().into_iter().map(String::into_bytes));
    let archives: Vec<_> = workbooks.iter().map(|bytes| Sample::Archive(parts(bytes))).collect();
    files.into_iter().chain(workbooks).map(Sample::File).chain(archives).collect()
}

fn parts(bytes: &[u8]) -> Vec<(String, Vec<u8>)> {
    let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
    let part = |index| {
        let (mut part, mut bytes) = (zip.by_index(index).unwrap(), Vec::new());
        part.read_to_end(&mut bytes).unwrap();
        (String::from_utf8_lossy(part.name_raw()).into_owned(), bytes)
    };
    (0..zip::ZipArchive::new(Cursor::new(bytes)).unwrap().len()).map(part).collect()
}

fn mutate(bytes: &mut Vec<u8>, pieces: &[&str], random: &mut ChaCha8Rng) {
    for _ in 0..random.random_range(1..6) {
        let mut span = |longest: usize| {
            let start = random.random_range(0..=bytes.len());
            start..(start + random.random_range(0..=longest)).min(bytes.len())
        };
        let (short, long, other) = (span(2), span(120), span(120));
        let (place, new) = match random.random_range(0..6) {
            0 => (short, vec![random.random()]),
            1 => (long, Vec::new()),
            2 => (short, bytes[other].repeat(random.random_range(1..4))),
            _ => (short, pieces.choose(random).unwrap().as_bytes().to_vec()),
        };
        bytes.splice(place, new);
    }
}

/// Nothing panics, every reading has words, a variant is written as it was read, and a mark is either refused or changes nothing but itself.
fn exercise(bytes: &[u8]) {
    assert!(entries(bytes).iter().all(|words| !words.is_empty()));
    let mut list = List::new(None);
    bytes.chunks(100).for_each(|block| drop(list.push(block)));
    drop(list.finish());
    let Ok(before) = read(bytes, None) else { return };
    let Some(givens) = before.entries.iter().find_map(|entry| entry.grid.as_ref().ok()) else { return };
    for export in Export::ALL.into_iter().filter(|export| !givens.rules().is_classic() && export.keeps_rules_of(givens))
    {
        assert_eq!(entries(write([givens], export).unwrap()), [givens.to_string()]);
    }
    let player = name("Łucja É");
    let Ok(marked) = set_mark(bytes, None, givens, &player, Mark::Done) else { return };
    let after = read(&marked, None).unwrap();
    assert_eq!(before.entries.len(), after.entries.len());
    for (old, new) in before.entries.iter().zip(&after.entries).filter(|(old, _)| old.grid.is_ok()) {
        assert_eq!(old.grid, new.grid);
        assert!(old.grid.as_ref() != Ok(givens) || new.marks.of(&player) == Mark::Done);
        for other in ["Zoë", "Иван"].map(name) {
            assert_eq!(old.marks.of(&other), new.marks.of(&other));
        }
    }
}

#[test]
#[ignore = "takes as long as it is asked to"]
fn fuzz_every_reader() {
    let setting = |name, default: u64| std::env::var(name).map_or(default, |value| value.parse().unwrap());
    let mut random = ChaCha8Rng::seed_from_u64(setting("SUDOKU_FUZZ_SEED", 1));
    let (samples, pieces) = (samples(), PIECES.split('¶').collect::<Vec<_>>());
    for run in 0..setting("SUDOKU_FUZZ_RUNS", 100_000) {
        let bytes = match samples.choose(&mut random).unwrap() {
            Sample::File(bytes) => {
                let mut bytes = bytes.clone();
                mutate(&mut bytes, &pieces, &mut random);
                bytes
            }
            Sample::Archive(parts) => {
                let (mut parts, index) = (parts.clone(), random.random_range(0..parts.len()));
                mutate(&mut parts[index].1, &pieces, &mut random);
                archive(&parts)
            }
        };
        assert!(panic::catch_unwind(|| exercise(&bytes)).is_ok(), "run {run}: b\"{}\"", bytes.escape_ascii());
    }
}
