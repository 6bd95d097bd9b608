//! Tries a guess, and then its opposite.

use super::board::{Board, Outcome, Pending};
use super::guess::{Guess, Guesser};
use super::model::{Lanes, Model};
use super::propagate::propagate;
use crate::engine::solver::tally::{Stop, Tally};
use crate::engine::{DigitSet, Grid};

/// A guess counts once more for each such effort, so that hundreds of long rules do not put off giving up.
const EFFORT_OF_A_GUESS: usize = 1024;

pub(super) fn search<const W: usize>(grid: &Grid, tally: &mut Tally) -> Result<(), Stop> {
    let model = Model::<W>::new(grid.rules());
    let mut board = Board::new(&model);
    if enter_givens(&mut board, grid).is_err() {
        return Ok(());
    }
    Search { grid, tally, board, guesser: Guesser::new(&model), saved_sets: Vec::new() }.explore()
}

fn enter_givens<const W: usize>(board: &mut Board<W>, grid: &Grid) -> Outcome {
    for (&digit, cell) in grid.cells().iter().zip(0..=u8::MAX) {
        board.keep(cell, digit.map_or(u16::MAX, |digit| DigitSet::only(digit).bits()))?;
    }
    propagate(board)
}

struct Search<'a, 'b, const W: usize> {
    grid: &'a Grid,
    tally: &'a mut Tally<'b>,
    board: Board<'a, W>,
    guesser: Guesser,
    /// The groups' sets as they were before each guess that stands.
    saved_sets: Vec<Lanes>,
}

impl<const W: usize> Search<'_, '_, W> {
    fn explore(&mut self) -> Result<(), Stop> {
        while let Some(guess) = self.guesser.choose(&self.board) {
            let extra = std::mem::take(&mut self.board.effort) / EFFORT_OF_A_GUESS;
            (0..=extra).try_for_each(|_| self.tally.guess())?;
            let (before, mark) = (self.board.now, self.saved_sets.len());
            self.saved_sets.extend_from_slice(&self.board.sets);
            if self.survives(guess, true) {
                self.explore()?;
            }
            (self.board.now, self.board.pending) = (before, Pending::default());
            self.board.sets.copy_from_slice(&self.saved_sets[mark..]);
            self.saved_sets.truncate(mark);
            if !self.survives(guess, false) {
                return Ok(());
            }
        }
        self.tally.record(|| {
            let mut solution = self.grid.clone();
            for (cell, digits) in solution.cells_mut().iter_mut().zip(self.board.now.digits) {
                *cell = DigitSet::from_bits(digits).first();
            }
            solution
        })
    }

    /// Whether no contradiction follows from taking a guess as true, or as false.
    fn survives(&mut self, guess: Guess, is_true: bool) -> bool {
        let outcome = guess.suppose(&mut self.board, is_true).and_then(|()| propagate(&mut self.board));
        outcome.inspect_err(|&conflict| self.guesser.blame(&self.board, guess, conflict)).is_ok()
    }
}
