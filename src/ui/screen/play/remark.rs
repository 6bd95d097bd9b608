//! What the game has to say of the last thing that the player did.

use crate::engine::Digit;
use crate::sound::Cue;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Remark {
    Resumed,
    Fixed,
    NothingToCheck,
    Locked(Digit),
    Removed(Digit),
    Unfinished(usize),
    Wrong(usize),
    WrongShown,
    WentBack(usize),
    Reset,
    NoSuchNote,
    CheckpointSet,
    Returned,
    /// Help was asked for, and the task allows no more.
    OwnWork,
}

impl Remark {
    pub(super) fn cue(self) -> Option<Cue> {
        match self {
            Self::Locked(_) => Some(Cue::Right),
            Self::Fixed | Self::NoSuchNote | Self::Removed(_) | Self::Unfinished(_) | Self::Wrong(_) => {
                Some(Cue::NotYet)
            }
            _ => None,
        }
    }

    /// Whether it goes as soon as the player looks elsewhere. A check's verdict stays until the board changes.
    pub(super) fn is_passing(self) -> bool {
        !matches!(self, Self::Wrong(_) | Self::WrongShown)
    }
}
