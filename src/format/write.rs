//! Puzzles to text.

use super::layout::{HEADER, is_well_posed, swapped};
use super::marks::GAP;
use super::variants::{f_puzzles, stored};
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
    /// The JSON of a puzzle a line.
    FPuzzles,
    /// A link to f-puzzles a line.
    Link,
}

impl Export {
    pub(crate) const ALL: [Self; 7] =
        [Self::Line, Self::Sdm, Self::Sdk, Self::OpenSudoku, Self::Games, Self::FPuzzles, Self::Link];

    /// The name that the command line uses.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Line => "line",
            Self::Games => "games",
            Self::FPuzzles => "f-puzzles",
            Self::Link => "link",
            _ => self.extension(),
        }
    }

    pub(crate) const fn extension(self) -> &'static str {
        match self {
            Self::Line | Self::Games | Self::Link => "txt",
            Self::FPuzzles => "json",
            Self::Sdm => "sdm",
            Self::Sdk => "sdk",
            Self::OpenSudoku => "opensudoku",
        }
    }

    /// Whether it has room for the rules of this puzzle.
    pub(crate) fn keeps_rules_of(self, grid: &Grid) -> bool {
        grid.rules().is_classic() || matches!(self, Self::Games | Self::FPuzzles | Self::Link)
    }

    /// Whether a file of it is just its puzzles, a line each.
    pub(crate) const fn is_list(self) -> bool {
        matches!(self, Self::Line | Self::Sdm | Self::FPuzzles | Self::Link)
    }
}

/// The text of a file that holds these puzzles, well posed or not.
pub(crate) fn write<'a>(grids: impl IntoIterator<Item = &'a Grid>, export: Export) -> Result<String, WriteError> {
    let grids: Vec<&Grid> = grids.into_iter().collect();
    if !grids.iter().all(|grid| export.keeps_rules_of(grid)) {
        return Err(WriteError::Rules);
    }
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
        Export::FPuzzles => grids.map(|grid| f_puzzles::json(grid) + "\n").collect(),
        Export::Link => grids.map(|grid| f_puzzles::link::write(grid) + "\n").collect(),
    })
}

/// One puzzle, with no line end: its cells if it is classic, or else its JSON.
pub(crate) fn cells_or_json(grid: &Grid) -> String {
    if grid.rules().is_classic() { grid.to_string() } else { f_puzzles::json(grid) }
}

/// One puzzle, to be pasted into a message or another app: its cells if it is classic, or else a link.
pub(crate) fn cells_or_link(grid: &Grid) -> String {
    if grid.rules().is_classic() { grid.to_string() } else { f_puzzles::link::write(grid) }
}

/// A games file to take the marks of another file, with any that it has already.
/// A long one has a game a line, to stay within the limits as that did.
pub(crate) fn write_copy(entries: &[Entry]) -> String {
    const MOST_IN_FOUR_LINES: usize = 100_000;
    games_file(entries.iter().filter_map(|Entry { grid, marks, .. }| {
        let grid = grid.as_ref().ok()?;
        let spelled = if marks.is_empty() { String::new() } else { format!("{GAP}{}", marks.spell(|_| true)) };
        if !grid.rules().is_classic() {
            return Some(variant(grid, &spelled));
        }
        let game = if entries.len() <= MOST_IN_FOUR_LINES { game(grid) } else { format!("{grid}\n") };
        Some(if marks.is_empty() { game } else { game.replacen('\n', &(spelled + "\n"), 1) })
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
    if !grid.rules().is_classic() {
        return variant(grid, "");
    }
    // An ill-posed game in four lines could make a reader take the lines for rows.
    if grid.size() != Size::Four || !is_well_posed(grid) {
        return format!("{grid}\n");
    }
    let after = [' ', ' ', ' ', '\n'].into_iter().cycle();
    with_zeros(&swapped(grid)).chars().zip(after).flat_map(<[char; 2]>::from).collect()
}

fn variant(grid: &Grid, marks: &str) -> String {
    format!("{}{marks}{}\n", stored::line(grid), stored::comment(grid))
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
        other => Err(WriteError::Size(other)),
    }
}
