//! The file that a command reads, and messages about it.

use std::io;
use std::path::Path;

use super::Context;
use super::outcome::{Stop, complain};
use crate::engine::{Grid, IllPosed, Puzzle};
use crate::format::{self, Collection, Entry, Reading};
use crate::store;
use crate::words::{Language, Tell, say};

pub(super) struct Input {
    name: String,
    language: Language,
    pub(super) entries: Vec<Entry>,
}

/// Whether a path stands for a standard stream.
pub(super) fn is_dash(path: &Path) -> bool {
    path == Path::new("-")
}

impl Input {
    pub(super) fn read(context: &Context, path: &Path) -> Result<Self, Stop> {
        let language = context.language;
        let (name, bytes) = if is_dash(path) {
            (Path::new("<stdin>"), store::read_stream(io::stdin().lock(), Path::new("<stdin>")))
        } else {
            (path, store::read_file(path))
        };
        match format::read(&bytes.map_err(|error| Stop::told(&error, language))?, context.layout) {
            Ok(collection) => Ok(Self::new(name, collection, language)),
            Err(error) => Err(Stop::Failed(format!("{}: {}", name.display(), error.tell(language)))),
        }
    }

    pub(super) fn new(path: &Path, collection: Collection, language: Language) -> Self {
        let name = path.display().to_string();
        if collection.reading == Reading::OnlyRows {
            complain(&format!("{name}: {}", say!(language, "cli-read-as-rows")));
        }
        Self { name, language, entries: collection.entries }
    }

    /// The givens of a puzzle, or the complaint about it.
    pub(super) fn grid(&self, index: usize) -> Result<&Grid, String> {
        self.entries[index].grid.as_ref().map_err(|flaw| format!("{}: {}", self.name, flaw.tell(self.language)))
    }

    /// A puzzle with its solution, or the complaint about it.
    pub(super) fn puzzle(&self, index: usize) -> Result<Puzzle, String> {
        Puzzle::new(self.grid(index)?.clone()).map_err(|reason| self.ill_posed(index, reason))
    }

    pub(super) fn ill_posed(&self, index: usize, reason: IllPosed) -> String {
        format!("{}:{}: {}", self.name, self.entries[index].line, reason.tell(self.language))
    }
}
