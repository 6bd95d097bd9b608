//! Game ids and saved games of Solo, from Simon Tatham's puzzle collection.

use percent_encoding::percent_decode_str;

use super::values::grid_of;
use super::walls;
use crate::engine::rules::{Cage, Diagonal, Jigsaw};
use crate::engine::{Cell, Digit, Grid, Rule, Rules, Size};
use crate::format::Entry;
use crate::format::error::Cause;
use crate::format::lines::lines;
use crate::game::{Jotting, Standing};

/// The puzzle of a line such as `2x2:a4d3b1d2a`, alone or at the end of a link; `None` if the line is no id.
pub(in crate::format) fn read_id(line: &str) -> Option<Result<Grid, Cause>> {
    let line = line.trim();
    let id = if line.starts_with("http") { line.split_once("solo.html#")?.1 } else { line };
    if !id.starts_with(|symbol: char| symbol.is_ascii_digit()) {
        return None;
    }
    // The parameters come first and are short.
    id.bytes().take(16).find(|byte| matches!(byte, b':' | b'%' | b'#'))?;
    let id = percent_decode_str(id.split_whitespace().next()?).decode_utf8().ok()?;
    let (parameters, cells) = id.split_once(':').or_else(|| id.split_once('#'))?;
    let shape = Shape::parse(parameters)?;
    if id[parameters.len()..].starts_with('#') {
        // A random seed, from which only Solo can make the puzzle.
        return (cells.len() > 8).then_some(Err(Cause::Code));
    }
    // A spreadsheet quotes a field that has commas, and pads its rows.
    let cells = cells.trim_end_matches(['"', ',', ';']);
    let is_code = cells.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_' | b','));
    let has_runs = cells.contains(|symbol: char| !symbol.is_ascii_digit());
    // A title such as `4x4:easy` has no digits after its colon.
    let is_title = !shape.is_variant() && !cells.contains(|symbol: char| symbol.is_ascii_digit());
    (is_code && has_runs && !is_title).then(|| shape.grid(cells))
}

/// A save is lines of `KEY:length:value`.
pub(super) fn read_save(text: &str) -> Entry {
    let field = |key: &str| {
        lines(text).find_map(|line| {
            let (name, rest) = line.text.split_once(':')?;
            (name.trim() == key).then_some((line.number, rest.split_once(':')?.1.trim()))
        })
    };
    if let Some((line, game)) = field("GAME").filter(|&(_, game)| game != "Solo") {
        return Entry::unmarked(line, Err(Cause::Variant(game.to_owned())));
    }
    // PARAMS is for the next game, which may be of another size.
    let shape = field("CPARAMS").or_else(|| field("PARAMS")).and_then(|(_, parameters)| Shape::parse(parameters));
    match (shape, field("DESC")) {
        (Some(shape), Some((line, cells))) => {
            // The first state is the untouched puzzle, and those after this one have been undone.
            let moves = field("STATEPOS")
                .and_then(|(_, at)| at.parse::<usize>().ok())
                .map_or(usize::MAX, |at| at.saturating_sub(1));
            Entry::unmarked(line, shape.grid(cells)).standing_at(|givens| standing(text, moves, givens.size()))
        }
        _ => Entry::unmarked(1, Err(Cause::Code)),
    }
}

/// A move is `R` for a digit or `P` for a note, then a column, a row and a digit, where 0 clears the cell.
fn standing(text: &str, count: usize, size: Size) -> Option<Standing> {
    let fields = lines(text).filter_map(|line| line.text.split_once(':')).map(|(name, rest)| (name.trim(), rest));
    let mut cells = vec![Jotting::default(); size.area()];
    for (name, rest) in fields.filter(|(name, _)| ["MOVE", "SOLVE", "RESTART"].contains(name)).take(count) {
        let (kind, place) = rest.split_once(':')?.1.trim().split_at_checked(1)?;
        let numbers: Option<Vec<usize>> = place.split(',').map(|number| number.parse().ok()).collect();
        match (name, kind, numbers.as_deref()) {
            ("RESTART", ..) => cells.fill(Jotting::default()),
            ("MOVE", "M", _) => {
                cells.iter_mut().filter(|own| own.digit.is_none()).for_each(|own| own.notes = size.all_digits())
            }
            ("MOVE", "R" | "P", Some(&[column, row, value])) => {
                let own = &mut cells[size.index(Cell::new(row, column).filter(|&cell| size.contains(cell))?)];
                *own = match Digit::new(value.try_into().ok()?) {
                    Some(digit) if kind == "P" => Jotting { notes: own.notes.toggled(digit), ..*own },
                    digit => Jotting { digit, ..Jotting::default() },
                };
            }
            // Solo has shown the solution, or this is a move that we do not know.
            _ => return None,
        }
    }
    Some(Standing { cells, is_saved_game: true })
}

