//! The links of f-puzzles and SudokuPad. Nothing is fetched.

use percent_encoding::percent_decode_str;

use super::lz_string::expand;
use super::puzzle;
use super::write::{json, json_at};
use crate::engine::Grid;
use crate::format::error::Cause;
use crate::format::marks::find_uncommented;
use crate::format::variants::OnLine;
use crate::game::Standing;

const OPENING: &str = "https://www.f-puzzles.com/?load=";
/// What the brace that opens any JSON is compressed to.
const BRACE: &str = "N4";
const BEFORE_PUZZLE: [&str; 3] = ["load=", "fpuzzles", "fpuz"];
const BEFORE_DRAWING: [&str; 2] = ["scl", "ctc"];
const SITES: [&str; 4] =
    ["sudokupad.app/", "sudokupad.svencodes.com/", "crackingthecryptic.com/sudoku/", "f-puzzles.com/"];

pub(in crate::format) fn write(grid: &Grid) -> String {
    carrying(&json(grid))
}

pub(in crate::format) fn write_standing(givens: &Grid, standing: &Standing) -> String {
    carrying(&json_at(givens, &standing.cells))
}

fn carrying(json: &str) -> String {
    // The crate pads with one sign too many, and no reader needs any.
    [OPENING, lz_str::compress_to_base64(json).trim_end_matches('=')].concat()
}

pub(in crate::format::variants) fn read(line: &str) -> Option<OnLine> {
    let mut found = OnLine { grids: Vec::new(), end: 0 };
    while let Some((grid, length)) = first_in(&line[found.end..]) {
        found.grids.push(grid);
        found.end += length;
    }
    // A web page or a forum post shows a link's address as its text.
    found.grids.dedup();
    found.end += line[found.end..].find(char::is_whitespace).unwrap_or(line.len() - found.end);
    (!found.grids.is_empty()).then_some(found)
}

fn follows(before: &str, words: &[&str]) -> bool {
    words.iter().any(|word| before.ends_with(word))
}

/// Where the data of a text's first link starts.
fn first_start(text: &str) -> Option<usize> {
    let is_bare = |at: usize| at == 0 && text.starts_with("N4Ig");
    let mut starts = text.match_indices(BRACE).map(|(at, _)| at);
    let start = starts
        .find(|&at| follows(&text[..at], &BEFORE_PUZZLE) || follows(&text[..at], &BEFORE_DRAWING) || is_bare(at))?;
    find_uncommented(&text[..start + BRACE.len()], BRACE).map(|_| start)
}

pub(in crate::format) fn first_json(text: &str) -> Option<String> {
    expand(percent_decode_str(&text[first_start(text)?..])).ok()
}

/// The puzzle of a text's first link, and where its data ends.
fn first_in(text: &str) -> Option<(Result<Grid, Cause>, usize)> {
    let start = first_start(text)?;
    let (data, mut taken) = (&text[start..], 0);
    let expanded = expand(percent_decode_str(data).inspect(|_| taken += 1));
    let grid = match follows(&text[..start], &BEFORE_DRAWING) {
        true => Err(Cause::DrawingLink),
        false => expanded.and_then(|json| puzzle::read(&json)),
    };
    // A broken link has taken one symbol that is not its own.
    let own = if grid == Err(Cause::BrokenLink) { taken - 1 } else { taken };
    let length = (0..own).fold(0, |at, _| at + if data.as_bytes().get(at) == Some(&b'%') { 3 } else { 1 });
    Some((grid, start + data.floor_char_boundary(length.max(BRACE.len()))))
}

/// Why a link to one of these sites, which [`read`] has left, gives no puzzle.
pub(in crate::format) fn why_empty(word: &str) -> Option<Cause> {
    let (_, page) = SITES.iter().find_map(|site| word.split_once(site))?;
    let id = page.rsplit_once("puzzleid=").map_or(page, |(_, id)| id);
    match id {
        _ if !id.contains(char::is_alphanumeric) => None,
        _ if id.contains("load=") || id.starts_with("fpuz") => Some(Cause::BrokenLink),
        _ if id.starts_with("scf") => Some(Cause::Code),
        _ => Some(Cause::ShortLink),
    }
}
