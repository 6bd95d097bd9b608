//! The store as this program uses it.

use std::path::Path;

use super::text::Fate;
use super::{GameStore, SqliteMirror, StoreError, TextStore};
use crate::config::{Backend, Config};
use crate::record::{Attempt, Nickname};

/// Any backend, with the text store behind it. The window needs more of that than is promised to other programs.
pub(crate) trait Store: GameStore {
    fn text(&mut self) -> &mut TextStore;

    /// Leaves nothing of a player in the data folder, under any name that they have had. Their marks also go from
    /// `games_file` and from the files that they played. A name that nobody has is no error.
    fn erase_player(&mut self, player: &Nickname, games_file: Option<&Path>) -> Result<(), StoreError>;

    /// The history without the players who are removed for now.
    fn shown_history(&mut self) -> Result<Vec<Attempt>, StoreError> {
        let (mut attempts, mut removed) = (self.history()?, self.text().read_players()?);
        removed.retain(|player| player.is_removed);
        attempts.retain(|attempt| removed.iter().all(|player| player.nickname != attempt.player));
        Ok(attempts)
    }
}

impl Store for TextStore {
    fn text(&mut self) -> &mut TextStore {
        self
    }

    fn erase_player(&mut self, player: &Nickname, games_file: Option<&Path>) -> Result<(), StoreError> {
        self.change_player(player, Fate::Erased, games_file)
    }
}

impl Store for SqliteMirror {
    fn text(&mut self) -> &mut TextStore {
        &mut self.text
    }

    fn erase_player(&mut self, player: &Nickname, games_file: Option<&Path>) -> Result<(), StoreError> {
        self.change_player(|text| text.erase_player(player, games_file))
    }
}

/// The store that the settings ask for. Any trouble shows when it is first used.
pub(crate) fn open(config: &Config) -> Box<dyn Store> {
    let text = TextStore::new(&config.data_dir);
    match config.backend {
        Backend::Text => Box::new(text),
        Backend::Sqlite => Box::new(SqliteMirror::new(text)),
    }
}
