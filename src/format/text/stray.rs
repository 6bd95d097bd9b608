//! Marks on a line that has no cells.

use crate::format::Entry;
use crate::format::error::Cause;

pub(super) struct StrayMarks {
    pub(super) line: usize,
    /// The line above has cells. Otherwise the marks stand above their game.
    pub(super) follows_game: bool,
}

impl StrayMarks {
    /// Reports the game that they seem meant for, which would otherwise look new. `entries` are in the file's order.
    pub(super) fn report(&self, entries: &mut [Entry]) {
        let next = entries.partition_point(|entry| entry.line < self.line);
        let nearest = if self.follows_game || next == entries.len() { next.saturating_sub(1) } else { next };
        if let Some(entry) = entries.get_mut(nearest).filter(|entry| entry.grid.is_ok()) {
            entry.grid = Err(Cause::StrayMarks.at(self.line));
        }
    }
}
