//! The files that the window makes for use elsewhere.

use std::path::Path;
use std::sync::Arc;

use jiff::tz::TimeZone;

use super::worksheet::Preview;
use crate::engine::Grid;
use crate::format::{self, Export};
use crate::record::{Attempt, Nickname};
use crate::store::{self, Library};
use crate::ui::input::{Caption, caption};
use crate::words::{Language, Tell};

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum Document {
    Puzzles(ExportedPuzzles, Export),
    Worksheet(Arc<Preview>),
    Class(Vec<Nickname>, Arc<Library>),
    History(Arc<Vec<Attempt>>),
}

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum ExportedPuzzles {
    One(Grid),
    /// The games of a file that could be read.
    Of(Arc<Library>),
}

impl ExportedPuzzles {
    pub(in crate::ui) fn grids(&self) -> Vec<&Grid> {
        match self {
            Self::One(grid) => vec![grid],
            Self::Of(library) => library.games.entries.iter().filter_map(|entry| entry.grid.as_ref().ok()).collect(),
        }
    }
}

impl Document {
    /// What its file may end in, the usual extension first.
    pub(in crate::ui) fn extensions(&self) -> Vec<&'static str> {
        match self {
            Self::Puzzles(_, Export::OpenSudoku) => vec![Export::OpenSudoku.extension(), "xml"],
            Self::Puzzles(_, export) => vec![export.extension(), "txt"],
            Self::Worksheet(_) => vec!["pdf"],
            // Excel puts CSV into one column wherever the decimal mark is a comma.
            Self::Class(..) | Self::History(_) => vec!["xlsx", "csv"],
        }
    }

    pub(in crate::ui) fn suggested_name(&self) -> String {
        let stem = match self {
            Self::Puzzles(..) | Self::Worksheet(_) => "sudoku",
            Self::Class(..) => "sudoku-class",
            Self::History(_) => "sudoku-history",
        };
        format!("{stem}.{}", self.extensions()[0])
    }

    /// Whether the player will want to look at it next.
    pub(in crate::ui) fn is_for_reading(&self) -> bool {
        !matches!(self, Self::Puzzles(..))
    }

    /// The bytes for a file of this name.
    pub(in crate::ui) fn render(&self, path: &Path, language: Language) -> Result<Vec<u8>, String> {
        let is_csv = has_extension(path, "csv");
        match self {
            Self::Puzzles(puzzles, export) => {
                format::write(puzzles.grids(), *export).map(String::into_bytes).map_err(|error| error.tell(language))
            }
            Self::Worksheet(preview) => preview.worksheet.pdf().map_err(|error| error.tell(language)),
            Self::Class(players, library) if is_csv => Ok(for_spreadsheets(&store::class_csv(players, &library.games))),
            Self::History(attempts) if is_csv => Ok(for_spreadsheets(&store::history_csv(attempts))),
            Self::Class(players, library) => {
                store::class_workbook(players, &library.games, language).map_err(|error| error.tell(language))
            }
            Self::History(attempts) => {
                store::history_workbook(attempts, &TimeZone::system(), language).map_err(|error| error.tell(language))
            }
        }
    }
}

pub(in crate::ui) fn export_caption(export: Export, language: Language) -> Caption {
    match export {
        Export::Games => caption!(language, "export-games"),
        Export::Line => caption!(language, "export-line"),
        Export::Sdm => caption!(language, "export-sdm"),
        Export::Sdk => caption!(language, "export-sdk"),
        Export::OpenSudoku => caption!(language, "export-opensudoku"),
    }
}

pub(in crate::ui) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// Without a byte-order mark, Excel garbles nicknames with accents.
fn for_spreadsheets(csv: &str) -> Vec<u8> {
    format!("\u{FEFF}{csv}").into_bytes()
}
