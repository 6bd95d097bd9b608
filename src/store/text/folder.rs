use std::path::{Path, PathBuf};

use super::document::EXTENSION;
use crate::engine::Grid;
use crate::record::{AttemptId, Nickname};
use crate::store::disk::{self, key};

/// Where everything lies in the data folder. Later versions must find it under the same names.
#[derive(Debug, Clone)]
pub(in crate::store) struct DataFolder(PathBuf);

impl DataFolder {
    pub(super) fn new(root: &Path) -> Self {
        Self(disk::absolute(root))
    }

    pub(in crate::store) fn root(&self) -> &Path {
        &self.0
    }

    pub(super) fn lock(&self) -> PathBuf {
        self.0.join("lock")
    }

    pub(super) fn pending(&self) -> PathBuf {
        self.0.join("pending.json")
    }

    pub(super) fn known_files(&self) -> PathBuf {
        self.0.join("files.json")
    }

    pub(super) fn name_changes(&self) -> PathBuf {
        self.0.join("names.json")
    }

    pub(super) fn owed_marks(&self) -> PathBuf {
        self.0.join("marks.json")
    }

    pub(super) fn window(&self) -> PathBuf {
        self.0.join("window.json")
    }

    pub(in crate::store) fn history(&self) -> PathBuf {
        self.0.join("history.jsonl")
    }

    pub(in crate::store) fn database(&self) -> PathBuf {
        self.0.join("history.sqlite")
    }

    pub(in crate::store) fn database_lock(&self) -> PathBuf {
        self.0.join("history.sqlite.lock")
    }

    pub(super) fn players(&self) -> PathBuf {
        self.0.join("players")
    }

    pub(in crate::store) fn player(&self, player: &Nickname) -> PathBuf {
        self.players().join(key(player.folded())).with_extension(EXTENSION)
    }

    pub(in crate::store) fn draft(&self, player: &Nickname) -> PathBuf {
        self.0.join("drafts").join(key(player.folded())).with_extension(EXTENSION)
    }

    pub(in crate::store) fn saves(&self, player: &Nickname) -> PathBuf {
        self.0.join("saves").join(key(player.folded()))
    }

    pub(in crate::store) fn save(&self, player: &Nickname, givens: &Grid) -> PathBuf {
        self.saves(player).join(key(givens.to_string())).with_extension(EXTENSION)
    }

    /// Spread over 256 folders, which keeps each small.
    pub(in crate::store) fn replay(&self, attempt: AttemptId) -> PathBuf {
        let id = attempt.to_string();
        self.0.join("replays").join(&id[..2]).join(id).with_extension(EXTENSION)
    }

    pub(super) fn games(&self) -> PathBuf {
        self.0.join("games")
    }

    pub(super) fn built_in(&self) -> PathBuf {
        self.games().join("kids-4x4.txt")
    }

    /// Whether a games file is one of the folder's own.
    pub(super) fn holds(&self, file: &Path) -> bool {
        file.parent() == Some(&self.games())
    }

    pub(super) fn is_copy(&self, file: &Path) -> bool {
        self.holds(file) && file != self.built_in()
    }

    /// The name follows from the original's path, so no list of copies can be lost.
    pub(in crate::store) fn copy_of(&self, original: &Path) -> PathBuf {
        const MOST_CHARACTERS: usize = 32;
        let original = disk::resolve(original);
        let stem = original.file_stem().unwrap_or_default().to_string_lossy();
        let plain = |c: char| if c.is_alphanumeric() { c } else { '-' };
        let stem: String = stem.chars().take(MOST_CHARACTERS).map(plain).collect();
        self.games().join(format!("{stem}-{}.txt", &key(original.to_string_lossy().as_bytes())[..10]))
    }
}
