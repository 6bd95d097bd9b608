use jiff::Timestamp;

use super::{Nickname, Origin};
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
}
