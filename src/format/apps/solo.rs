//! Game ids and saved games of Solo, from Simon Tatham's puzzle collection.

use super::values::grid_of;
use crate::engine::{Grid, Size};
use crate::format::Entry;
use crate::format::error::Cause;
use crate::format::lines::lines;

/// The puzzle of a line such as `2x2:a4d3b1d2a`, alone or at the end of a link; `None` if the line is no id.
pub(in crate::format) fn read_id(line: &str) -> Option<Result<Grid, Cause>> {
    let line = line.trim();
    let id = if line.starts_with("http") { line.split_once("solo.html#")?.1 } else { line };
    if !id.starts_with(|symbol: char| symbol.is_ascii_digit()) {
        return None;
    }
    // The parameters come first and are short.
    id.bytes().take(16).find(|byte| matches!(byte, b':' | b'%' | b'#'))?;
    let id = id.split_whitespace().next()?;
    let (parameters, cells) = id.split_once(':').or_else(|| id.split_once("%3A")).or_else(|| id.split_once('#'))?;
    let shape = Shape::parse(parameters)?;
    if id[parameters.len()..].starts_with('#') {
        // A random seed, from which only Solo can make the puzzle.
        return (cells.len() > 8).then_some(Err(Cause::Code));
    }
    let is_code = cells.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_' | b','));
    let has_runs = cells.contains(|symbol: char| !symbol.is_ascii_digit());
    // A title such as `4x4:easy` has no digits after its colon.
    let is_title = shape.variant.is_none() && !cells.contains(|symbol: char| symbol.is_ascii_digit());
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
        (Some(shape), Some((line, cells))) => Entry::unmarked(line, shape.grid(cells)),
        _ => Entry::unmarked(1, Err(Cause::Code)),
    }
}

struct Shape {
    high: usize,
    wide: usize,
    variant: Option<&'static str>,
}

impl Shape {
    /// Reads `3x4`, `3x3xdb` or `9jk`. The other letters set the symmetry and the level.
    fn parse(parameters: &str) -> Option<Self> {
        let (high, rest) = number(parameters)?;
        let (wide, flags) = rest.strip_prefix('x').and_then(number).or(rest.contains('j').then_some((1, rest)))?;
        let variants = [('k', "Killer Sudoku"), ('j', "Jigsaw Sudoku"), ('x', "Sudoku X")];
        let variant = variants.into_iter().find(|&(flag, _)| flags.contains(flag)).map(|(_, name)| name);
        flags.bytes().all(|flag| b"xjkrmadtbieu248".contains(&flag)).then_some(Self { high, wide, variant })
    }

    fn grid(&self, mut cells: &str) -> Result<Grid, Cause> {
        let Self { high, wide, variant } = *self;
        if let Some(name) = variant {
            return Err(Cause::Variant(name.to_owned()));
        }
        let size = Size::ALL.into_iter().find(|size| (size.box_height(), size.box_width()) == (high, wide));
        let area = size.ok_or(Cause::BoxShape { high, wide })?.area();
        let mut values = Vec::new();
        while let Some(symbol) = cells.bytes().next().filter(|_| values.len() <= area) {
            cells = match symbol {
                b'_' => &cells[1..],
                b'a'..=b'z' => {
                    values.resize(values.len() + usize::from(symbol - b'a') + 1, 0);
                    &cells[1..]
                }
                _ => {
                    let (value, rest) = number(cells).ok_or(Cause::Code)?;
                    values.push(value);
                    rest
                }
            };
        }
        if values.len() == area { grid_of(&values) } else { Err(Cause::Code) }
    }
}

/// The number that a text starts with, and the rest.
fn number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}
