//! What a board shows, as plain data.

use std::borrow::Cow;

use crate::engine::figure::Figure;
use crate::engine::{Cell, Digit};
use crate::game::Board;
use crate::ui::style::Look;

/// A wave of colour that spreads from a cell; `progress` runs from 0 to 1.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(in crate::ui) struct Ripple {
    pub(in crate::ui) from: Cell,
    pub(in crate::ui) progress: f32,
}

pub(super) struct Scene<'a> {
    pub(super) look: Look,
    pub(super) board: Cow<'a, Board>,
    pub(super) is_thumbnail: bool,
    pub(super) is_labelled: bool,
    pub(super) selected: Option<Cell>,
    pub(super) emphasis: Option<Digit>,
    pub(super) held: Option<Digit>,
    /// No digit on the board can be moved or replaced, given or not.
    pub(super) keeps_digits: bool,
    pub(super) errors: Vec<Cell>,
    pub(super) figure: Option<Cow<'a, Figure>>,
    pub(super) ripple: Option<Ripple>,
}

impl Scene<'_> {
    pub(super) fn takes_a_digit(&self, cell: Cell) -> bool {
        let square = self.board.square(cell);
        square.is_open() && !(self.keeps_digits && square.digit.is_some())
    }

    pub(super) fn movable_digit(&self, cell: Cell) -> Option<Digit> {
        self.board.square(cell).digit.filter(|_| self.takes_a_digit(cell))
    }
}
