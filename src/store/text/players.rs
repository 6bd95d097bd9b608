//! Players, a file each, and the changes to one that touch many files.
//!
//! Such a change is noted in `pending.json` before it starts, and whoever next finds the note finishes it.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::document::Document;
use super::known_files::KnownPath;
use super::names::{self, Fate, NameChange};
use super::{TextStore, document};
use crate::record::{Nickname, Player};
use crate::store::StoreError;
use crate::store::disk::{self, LockedFile};
use crate::store::error::Problem;

#[derive(Clone, Serialize, Deserialize)]
struct Pending {
    player: Nickname,
    /// `None` removes the player.
    becomes: Option<Nickname>,
    games_file: Option<KnownPath>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    erases: bool,
}

impl Document for Pending {
    const NEWEST: u64 = 2;

    /// The first release would take an erasure for a removal, and call it finished.
    fn version(&self) -> u64 {
        if self.erases { 2 } else { 1 }
    }
}

impl Document for Player {
    const NEWEST: u64 = 2;

    fn version(&self) -> u64 {
        if self.is_removed || self.preferences.outgrow_the_first_release() { 2 } else { 1 }
    }
}

impl TextStore {
    /// With those who were removed and can be brought back. One whose card cannot be read is reported, and does not hide the others.
    pub(crate) fn read_players(&mut self) -> Result<Vec<Player>, StoreError> {
        self.settled();
        let mut players: Vec<Player> = document::read_all(&self.folder.players(), &mut self.warnings)?;
        players.sort_by(|a, b| a.nickname.cmp(&b.nickname));
        Ok(players)
    }

    /// A card that cannot be read is an error, so that its player is not taken for a newcomer.
    pub(crate) fn player(&mut self, nickname: &Nickname) -> Result<Option<Player>, StoreError> {
        let nickname = self.settled().names.present(nickname);
        document::read(&self.folder.player(&nickname), &mut self.warnings)
    }

    /// Changes a player's card as it is now, or `known` if there is none. What other windows changed stays.
    pub(crate) fn edit_player(&mut self, known: &Player, edit: impl FnOnce(&mut Player)) -> Result<(), StoreError> {
        let Some(_lock) = self.begin_for(&known.nickname)? else { return Ok(()) };
        let nickname = self.names.present(&known.nickname);
        document::update(&self.folder.player(&nickname), &mut self.warnings, |stored| {
            let mut player = stored.unwrap_or_else(|| Player { nickname, ..known.clone() });
            edit(&mut player);
            player
        })
    }

    /// Hides a player's card or brings it back. All else of theirs stays as it is, and so the name stays taken.
    pub(crate) fn set_removed(&mut self, player: &Nickname, is_removed: bool) -> Result<(), StoreError> {
        let Some(_lock) = self.begin_for(player)? else { return Ok(()) };
        let Some(card) = self.stored_player(&self.names.present(player))? else { return Ok(()) };
        // A change to the same name makes other windows read the cards again.
        let change = NameChange::new(&card.nickname, Some(&card.nickname));
        self.write_player(&Player { is_removed, ..card })?;
        names::note(&self.folder.name_changes(), change, &mut self.warnings)?;
        self.names.pass_own_change();
        Ok(())
    }

    pub(super) fn write_player(&mut self, player: &Player) -> Result<(), StoreError> {
        document::update(&self.folder.player(&player.nickname), &mut self.warnings, |stored: Option<Player>| {
            let mut player = player.clone();
            // Another window may have ticked a lesson since this one read the player.
            player.lessons.extend(stored.into_iter().flat_map(|stored| stored.lessons));
            player
        })
    }

    pub(in crate::store) fn change_player(
        &mut self,
        player: &Nickname,
        fate: Fate<'_>,
        games_file: Option<&Path>,
    ) -> Result<(), StoreError> {
        let Some(_lock) = self.begin_for(player)? else { return Ok(()) };
        let player = &self.names.present(player);
        let (becomes, erases) = (if let Fate::Renamed(name) = fate { Some(name) } else { None }, fate == Fate::Erased);
        // With the old name gone and the new one there, this is a repeat of a call that worked.
        let is_there = !erases && self.stored_player(player)?.is_some();
        if let Some(name) = becomes
            && self.stored_player(name)?.is_some()
            && is_there
            && name != player
        {
            return Err(Problem::NameTaken(name.clone()).at(&self.folder.player(name)));
        }
        let games_file = games_file.map(|path| KnownPath(disk::absolute(path)));
        let pending = Pending { player: player.clone(), becomes: becomes.cloned(), games_file, erases };
        document::update(&self.folder.pending(), &mut self.warnings, |_| pending.clone())?;
        self.carry_out(&pending, StoreError::is_worth_retrying)?;
        self.names.pass_own_change();
        Ok(())
    }

    /// Finishes a change that was cut short. A games file that is out of reach by now must not hold up all play.
    pub(super) fn finish_pending(&mut self) -> Result<(), StoreError> {
        match document::read(&self.folder.pending(), &mut self.warnings)? {
            Some(pending) => self.carry_out(&pending, |_| false),
            None => Ok(()),
        }
    }

    fn carry_out(&mut self, pending: &Pending, stops_for: fn(&StoreError) -> bool) -> Result<(), StoreError> {
        let (player, becomes) = (&pending.player, pending.becomes.as_ref());
        let games_file = pending.games_file.as_ref().map(|file| file.0.as_path());
        if pending.erases {
            self.erase_everywhere(player, games_file, stops_for)?;
        } else {
            self.change_all_marks(games_file.map(PathBuf::from), player, becomes, stops_for)?;
            match becomes {
                Some(name) => self.rename_everywhere(player, name)?,
                None => self.remove_everywhere(player)?,
            }
            self.change_owed_marks(player, becomes)?;
            names::note(&self.folder.name_changes(), NameChange::new(player, becomes), &mut self.warnings)?;
        }
        LockedFile::take(&self.folder.pending())?.remove()
    }

    fn rename_everywhere(&mut self, from: &Nickname, to: &Nickname) -> Result<(), StoreError> {
        self.rename_in_history(from, to)?;
        self.move_saves(from, to)?;
        self.move_draft(from, to)?;
        let Some(player) = self.stored_player(from)? else { return Ok(()) };
        self.write_player(&Player { nickname: to.clone(), ..player })?;
        if from == to { Ok(()) } else { self.remove_player_file(from) }
    }

    fn remove_everywhere(&mut self, player: &Nickname) -> Result<(), StoreError> {
        self.remove_from_history(player)?;
        self.remove_saves(player)?;
        self.remove_draft(player)?;
        self.remove_player_file(player)
    }

    fn remove_player_file(&mut self, player: &Nickname) -> Result<(), StoreError> {
        document::remove_if(&self.folder.player(player), &mut self.warnings, |_: Player| true)
    }

    /// A player from a newer version is an error, since such a one cannot be changed.
    fn stored_player(&mut self, player: &Nickname) -> Result<Option<Player>, StoreError> {
        let path = self.folder.player(player);
        if disk::exists(&path)? {
            document::read_locked(&LockedFile::take(&path)?, &mut self.warnings)
        } else {
            Ok(None)
        }
    }
}
