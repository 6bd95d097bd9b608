//! An attempt made ready to be played back.

use crate::engine::{Cancel, IllPosed, Position, Puzzle, logic::steps_from};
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
        let mut needed = None;
        for (_, step) in steps_from(Position::new(&replay.sticking_point()), &puzzle, cancel) {
            needed = needed.max(Lesson::for_technique(step.technique));
            if step.place.is_some() {
                break;
            }
        }
        Ok(Self { attempt, puzzle, replay, needed })
    }
}
