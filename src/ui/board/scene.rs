//! What a board shows, as plain data.

use std::borrow::Cow;

use crate::engine::drawing::Room;
use crate::engine::figure::Figure;
use crate::engine::{Cell, Digit, DigitSet};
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
    pub(super) room: Room,
    pub(super) is_thumbnail: bool,
    pub(super) is_labelled: bool,
    pub(super) selected: Option<Cell>,
    pub(super) emphasis: Option<Digit>,
    pub(super) held: Option<Digit>,
    /// No digit on the board can be moved or replaced, given or not.
    pub(super) keeps_digits: bool,
    pub(super) errors: Vec<Cell>,
    /// The cells of a rule that is broken.
    pub(super) broken: Vec<Cell>,
    pub(super) figure: Option<Cow<'a, Figure>>,
    pub(super) ripple: Option<Ripple>,
}

impl<'a> Scene<'a> {
    pub(super) fn plain(look: Look, board: Cow<'a, Board>) -> Self {
        Self {
            look: look.under(board.rules()),
            room: Room::of(board.rules()),
            board,
            is_thumbnail: false,
            is_labelled: false,
            selected: None,
            emphasis: None,
            held: None,
            keeps_digits: false,
            errors: Vec::new(),
            broken: Vec::new(),
            figure: None,
            ripple: None,
        }
    }

    /// The player's notes, or those that a hint reasons with.
    pub(super) fn notes(&self, cell: Cell) -> DigitSet {
        let own = self.board.square(cell).notes;
        let Some(figure) = self.figure.as_deref() else {
            return if self.ripple.is_some() { DigitSet::EMPTY } else { own };
        };
        let marked = figure.marks.iter().filter(|(mark, _)| mark.cell == cell).map(|(mark, _)| mark.digit).collect();
        let reasoned = figure.candidates.as_ref().and_then(|all| all.get(self.board.size().index(cell)).copied());
        if figure.crossed.contains(&cell) { DigitSet::EMPTY } else { reasoned.unwrap_or(own) | marked }
    }

    pub(super) fn takes_a_digit(&self, cell: Cell) -> bool {
        let square = self.board.square(cell);
        square.is_open() && !(self.keeps_digits && square.digit.is_some())
    }

    pub(super) fn movable_digit(&self, cell: Cell) -> Option<Digit> {
        self.board.square(cell).digit.filter(|_| self.takes_a_digit(cell))
    }
}
