//! The file that a command reads, and messages about it.

use std::borrow::Cow;
use std::io;
use std::path::Path;

use super::Context;
use super::outcome::{Stop, complain};
use crate::engine::{Grid, IllPosed, Puzzle};
use crate::format::{self, Collection, Entry, Flaw, PlainLines, Reading};
use crate::record::{Mark, Nickname};
use crate::store;
use crate::words::{Language, Tell, say};

pub(super) struct Input {
    name: String,
    language: Language,
    puzzles: Puzzles,
}

enum Puzzles {
    Entries(Vec<Entry>),
    Plain(PlainLines),
}

/// Whether a path stands for a standard stream.
pub(super) fn is_dash(path: &Path) -> bool {
    path == Path::new("-")
}

impl Input {
    pub(super) fn read(context: &Context, path: &Path) -> Result<Self, Stop> {
        Self::read_on(context, path, 1)
    }

    /// Easy puzzles are solved so quickly that reading them on one thread would hold the others back.
    pub(super) fn read_on(context: &Context, path: &Path, threads: usize) -> Result<Self, Stop> {
        let language = context.language;
        let (name, bytes) = if is_dash(path) {
            (Path::new("<stdin>"), store::read_stream(io::stdin().lock(), Path::new("<stdin>")))
        } else {
            (path, store::read_file(path, threads))
        };
        let bytes = match PlainLines::new(bytes.map_err(|error| Stop::told(&error, language))?) {
            Ok(lines) => {
                return Ok(Self { name: name.display().to_string(), language, puzzles: Puzzles::Plain(lines) });
            }
            Err(bytes) => bytes,
        };
        match format::read(&bytes, context.layout) {
            Ok(collection) => Ok(Self::new(name, collection, language)),
            Err(error) => Err(Stop::Failed(format!("{}: {}", name.display(), error.tell(language)))),
        }
    }

    pub(super) fn new(path: &Path, collection: Collection, language: Language) -> Self {
        let name = path.display().to_string();
        if collection.reading == Reading::OnlyRows {
            complain(&format!("{name}: {}", say!(language, "cli-read-as-rows")));
        }
        Self { name, language, puzzles: Puzzles::Entries(collection.entries) }
    }

    pub(super) fn count(&self) -> usize {
        match &self.puzzles {
            Puzzles::Entries(entries) => entries.len(),
            Puzzles::Plain(lines) => lines.count(),
        }
    }

    pub(super) fn mark(&self, index: usize, player: &Nickname) -> Mark {
        match &self.puzzles {
            Puzzles::Entries(entries) => entries[index].marks.of(player),
            Puzzles::Plain(_) => Mark::New,
        }
    }

    /// The givens of a puzzle, or the complaint about it.
    pub(super) fn grid(&self, index: usize) -> Result<Cow<'_, Grid>, String> {
        let complaint = |flaw: &Flaw| format!("{}: {}", self.name, flaw.tell(self.language));
        match &self.puzzles {
            Puzzles::Entries(entries) => entries[index].grid.as_ref().map(Cow::Borrowed).map_err(complaint),
            Puzzles::Plain(lines) => Ok(Cow::Owned(lines.grid(index))),
        }
    }

    /// A puzzle with its solution, or the complaint about it.
    pub(super) fn puzzle(&self, index: usize) -> Result<Puzzle, String> {
        Puzzle::new(self.grid(index)?.into_owned()).map_err(|reason| self.ill_posed(index, reason))
    }

    pub(super) fn ill_posed(&self, index: usize, reason: IllPosed) -> String {
        let line = match &self.puzzles {
            Puzzles::Entries(entries) => entries[index].line,
            Puzzles::Plain(_) => index + 1,
        };
        format!("{}:{line}: {}", self.name, reason.tell(self.language))
    }
}
