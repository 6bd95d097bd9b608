//! Putting digits on a board, by keys, by dragging, or by pressing in either order: a cell and then a digit,
//! or a digit and then cells.

use std::borrow::Cow;

use crate::engine::{Candidate, Cell, Digit, DigitSet};
use crate::game::Board;
use crate::ui::board::{BoardLayout, BoardView, Carry, Pad, board};
use crate::ui::input::{Direction, Key, Reading};
use crate::ui::state::Output;
use crate::ui::style::Look;

#[derive(Debug, Clone, PartialEq)]
pub(super) struct DigitEntry {
    pub(super) selected: Cell,
    /// The player picked this cell, so the pad writes into it. Otherwise the pad hands over a digit to hold.
    is_aimed: bool,
    pub(super) held: Option<Digit>,
    pub(super) notes: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(in crate::ui) enum Message {
    Cell(Cell),
    Digit(Digit),
    Drop(Carry),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Intent {
    Digit(Candidate),
    Note(Candidate),
    Erase(Cell),
    /// The digit in one cell goes to another.
    Shift {
        from: Cell,
        to: Cell,
    },
}

impl Default for DigitEntry {
    fn default() -> Self {
        Self { selected: Cell::at(0, 0), is_aimed: false, held: None, notes: false }
    }
}

impl DigitEntry {
    pub(super) fn aim(&mut self, cell: Cell) {
        (self.selected, self.is_aimed, self.held) = (cell, true, None);
    }

    pub(super) fn update(&mut self, message: Message, board: &Board) -> Option<Intent> {
        match (message, self.held) {
            (Message::Cell(cell), _) if !board.size().contains(cell) => {}
            (Message::Digit(digit), _) if !board.size().has_digit(digit) => {}
            (Message::Drop(carry), _) => return self.drop(carry, board),
            (Message::Cell(cell), None) => self.aim(cell),
            (Message::Cell(cell), Some(digit)) => {
                self.selected = cell;
                let is_there = !self.notes && board.square(cell).digit == Some(digit);
                return Some(if is_there { Intent::Erase(cell) } else { self.intent(digit, self.notes) });
            }
            (Message::Digit(digit), None) if self.is_aimed && self.would_change(digit, board) => {
                return Some(self.intent(digit, self.notes));
            }
            (Message::Digit(digit), held) => {
                (self.held, self.is_aimed) = (Some(digit).filter(|_| held != Some(digit)), false)
            }
        }
        None
    }

    /// The cell that a drag has changed is picked, as if it had been pressed.
    fn drop(&mut self, Carry { digit, from, to }: Carry, board: &Board) -> Option<Intent> {
        let size = board.size();
        let is_on_board = size.has_digit(digit) && from.into_iter().chain(to).all(|cell| size.contains(cell));
        self.aim(to.or(from).filter(|_| is_on_board)?);
        Some(match (from, to) {
            (Some(from), Some(to)) => Intent::Shift { from, to },
            (Some(from), None) => Intent::Erase(from),
            (None, _) => self.intent(digit, self.notes),
        })
    }

    pub(super) fn key(&mut self, key: &Key, board: &Board) -> Option<Intent> {
        let size = board.size();
        let (row, column, last) = (self.selected.row(), self.selected.column(), size.side() - 1);
        match *key {
            Key::Digit(digit) if size.has_digit(digit) => return Some(self.intent(digit, self.notes)),
            Key::Note(digit) if size.has_digit(digit) => return Some(self.intent(digit, true)),
            Key::Extend(direction) => return self.key(&Key::Arrow(direction), board),
            Key::Zero | Key::Erase => return Some(Intent::Erase(self.selected)),
            Key::Arrow(Direction::Up) => self.aim(Cell::at(row.saturating_sub(1), column)),
            Key::Arrow(Direction::Down) => self.aim(Cell::at(last.min(row + 1), column)),
            Key::Arrow(Direction::Left) => self.aim(Cell::at(row, column.saturating_sub(1))),
            Key::Arrow(Direction::Right) => self.aim(Cell::at(row, last.min(column + 1))),
            Key::Read(Reading::NextEmpty) => self.aim(self.next_empty(board).unwrap_or(self.selected)),
            _ => {}
        }
        None
    }

    /// Row by row, and round from the last cell to the first.
    fn next_empty(&self, board: &Board) -> Option<Cell> {
        let (size, start) = (board.size(), board.size().index(self.selected));
        let mut onwards = (1..=size.area()).map(|step| size.cell((start + step) % size.area()));
        onwards.find(|&cell| board.square(cell).digit.is_none())
    }

    /// Pressing the digit that a cell already has is how the player picks it up.
    fn would_change(&self, digit: Digit, board: &Board) -> bool {
        let square = board.square(self.selected);
        square.is_open() && (self.notes || square.digit != Some(digit))
    }

    fn intent(&self, digit: Digit, note: bool) -> Intent {
        let candidate = Candidate { cell: self.selected, digit };
        if note { Intent::Note(candidate) } else { Intent::Digit(candidate) }
    }

    pub(super) fn board<'a, M: 'a>(
        &self,
        look: Look,
        cells: Cow<'a, Board>,
        layout: BoardLayout,
        wrap: fn(Message) -> M,
    ) -> BoardView<'a, Output<M>> {
        board(look, cells, layout.board)
            .selected(Some(self.selected))
            .holding(self.held)
            .on_drop(move |carry| Output::Own(wrap(Message::Drop(carry))))
            .on_press(move |cell| Output::Own(wrap(Message::Cell(cell))))
    }

    /// A pad with no tools yet.
    pub(super) fn pad<'a, M: 'a>(
        &self,
        look: Look,
        layout: BoardLayout,
        board: &Board,
        wrap: fn(Message) -> M,
    ) -> Pad<'a, Output<M>> {
        let square = board.square(self.selected);
        let lit = if self.notes && self.is_aimed && square.is_open() { square.notes } else { DigitSet::EMPTY };
        let on_digit = Box::new(move |digit| Output::Own(wrap(Message::Digit(digit))));
        Pad {
            look,
            layout,
            is_enabled: true,
            held: self.held,
            lit,
            on_digit,
            has_colours: false,
            modes: Vec::new(),
            tools: Vec::new(),
            finish: Vec::new(),
        }
    }
}
