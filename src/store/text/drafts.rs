//! What each player last typed into the editor.

use serde::{Deserialize, Serialize};

use super::document::Document;
use super::{TextStore, document};
use crate::engine::Grid;
use crate::record::Nickname;
use crate::store::StoreError;

#[derive(Serialize, Deserialize)]
struct Draft {
    grid: Grid,
}

impl Document for Draft {}

impl TextStore {
    pub(crate) fn draft(&mut self, player: &Nickname) -> Result<Option<Grid>, StoreError> {
        let player = self.settled().names.present(player);
        Ok(document::read(&self.folder.draft(&player), &mut self.warnings)?.map(|Draft { grid }| grid))
    }

    pub(crate) fn save_draft(&mut self, player: &Nickname, grid: &Grid) -> Result<(), StoreError> {
        let Some(_lock) = self.begin_for(player)? else { return Ok(()) };
        let path = self.folder.draft(&self.names.present(player));
        document::update(&path, &mut self.warnings, |_| Draft { grid: grid.clone() })
    }

    pub(super) fn move_draft(&mut self, from: &Nickname, to: &Nickname) -> Result<(), StoreError> {
        document::move_if_there(&self.folder.draft(from), &self.folder.draft(to))
    }

    pub(super) fn remove_draft(&mut self, player: &Nickname) -> Result<(), StoreError> {
        document::remove_if(&self.folder.draft(player), &mut self.warnings, |_: Draft| true)
    }
}
