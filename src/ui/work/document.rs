//! The files that the window makes for use elsewhere.

use std::path::Path;
use std::sync::Arc;

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::worksheet::{Preview, SheetPuzzles, SheetSettings};
use crate::class::{ChildId, Class, ClassWork, Summary, Table};
use crate::engine::{Cancel, Grid};
use crate::format::{self, Export};
use crate::record::{Attempt, Nickname};
use crate::store::{self, Archive, Library};
use crate::ui::input::{Caption, caption};
use crate::words::{Language, Tell};
use crate::worksheet::{self, Certificate, Paper, Unprinted};

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum Document {
    Puzzles(ExportedPuzzles, Export),
    Worksheet(Arc<Preview>),
    Class(Vec<Nickname>, Arc<Library>),
    History(Arc<Vec<Attempt>>),
    /// A worksheet that needs no preview, such as a class's named sheets. Its puzzles are made as it is saved.
    Sheets(Box<SheetSettings>),
    /// A page for each.
    Certificates(Vec<Certificate>, Paper),
    /// A child's page, as a PDF of one page.
    Report(ChildPage, Paper),
    /// A child's page, for a spreadsheet.
    ChildTable(ChildPage),
    /// The teacher's table, for a spreadsheet.
    ClassTable(Arc<Class>, Arc<ClassWork>),
    Archive(Archive),
}

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) struct ChildPage {
    pub(in crate::ui) class: Arc<Class>,
    pub(in crate::ui) work: Arc<ClassWork>,
    pub(in crate::ui) child: ChildId,
}

impl ChildPage {
    fn name(&self) -> &str {
        self.class.child(self.child).map_or("", |child| child.name.as_str())
    }

    fn summary(&self, language: Language, cancel: &Cancel) -> Result<Summary<'_>, String> {
        Summary::of(&self.class, &self.work, self.child, cancel).map_err(|error| error.tell(language))
    }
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
            Self::Worksheet(_) | Self::Sheets(_) | Self::Certificates(..) | Self::Report(..) => vec!["pdf"],
            Self::Archive(_) => vec!["zip"],
            // Excel puts CSV into one column wherever the decimal mark is a comma.
            Self::Class(..) | Self::History(_) | Self::ChildTable(_) | Self::ClassTable(..) => vec!["xlsx", "csv"],
        }
    }

    pub(in crate::ui) fn suggested_name(&self) -> String {
        let stem = match self {
            Self::Puzzles(..) | Self::Worksheet(_) => "sudoku",
            Self::Class(..) | Self::ClassTable(..) => "sudoku-class",
            Self::Sheets(_) => "sudoku-sheets",
            Self::Certificates(..) => "sudoku-certificate",
            Self::Report(page, _) | Self::ChildTable(page) => &format!("sudoku-{}", in_a_file_name(page.name())),
            Self::History(_) => "sudoku-history",
            Self::Archive(_) => "sudoku-archive",
        };
        format!("{stem}.{}", self.extensions()[0])
    }

    /// Whether the player will want to look at it next.
    pub(in crate::ui) fn is_for_reading(&self) -> bool {
        !matches!(self, Self::Puzzles(..) | Self::Archive(_))
    }

    /// The names that it leaves to be written by hand.
    pub(super) fn unprinted(&self) -> Option<Unprinted> {
        match self {
            Self::Worksheet(preview) => preview.worksheet.unprinted(),
            Self::Sheets(settings) => match &settings.puzzles {
                SheetPuzzles::Class { children, .. } => {
                    Unprinted::among(children.iter().map(|(name, _)| name.as_str()))
                }
                _ => None,
            },
            Self::Certificates(all, _) => Unprinted::among(all.iter().map(|one| one.name.as_str())),
            Self::Report(page, _) => Unprinted::among([page.name()]),
            _ => None,
        }
    }

    /// The bytes for a file of this name.
    pub(in crate::ui) fn render(&self, path: &Path, language: Language, cancel: &Cancel) -> Result<Vec<u8>, String> {
        let (is_csv, zone) = (has_extension(path, "csv"), TimeZone::system());
        match self {
            Self::Puzzles(puzzles, export) => {
                told(format::write(puzzles.grids(), *export).map(String::into_bytes), language)
            }
            Self::Worksheet(preview) => told(preview.worksheet.pdf(), language),
            Self::Sheets(settings) => told(settings.worksheet(None, cancel)?.pdf(), language),
            Self::Certificates(all, paper) => told(worksheet::certificates_pdf(all, *paper, language), language),
            Self::Report(page, paper) => {
                let now = Timestamp::now().to_zoned_datetime(zone);
                told(worksheet::report_pdf(&page.summary(language, cancel)?, &now, *paper, language), language)
            }
            Self::Class(players, library) if is_csv => Ok(for_spreadsheets(&store::class_csv(players, &library.games))),
            Self::Class(players, library) => told(store::class_workbook(players, &library.games, language), language),
            Self::History(attempts) if is_csv => Ok(for_spreadsheets(&store::history_csv(attempts))),
            Self::History(attempts) => told(store::history_workbook(attempts, &zone, language), language),
            Self::ChildTable(page) if is_csv => {
                Ok(for_spreadsheets(&store::summary_csv(&page.summary(language, cancel)?)))
            }
            Self::ChildTable(page) => {
                told(store::summary_workbook(&page.summary(language, cancel)?, &zone, language), language)
            }
            Self::Archive(archive) => told(archive.pack(path), language),
            Self::ClassTable(class, work) if is_csv => Ok(for_spreadsheets(&store::table_csv(&Table::of(class, work)))),
            Self::ClassTable(class, work) => told(store::table_workbook(class, work, language), language),
        }
    }
}

fn told(made: Result<Vec<u8>, impl Tell>, language: Language) -> Result<Vec<u8>, String> {
    made.map_err(|error| error.tell(language))
}

/// A nickname may hold slashes and dots.
fn in_a_file_name(name: &str) -> String {
    name.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-")
}

pub(in crate::ui) fn export_caption(export: Export, language: Language) -> Caption {
    match export {
        Export::Games => caption!(language, "export-games"),
        Export::Line => caption!(language, "export-line"),
        Export::Sdm => caption!(language, "export-sdm"),
        Export::Sdk => caption!(language, "export-sdk"),
        Export::OpenSudoku => caption!(language, "export-opensudoku"),
        Export::FPuzzles => caption!(language, "export-f-puzzles"),
        Export::Link => caption!(language, "export-link"),
    }
}

pub(in crate::ui) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// Without a byte-order mark, Excel garbles nicknames with accents.
fn for_spreadsheets(csv: &str) -> Vec<u8> {
    format!("\u{FEFF}{csv}").into_bytes()
}
