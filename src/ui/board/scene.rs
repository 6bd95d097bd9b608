//! What a board shows, as plain data.

use std::borrow::Cow;

use crate::engine::drawing::Room;
use crate::engine::figure::Figure;
use crate::engine::{Candidate, Cell, CellSet, Digit, DigitSet};
use crate::game::{Board, Colour, Markup};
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
    /// Selected together with it.
    pub(super) others: CellSet,
    /// The note from which a link is being drawn.
    pub(super) anchor: Option<Candidate>,
    /// A press on a note means that note, and not its cell.
    pub(super) picks_notes: bool,
    /// Brought out, by a filter or as being in doubt.
    pub(super) tinted: CellSet,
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
            others: CellSet::EMPTY,
            anchor: None,
            picks_notes: false,
            tinted: board.filtered(),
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

    /// The player's own marks, which give way to a hint's drawing.
    pub(super) fn markup(&self) -> Option<&Markup> {
        (self.figure.is_none() && self.ripple.is_none()).then(|| self.board.markup())
    }

    pub(super) fn colour(&self, cell: Cell) -> Option<Colour> {
        self.markup()?.cell_colour(cell)
    }

    pub(super) fn corner(&self, cell: Cell) -> DigitSet {
        let markup = self.markup().filter(|_| self.board.square(cell).digit.is_none());
        markup.map_or(DigitSet::EMPTY, |markup| markup.corner(cell))
    }

    /// Those whose notes are both still there, each with whether it is strong.
    pub(super) fn links(&self) -> impl Iterator<Item = ([Candidate; 2], bool)> {
        let links = self.markup().into_iter().flat_map(Markup::links);
        links.filter(|(ends, _)| ends.iter().all(|&end| self.board.has_note(end)))
    }

    pub(super) fn is_selected(&self, cell: Cell) -> bool {
        self.selected == Some(cell) || self.others.contains(cell)
    }

    pub(super) fn takes_a_digit(&self, cell: Cell) -> bool {
        let square = self.board.square(cell);
        square.is_open() && !(self.keeps_digits && square.digit.is_some())
    }

    pub(super) fn movable_digit(&self, cell: Cell) -> Option<Digit> {
        self.board.square(cell).digit.filter(|_| self.takes_a_digit(cell))
    }
}
