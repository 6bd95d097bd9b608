//! Puzzles to text.

use super::layout::{HEADER, is_well_posed, swapped};
use super::marks::GAP;
use super::{Entry, WriteError};
use crate::engine::{Grid, Size};

/// A format that we write.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Export {
    /// A puzzle a line, with dots.
    Line,
    /// A puzzle a line, with zeros.
    Sdm,
    /// A row a line, and a blank line between puzzles.
    Sdk,
    OpenSudoku,
    Games,
}

impl Export {
    pub(crate) const ALL: [Self; 5] = [Self::Line, Self::Sdm, Self::Sdk, Self::OpenSudoku, Self::Games];

    /// The name that the command line uses.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Line => "line",
            Self::Games => "games",
            _ => self.extension(),
        }
    }

    pub(crate) const fn extension(self) -> &'static str {
        match self {
            Self::Line | Self::Games => "txt",
            Self::Sdm => "sdm",
            Self::Sdk => "sdk",
            Self::OpenSudoku => "opensudoku",
        }
    }
}

/// The text of a file that holds these puzzles, well posed or not.
pub(crate) fn write<'a>(grids: impl IntoIterator<Item = &'a Grid>, export: Export) -> Result<String, WriteError> {
    let grids = grids.into_iter();
    Ok(match export {
        Export::Line => grids.map(|grid| format!("{grid}\n")).collect(),
        Export::Sdm => grids.map(|grid| with_zeros(grid) + "\n").collect(),
        Export::Sdk => grids.map(rows).collect::<Vec<_>>().join("\n"),
        Export::OpenSudoku => {
            let games: String = grids.map(open_sudoku_game).collect::<Result<_, _>>()?;
            let start = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>Sudoku Steps</name>\n";
            format!("{start}{games}</opensudoku>\n")
        }
        Export::Games => games_file(grids.map(game)),
    })
}

/// A games file to take the marks of another file, with any that it has already.
/// A long one has a game a line, to stay within the limits as that did.
pub(crate) fn write_copy(entries: &[Entry]) -> String {
    const MOST_IN_FOUR_LINES: usize = 100_000;
    games_file(entries.iter().filter_map(|Entry { grid, marks, .. }| {
        let grid = grid.as_ref().ok()?;
        let game = if entries.len() <= MOST_IN_FOUR_LINES { game(grid) } else { format!("{grid}\n") };
        Some(if marks.is_empty() { game } else { game.replacen('\n', &format!("{GAP}{}\n", marks.spell(|_| true)), 1) })
    }))
}

fn games_file(games: impl Iterator<Item = String>) -> String {
    games.fold(format!("{HEADER}\n"), |file, game| {
        let gap = if game.trim_end().contains('\n') { "\n" } else { "" };
        file + gap + &game
    })
}

/// One game of a games file.
pub(super) fn game(grid: &Grid) -> String {
    // An ill-posed game in four lines could make a reader take the lines for rows.
    if grid.size() != Size::Four || !is_well_posed(grid) {
        return format!("{grid}\n");
    }
    let after = [' ', ' ', ' ', '\n'].into_iter().cycle();
    with_zeros(&swapped(grid)).chars().zip(after).flat_map(<[char; 2]>::from).collect()
}

/// Keeps the dots where zeros would read as the first number of the alphabet 0-9A-F.
fn with_zeros(grid: &Grid) -> String {
    let size = grid.size();
    let has_highest = grid.cells().contains(&size.digits().last());
    let is_clear = size <= Size::Nine || has_highest || grid.empty_count() > size.side();
    if is_clear { grid.to_string().replace('.', "0") } else { grid.to_string() }
}

/// Sizes other than 9x9 are framed, so that their rows cannot be taken for boxes or for whole puzzles.
fn rows(grid: &Grid) -> String {
    let size = grid.size();
    let framed = size != Size::Nine;
    let rule = vec!["-".repeat(size.box_width()); size.box_height()].join("+") + "\n";
    let mut text = String::new();
    for (cell, symbol) in size.cells().zip(grid.to_string().chars()) {
        match (cell.row(), cell.column()) {
            (1.., 0) if framed && cell.row() % size.box_height() == 0 => text.push_str(&rule),
            (_, 1..) if framed && cell.column() % size.box_width() == 0 => text.push('|'),
            _ => {}
        }
        text.push(symbol);
        text.extend((cell.column() + 1 == size.side()).then_some('\n'));
    }
    text
}

fn open_sudoku_game(grid: &Grid) -> Result<String, WriteError> {
    match grid.size() {
        Size::Nine => Ok(format!("  <game data=\"{}\" />\n", with_zeros(grid))),
        other => Err(WriteError(other)),
    }
}
