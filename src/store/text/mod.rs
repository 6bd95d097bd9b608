//! The store of plain files, which is the truth on every backend.

mod attempts;
mod document;
mod folder;
mod games_file;
mod known_files;
mod libraries;
mod log;
mod players;
mod saves;

use std::path::{Path, PathBuf};

pub(super) use attempts::Growth;
use folder::DataFolder;
pub(super) use log::stamp;

use super::disk::{self, Lock};
use super::warning::Warnings;
use super::{GameStore, Library, StoreError, StoreWarning, sealed};
use crate::engine::Grid;
use crate::format::Layout;
use crate::game::Journal;
use crate::record::{Attempt, AttemptId, Nickname, Player, SavedGame};

/// Keeps marks in games files, and everything else as JSON in a data folder.
///
/// It remembers nothing of the files between calls, so any number of stores and processes may share them.
#[derive(Debug)]
pub struct TextStore {
    pub(super) folder: DataFolder,
    pub(super) warnings: Warnings,
}

impl TextStore {
    /// A store in this folder, which is made when something is first written.
    pub fn new(data_dir: impl AsRef<Path>) -> Self {
        Self { folder: DataFolder::new(data_dir.as_ref()), warnings: Warnings::default() }
    }

    /// Every change to players, saves and history starts here, so that none slips between the steps of another.
    fn begin(&mut self) -> Result<Lock, StoreError> {
        disk::make_folder(self.folder.root())?;
        let lock = Lock::file(&self.folder.lock())?;
        self.finish_pending()?;
        Ok(lock)
    }

    /// Every reading starts here, so that none sees half a change of player.
    pub(super) fn settled(&mut self) -> &mut Self {
        if self.folder.pending().exists() {
            let finished = self.begin();
            self.warnings.pass_over(finished);
        }
        self
    }
}

/// Lines are added in this order too, unless a write had to wait or the clock was set.
pub(super) fn oldest_first(mut attempts: Vec<Attempt>) -> Vec<Attempt> {
    attempts.sort_by_key(|attempt| attempt.finished_at);
    attempts
}

impl sealed::Sealed for TextStore {
    fn text(&mut self) -> &mut TextStore {
        self
    }
}

impl GameStore for TextStore {
    fn library(&mut self, path: Option<&Path>, layout: Option<Layout>) -> Result<Library, StoreError> {
        match path {
            Some(path) => self.settled().open_library(&disk::absolute(path), layout),
            None => self.settled().open_built_in(),
        }
    }

    fn copy_library(&mut self, path: &Path) -> Result<Library, StoreError> {
        self.settled().open_copy(&disk::absolute(path))
    }

    fn keep(&mut self, path: &Path, givens: &Grid) -> Result<usize, StoreError> {
        self.add_game(&disk::absolute(path), givens)
    }

    fn recent_files(&mut self) -> Result<Vec<PathBuf>, StoreError> {
        self.read_recent()
    }

    fn remember_file(&mut self, path: &Path) -> Result<(), StoreError> {
        self.write_recent(&disk::absolute(path))
    }

    fn players(&mut self) -> Result<Vec<Player>, StoreError> {
        self.settled().read_players()
    }

    fn save_player(&mut self, player: &Player) -> Result<(), StoreError> {
        let _lock = self.begin()?;
        self.write_player(player)
    }

    fn rename_player(&mut self, from: &Nickname, to: &Nickname, games_file: Option<&Path>) -> Result<(), StoreError> {
        self.change_player(from, Some(to), games_file)
    }

    fn remove_player(&mut self, player: &Nickname, games_file: Option<&Path>) -> Result<(), StoreError> {
        self.change_player(player, None, games_file)
    }

    fn unfinished(&mut self, player: &Nickname) -> Result<Vec<SavedGame>, StoreError> {
        self.settled().read_saves(player)
    }

    fn save_game(&mut self, game: &SavedGame) -> Result<(), StoreError> {
        let _lock = self.begin()?;
        self.write_save(game)
    }

    fn discard_game(&mut self, player: &Nickname, givens: &Grid) -> Result<(), StoreError> {
        let _lock = self.begin()?;
        document::remove_if(&self.folder.save(player, givens), &mut self.warnings, |_: saves::Save| true)
    }

    fn record(&mut self, attempt: &Attempt, journal: &Journal) -> Result<(), StoreError> {
        self.record_attempt(attempt, journal).result
    }

    fn history(&mut self) -> Result<Vec<Attempt>, StoreError> {
        self.settled().read_log().map(oldest_first)
    }

    fn replay(&mut self, attempt: AttemptId) -> Result<Option<Journal>, StoreError> {
        self.settled().read_replay(attempt)
    }

    fn take_warnings(&mut self) -> Vec<StoreWarning> {
        self.warnings.take()
    }
}
