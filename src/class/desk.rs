//! What is under way on one computer. Unlike attempts, it is replaced and not added to.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::ids::ChildId;
use super::record::{MOST_MOVES, without_path};
use super::task::is_playable;
use crate::engine::{Grid, Level, Puzzle};
use crate::game::{Journal, time_without_progress};
use crate::record::{Nickname, Origin, SavedGame};

const MOST_LESSONS: usize = 200;
const LONGEST_LESSON_NAME: usize = 64;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Desk(pub(crate) BTreeMap<ChildId, Place>);

/// One child's part of a desk.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Place {
    pub(crate) lessons: BTreeSet<String>,
    pub(crate) games: Vec<Unfinished>,
    pub(crate) look: Option<Look>,
}

impl Place {
    /// So many of a child's games on one computer follow them: the latest.
    pub(crate) const MOST_GAMES: usize = 50;

    /// Drops what is past the limits or cannot be played.
    pub(crate) fn make_sound(&mut self) {
        let lessons = std::mem::take(&mut self.lessons).into_iter();
        self.lessons = lessons.filter(|name| name.len() <= LONGEST_LESSON_NAME).take(MOST_LESSONS).collect();
        self.games.truncate(Self::MOST_GAMES);
        self.games.retain(|game| is_playable(&game.givens) && game.journal.move_count() <= MOST_MOVES);
    }
}

/// A saved game, with no name and no path.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Unfinished {
    origin: Origin,
    pub(crate) givens: Grid,
    level: Option<Level>,
    /// The seconds played from the last new right digit to the last move.
    stalled: u32,
    pub(crate) journal: Journal,
}

impl Unfinished {
    /// This solves the puzzle, so that no other computer has to.
    pub(crate) fn of(game: &SavedGame) -> Self {
        let SavedGame { origin, givens, level, journal, .. } = game.clone();
        let stalled = Puzzle::new(givens.clone()).map(|puzzle| time_without_progress(&puzzle, &journal));
        let stalled = stalled.unwrap_or_default().as_secs().try_into().unwrap_or(u32::MAX);
        Self { origin: without_path(origin), givens, level, stalled, journal }
    }

    pub(crate) fn saved(&self, player: &Nickname, saved_at: Timestamp) -> SavedGame {
        let Self { origin, givens, level, journal, .. } = self.clone();
        SavedGame { player: player.clone(), origin: without_path(origin), givens, level, journal, saved_at }
    }

    pub(super) fn stalled(&self) -> Duration {
        Duration::from_secs(self.stalled.into())
    }
}

/// The puzzle that a child last had on the screen. A game's clock waits for the first move, and this does not.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Look {
    /// One more than that of any look of the child's that its computer knew.
    pub(crate) turn: u32,
    pub(crate) givens: Grid,
    /// How many moves the game had.
    pub(crate) moves: usize,
    /// The seconds on the screen since the last of them.
    pub(crate) idle: u32,
    /// The game has ended since.
    pub(crate) is_over: bool,
}
