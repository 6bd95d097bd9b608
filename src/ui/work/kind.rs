use crate::engine::{Level, Size};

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
