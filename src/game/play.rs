use std::time::{Duration, Instant};

use super::board::{Board, Move};
use super::clock::Clock;
use super::journal::{Event, Help, Journal, StoredCell};
use super::markup::{Checkpoint, Mark};
use super::progress::{Ending, Progress};
use crate::engine::{Cell, Digit, Puzzle};

/// A puzzle being played. Call [`Game::tick`] with the time before anything else that happens at that time.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Game {
    puzzle: Puzzle,
    journal: Journal,
    progress: Progress,
    clock: Clock,
}

/// What Check it found.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Check {
    Unfinished {
        left: usize,
    },
    /// `again` if this very board was judged before, which is no new attempt.
    Wrong {
        cells: usize,
        again: bool,
    },
    Right,
}

/// What checking one cell found.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum CellCheck {
    Empty,
    /// A given, or locked before.
    Fixed,
    Locked(Digit),
    Removed(Digit),
    /// That was the last open cell.
    Won,
}

impl Game {
    pub(crate) fn new(puzzle: Puzzle) -> Self {
        Self::restore(puzzle, Journal::default())
    }

    pub(crate) fn restore(puzzle: Puzzle, journal: Journal) -> Self {
        let mut progress = Progress::new(&puzzle);
        for (at, event) in journal.moves.iter() {
            progress.apply((*at).into(), event, &puzzle);
        }
        Self { puzzle, journal, progress, clock: Clock::default() }
    }

    pub(crate) fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub(crate) fn journal(&self) -> &Journal {
        &self.journal
    }

    pub(crate) fn board(&self) -> &Board {
        &self.progress.board
    }

    /// How many things have happened, which tells whether there is anything new to save.
    pub(crate) fn revision(&self) -> usize {
        self.journal.moves.len()
    }

    pub(crate) fn ending(&self) -> Option<Ending> {
        self.progress.ending
    }

    /// How often the player took help. Neither undo nor reset lowers it.
    pub(crate) fn help(&self) -> u32 {
        self.progress.help
    }

    /// The time on the clock.
    pub(crate) fn time(&self) -> Duration {
        Duration::from(self.journal.played).saturating_sub(self.progress.zero)
    }

    pub(crate) fn is_running(&self) -> bool {
        self.progress.under_way && !self.clock.is_held()
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.clock.paused
    }

    /// Whether the board takes moves.
    pub(crate) fn is_live(&self) -> bool {
        self.ending().is_none() && !self.is_paused()
    }

    pub(crate) fn tick(&mut self, now: Instant) {
        let more = self.clock.read(now, self.progress.under_way);
        self.journal.played = Duration::from(self.journal.played).saturating_add(more).into();
    }

    pub(crate) fn set_paused(&mut self, paused: bool) {
        self.clock.paused = paused && self.ending().is_none();
    }

    pub(crate) fn set_away(&mut self, away: bool) {
        self.clock.away = away;
    }

    fn record(&mut self, event: Event) {
        if self.is_live() {
            self.progress.apply(self.journal.played.into(), &event, &self.puzzle);
            self.journal.moves.push((self.journal.played, event));
        }
    }

    pub(crate) fn play(&mut self, play: Move) {
        self.change_to(&self.board().after(&play));
    }

    fn change_to(&mut self, board: &Board) {
        if let Some(edit) = Event::between(self.board(), board) {
            self.record(edit);
        }
    }

    /// One of the same name gives way.
    pub(crate) fn set_checkpoint(&mut self, name: String) {
        self.play(Move::Checkpoint(Checkpoint { revision: self.revision(), name }));
    }

    /// As a move, which can be undone. Every checkpoint stays.
    pub(crate) fn return_to(&mut self, checkpoint: &Checkpoint) {
        let moves = self.journal.moves.iter().take(checkpoint.revision).cloned().collect();
        let then = Self::restore(self.puzzle.clone(), Journal { moves, ..Journal::default() });
        let mut board = self.board().with_locks_kept(then.board());
        board.markup.remove(|mark| matches!(mark, Mark::Checkpoint(_)));
        self.board().markup.checkpoints().for_each(|kept| board.markup.insert(Mark::Checkpoint(kept.clone())));
        self.change_to(&board);
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.is_live() && self.progress.can_undo()
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.is_live() && self.progress.can_redo()
    }

    pub(crate) fn can_reset(&self) -> bool {
        self.is_live() && (!self.time().is_zero() || *self.board() != Board::new(self.puzzle.givens()))
    }

    pub(crate) fn undo(&mut self) {
        if self.can_undo() {
            self.record(Event::Undo);
        }
    }

    pub(crate) fn redo(&mut self) {
        if self.can_redo() {
            self.record(Event::Redo);
        }
    }

    pub(crate) fn reset(&mut self) {
        if self.can_reset() {
            self.record(Event::Reset);
        }
    }

    pub(crate) fn take_help(&mut self, help: Help) {
        self.record(Event::Help(help));
    }

    fn wrong_count(&self) -> usize {
        self.progress.wrong_cells(&self.puzzle).len()
    }

    pub(crate) fn check(&mut self) -> Check {
        let left = self.board().empty_count();
        if left > 0 {
            return Check::Unfinished { left };
        }
        let again = self.progress.judged;
        if !again {
            self.record(Event::Check);
        }
        match self.wrong_count() {
            0 => Check::Right,
            cells => Check::Wrong { cells, again },
        }
    }

    pub(crate) fn show_wrong(&mut self) {
        self.take_help(Help::ShowWrong);
        self.record(Event::Flag);
    }

    pub(crate) fn check_cell(&mut self, cell: Cell) -> CellCheck {
        let square = self.board().square(cell);
        let Some(digit) = square.digit else { return CellCheck::Empty };
        if !square.is_open() {
            return CellCheck::Fixed;
        }
        self.take_help(Help::CellCheck);
        if !self.puzzle.is_right(cell, digit) {
            self.play(Move::Erase(cell));
            return CellCheck::Removed(digit);
        }
        self.record(Event::Lock(StoredCell::of(cell)));
        if self.board().squares().any(|(_, square)| square.is_open()) {
            return CellCheck::Locked(digit);
        }
        self.record(Event::Check);
        CellCheck::Won
    }

    /// Undoes moves until no digit is wrong, and returns how many that took.
    pub(crate) fn back_to_correct(&mut self) -> usize {
        self.take_help(Help::BackToCorrect);
        let mut undone = 0;
        while self.wrong_count() > 0 && self.can_undo() {
            self.undo();
            undone += 1;
        }
        undone
    }

    pub(crate) fn reveal(&mut self) {
        self.record(Event::Reveal);
    }
}
