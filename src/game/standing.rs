//! How far someone has come in a puzzle, as another app or a forum post tells it.

use crate::engine::{Candidate, Cell, Digit, DigitSet, Position, Puzzle, Size};

/// What a player has written in one cell.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Jotting {
    pub(crate) digit: Option<Digit>,
    pub(crate) notes: DigitSet,
    pub(crate) corner: DigitSet,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Standing {
    /// Row by row. What stands in a given's cell does not count.
    pub(crate) cells: Vec<Jotting>,
    /// It is someone's game, with whatever notes they keep. Otherwise the notes are all of a cell's candidates.
    pub(crate) is_saved_game: bool,
}

impl Standing {
    pub(crate) fn of_position(position: &Position) -> Self {
        let jotting =
            |cell| Jotting { digit: position.digit(cell), notes: position.candidates(cell), ..Jotting::default() };
        Self { cells: position.size().cells().map(jotting).collect(), is_saved_game: false }
    }

    pub(crate) fn cells(&self, size: Size) -> impl Iterator<Item = (Cell, Jotting)> {
        size.cells().zip(self.cells.iter().copied())
    }

    /// The position to reason from, or else the first cell that goes against the solution.
    pub(crate) fn position(&self, puzzle: &Puzzle) -> Result<Position, Cell> {
        let mut position = Position::new(puzzle.givens()).with_givens(puzzle.givens());
        for (cell, own) in self.cells(puzzle.size()).filter(|&(cell, _)| puzzle.givens().get(cell).is_none()) {
            let right = puzzle.solution().get(cell).ok_or(cell)?;
            match own.digit {
                Some(digit) if digit == right => position.place(Candidate { cell, digit }),
                None if own.notes.is_empty() => {}
                None if own.notes.contains(right) => {
                    (position.candidates(cell) - own.notes)
                        .iter()
                        .for_each(|digit| position.remove(Candidate { cell, digit }));
                }
                _ => return Err(cell),
            }
        }
        Ok(position)
    }
}
