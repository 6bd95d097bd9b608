//! The puzzles that a command has read, and messages about them.

use std::io;
use std::path::Path;

use super::context::Context;
use super::outcome::{Stop, complain};
use crate::engine::{Grid, IllPosed, Position, Puzzle};
use crate::format::{self, Collection, Entry, Layout, Reading};
use crate::record::{Mark, Nickname};
use crate::store;
use crate::words::{Language, Tell, say, why_ill_posed};

/// All the puzzles of a file, or one part of a stream.
pub(super) struct Input {
    name: String,
    language: Language,
    entries: Vec<Entry>,
    /// How many puzzles came in earlier parts.
    earlier: usize,
}

/// Whether a path stands for a standard stream.
pub(super) fn is_dash(path: &Path) -> bool {
    path == Path::new("-")
}

/// What messages call an input.
pub(super) fn name_of(path: &Path) -> &Path {
    if is_dash(path) { Path::new("<stdin>") } else { path }
}

pub(super) fn read_bytes(path: &Path, language: Language) -> Result<Vec<u8>, Stop> {
    let bytes =
        if is_dash(path) { store::read_stream(io::stdin().lock(), name_of(path)) } else { store::read_file(path) };
    bytes.map_err(|error| Stop::told(&error, language))
}

impl Input {
    /// The puzzle that is written where a file's name was expected, if there is no such file.
    pub(super) fn of_argument(context: &Context, argument: &Path) -> Option<Self> {
        let text = argument.to_str().filter(|_| !argument.exists())?;
        let collection = format::read(text.as_bytes(), context.layout).ok()?;
        // A file's name may have a long number in it, or be a puzzle with an ending.
        let is_all_cells = text.chars().all(|symbol| symbol.is_ascii_digit() || symbol == '.');
        let has_ending = argument
            .extension()
            .and_then(|ending| ending.to_str())
            .is_some_and(|ending| ending.chars().all(char::is_lowercase) && !ending.is_empty());
        let is_meant = is_all_cells
            || !has_ending && (text.contains(':') || collection.entries.iter().any(|entry| entry.grid.is_ok()));
        (is_meant && !collection.entries.is_empty())
            .then(|| Self::new(Path::new("<argument>"), collection, context.language))
    }

    /// Reads a file whole.
    pub(super) fn read(context: &Context, path: &Path) -> Result<Self, Stop> {
        if let Some(input) = Self::of_argument(context, path) {
            return Ok(input);
        }
        let (name, language) = (name_of(path), context.language);
        let collection = format::read(&read_bytes(path, language)?, context.layout);
        Ok(Self::new(name, collection.map_err(|error| Stop::about(name, &error, language))?, language))
    }

    /// Says whatever there is to say about how a file was read.
    pub(super) fn new(path: &Path, collection: Collection, language: Language) -> Self {
        let layout = match collection.reading {
            Reading::OnlyRows => Some(say!(language, "cli-read-as-rows")),
            Reading::Either(_) => collection.other_layout().map(|other| match other {
                Layout::Rows => say!(language, "layout-cli-boxes"),
                Layout::Boxes => say!(language, "layout-cli-rows"),
            }),
            _ => None,
        };
        for remark in layout.into_iter().chain(collection.caveats.iter().map(|caveat| caveat.tell(language))) {
            complain(&format!("{}: {remark}", path.display()));
        }
        Self::of_entries(path, collection.entries, language)
    }

    pub(super) fn of_entries(path: &Path, entries: Vec<Entry>, language: Language) -> Self {
        Self { name: path.display().to_string(), language, entries, earlier: 0 }
    }

    /// Numbers these puzzles on from those of the part before.
    pub(super) fn after(self, before: &Self) -> Self {
        Self { earlier: before.count_so_far(), ..self }
    }

    pub(super) fn count(&self) -> usize {
        self.entries.len()
    }

    pub(super) fn count_so_far(&self) -> usize {
        self.earlier + self.count()
    }

    /// A puzzle's place in the whole input, from 1.
    pub(super) fn number(&self, index: usize) -> usize {
        self.earlier + index + 1
    }

    pub(super) fn mark(&self, index: usize, player: &Nickname) -> Mark {
        self.entries[index].marks.of(player)
    }

    /// The givens of a puzzle, or the complaint about it.
    pub(super) fn grid(&self, index: usize) -> Result<&Grid, String> {
        self.entries[index].grid.as_ref().map_err(|flaw| format!("{}: {}", self.name, flaw.tell(self.language)))
    }

    /// A puzzle with its solution, or the complaint about it.
    pub(super) fn puzzle(&self, index: usize) -> Result<Puzzle, String> {
        Puzzle::new(self.grid(index)?.clone()).map_err(|reason| self.ill_posed(index, reason))
    }

    /// Where the reasoning starts: at the position that came with the puzzle, unless that is someone's saved game.
    pub(super) fn position(&self, index: usize, puzzle: &Puzzle) -> Result<Position, String> {
        let standing = self.entries[index].standing.as_ref().filter(|standing| !standing.is_saved_game);
        standing.map_or(Ok(Position::new(puzzle.givens())), |standing| standing.position(puzzle)).map_err(|cell| {
            self.about(
                index,
                &say!(self.language, "cli-unsound-position", row = cell.row() + 1, column = cell.column() + 1),
            )
        })
    }

    pub(super) fn ill_posed(&self, index: usize, reason: IllPosed) -> String {
        match self.grid(index) {
            Ok(givens) => self.about(index, &why_ill_posed(givens, reason, self.language)),
            Err(complaint) => complaint,
        }
    }

    /// A message with the file and the line of a puzzle.
    pub(super) fn about(&self, index: usize, message: &str) -> String {
        format!("{}:{}: {message}", self.name, self.entries[index].line)
    }
}
