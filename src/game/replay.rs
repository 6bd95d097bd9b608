//! A finished attempt, move by move, with the moments worth a second look.

use std::time::Duration;

use super::board::Board;
use super::journal::{Event, Journal};
use super::progress::Progress;
use crate::engine::logic::steps_from;
use crate::engine::{Cancel, Cell, Grid, Position, Puzzle, Technique};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Moment {
    pub(crate) board: Board,
    /// Time played so far.
    pub(crate) at: Duration,
    /// The first cell whose digit changed, or else whose notes did.
    pub(crate) cell: Option<Cell>,
    pub(crate) is_help: bool,
    pub(crate) wrong: Vec<Cell>,
}

/// Never empty: the first moment is the untouched puzzle.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Replay {
    moments: Vec<Moment>,
}

fn first_change(before: &Board, after: &Board) -> Option<Cell> {
    let mut cells = before.size().cells();
    let new_digit = cells.clone().find(|&cell| before.square(cell).digit != after.square(cell).digit);
    new_digit.or_else(|| cells.find(|&cell| before.square(cell) != after.square(cell)))
}

impl Replay {
    pub(crate) fn new(puzzle: &Puzzle, journal: &Journal) -> Self {
        let mut progress = Progress::new(puzzle);
        let start =
            Moment { board: progress.board.clone(), at: Duration::ZERO, cell: None, is_help: false, wrong: Vec::new() };
        let mut moments = vec![start];
        for (at, event) in journal.moves.iter() {
            let before = progress.board.clone();
            progress.apply((*at).into(), event, puzzle);
            let cell = first_change(&before, &progress.board);
            let is_help = matches!(event, Event::Help(_) | Event::Reveal);
            if before != progress.board || is_help {
                moments.push(Moment {
                    board: progress.board.clone(),
                    at: (*at).into(),
                    cell,
                    is_help,
                    wrong: progress.wrong_cells(puzzle),
                });
            }
        }
        Self { moments }
    }

    pub(crate) fn moments(&self) -> &[Moment] {
        &self.moments
    }

    pub(crate) fn first_mistake(&self) -> Option<usize> {
        self.moments.iter().position(|moment| !moment.wrong.is_empty())
    }

    /// The moment that ended the longest wait, and how long that was.
    pub(crate) fn longest_think(&self) -> Option<(usize, Duration)> {
        let waits = self.moments.windows(2).map(|pair| pair[1].at.saturating_sub(pair[0].at));
        (1..).zip(waits).max_by_key(|&(_, wait)| wait).filter(|(_, wait)| !wait.is_zero())
    }

    pub(crate) fn help_taken(&self) -> Vec<usize> {
        (0..self.moments.len()).filter(|&index| self.moments[index].is_help).collect()
    }

    /// The hardest step between where the player stuck and the next digit. A trial is no technique.
    pub(crate) fn technique_needed(&self, puzzle: &Puzzle, cancel: &Cancel) -> Option<Technique> {
        let mut hardest = None;
        for (_, step) in steps_from(Position::new(&self.sticking_point()), puzzle, cancel) {
            hardest = hardest.max(Some(step.technique).filter(|&technique| technique != Technique::Trial));
            if step.place.is_some() {
                break;
            }
        }
        hardest
    }

    /// The right digits on the board just before the player first went wrong, took help or thought longest.
    pub(crate) fn sticking_point(&self) -> Grid {
        let trouble = self.first_mistake().or(self.help_taken().first().copied());
        let index = trouble.or(self.longest_think().map(|(index, _)| index)).unwrap_or(0);
        self.moments[index.saturating_sub(1)].board.digits()
    }
}

/// The time played from when the board first had the most right digits that it has had, to the last move.
pub(crate) fn time_without_progress(puzzle: &Puzzle, journal: &Journal) -> Duration {
    let mut progress = Progress::new(puzzle);
    let (mut fewest_left, mut gained_at, mut last) = (puzzle.givens().empty_count(), Duration::ZERO, Duration::ZERO);
    for (at, event) in journal.moves.iter() {
        last = (*at).into();
        progress.apply(last, event, puzzle);
        let left = progress.board.empty_count() + progress.wrong_cells(puzzle).len();
        // After a reset, the same digits are progress again.
        if left < fewest_left || *event == Event::Reset {
            fewest_left = left;
            gained_at = if *event == Event::Reset { gained_at } else { last };
        }
    }
    last.saturating_sub(gained_at)
}
