//! What the game has to say of the last thing that the player did.

use crate::engine::Digit;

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
}

impl Remark {
    /// Whether it goes as soon as the player looks elsewhere. A check's verdict stays until the board changes.
    pub(super) fn is_passing(self) -> bool {
        !matches!(self, Self::Wrong(_) | Self::WrongShown)
    }
}
