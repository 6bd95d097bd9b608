//! Unfinished games, a file each.

use std::cmp::Reverse;
use std::fs;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::document::Document;
use super::{TextStore, document};
use crate::engine::{Grid, Level};
use crate::game::Journal;
use crate::record::{Nickname, Origin, SavedGame};
use crate::store::StoreError;
use crate::store::disk::{self, Held};

/// The folder tells whose it is, so a new nickname need not rewrite it.
#[derive(Serialize, Deserialize)]
pub(super) struct Save {
    origin: Origin,
    givens: Grid,
    level: Option<Level>,
    pub(super) saved_at: Timestamp,
    pub(super) journal: Journal,
}

impl Document for Save {}

impl TextStore {
    pub(super) fn read_saves(&mut self, player: &Nickname) -> Result<Vec<SavedGame>, StoreError> {
        let mut saves: Vec<Save> = document::read_all(&self.folder.saves(player), &mut self.warnings)?;
        saves.sort_by_key(|save| Reverse(save.saved_at));
        let game = |Save { origin, givens, level, saved_at, journal }| SavedGame {
            player: player.clone(),
            origin,
            givens,
            level,
            journal,
            saved_at,
        };
        Ok(saves.into_iter().map(game).collect())
    }

    pub(super) fn write_save(&mut self, game: &SavedGame) -> Result<(), StoreError> {
        let SavedGame { player, origin, givens, level, journal, saved_at } = game.clone();
        let path = self.folder.save(&player, &givens);
        document::update(&path, &mut self.warnings, |_| Save { origin, givens, level, saved_at, journal })
    }

    pub(super) fn move_saves(&mut self, from: &Nickname, to: &Nickname) -> Result<(), StoreError> {
        if from != to {
            let target = self.folder.saves(to);
            for save in disk::list(&self.folder.saves(from), document::EXTENSION)? {
                disk::make_folder(&target)?;
                Held::take(&save)?.move_to(&target.join(save.file_name().unwrap_or_default()))?;
            }
            self.tidy_saves(from);
        }
        Ok(())
    }

    pub(super) fn remove_saves(&mut self, player: &Nickname) -> Result<(), StoreError> {
        for save in disk::list(&self.folder.saves(player), document::EXTENSION)? {
            document::remove_if(&save, &mut self.warnings, |_: Save| true)?;
        }
        self.tidy_saves(player);
        Ok(())
    }

    /// The folder stays if it holds a file that was kept aside or left alone.
    fn tidy_saves(&self, player: &Nickname) {
        _ = fs::remove_dir(self.folder.saves(player));
    }
}
