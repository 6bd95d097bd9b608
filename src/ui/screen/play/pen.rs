//! What a strong player has in hand besides a digit.

use crate::engine::{Candidate, CellSet};
use crate::ui::input::Mode;

#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Pen {
    /// `None` writes digits or notes, as a child's does.
    pub(super) mode: Option<Mode>,
    /// Selected together with the entry's cell, which is not among them.
    pub(super) others: CellSet,
    /// The note from which a link is being drawn.
    pub(super) anchor: Option<Candidate>,
}

impl Pen {
    /// Lets go of the link, or else the selection, or else the mode, and tells whether there was one.
    pub(super) fn lift(&mut self) -> bool {
        self.anchor.take().is_some() || !std::mem::take(&mut self.others).is_empty() || self.mode.take().is_some()
    }

    pub(super) fn is_plain(&self) -> bool {
        self.mode.is_none() && self.others.is_empty()
    }
}
