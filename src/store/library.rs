use std::path::{Path, PathBuf};

use crate::engine::Grid;
use crate::format::{Collection, Entry};
use crate::record::{Mark, Nickname};

/// The games of one file as it was when opened, numbered from 1.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Library {
    pub(crate) path: PathBuf,
    pub(crate) games: Collection,
    /// The file that was asked for, if marks go into a copy of it. The numbers and the lines of `games` are this one's.
    pub(crate) copied_from: Option<PathBuf>,
    pub(crate) read_only: bool,
}

impl Library {
    /// The file that was asked for, which is where to read the games again.
    pub(crate) fn source(&self) -> &Path {
        self.copied_from.as_deref().unwrap_or(&self.path)
    }

    /// The file that takes the marks.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// How many games there are, broken ones included.
    pub fn count(&self) -> usize {
        self.games.entries.len()
    }

    /// A game's givens, if there is such a game and it could be read. They may be ill posed.
    pub fn givens(&self, number: usize) -> Option<&Grid> {
        self.entry(number)?.grid.as_ref().ok()
    }

    /// Where a player stands with a game.
    pub fn mark(&self, number: usize, player: &Nickname) -> Mark {
        self.entry(number).map(|entry| entry.marks.of(player)).unwrap_or_default()
    }

    fn entry(&self, number: usize) -> Option<&Entry> {
        self.games.entries.get(number.checked_sub(1)?)
    }
}
