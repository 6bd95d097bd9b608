//! Reading what a teacher brings: a class list, or games for a task.

use std::path::{Path, PathBuf};

use crate::engine::Grid;
use crate::format::{self, ClassList, Collection};
use crate::store;
use crate::words::{Language, Tell, file_name, say};

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum NamesSource {
    Pasted(String),
    File(PathBuf),
}

impl NamesSource {
    pub(super) fn read(self, language: Language) -> Result<ClassList, String> {
        let bytes = match self {
            Self::Pasted(text) if text.trim().is_empty() => return Err(say!(language, "room-nothing-copied")),
            Self::Pasted(text) => text.into_bytes(),
            Self::File(path) => store::read_file(&path).map_err(|error| error.tell(language))?,
        };
        format::read_class_list(&bytes).map_err(|error| error.tell(language))
    }
}

/// The games of a file that could be read.
#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) struct GamesForTask {
    pub(in crate::ui) title: String,
    pub(in crate::ui) games: Vec<Grid>,
}

impl GamesForTask {
    pub(in crate::ui) fn of(path: &Path, file: &Collection) -> Self {
        let title = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Self { title, games: file.entries.iter().filter_map(|entry| entry.grid.clone().ok()).collect() }
    }

    /// Unlike opening a games file, this leaves no copy and no trace among the recent files.
    pub(super) fn read(path: &Path, language: Language) -> Result<Self, String> {
        let bytes = store::read_file(path).map_err(|error| error.tell(language))?;
        let unreadable = |reason: String| say!(language, "store-format", file = file_name(path), reason = reason);
        let file = format::read(&bytes, None).map_err(|error| unreadable(error.tell(language)))?;
        let read = Some(Self::of(path, &file)).filter(|read| !read.games.is_empty());
        read.ok_or_else(|| unreadable(say!(language, "classroom-no-puzzles")))
    }
}
