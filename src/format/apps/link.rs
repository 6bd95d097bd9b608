//! Links that carry a puzzle in their query. Nothing is fetched.

use super::grid_of;
use crate::engine::{Grid, Size};
use crate::format::error::Cause;

/// The puzzle of a SudokuWiki or Sudoku Exchange link, or of a bare SudokuWiki code; `None` if the line has neither.
pub(in crate::format) fn read(line: &str) -> Option<Result<Grid, Cause>> {
    let is_end = |symbol: char| !symbol.is_ascii_alphanumeric() && symbol != '.';
    let query = |key| line.split_once(key).and_then(|(_, rest)| rest.split(is_end).next());
    let code = if line.starts_with("S9B") {
        line.split(is_end).next()?
    } else if line.contains("sudokuexchange") {
        query("?s=").or_else(|| query("&s="))?
    } else if line.contains("bd=") {
        query("?bd=").or_else(|| query("&bd="))?
    } else {
        return None;
    };
    let page = line.split('?').next()?.to_ascii_lowercase();
    let variants = [("killer", "Killer Sudoku"), ("jigsaw", "Jigsaw Sudoku"), ("/sudokux", "Sudoku X")];
    if let Some((_, name)) = variants.into_iter().find(|(word, _)| page.contains(word)) {
        return Some(Err(Cause::Variant(name.to_owned())));
    }
    let values = code.strip_prefix("S9B").map_or_else(|| plain(code), packed);
    let values = values.filter(|values| values.len() == Size::Nine.area());
    Some(values.ok_or(Cause::Code).and_then(|values| grid_of(&values)))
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
