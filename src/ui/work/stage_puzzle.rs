//! Which of a stage's puzzles is wanted.

use crate::engine::{Cancel, Puzzle, Seed};
use crate::game::Stage;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::ui) enum StagePuzzle {
    Usual(Stage),
    Gentler(Stage),
}

impl StagePuzzle {
    pub(super) fn make(self, seed: Seed, cancel: &Cancel) -> Option<Puzzle> {
        match self {
            Self::Usual(stage) => stage.puzzle(seed, cancel),
            Self::Gentler(stage) => stage.gentler_puzzle(seed, cancel),
        }
    }
}
