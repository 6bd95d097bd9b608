//! The changes that the window makes to the store, and must not lose.

use crate::engine::Grid;
use crate::game::Journal;
use crate::record::{Attempt, Nickname, Player, SavedGame};
use crate::store::{Store, StoreError};

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum Write {
    Game(Box<SavedGame>),
    Attempt(Box<(Attempt, Journal)>),
    Discard(Nickname, Grid),
    Draft(Nickname, Grid),
    /// Adds the card unless there is one.
    Newcomer(Player),
    /// Only what differs is written, since another window may have changed the rest.
    Card {
        before: Player,
        after: Player,
    },
}

impl Write {
    pub(super) fn player_mut(&mut self) -> &mut Nickname {
        match self {
            Self::Game(game) => &mut game.player,
            Self::Attempt(attempt) => &mut attempt.0.player,
            Self::Discard(player, _) | Self::Draft(player, _) => player,
            Self::Newcomer(card) | Self::Card { after: card, .. } => &mut card.nickname,
        }
    }

    /// Whether it comes with a key press, and so must not wait for anything else.
    pub(super) fn is_a_move(&self) -> bool {
        matches!(self, Self::Game(_) | Self::Draft(..))
    }

    /// Whether the unfinished game is gone, or is there in a later state, once this is written.
    pub(super) fn replaces(&self, game: &SavedGame) -> bool {
        let is_at = |player: &Nickname, givens: &Grid| *player == game.player && *givens == game.givens;
        match self {
            Self::Game(later) => is_at(&later.player, &later.givens) && later.journal.carries_on(&game.journal),
            Self::Attempt(record) => game.is_ended_by(&record.0, &record.1),
            Self::Discard(player, givens) => is_at(player, givens),
            Self::Draft(..) | Self::Newcomer(_) | Self::Card { .. } => false,
        }
    }

    pub(super) fn supersedes(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (_, Self::Game(game)) => self.replaces(game),
            // Tried again later, it would take the new game with the old.
            (Self::Game(game), Self::Discard(player, givens)) => game.player == *player && game.givens == *givens,
            (Self::Draft(player, _), Self::Draft(earlier, _)) => player == earlier,
            _ => false,
        }
    }

    pub(super) fn carry_out(&self, store: &mut dyn Store) -> Result<(), StoreError> {
        match self {
            Self::Game(game) => store.save_game(game),
            Self::Attempt(attempt) => store.record(&attempt.0, &attempt.1),
            Self::Discard(player, givens) => store.discard_game(player, givens),
            Self::Draft(player, grid) => store.text().save_draft(player, grid),
            Self::Newcomer(card) => store.text().edit_player(card, |_| {}),
            Self::Card { before, after } => store.text().edit_player(after, |card| card.adopt_changes(before, after)),
        }
    }
}
