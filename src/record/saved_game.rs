use jiff::Timestamp;

use super::{Attempt, Nickname, Origin};
use crate::engine::{Grid, Level};
use crate::game::Journal;

/// A game that is not finished. A player has one for each puzzle, unless two windows played it each its own way.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SavedGame {
    pub(crate) player: Nickname,
    pub(crate) origin: Origin,
    pub(crate) givens: Grid,
    pub(crate) level: Option<Level>,
    pub(crate) journal: Journal,
    pub(crate) saved_at: Timestamp,
}

impl SavedGame {
    /// The puzzle.
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The moves so far.
    pub fn journal(&self) -> &Journal {
        &self.journal
    }

    /// Whether this save is spent once the attempt is recorded with this journal.
    pub(crate) fn is_ended_by(&self, attempt: &Attempt, journal: &Journal) -> bool {
        self.came_before_end(attempt) && self.leads_to(journal)
    }

    /// Whether the attempt ended a game of this puzzle and player after this was saved.
    pub(crate) fn came_before_end(&self, attempt: &Attempt) -> bool {
        let is_same_puzzle = attempt.player == self.player && attempt.givens == self.givens;
        is_same_puzzle && attempt.outcome.ends_the_game() && attempt.finished_at >= self.saved_at
    }

    /// Whether a finished journal is of this game, and not of another window's. An empty one stands for any.
    pub(crate) fn leads_to(&self, finished: &Journal) -> bool {
        finished.is_empty() || finished.carries_on(&self.journal)
    }
}
