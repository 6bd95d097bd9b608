//! The strong player's pen: several cells at once, corner marks, colours, links and filters.

use super::remark::Remark;
use super::{State, Tutor};
use crate::engine::{Candidate, Cell, CellSet, Digit};
use crate::game::{Colour, Filter, Move};
use crate::ui::board::Pick;
use crate::ui::input::{Key, Mode};
use crate::ui::screen::entry;
use crate::ui::state::Session;

impl State {
    pub(super) fn mode(&self) -> Mode {
        self.pen.mode.unwrap_or(if self.entry.notes { Mode::Notes } else { Mode::Digits })
    }

    pub(super) fn set_mode(&mut self, mode: Mode) {
        self.pen.mode = Some(mode).filter(|mode| !matches!(mode, Mode::Digits | Mode::Notes));
        self.entry.held = self.entry.held.filter(|_| self.pen.mode.is_none());
        (self.entry.notes, self.pen.anchor, self.remark) = (mode == Mode::Notes, None, None);
    }

    /// Choosing the mode in force goes back to digits.
    pub(super) fn toggle_mode(&mut self, mode: Mode) {
        self.set_mode(if self.mode() == mode { Mode::Digits } else { mode });
    }

    fn selection(&self) -> Vec<Cell> {
        self.pen.others.iter().chain([self.entry.selected]).collect()
    }

    /// `last` is where the arrow keys go on from.
    pub(super) fn select(&mut self, cells: CellSet, last: Cell) {
        self.pen.others = cells - CellSet::from_iter([last]);
        self.entry.aim(last);
    }

    pub(super) fn pick(&mut self, pick: Pick, session: &Session) {
        let selection = CellSet::from_iter(self.selection());
        let size = self.game.board().size();
        match pick {
            // It was made on a larger board, just before that went.
            Pick::Add(cell)
            | Pick::Toggle(cell)
            | Pick::Note(Candidate { cell, .. })
            | Pick::Candidate(Candidate { cell, .. })
                if !size.contains(cell) => {}
            Pick::Toggle(cell) if selection.contains(cell) => {
                let rest = selection - CellSet::from_iter([cell]);
                self.select(rest, rest.iter().last().unwrap_or(cell));
            }
            Pick::Add(cell) | Pick::Toggle(cell) => self.select(selection, cell),
            Pick::Note(Candidate { cell, digit }) => {
                self.select(if selection.contains(cell) { selection } else { CellSet::EMPTY }, cell);
                self.mark(Mode::Notes, digit, session);
            }
            Pick::Candidate(Candidate { cell, digit }) => {
                self.select(CellSet::EMPTY, cell);
                self.mark(self.mode(), digit, session);
            }
        }
    }

    fn mark(&mut self, mode: Mode, digit: Digit, session: &Session) {
        let (cells, here) = (self.selection(), Candidate { cell: self.entry.selected, digit });
        let sweep = session.preferences().clear_notes;
        let play = match mode {
            _ if !self.game.board().size().has_digit(digit) && mode != Mode::CellColour => return,
            Mode::Digits => Move::All(
                cells.into_iter().map(|cell| Move::Place { candidate: Candidate { cell, digit }, sweep }).collect(),
            ),
            Mode::Notes => Move::ToggleNotes(cells, digit),
            Mode::Corner => Move::ToggleCorners(cells, digit),
            Mode::CellColour => {
                Move::All(Vec::from_iter(Colour::of_key(digit).map(|colour| Move::ColourCells(cells, colour))))
            }
            Mode::NoteColour => Move::ColourNotes(cells, digit),
            Mode::Filter => Move::Filter(Filter::Digit(digit)),
            Mode::Link if !self.game.board().has_note(here) => return self.remark(Remark::NoSuchNote),
            Mode::Link => {
                self.tutor = Tutor::Silent;
                let Some(from) = self.pen.anchor.take() else { return self.pen.anchor = Some(here) };
                Move::Link(from, here)
            }
        };
        self.take(play, session);
    }

    /// Takes away what the mode draws, or else the topmost layer. Returns whether there was any.
    pub(super) fn wipe(&mut self, session: &Session) -> bool {
        let (cells, board) = (self.selection(), self.game.board());
        let play = match self.mode() {
            Mode::Digits | Mode::Notes => Move::Wipe(cells),
            Mode::Corner => Move::WipeCorners(cells),
            Mode::CellColour | Mode::NoteColour | Mode::Link => Move::WipeDrawings(cells),
            Mode::Filter => Move::All(Vec::from_iter(board.markup().filter().map(Move::Filter))),
        };
        let is_wiped = self.pen.mode.is_some() || board.after(&play) != *board;
        self.take(play, session);
        is_wiped
    }

    /// Returns whether the pen has taken a press that would otherwise write in one cell.
    pub(super) fn press_with_pen(&mut self, message: entry::Message, session: &Session) -> bool {
        match message {
            entry::Message::Digit(digit) if !self.pen.is_plain() => self.mark(self.mode(), digit, session),
            entry::Message::Drop(carry) if self.pen.mode.is_some() => {
                carry
                    .to
                    .into_iter()
                    .for_each(|cell| self.pick(Pick::Candidate(Candidate { cell, digit: carry.digit }), session));
            }
            _ => {
                self.pen.others = CellSet::EMPTY;
                return false;
            }
        }
        true
    }

    /// Likewise for a key.
    pub(super) fn key_with_pen(&mut self, key: &Key, session: &Session) -> bool {
        match *key {
            _ if let Some(mode) = key.spare_mode(self.game.board().size()) => self.toggle_mode(mode),
            Key::Space => self.set_mode(self.mode().next()),
            Key::Extend(_) => {
                let selection = CellSet::from_iter(self.selection());
                self.entry.key(key, self.game.board());
                self.select(selection, self.entry.selected);
            }
            Key::Digit(digit) if !self.pen.is_plain() => self.mark(self.mode(), digit, session),
            Key::Note(digit) if !self.pen.is_plain() => self.mark(Mode::Notes, digit, session),
            Key::Corner(digit) => self.mark(Mode::Corner, digit, session),
            Key::Colour(digit) => self.mark(Mode::CellColour, digit, session),
            Key::Zero if self.mode() == Mode::Filter => self.take(Move::Filter(Filter::Pairs), session),
            Key::Zero | Key::Erase => return self.wipe(session),
            Key::Arrow(_) | Key::Read(_) => {
                let before = self.entry.selected;
                self.entry.key(key, self.game.board());
                if matches!(key, Key::Arrow(_)) || self.entry.selected != before {
                    self.pen.others = CellSet::EMPTY;
                }
            }
            _ => return false,
        }
        true
    }
}
