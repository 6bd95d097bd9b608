//! What a path is wanted for, and so which files are offered and how a new one is named.

use std::path::{Path, PathBuf, is_separator};

use crate::engine::Grid;
use crate::ui::work::{Document, export_caption, has_extension};
use crate::words::{Language, Tell, say};

const GAMES_EXTENSION: &str = "txt";
/// Only for the list of files: a file is read by its content.
const PUZZLE_EXTENSIONS: [&str; 15] =
    ["txt", "sdk", "sdm", "sdx", "ss", "skp", "opensudoku", "xml", "json", "sav", "save", "csv", "tsv", "xlsx", "ods"];

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum Purpose {
    Open,
    KeepInExisting(Grid),
    KeepInNew(Grid),
    /// The screen that asks is told [`Done::Archive`](crate::ui::work::Done::Archive).
    OpenArchive,
    Save(Document),
    ClassFolder,
    ClassList,
    TaskGames,
}

/// One choice in a dialog's list of file types.
#[derive(Debug, PartialEq)]
pub(in crate::ui) struct Filter {
    pub(in crate::ui) name: String,
    pub(in crate::ui) extensions: Vec<String>,
}

impl Filter {
    fn new(name: String, extensions: &[&str]) -> Self {
        // The patterns of Linux dialogs mind the case, and files from Windows often end in capitals.
        let capitals =
            extensions.iter().filter(|_| cfg!(target_os = "linux")).map(|extension| extension.to_uppercase());
        let mut extensions: Vec<_> = extensions.iter().map(ToString::to_string).chain(capitals).collect();
        extensions.dedup();
        Self { name, extensions }
    }
}

impl Purpose {
    /// The name to start from, if the file is to be made.
    pub(in crate::ui) fn suggested_name(&self) -> Option<String> {
        match self {
            Self::Open
            | Self::OpenArchive
            | Self::KeepInExisting(_)
            | Self::ClassFolder
            | Self::ClassList
            | Self::TaskGames => None,
            Self::KeepInNew(_) => Some(format!("sudoku-games.{GAMES_EXTENSION}")),
            Self::Save(document) => Some(document.suggested_name()),
        }
    }

    /// The path with the extension that a new file needs, if it lacks one. The ".2" of "Week 1.2" is none.
    pub(in crate::ui) fn completed(&self, path: &Path) -> Option<PathBuf> {
        let extensions = match self {
            Self::Open
            | Self::OpenArchive
            | Self::KeepInExisting(_)
            | Self::ClassFolder
            | Self::ClassList
            | Self::TaskGames => return None,
            Self::KeepInNew(_) => vec![GAMES_EXTENSION],
            Self::Save(document) => document.extensions(),
        };
        let is_folder = path.to_string_lossy().ends_with(is_separator);
        if is_folder || extensions.iter().any(|extension| has_extension(path, extension)) {
            return None;
        }
        Some(match has_extension(path, "") {
            true => path.with_extension(extensions[0]),
            false => path.with_added_extension(extensions[0]),
        })
    }

    /// The usual one first.
    pub(in crate::ui) fn filters(&self, language: Language) -> Vec<Filter> {
        let games = || Filter::new(say!(language, "export-games"), &[GAMES_EXTENSION]);
        let all = || Filter::new(say!(language, "files-all"), &["*"]);
        match self {
            // macOS has no list to choose from, and would bar every other file.
            Self::Open | Self::KeepInExisting(_) | Self::ClassList | Self::TaskGames if cfg!(target_os = "macos") => {
                Vec::new()
            }
            Self::ClassList => {
                vec![Filter::new(say!(language, "room-list-files"), &["csv", "tsv", "txt", "xlsx", "ods"]), all()]
            }
            Self::Open | Self::TaskGames => {
                vec![Filter::new(say!(language, "files-puzzles"), &PUZZLE_EXTENSIONS), all()]
            }
            Self::KeepInExisting(_) => vec![games(), all()],
            Self::KeepInNew(_) => vec![games()],
            Self::OpenArchive | Self::Save(Document::Archive(_)) => {
                vec![Filter::new(say!(language, "archive-files"), &["zip"])]
            }
            Self::ClassFolder => Vec::new(),
            Self::Save(Document::Puzzles(_, export)) => {
                vec![Filter::new(export_caption(*export, language).text, &[export.extension()])]
            }
            Self::Save(document) if document.extensions() == ["pdf"] => {
                vec![Filter::new(say!(language, "files-pdf"), &["pdf"])]
            }
            Self::Save(_) => vec![
                Filter::new(say!(language, "files-workbook"), &["xlsx"]),
                Filter::new(say!(language, "files-csv"), &["csv"]),
            ],
        }
    }
}

impl Tell for Purpose {
    fn tell(&self, language: Language) -> String {
        match self {
            Self::Open | Self::TaskGames => say!(language, "choose-open"),
            Self::ClassList => say!(language, "room-choose-list"),
            Self::KeepInExisting(_) | Self::KeepInNew(_) => say!(language, "keep-title"),
            Self::OpenArchive => say!(language, "archive-choose"),
            Self::Save(_) => say!(language, "choose-save"),
            Self::ClassFolder => say!(language, "choose-class-folder"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::Export;
    use crate::record::samples::grid;
    use crate::ui::work::ExportedPuzzles;

    fn puzzle(export: Export) -> Purpose {
        Purpose::Save(Document::Puzzles(ExportedPuzzles::One(grid(".42.3....1.....4")), export))
    }

    #[test]
    fn a_new_file_gets_its_extension_unless_it_has_one_that_fits() {
        let (history, keep) =
            (Purpose::Save(Document::History(Default::default())), Purpose::KeepInNew(grid(".42.3....1.....4")));
        for (purpose, given, expected) in [
            (&history, "Week 1.2", Some("Week 1.2.xlsx")),
            (&history, "Week 1.", Some("Week 1.xlsx")),
            (&history, "a.b/notes.txt", Some("a.b/notes.txt.xlsx")),
            (&history, "Week.XLSX", None),
            (&history, "Week.csv", None),
            (&history, "folder/", None),
            (&keep, "Kl. 2b", Some("Kl. 2b.txt")),
            (&puzzle(Export::Sdk), "v1.2", Some("v1.2.sdk")),
            (&puzzle(Export::OpenSudoku), "phone.xml", None),
            (&Purpose::Open, "savefile", None),
        ] {
            assert_eq!(purpose.completed(Path::new(given)), expected.map(PathBuf::from), "{given}");
        }
    }

    #[test]
    fn the_first_filter_of_a_save_shows_the_suggested_name() {
        let others =
            [Purpose::Save(Document::History(Default::default())), Purpose::KeepInNew(grid(".42.3....1.....4"))];
        for purpose in Export::ALL.map(puzzle).into_iter().chain(others) {
            let (name, filters) = (purpose.suggested_name().unwrap(), purpose.filters(Language::English));
            assert!(has_extension(Path::new(&name), &filters[0].extensions[0]), "{name}");
        }
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn open_offers_puzzles_in_either_case_and_then_all_files() {
        let [puzzles, all] = &Purpose::Open.filters(Language::English)[..] else { panic!("two filters") };
        for extension in ["txt", "SDK", "sdx", "xlsx", "ods"] {
            assert!(puzzles.extensions.contains(&extension.to_owned()), "{extension}");
        }
        assert_eq!(all.extensions, ["*"]);
    }
}
