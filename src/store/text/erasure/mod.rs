//! Erasing a player for good.
//!
//! The history and `names.json` tell which attempts and earlier names are the player's, so they are changed last,
//! and an erasure that was cut short finds the same player again.

mod database;
mod history;
mod leftovers;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::lineage::Lineage;
use super::{TextStore, names};
use crate::record::Nickname;
use crate::store::StoreError;
use crate::store::disk::{self, Lock};
use history::Sifted;

impl TextStore {
    /// `stops_for` tells which trouble with a games file ends the try.
    pub(super) fn erase_everywhere(
        &mut self,
        player: &Nickname,
        games_file: Option<&Path>,
        stops_for: fn(&StoreError) -> bool,
    ) -> Result<(), StoreError> {
        // Until the history has lost the attempts too, no mirror may copy them back into the database.
        let database = self.folder.database();
        let _turn = disk::exists(&database)?.then(|| Lock::file(&self.folder.database_lock())).transpose()?;

        let history = Sifted::read(&self.folder.history(), player)?;
        let spellings = self.spellings_of(player, &history)?;
        let files: BTreeSet<PathBuf> = history.games_files.iter().cloned().chain(games_file.map(Into::into)).collect();
        let nicknames: BTreeSet<&Nickname> = spellings.iter().collect();
        for &name in &nicknames {
            self.change_all_marks(files.iter().cloned(), name, None, stops_for)?;
            self.change_owed_marks(name, None)?;
        }
        leftovers::remove_with_copies(history.attempts.iter().map(|&attempt| self.folder.replay(attempt)))?;
        leftovers::remove_those_naming(&self.folder, &spellings)?;
        for &name in &nicknames {
            leftovers::remove_folder(&self.folder.saves(name))?;
            leftovers::remove_with_copies([self.folder.draft(name), self.folder.player(name)])?;
        }
        database::purge(&database, &history.attempts, &nicknames)?;
        history.write(&self.folder.history())?;
        names::erase(&self.folder.name_changes(), player, &mut self.warnings)
    }

    /// Every way in which the player's names were written, but for the earlier names that someone else bears by now.
    fn spellings_of(&mut self, player: &Nickname, history: &Sifted) -> Result<Vec<Nickname>, StoreError> {
        let mut lineage = Lineage::of(player);
        names::trace(&self.folder.name_changes(), &mut lineage, &mut self.warnings)?;
        let mut theirs = Vec::new();
        for name in lineage.spellings().chain(history.lineage.spellings()) {
            if name == player || !(history.others.contains(name) || disk::exists(&self.folder.player(name))?) {
                theirs.push(name.clone());
            }
        }
        Ok(theirs)
    }
}
