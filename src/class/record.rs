//! An attempt as it goes from computer to computer: with no name and no path.

use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::ids::ChildId;
use super::task::is_playable;
use crate::engine::{Grid, Level};
use crate::game::Journal;
use crate::record::{Attempt, AttemptId, Nickname, Origin, Outcome};

/// Many times the longest real game. Playing one back takes memory for each move.
pub(super) const MOST_MOVES: usize = 20_000;

/// A replay, kept as JSON until it is asked for: replays are most of a class's data, and few are ever watched.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Moves(Arc<[u8]>);

impl Moves {
    pub(crate) fn of(journal: &Journal) -> Self {
        let fitting = if journal.move_count() <= MOST_MOVES { journal } else { &Journal::default() };
        Self(serde_json::to_vec(fitting).unwrap_or_default().into())
    }

    pub(crate) fn from_json(json: &[u8]) -> Self {
        Self(json.into())
    }

    pub(crate) fn json(&self) -> &[u8] {
        &self.0
    }

    pub(crate) fn journal(&self) -> Option<Journal> {
        serde_json::from_slice(&self.0).ok().filter(|journal: &Journal| journal.move_count() <= MOST_MOVES)
    }

    fn is_absent(&self) -> bool {
        self.0.is_empty()
    }
}

impl Serialize for Moves {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.journal().unwrap_or_default().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Moves {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Journal::deserialize(deserializer).map(|journal| Self::of(&journal))
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Record {
    pub(crate) id: AttemptId,
    pub(crate) child: ChildId,
    /// One more than that of any attempt of the child's that its computer knew, which orders them without a clock.
    pub(crate) turn: u32,
    origin: Origin,
    givens: Grid,
    level: Option<Level>,
    outcome: Outcome,
    milliseconds: u32,
    help: u32,
    /// By its own computer's clock, and only ever shown.
    finished_at: Timestamp,
    #[serde(default, skip_serializing_if = "Moves::is_absent")]
    pub(crate) journal: Moves,
}

impl Record {
    pub(crate) fn new(child: ChildId, turn: u32, attempt: &Attempt, journal: &Journal) -> Self {
        let Attempt { id, origin, givens, level, outcome, time, help, finished_at, .. } = attempt.clone();
        let (origin, journal) = (without_path(origin), Moves::of(journal));
        let milliseconds = time.as_millis().try_into().unwrap_or(u32::MAX);
        Self { id, child, turn, origin, givens, level, outcome, milliseconds, help, finished_at, journal }
    }

    /// Whether another computer's record can be used. This reads its replay.
    pub(crate) fn is_sound(&self) -> bool {
        is_playable(&self.givens) && self.journal.journal().is_some()
    }

    pub(super) fn attempt(&self, player: &Nickname) -> Attempt {
        let Self { id, origin, givens, level, outcome, milliseconds, help, finished_at, .. } = self.clone();
        let (player, origin, time) = (player.clone(), without_path(origin), Duration::from_millis(milliseconds.into()));
        Attempt { id, player, origin, givens, level, outcome, time, help, finished_at }
    }
}

/// One computer's path is private there, and nothing to follow on another.
pub(super) fn without_path(origin: Origin) -> Origin {
    if matches!(origin, Origin::File { .. }) { Origin::Typed } else { origin }
}
