//! Links that carry a puzzle in their query. Nothing is fetched.

use super::values::grid_of;
use crate::engine::{Digit, DigitSet, Grid, Size};
use crate::format::error::Cause;
use crate::game::{Jotting, Standing};

/// The puzzles of a line's SudokuWiki and Sudoku Exchange links, and of its bare SudokuWiki codes.
pub(in crate::format) fn read(line: &str) -> Vec<Result<Grid, Cause>> {
    if !["S9B", "sudokuexchange", "bd="].iter().any(|sign| line.contains(sign)) {
        return Vec::new();
    }
    let words = line.split(|symbol: char| symbol.is_whitespace() || symbol == ',');
    let mut grids: Vec<_> = words.flat_map(|word| word.split("://")).filter_map(read_one).collect();
    // A web page or a forum post shows a link's address as its text.
    grids.dedup();
    grids
}

fn read_one(link: &str) -> Option<Result<Grid, Cause>> {
    let is_end = |symbol: char| !symbol.is_ascii_alphanumeric() && symbol != '.';
    let query = |key| link.split_once(key).and_then(|(_, rest)| rest.split(is_end).next());
    let values = if link.starts_with("S9B") {
        sudoku_wiki(link.split(is_end).next()?)
    } else if link.contains("sudokuexchange") {
        let code = query("?s=").or_else(|| query("&s="))?;
        if code.len() < Size::Nine.area() { shortened(code) } else { plain(code) }
    } else if link.contains("bd=") {
        sudoku_wiki(query("?bd=").or_else(|| query("&bd="))?)
    } else {
        return None;
    };
    let page = link.split('?').next()?.to_ascii_lowercase();
    let variants = [("killer", "Killer Sudoku"), ("jigsaw", "Jigsaw Sudoku"), ("/sudokux", "Sudoku X")];
    if let Some((_, name)) = variants.into_iter().find(|(word, _)| page.contains(word)) {
        return Some(Err(Cause::Variant(name.to_owned())));
    }
    let values = values.filter(|values| values.len() == Size::Nine.area());
    Some(values.ok_or(Cause::Code).and_then(|values| grid_of(&values)))
}

/// The digits and notes in a line's packed SudokuWiki code.
pub(in crate::format) fn standing(line: &str) -> Option<Standing> {
    let (_, code) = line.split_once("S9B")?;
    let jotting = |index: usize| {
        Some(match u16::from_str_radix(code.get(2 * index..2 * index + 2)?, 36).ok()? {
            value @ 10..=18 => Jotting { digit: Digit::new(value as u8 - 9), ..Jotting::default() },
            value => Jotting { notes: DigitSet::from_bits(value.saturating_sub(18)), ..Jotting::default() },
        })
    };
    Some(Standing { cells: (0..Size::Nine.area()).map(jotting).collect::<Option<_>>()?, is_saved_game: true })
}

fn sudoku_wiki(code: &str) -> Option<Vec<usize>> {
    code.strip_prefix("S9B").map_or_else(|| plain(code), packed)
}

/// Sudoku Exchange's short form. Each character is a number in base 60: its units are a cell, and its tens count the
/// empty cells after that one.
fn shortened(code: &str) -> Option<Vec<usize>> {
    const NUMERALS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
    let mut values = Vec::new();
    for symbol in code.trim_end_matches('.').chars() {
        let number = NUMERALS.find(symbol)?;
        values.push(number % 10);
        values.resize(values.len() + number / 10, 0);
    }
    Some(values)
}

fn plain(code: &str) -> Option<Vec<usize>> {
    // A full stop after the 81st cell ends the sentence that the link stands in.
    let code = code.strip_suffix('.').filter(|rest| rest.len() == Size::Nine.area()).unwrap_or(code);
    code.replace('.', "0").chars().map(|symbol| Some(symbol.to_digit(10)? as usize)).collect()
}

/// Two base-36 characters a cell. Values above 9 are the player's digits and notes.
fn packed(code: &str) -> Option<Vec<usize>> {
    let code = code.trim_end_matches('.');
    let value = |at| usize::from_str_radix(code.get(at..at + 2)?, 36).ok();
    (0..code.len()).step_by(2).map(|at| value(at).map(|value| if value <= 9 { value } else { 0 })).collect()
}