struct Shape {
    /// Of a box. Only their product counts in a jigsaw.
    high: usize,
    wide: usize,
    is_jigsaw: bool,
    is_killer: bool,
    has_diagonals: bool,
}

impl Shape {
    /// Reads `3x4`, `3x3xdb` or `9jk`. The other letters set the symmetry and the level.
    fn parse(parameters: &str) -> Option<Self> {
        let (high, rest) = number(parameters)?;
        let (wide, flags) = rest.strip_prefix('x').and_then(number).or(rest.contains('j').then_some((1, rest)))?;
        let [is_jigsaw, is_killer, has_diagonals] = ['j', 'k', 'x'].map(|flag| flags.contains(flag));
        let shape = Self { high, wide, is_jigsaw, is_killer, has_diagonals };
        flags.bytes().all(|flag| b"xjkrmadtbieu248".contains(&flag)).then_some(shape)
    }

    fn is_variant(&self) -> bool {
        self.is_jigsaw || self.is_killer || self.has_diagonals
    }

    /// Commas part the givens, a jigsaw's walls, a killer's walls and its sums.
    fn grid(&self, description: &str) -> Result<Grid, Cause> {
        let side = self.high.saturating_mul(self.wide);
        let size = Size::from_side(side).ok_or(Cause::Side(side))?;
        let mut parts = description.split(',');
        let givens = grid_of(&parts.next().and_then(|givens| values(givens, size)).ok_or(Cause::Code)?)?;
        let rules = self.rules(&mut parts, size).filter(|_| parts.next().is_none()).ok_or(Cause::Code)?;
        Ok(givens.with_rules(Rules::new(size, rules)?))
    }

    fn rules<'a>(&self, parts: &mut impl Iterator<Item = &'a str>, size: Size) -> Option<Vec<Rule>> {
        // Boxes that are higher than they are wide are regions to us.
        let regions = match self.is_jigsaw || self.wide == 1 {
            true => Jigsaw { regions: walls::areas(parts.next()?, size)? },
            false => Jigsaw::labelled(size, |cell| (cell.row() / self.high, cell.column() / self.wide)),
        };
        let mut rules = vec![regions.into()];
        if self.has_diagonals {
            rules.extend([Diagonal::Falling, Diagonal::Rising].map(Rule::from));
        }
        if self.is_killer {
            let (areas, sums) = (walls::areas(parts.next()?, size)?, values(parts.next()?, size)?);
            for cells in areas {
                rules.push(cage(cells, &sums, size)?.into());
            }
        }
        Some(rules)
    }
}

/// Its sum stands in just one of its cells.
fn cage(cells: Vec<Cell>, sums: &[usize], size: Size) -> Option<Cage> {
    let own: Vec<usize> = cells.iter().map(|&cell| sums[size.index(cell)]).filter(|&sum| sum > 0).collect();
    let [sum] = own[..] else { return None };
    Some(Cage { cells, sum: Some(sum.try_into().ok()?) })
}

/// A number for each cell, where a letter is a run of zeros.
fn values(mut text: &str, size: Size) -> Option<Vec<usize>> {
    let mut values = Vec::new();
    while let Some(symbol) = text.bytes().next().filter(|_| values.len() <= size.area()) {
        text = match symbol {
            b'_' => &text[1..],
            b'a'..=b'z' => {
                values.resize(values.len() + usize::from(symbol - b'a') + 1, 0);
                &text[1..]
            }
            _ => {
                let (value, rest) = number(text)?;
                values.push(value);
                rest
            }
        };
    }
    (values.len() == size.area()).then_some(values)
}

/// The number that a text starts with, and the rest.
fn number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}
