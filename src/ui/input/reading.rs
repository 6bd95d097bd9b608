//! The keys for a player who cannot see the board. They are the same letters in every language.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::ui) enum Reading {
    Row,
    Column,
    Box,
    /// Where the digit that is typed next stands.
    Where,
    /// Moves to the next empty cell.
    NextEmpty,
}

impl Reading {
    const ALL: [Self; 5] = [Self::Row, Self::Column, Self::Box, Self::Where, Self::NextEmpty];

    /// A to G are digits.
    pub(in crate::ui) const fn letter(self) -> char {
        match self {
            Self::Row => 'X',
            Self::Column => 'Y',
            Self::Box => 'Z',
            Self::Where => 'W',
            Self::NextEmpty => 'J',
        }
    }

    pub(super) fn with_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|reading| reading.letter().eq_ignore_ascii_case(&letter))
    }
}
