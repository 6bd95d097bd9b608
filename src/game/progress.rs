//! The state that a journal's events add up to.

use std::collections::BTreeSet;
use std::time::Duration;

use super::board::Board;
use super::journal::{Change, Event, StoredMark};
use crate::engine::{Cell, Puzzle};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ending {
    Won,
    Revealed,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Progress {
    pub(super) board: Board,
    /// How much had been played when the clock last stood at zero.
    pub(super) zero: Duration,
    /// Whether the clock should run: it waits at the start, after a reset and after a check.
    pub(super) under_way: bool,
    /// The board as it stands has been judged wrong already.
    pub(super) judged: bool,
    pub(super) help: u32,
    pub(super) ending: Option<Ending>,
    undo: Vec<Snapshot>,
    redo: Vec<Snapshot>,
}

/// A board to go back or forward to.
#[derive(Debug, Clone, PartialEq, Eq)]
enum Snapshot {
    Edit(Board),
    /// The board and the clock's zero from before a reset.
    Reset(Board, Duration),
}

impl Progress {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        Self {
            board: Board::new(puzzle.givens()),
            zero: Duration::ZERO,
            under_way: false,
            judged: false,
            help: 0,
            ending: None,
            undo: Vec::new(),
            redo: Vec::new(),
        }
    }

    pub(super) fn wrong_cells(&self, puzzle: &Puzzle) -> Vec<Cell> {
        let is_wrong = |&cell: &Cell| self.board.square(cell).digit.is_some_and(|digit| !puzzle.is_right(cell, digit));
        puzzle.size().cells().filter(is_wrong).collect()
    }

    pub(super) fn can_undo(&self) -> bool {
        self.ending.is_none() && self.next_in(&self.undo).is_some()
    }

    pub(super) fn can_redo(&self) -> bool {
        self.ending.is_none() && self.next_in(&self.redo).is_some()
    }

    /// The latest snapshot that would show: one that only touched cells since locked is passed over.
    fn next_in(&self, snapshots: &[Snapshot]) -> Option<usize> {
        snapshots.iter().rposition(|snapshot| match snapshot {
            Snapshot::Edit(board) => self.board.with_locks_kept(board) != self.board,
            Snapshot::Reset(..) => true,
        })
    }

    pub(super) fn apply(&mut self, at: Duration, event: &Event, puzzle: &Puzzle) {
        if self.ending.is_some() {
            return;
        }
        match event {
            Event::Edit(changes) => self.edit(changes),
            Event::Mark { changes, added, removed } => {
                self.edit(changes);
                let removed: BTreeSet<_> = removed.iter().filter_map(StoredMark::mark).collect();
                self.board.markup.remove(|mark| removed.contains(mark));
                let added = added.iter().filter_map(StoredMark::mark).filter(|mark| mark.fits(puzzle.size()));
                added.for_each(|mark| self.board.markup.insert(mark));
            }
            Event::Undo => self.step_back(),
            Event::Redo => self.step_forward(at, puzzle),
            Event::Reset => {
                self.redo.clear();
                self.reset(at, puzzle);
            }
            Event::Lock(spot) => {
                let right = spot.cell().filter(|&cell| self.board.digits().get(cell) == puzzle.solution().get(cell));
                if let Some(square) = right.and_then(|cell| self.board.open_square(cell)) {
                    square.locked = true;
                }
            }
            Event::Flag => {
                for cell in self.wrong_cells(puzzle) {
                    self.board.open_square(cell).into_iter().for_each(|square| square.flagged = true);
                }
            }
            Event::Help(_) => {
                self.help = self.help.saturating_add(1);
                self.under_way |= !self.judged;
            }
            Event::Check => {
                (self.under_way, self.judged) = (false, true);
                self.ending = (self.board.digits() == *puzzle.solution()).then_some(Ending::Won);
            }
            Event::Reveal => {
                self.board = Board::showing(puzzle.givens(), puzzle.solution(), &[]);
                (self.under_way, self.ending) = (false, Some(Ending::Revealed));
            }
        }
    }

    fn edit(&mut self, changes: &[Change]) {
        self.undo.push(Snapshot::Edit(self.board.clone()));
        self.redo.clear();
        changes.iter().for_each(|change| change.apply(&mut self.board));
        self.resume();
    }

    fn resume(&mut self) {
        (self.under_way, self.judged) = (true, false);
    }

    fn reset(&mut self, at: Duration, puzzle: &Puzzle) {
        let before = std::mem::replace(&mut self.board, Board::new(puzzle.givens()));
        self.undo.push(Snapshot::Reset(before, self.zero));
        (self.zero, self.under_way, self.judged) = (at, false, false);
    }

    fn step_back(&mut self) {
        let Some(snapshot) = self.next_in(&self.undo).and_then(|index| self.undo.drain(index..).next()) else { return };
        let (Snapshot::Edit(target) | Snapshot::Reset(target, _)) = &snapshot;
        let target = self.board.with_locks_kept(target);
        let left = std::mem::replace(&mut self.board, target);
        self.redo.push(match snapshot {
            Snapshot::Edit(_) => Snapshot::Edit(left),
            Snapshot::Reset(_, zero) => Snapshot::Reset(left, std::mem::replace(&mut self.zero, zero)),
        });
        self.resume();
    }

    fn step_forward(&mut self, at: Duration, puzzle: &Puzzle) {
        match self.next_in(&self.redo).and_then(|index| self.redo.drain(index..).next()) {
            Some(Snapshot::Edit(target)) => {
                let target = self.board.with_locks_kept(&target);
                self.undo.push(Snapshot::Edit(std::mem::replace(&mut self.board, target)));
                self.resume();
            }
            Some(Snapshot::Reset(..)) => self.reset(at, puzzle),
            None => {}
        }
    }
}
