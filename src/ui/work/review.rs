//! An attempt made ready to be played back.

use crate::engine::{Cancel, IllPosed, Puzzle};
use crate::game::{Journal, Lesson, Replay};
use crate::record::Attempt;

#[derive(Debug, Clone)]
pub(in crate::ui) struct Review {
    pub(in crate::ui) attempt: Attempt,
    pub(in crate::ui) puzzle: Puzzle,
    pub(in crate::ui) replay: Replay,
    /// The lesson for the hardest step between where the player stuck and the next digit.
    pub(in crate::ui) needed: Option<Lesson>,
}

impl Review {
    pub(in crate::ui) fn of(attempt: Attempt, journal: &Journal, cancel: &Cancel) -> Result<Self, IllPosed> {
        let puzzle = Puzzle::prove(attempt.givens.clone(), cancel)?;
        let replay = Replay::new(&puzzle, journal);
        let needed = replay.technique_needed(&puzzle, cancel).and_then(Lesson::for_technique);
        Ok(Self { attempt, puzzle, replay, needed })
    }
}
