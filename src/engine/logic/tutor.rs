//! A solution, step by step.

use super::{Evidence, Position, Rating, Step, Technique, ladder};
use crate::engine::{Cancel, Candidate, Puzzle};

/// The easiest step, or a trial if no technique applies. `None` if the grid is full or the search was cancelled.
///
/// The position must agree with the puzzle's solution, which only a trial looks at.
fn next_step(position: &Position, puzzle: &Puzzle, cancel: &Cancel) -> Option<Step> {
    if position.is_full() {
        return None;
    }
    let step = ladder::TUTOR.easiest(position, Technique::LastCell, Rating::TRIAL, cancel);
    step.or_else(|| trial(position, puzzle).filter(|_| !cancel.is_cancelled()))
}

pub(super) fn trial(position: &Position, puzzle: &Puzzle) -> Option<Step> {
    let open = position.size().cells().filter(|&cell| position.digit(cell).is_none());
    let cell = open.min_by_key(|&cell| position.candidates(cell).len())?;
    let digit = puzzle.solution().get(cell)?;
    Some(Step::placing(Technique::Trial, Candidate { cell, digit }, Evidence::Trial))
}

/// Every step from the givens to the solution, each with the position before it. It ends early if cancelled.
pub(crate) fn steps(puzzle: &Puzzle, cancel: &Cancel) -> impl Iterator<Item = (Position, Step)> {
    steps_from(Position::new(puzzle.givens()), puzzle, cancel)
}

/// Like [`steps`], from part of the way through.
pub(crate) fn steps_from(
    mut position: Position,
    puzzle: &Puzzle,
    cancel: &Cancel,
) -> impl Iterator<Item = (Position, Step)> {
    std::iter::from_fn(move || {
        let step = next_step(&position, puzzle, cancel)?;
        let before = position.clone();
        position.apply(&step);
        Some((before, step))
    })
}
