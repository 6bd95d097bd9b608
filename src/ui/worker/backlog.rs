//! Writes that must not be lost. One that fails stays here and is tried again.

use std::path::Path;

use crate::engine::Grid;
use crate::game::Journal;
use crate::record::{Attempt, Nickname, Origin, Outcome, Player, SavedGame};
use crate::store::{GameStore, StoreError};

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum Write {
    Game(Box<SavedGame>),
    Attempt(Box<(Attempt, Journal)>),
    Discard(Nickname, Grid),
    Player(Player),
}

impl Write {
    /// The unfinished game that this write replaces or removes.
    fn save(&self) -> Option<(&Nickname, &Grid)> {
        match self {
            Self::Game(save) => Some((&save.player, &save.givens)),
            Self::Attempt(attempt) => {
                (attempt.0.outcome != Outcome::Tried).then_some((&attempt.0.player, &attempt.0.givens))
            }
            Self::Discard(player, givens) => Some((player, givens)),
            Self::Player(_) => None,
        }
    }

    pub(super) fn supersedes(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Player(player), Self::Player(earlier)) => player.nickname == earlier.nickname,
            (_, Self::Game(_) | Self::Discard(..)) => self.save() == earlier.save(),
            _ => false,
        }
    }

    fn attempt(&self, store: &mut dyn GameStore) -> Result<(), StoreError> {
        match self {
            Self::Game(save) => store.save_game(save),
            Self::Attempt(attempt) => store.record(&attempt.0, &attempt.1),
            Self::Discard(player, givens) => store.discard_game(player, givens),
            Self::Player(player) => store.save_player(player),
        }
    }
}

#[derive(Default)]
pub(super) struct Backlog {
    waiting: Vec<(Write, StoreError)>,
    refused: Vec<StoreError>,
}

impl Backlog {
    /// Tries the waiting writes again, oldest first so that the latest mark stands, and then the new one.
    pub(super) fn flush(&mut self, store: &mut dyn GameStore, new: Option<Write>) {
        self.waiting.retain(|(earlier, _)| new.as_ref().is_none_or(|new| !new.supersedes(earlier)));
        // Repeating an attempt reads the whole history, which is too slow to do at every move.
        let is_move = matches!(new, Some(Write::Game(_)));
        let writes: Vec<Write> = self.waiting.extract_if(.., |_| !is_move).map(|(write, _)| write).chain(new).collect();
        for write in writes {
            match write.attempt(store) {
                Ok(()) => {}
                Err(error) if error.is_worth_retrying() || error.read_only_file().is_some() => {
                    self.waiting.push((write, error))
                }
                Err(error) => self.refused.push(error),
            }
        }
    }

    /// Sends the marks that wait for one games file to another.
    pub(super) fn redirect(&mut self, from: &Path, to: &Path) {
        for (write, _) in &mut self.waiting {
            if let Write::Attempt(attempt) = write
                && let Origin::File { path, .. } = &mut attempt.0.origin
                && path == from
            {
                to.clone_into(path);
            }
        }
    }

    /// A player's unfinished games as they will be once everything is written.
    pub(super) fn amend(&self, player: &Nickname, saves: &mut Vec<SavedGame>) {
        for (write, _) in &self.waiting {
            saves.retain(|save| {
                write.save() != Some((player, &save.givens))
                    || matches!(write, Write::Attempt(a) if save.saved_at > a.0.finished_at)
            });
            match write {
                Write::Game(save) if save.player == *player => saves.insert(0, (**save).clone()),
                _ => {}
            }
        }
    }

    pub(super) fn trouble(&self) -> Option<StoreError> {
        self.waiting.last().map(|(_, error)| error.clone())
    }

    pub(super) fn take_refused(&mut self) -> Vec<StoreError> {
        std::mem::take(&mut self.refused)
    }
}
