mod apps;
mod corpus;
mod edits;
mod fuzz;
mod games;
mod grids;
mod layouts;
mod list;
mod names;
mod notes;
mod properties;
mod tables;
mod variants;
mod workbooks;

use super::layout::HEADER;
use super::*;
use crate::engine::Grid;
use crate::record::Nickname;
use crate::words::{Language, Tell};

/// The puzzle in each of [`FILES`].
const NINE: &str = ".8..6....57............4.58..9..813.8.47.56.9.234..5..23.1............71....7..6.";
const NINE_SOLVED: &str = "482567913571983246396214758759628134814735629623491587237146895968352471145879362";
const SIX: &str = ".423.55.3..4..4.5616.4..4..2.32.654.";
const TWELVE: &str = "..A..4..B.57549B...3C68....65CB.....1.7...C..A.....9.7.A.C31.3.C169275B8CB3895716.A.416.C.2.5.....5..B...1.3.....2354....9B38...A76585.4..6..3..";
const SIXTEEN: &str = "F65.G73..A9.1E......1.B6.4E.5.A..21AC..F3D764.98.38E92A4.....6..1..5.A..C.238B...GC3.9.BEF5....1..2.7CF.6...3...E.46.5G......9FA47B......6F.91.2...C...7.38G.F..G....1652.B.7DC...3DBF.G..C.6..4..F.....473ED8B.6D.1FB73G..8EC4..8.7.4D.1B.9......GB.6E..CDF.719";

/// Well posed as boxes, where it is [`FIRST`], and as rows too.
const FIRST_LINES: &str = "0 4 3 0\n2 0 0 0\n0 1 0 0\n0 0 0 4\n";
const FIRST: &str = ".42.3....1.....4";
/// Well posed only as boxes.
const SECOND_LINES: &str = "0 1 4 0\n0 4 1 0\n0 2 1 0\n0 1 2 0\n";
const SECOND: &str = ".1.44.1..2.11.2.";

macro_rules! files {
    ($($name:literal)+) => { [$(($name, include_str!(concat!("files/", $name)))),+] };
}

const FILES: [(&str, &str); 26] = files!(
    "line.txt" "line.sdm" "sadman.sdk" "simple.ss" "clipboard.txt" "euler.txt" "qqwing.txt" "pairs.csv" "sheet.csv"
    "bars.txt" "list.opensudoku" "saved.opensudoku" "ksudoku.xml" "gnome.json" "solo.txt"
    "solo.sav" "exchange.txt" "wiki.txt" "notes.txt" "hodoku.txt" "sudocue.sdx" "cells.opensudoku"
    "exchange-short.txt" "gnome-code.txt" "nulls.json" "labelled.csv"
);

fn file(name: &str) -> &'static str {
    FILES.iter().find(|(known, _)| *known == name).unwrap().1
}

fn name(text: &str) -> Nickname {
    text.parse().unwrap()
}

fn grid(line: &str) -> Grid {
    line.parse().unwrap()
}

/// A puzzle's rows, each drawn by `row` from its index and its cells.
fn drawn(puzzle: &str, row: impl Fn(usize, Vec<String>) -> String) -> String {
    let cells: Vec<_> = puzzle.chars().map(String::from).collect();
    cells.chunks(cells.len().isqrt()).enumerate().map(|(index, cells)| row(index, cells.to_vec()) + "\n").collect()
}

fn rows(puzzle: &str) -> String {
    drawn(puzzle, |_, cells| cells.concat())
}

fn caveats(file: impl AsRef<[u8]>) -> Vec<Caveat> {
    read(file.as_ref(), None).unwrap().caveats
}

/// Each entry of a file: its puzzle, or the words for its flaw.
fn entries(file: impl AsRef<[u8]>) -> Vec<String> {
    let words = |entry: Entry| entry.grid.map_or_else(|flaw| flaw.tell(Language::English), |grid| grid.to_string());
    read(file.as_ref(), None).map_or_else(
        |error| vec![error.tell(Language::English)],
        |collection| collection.entries.into_iter().map(words).collect(),
    )
}

/// Asserts that each entry starts with the expected text.
#[track_caller]
fn assert_reads(file: &str, expected: &[&str]) {
    let found = entries(file);
    let agrees = found.len() == expected.len() && found.iter().zip(expected).all(|(one, start)| one.starts_with(start));
    assert!(agrees, "{file}\ngave {found:#?}\nnot {expected:#?}");
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}
