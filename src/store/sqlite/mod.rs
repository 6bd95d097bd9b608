//! The backend that also keeps the history in SQLite tables.

mod database;
mod tables;

use std::path::{Path, PathBuf};

use super::text::{Growth, oldest_first};
use super::{GameStore, Library, StoreError, StoreWarning, TextStore, sealed};
use crate::engine::Grid;
use crate::format::Layout;
use crate::game::Journal;
use crate::record::{Attempt, AttemptId, Nickname, Player, SavedGame};

/// A [`TextStore`] that also copies attempts into `history.sqlite`, and answers [`GameStore::history`] from there.
///
/// The text stays the truth: the database catches up with it, and trouble with the database is only ever a warning.
/// Attempts that the text has lost are brought back from the database.
#[derive(Debug)]
pub struct SqliteMirror {
    pub(super) text: TextStore,
    /// Every row has been held to the text once. From then on a matching stamp is trusted.
    compared: bool,
}

impl SqliteMirror {
    /// Mirrors a text store. The database is opened, or made, when the history is first read or changed.
    pub fn new(text: TextStore) -> Self {
        Self { text, compared: false }
    }

    fn mirror(&mut self, added: Option<&Growth>) {
        self.consult(added, |_| Ok(()));
    }

    /// Attempts that only the database has must be back in the history before their player changes.
    pub(super) fn change_player(
        &mut self,
        change: impl FnOnce(&mut TextStore) -> Result<(), StoreError>,
    ) -> Result<(), StoreError> {
        self.mirror(None);
        change(&mut self.text).map(|()| self.mirror(None))
    }
}

impl sealed::Sealed for SqliteMirror {}

impl GameStore for SqliteMirror {
    fn record(&mut self, attempt: &Attempt, journal: &Journal) -> Result<(), StoreError> {
        let recorded = self.text.record_attempt(attempt, journal);
        self.mirror(recorded.growth.as_ref());
        recorded.result
    }

    fn history(&mut self) -> Result<Vec<Attempt>, StoreError> {
        match self.consult(None, tables::attempts) {
            Some(attempts) => Ok(oldest_first(attempts)),
            None => self.text.history(),
        }
    }

    fn rename_player(&mut self, from: &Nickname, to: &Nickname, games_file: Option<&Path>) -> Result<(), StoreError> {
        self.change_player(|text| text.rename_player(from, to, games_file))
    }

    fn remove_player(&mut self, player: &Nickname, games_file: Option<&Path>) -> Result<(), StoreError> {
        self.change_player(|text| text.remove_player(player, games_file))
    }

    fn library(&mut self, path: Option<&Path>, layout: Option<Layout>) -> Result<Library, StoreError> {
        self.text.library(path, layout)
    }

    fn copy_library(&mut self, path: &Path) -> Result<Library, StoreError> {
        self.text.copy_library(path)
    }

    fn keep(&mut self, path: &Path, givens: &Grid) -> Result<usize, StoreError> {
        self.text.keep(path, givens)
    }

    fn recent_files(&mut self) -> Result<Vec<PathBuf>, StoreError> {
        self.text.recent_files()
    }

    fn remember_file(&mut self, path: &Path) -> Result<(), StoreError> {
        self.text.remember_file(path)
    }

    fn players(&mut self) -> Result<Vec<Player>, StoreError> {
        self.text.players()
    }

    fn save_player(&mut self, player: &Player) -> Result<(), StoreError> {
        self.text.save_player(player)
    }

    fn unfinished(&mut self, player: &Nickname) -> Result<Vec<SavedGame>, StoreError> {
        self.text.unfinished(player)
    }

    fn save_game(&mut self, game: &SavedGame) -> Result<(), StoreError> {
        self.text.save_game(game)
    }

    fn discard_game(&mut self, player: &Nickname, givens: &Grid) -> Result<(), StoreError> {
        self.text.discard_game(player, givens)
    }

    fn replay(&mut self, attempt: AttemptId) -> Result<Option<Journal>, StoreError> {
        self.text.replay(attempt)
    }

    fn take_warnings(&mut self) -> Vec<StoreWarning> {
        self.text.take_warnings()
    }
}
