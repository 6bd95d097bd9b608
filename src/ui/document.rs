//! The files that the window makes for use elsewhere.

use std::sync::Arc;

use super::screen::print::Proof;
use crate::engine::Grid;
use crate::format::{self, Export};
use crate::record::{Attempt, Nickname};
use crate::store::{self, Library};
use crate::words::{Language, Tell};

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Document {
    Puzzles(Puzzles, Export),
    Worksheet(Arc<Proof>),
    Class(Vec<Nickname>, Arc<Library>),
    History(Arc<Vec<Attempt>>),
}

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Puzzles {
    One(Grid),
    /// The games of a file that could be read.
    Of(Arc<Library>),
}

impl Puzzles {
    pub(super) fn grids(&self) -> Vec<&Grid> {
        match self {
            Self::One(grid) => vec![grid],
            Self::Of(library) => library.games.entries.iter().filter_map(|entry| entry.grid.as_ref().ok()).collect(),
        }
    }
}

impl Document {
    pub(super) fn extension(&self) -> &'static str {
        match self {
            Self::Puzzles(_, export) => export.extension(),
            Self::Worksheet(_) => "pdf",
            Self::Class(..) | Self::History(_) => "csv",
        }
    }

    pub(super) fn suggested_name(&self) -> String {
        let stem = match self {
            Self::Puzzles(..) | Self::Worksheet(_) => "sudoku",
            Self::Class(..) => "sudoku-class",
            Self::History(_) => "sudoku-history",
        };
        format!("{stem}.{}", self.extension())
    }

    /// Whether the player will want to look at it next.
    pub(super) fn is_for_reading(&self) -> bool {
        !matches!(self, Self::Puzzles(..))
    }

    pub(super) fn render(&self, language: Language) -> Result<Vec<u8>, String> {
        match self {
            Self::Puzzles(puzzles, export) => {
                format::write(puzzles.grids(), *export).map(String::into_bytes).map_err(|error| error.tell(language))
            }
            Self::Worksheet(proof) => proof.worksheet.pdf().map_err(|error| error.tell(language)),
            Self::Class(players, library) => Ok(for_spreadsheets(&store::class_csv(players, &library.games))),
            Self::History(attempts) => Ok(for_spreadsheets(&store::history_csv(attempts))),
        }
    }
}

/// Without a byte-order mark, Excel garbles nicknames with accents.
fn for_spreadsheets(csv: &str) -> Vec<u8> {
    format!("\u{FEFF}{csv}").into_bytes()
}
