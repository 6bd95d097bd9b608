//! What sort of puzzle is wanted.

use crate::engine::{Cancel, Level, Puzzle, Seed, Size};
use crate::game::Stage;

/// A size, and a level that exists at that size.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::ui) struct PuzzleKind {
    pub(in crate::ui) size: Size,
    pub(in crate::ui) level: Level,
}

impl PuzzleKind {
    pub(in crate::ui) fn new(size: Size, level: Level) -> Self {
        let hardest = Level::offered(size).last().copied().unwrap_or(Level::Easy);
        Self { size, level: level.min(hardest) }
    }
}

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
