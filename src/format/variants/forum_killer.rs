//! The two notations in which forums post a killer.

use std::collections::BTreeMap;

use super::OnLine;
use crate::engine::rules::{Cage, Diagonal};
use crate::engine::{Cell, Grid, Rule, Rules, Size};
use crate::format::error::Cause;
use crate::format::marks::comment_start;

const SIZE: Size = Size::Nine;
const NUMBERED: &str = "3x3:";

/// In the short notation, a cell that does not hold its cage's sum points to a neighbour in that cage.
const ARROWS: [(u8, (isize, isize)); 8] = [
    (b'<', (0, -1)),
    (b'>', (0, 1)),
    (b'^', (-1, 0)),
    (b'v', (1, 0)),
    (b'`', (-1, -1)),
    (b'\'', (-1, 1)),
    (b',', (1, -1)),
    (b'.', (1, 1)),
];
/// Each stands for its place here. A cage of 0 has no sum.
const SUMS: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";
/// More than the tags and the signs of quotation around a classic puzzle have.
const FEWEST_ARROWS: usize = 10;

pub(super) fn read(line: &str) -> Option<OnLine> {
    if !line.contains(NUMBERED) && !line.contains(['^', '<']) {
        return None;
    }
    let is_gap = |symbol: char| symbol.is_whitespace() || matches!(symbol, '"' | ';' | '[' | ']' | '=');
    let (mut found, mut end) = (OnLine { grids: Vec::new(), end: 0 }, 0);
    for piece in line[..comment_start(line)].split_inclusive(is_gap) {
        let word = piece.trim_end_matches(is_gap);
        if let Some(rules) = numbered(word).or_else(|| pointed(word)) {
            found.grids.push(rules.and_then(|rules| Ok(Grid::under(Rules::new(SIZE, rules)?))));
            found.end = end + word.len();
        }
        end += piece.len();
    }
    (!found.grids.is_empty()).then_some(found)
}

/// `3x3::k:` or `3x3:d:k:`, and for each cell 256 times its cage's sum plus the cage's number.
fn numbered(word: &str) -> Option<Result<Vec<Rule>, Cause>> {
    let (flags, rest) = word.split_once(NUMBERED)?.1.split_once(':')?;
    let Some(numbers) = rest.strip_prefix("k:") else {
        // Whatever follows has diagonals, and must not be read without them.
        return (flags == "d").then_some(Err(Cause::Code));
    };
    let diagonals: &[Diagonal] = match flags {
        "" => &[],
        "d" => &[Diagonal::Falling, Diagonal::Rising],
        _ => return Some(Err(Cause::unknown_rule(&format!("{NUMBERED}{flags}:k")))),
    };
    let cages = numbered_cages(numbers.trim_end_matches(|symbol: char| !symbol.is_ascii_digit())).ok_or(Cause::Code);
    Some(cages.map(|cages| cages.chain(diagonals.iter().map(|&diagonal| diagonal.into())).collect()))
}

fn numbered_cages(numbers: &str) -> Option<impl Iterator<Item = Rule>> {
    let numbers = numbers.split(':').take(SIZE.area() + 1).map(|number| number.parse::<u16>().ok());
    let numbers = numbers.collect::<Option<Vec<_>>>().filter(|numbers| numbers.len() == SIZE.area())?;
    let mut cages = BTreeMap::<u16, Vec<Cell>>::new();
    for (cell, number) in SIZE.cells().zip(numbers).filter(|&(_, number)| number >= 256) {
        cages.entry(number).or_default().push(cell);
    }
    Some(cages.into_iter().map(|(number, cells)| Cage { cells, sum: Some(number / 256) }.into()))
}

/// A character for each cell, which is a sum or an arrow.
fn pointed(word: &str) -> Option<Result<Vec<Rule>, Cause>> {
    let symbols = word.as_bytes();
    let arrows = symbols.iter().filter(|symbol| b"<>^v".contains(symbol)).count();
    let is_known = |symbol: &u8| SUMS.contains(symbol) || arrow(*symbol).is_some();
    let is_killer = symbols.len() > SIZE.area() / 2
        && arrows >= FEWEST_ARROWS
        && symbols.iter().all(is_known)
        && symbols.iter().any(|symbol| SUMS.contains(symbol));
    // A spreadsheet pads its rows with commas, which in the last row would point out of the grid.
    is_killer.then(|| pointed_cages(word.trim_end_matches([',', '.']).as_bytes()).ok_or(Cause::Code))
}

fn arrow(symbol: u8) -> Option<(isize, isize)> {
    ARROWS.into_iter().find(|&(sign, _)| sign == symbol).map(|(_, step)| step)
}

fn pointed_cages(symbols: &[u8]) -> Option<Vec<Rule>> {
    if symbols.len() != SIZE.area() {
        return None;
    }
    let sum_at = |cell| SUMS.iter().position(|&sum| sum == symbols[SIZE.index(cell)]);
    let next = |&cell: &Cell| SIZE.step(cell, arrow(symbols[SIZE.index(cell)])?);
    let mut cages = BTreeMap::<(Cell, usize), Vec<Cell>>::new();
    for cell in SIZE.cells() {
        // Arrows that go round in a circle never come to a sum.
        let mut path = std::iter::successors(Some(cell), next).take(SIZE.area());
        cages.entry(path.find_map(|head| Some((head, sum_at(head)?)))?).or_default().push(cell);
    }
    let cages = cages.into_iter().map(|((_, sum), cells)| Cage { cells, sum: (sum > 0).then_some(sum as u16) });
    Some(cages.filter(|cage| cage.sum.is_some() || cage.cells.len() > 1).map(Rule::from).collect())
}
