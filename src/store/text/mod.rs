//! The store of plain files, which is the truth on every backend.

mod attempts;
pub(super) mod document;
mod drafts;
mod erasure;
mod folder;
mod games_file;
mod known_files;
mod libraries;
mod lineage;
mod log;
mod names;
mod owed_marks;
mod pin_file;
mod players;
mod recovery;
mod save_files;
mod saves;
mod window;

use std::path::{Path, PathBuf};

pub(super) use attempts::Growth;
use folder::DataFolder;
pub(super) use log::stamp;
pub(super) use names::Fate;
pub(crate) use names::NameChange;
use names::Names;
pub(crate) use window::WindowSize;

use super::disk::{self, Lock};
use super::warning::Warnings;
use super::{GameStore, Library, StoreError, StoreWarning, sealed};
use crate::engine::Grid;
use crate::format::Layout;
use crate::game::Journal;
use crate::record::{Attempt, AttemptId, Nickname, Player, SavedGame};

/// Keeps marks in games files, and everything else as JSON in a data folder.
///
/// It reads the files afresh at each call, so any number of stores and processes may share them. If another one
/// renames a player, this one takes the old nickname to mean that player until [`GameStore::players`] is next called.
#[derive(Debug)]
pub struct TextStore {
    pub(super) folder: DataFolder,
    pub(super) warnings: Warnings,
    pub(crate) names: Names,
}

impl TextStore {
    /// A store in this folder, which is made when something is first written.
    pub fn new(data_dir: impl AsRef<Path>) -> Self {
        Self { folder: DataFolder::new(data_dir.as_ref()), warnings: Warnings::default(), names: Names::default() }
    }

    /// Every change to players, saves and history starts here, so that none slips between the steps of another.
    pub(super) fn begin(&mut self) -> Result<Lock, StoreError> {
        let lock = self.lock()?;
        self.catch_up()?;
        Ok(lock)
    }

    /// `None` if another window has erased the player, who must not come back with a late write.
    fn begin_for(&mut self, player: &Nickname) -> Result<Option<Lock>, StoreError> {
        Ok(Some(self.begin()?).filter(|_| !self.names.was_erased(player)))
    }

    fn lock(&self) -> Result<Lock, StoreError> {
        disk::make_folder(self.folder.root())?;
        Lock::file(&self.folder.lock())
    }

    /// Finishes a change of player that was cut short, and learns of those that other windows made.
    fn catch_up(&mut self) -> Result<(), StoreError> {
        self.finish_pending()?;
        self.names.catch_up(&self.folder.name_changes(), &mut self.warnings)
    }

    /// Every reading starts here, so that none sees half a change of player. It writes nothing unless there is one.
    pub(crate) fn settled(&mut self) -> &mut Self {
        let settled = disk::exists(&self.folder.pending()).and_then(|is_pending| match is_pending {
            true => self.begin().map(drop),
            false => self.names.catch_up(&self.folder.name_changes(), &mut self.warnings),
        });
        self.warnings.pass_over(settled);
        self
    }
}

/// Lines are added in this order too, unless a write had to wait or the clock was set.
pub(super) fn oldest_first(mut attempts: Vec<Attempt>) -> Vec<Attempt> {
    attempts.sort_by_key(|attempt| attempt.finished_at);
    attempts
}

impl sealed::Sealed for TextStore {}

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
        let mut players = self.read_players()?;
        players.retain(|player| !player.is_removed);
        self.names.heed(usize::MAX);
        Ok(players)
    }

    fn save_player(&mut self, player: &Player) -> Result<(), StoreError> {
        let Some(_lock) = self.begin_for(&player.nickname)? else { return Ok(()) };
        self.write_player(&Player { nickname: self.names.present(&player.nickname), ..player.clone() })
    }

    fn rename_player(&mut self, from: &Nickname, to: &Nickname, games_file: Option<&Path>) -> Result<(), StoreError> {
        self.change_player(from, Fate::Renamed(to), games_file)
    }

    fn remove_player(&mut self, player: &Nickname, games_file: Option<&Path>) -> Result<(), StoreError> {
        self.change_player(player, Fate::Removed, games_file)
    }

    fn unfinished(&mut self, player: &Nickname) -> Result<Vec<SavedGame>, StoreError> {
        let player = self.settled().names.present(player);
        self.read_saves(&player)
    }

    fn save_game(&mut self, game: &SavedGame) -> Result<(), StoreError> {
        let Some(_lock) = self.begin_for(&game.player)? else { return Ok(()) };
        self.write_save(game)
    }

    fn discard_game(&mut self, player: &Nickname, givens: &Grid) -> Result<(), StoreError> {
        let _lock = self.begin()?;
        self.remove_saves_of(&self.names.present(player), givens, |_| true)
    }

    fn record(&mut self, attempt: &Attempt, journal: &Journal) -> Result<(), StoreError> {
        self.record_attempt(attempt, journal).result
    }

    fn history(&mut self) -> Result<Vec<Attempt>, StoreError> {
        Ok(oldest_first(self.settled().read_log()?.attempts))
    }

    fn replay(&mut self, attempt: AttemptId) -> Result<Option<Journal>, StoreError> {
        self.settled().read_replay(attempt)
    }

    fn take_warnings(&mut self) -> Vec<StoreWarning> {
        self.warnings.take()
    }
}
