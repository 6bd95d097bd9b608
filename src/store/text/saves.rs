//! Unfinished games. A save is only ever replaced by the same game played further.

use std::cmp::Reverse;
use std::fs;
use std::path::Path;

use super::save_files::{Save, SaveFiles, free_path};
use super::{TextStore, document};
use crate::engine::Grid;
use crate::record::{Nickname, SavedGame};
use crate::store::StoreError;
use crate::store::disk::{self, LockedFile};
use crate::store::error::Problem;
use crate::store::warning::Trouble;

impl TextStore {
    /// For a list of games, in which one that cannot be read is reported and does not hide the others.
    pub(super) fn read_saves(&mut self, player: &Nickname) -> Result<Vec<SavedGame>, StoreError> {
        let games = self.stored_games(player)?;
        self.without_finished(games)
    }

    /// The last saved first, with any whose end a crash has left in the history.
    pub(in crate::store) fn stored_games(&mut self, player: &Nickname) -> Result<Vec<SavedGame>, StoreError> {
        let mut games = Vec::new();
        for path in SaveFiles::in_folder(&self.folder.saves(player))?.saves {
            let game = self.read_save(&path, player);
            games.extend(self.warnings.pass_over(game).flatten());
        }
        Ok(latest_first(games))
    }

    /// Forgets a game that has ended on another computer, unless it has been played further here.
    pub(in crate::store) fn drop_game(&mut self, game: &SavedGame) -> Result<(), StoreError> {
        let _lock = self.begin()?;
        self.remove_saves_of(&game.player, &game.givens, |stored| stored.journal == game.journal)
    }

    /// A player's unfinished games at one puzzle, the last saved first. One that cannot be read is an error.
    pub(crate) fn saves_of(&mut self, player: &Nickname, givens: &Grid) -> Result<Vec<SavedGame>, StoreError> {
        let player = self.settled().names.present(player);
        let mut games = Vec::new();
        for path in SaveFiles::beside(&self.folder.save(&player, givens))?.saves {
            games.extend(self.read_save(&path, &player)?);
        }
        self.without_finished(latest_first(games))
    }

    fn read_save(&mut self, path: &Path, player: &Nickname) -> Result<Option<SavedGame>, StoreError> {
        let save: Option<Save> = document::read(path, &mut self.warnings)?;
        save.map(|save| save.whole(path, player, &mut self.warnings)).transpose()
    }

    /// With the data folder locked, a page that is missing is not just on its way, and its save is kept aside.
    fn read_save_or_set_aside(&mut self, path: &Path, player: &Nickname) -> Result<Option<SavedGame>, StoreError> {
        match self.read_save(path, player) {
            Err(error) if error.problem == Problem::PageMissing => {
                self.warnings
                    .add(Trouble::KeptAside { file: path.to_owned(), aside: LockedFile::take(path)?.set_aside()? });
                Ok(None)
            }
            game => game,
        }
    }

    pub(super) fn write_save(&mut self, game: &SavedGame) -> Result<(), StoreError> {
        let player = self.names.present(&game.player);
        let first = self.folder.save(&player, &game.givens);
        let files = SaveFiles::beside(&first)?;
        for path in &files.saves {
            let save: Option<Save> = document::read_locked(&LockedFile::take(path)?, &mut self.warnings)?;
            if save.is_some_and(|save| save.is_carried_on_by(&game.journal)) {
                return files.write(path, game, &mut self.warnings);
            }
        }
        let mut others = Vec::new();
        for path in &files.saves {
            others.extend(self.read_save_or_set_aside(path, &player)?);
        }
        if others.iter().any(|other| other.journal.carries_on(&game.journal)) {
            return Ok(());
        }
        if !others.is_empty() {
            self.warnings.add(Trouble::PlayedTwice);
        }
        // Listed again, since a damaged page has been moved aside by now.
        SaveFiles::beside(&first)?.write(&free_path(&first)?, game, &mut self.warnings)
    }

    /// Removes those of a player's games at one puzzle that are over.
    pub(super) fn remove_saves_of(
        &mut self,
        player: &Nickname,
        givens: &Grid,
        is_over: impl Fn(&SavedGame) -> bool,
    ) -> Result<(), StoreError> {
        let first = self.folder.save(player, givens);
        for path in SaveFiles::beside(&first)?.saves {
            if self.read_save_or_set_aside(&path, player)?.is_some_and(|game| is_over(&game)) {
                LockedFile::take(&path)?.remove()?;
            }
        }
        SaveFiles::beside(&first)?.remove_spare_pages()
    }

    pub(super) fn move_saves(&mut self, from: &Nickname, to: &Nickname) -> Result<(), StoreError> {
        if from == to {
            return Ok(());
        }
        let (files, target) = (SaveFiles::in_folder(&self.folder.saves(from))?, self.folder.saves(to));
        for file in files.pages.iter().chain(&files.saves) {
            disk::make_folder(&target)?;
            let same_name = target.join(file.file_name().unwrap_or_default());
            // The new name may have games of its own, though it has no card.
            let new_path = if files.pages.contains(file) { same_name } else { free_path(&same_name)? };
            LockedFile::take(file)?.move_to(&new_path)?;
        }
        self.tidy_saves(from);
        Ok(())
    }

    pub(super) fn remove_saves(&mut self, player: &Nickname) -> Result<(), StoreError> {
        let folder = self.folder.saves(player);
        for save in SaveFiles::in_folder(&folder)?.saves {
            document::remove_if(&save, &mut self.warnings, |_: Save| true)?;
        }
        SaveFiles::in_folder(&folder)?.remove_spare_pages()?;
        self.tidy_saves(player);
        Ok(())
    }

    /// The folder stays if it holds a file that was kept aside or left alone.
    fn tidy_saves(&self, player: &Nickname) {
        _ = fs::remove_dir(self.folder.saves(player));
    }
}

fn latest_first(mut games: Vec<SavedGame>) -> Vec<SavedGame> {
    games.sort_by_key(|game| Reverse(game.saved_at));
    games
}
