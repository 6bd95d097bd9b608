use std::fmt;
use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{Category, Mark, Nickname, Origin};
use crate::engine::{Grid, Level};

/// Tells one attempt from every other, so that recording it twice keeps it once.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct AttemptId(Uuid);

impl AttemptId {
    pub(crate) fn random() -> Self {
        Self(Uuid::new_v4())
    }
}

impl fmt::Display for AttemptId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// How an attempt ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Outcome {
    /// The check found the board right.
    Done,
    /// The check found it wrong. The game goes on.
    Tried,
    /// The player asked for the answer.
    Revealed,
}

impl Outcome {
    /// The word that files and the command line use in every language.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Done => "done",
            Self::Tried => "tried",
            Self::Revealed => "revealed",
        }
    }

    pub(crate) fn ends_the_game(self) -> bool {
        self != Self::Tried
    }

    /// The mark that a game has after this outcome.
    pub(crate) fn mark(self, before: Mark) -> Mark {
        match (self, before) {
            (Self::Done, _) | (Self::Revealed, Mark::Done) => Mark::Done,
            (Self::Tried | Self::Revealed, _) => Mark::Tried,
        }
    }
}

/// One line of the history: a full board that was checked, or an answer that was revealed.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub(crate) id: AttemptId,
    pub(crate) player: Nickname,
    pub(crate) origin: Origin,
    pub(crate) givens: Grid,
    pub(crate) level: Option<Level>,
    pub(crate) outcome: Outcome,
    #[serde(rename = "milliseconds", with = "milliseconds")]
    pub(crate) time: Duration,
    pub(crate) help: u32,
    pub(crate) finished_at: Timestamp,
}

impl Attempt {
    /// An attempt that ended just now, without help. Its time is kept to the millisecond.
    pub fn new(player: Nickname, origin: Origin, givens: Grid, outcome: Outcome, time: Duration) -> Self {
        let (id, finished_at) = (AttemptId::random(), Timestamp::now());
        let time = Duration::from_millis(milliseconds::of(time));
        Self { id, player, origin, givens, level: None, outcome, time, help: 0, finished_at }
    }

    /// The key to its replay.
    pub fn id(&self) -> AttemptId {
        self.id
    }

    /// Who played.
    pub fn player(&self) -> &Nickname {
        &self.player
    }

    /// The puzzle.
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// How it ended.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// The time on the game's clock.
    pub fn time(&self) -> Duration {
        self.time
    }

    pub(crate) fn category(&self) -> Category {
        Category::of(&self.givens, self.level)
    }

    /// Only such a game can set a best time.
    pub(crate) fn is_unaided_win(&self) -> bool {
        self.outcome == Outcome::Done && self.help == 0
    }
}

mod milliseconds {
    use std::time::Duration;

    use serde::{Deserialize, Deserializer, Serializer};

    /// Capped at what an SQLite integer holds.
    pub(super) fn of(time: Duration) -> u64 {
        time.as_millis().min(i64::MAX as u128) as u64
    }

    pub(super) fn serialize<S: Serializer>(time: &Duration, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u64(of(*time))
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Duration, D::Error> {
        u64::deserialize(deserializer).map(|count| Duration::from_millis(count.min(i64::MAX as u64)))
    }
}
