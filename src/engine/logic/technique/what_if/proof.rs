//! Cuts a trail down to the moves that its dead end rests on, and makes evidence of them.

use super::moves::{Book, Move};
use crate::engine::Candidate;
use crate::engine::logic::{Position, Reason, Sequel, WhatIf};

fn supposing(start: &Position, supposed: Candidate) -> Position {
    let mut position = start.clone();
    position.place(supposed);
    position
}

/// The trail must reach a dead end.
pub(super) fn tightened(book: &Book<'_>, start: &Position, supposed: Candidate, trail: &[Move]) -> Vec<Move> {
    let position = supposing(start, supposed);
    let coarse = needed(book, &position, trail);
    let fine = cell_by_cell(book, &position, &coarse);
    if book.dead_end(position.clone(), &fine).is_some() { needed(book, &position, &fine) } else { coarse }
}

/// The moves must end in a dead end.
pub(super) fn told(book: &Book<'_>, start: &Position, supposed: Candidate, moves: &[Move]) -> WhatIf {
    let reason = |step: &Move, before: &Position| match *step {
        Move::Cell(cell) => Reason::LastDigit(cell),
        Move::Place(house, digit) => Reason::LastPlace(house, digit),
        Move::Lock(house, digit) => Reason::Locked(house, digit),
        Move::Fit(clue, _) => Reason::Clue(book.clues[clue].clone()),
        Move::Need(clue, digit) => Reason::Needed(book.clues[clue].clone(), digit),
        Move::Refute(inner, ref moves) => {
            Reason::WhatIf(Box::new(told(book, before, inner, &tightened(book, before, inner, moves))))
        }
    };
    let mut sequels = Vec::new();
    for (step, before, after) in replay(book, &supposing(start, supposed), &moves[..moves.len() - 1]) {
        let changed = after.changed_since(&before);
        let place = changed.iter().find_map(|cell| Some(Candidate { cell, digit: after.digit(cell)? }));
        let lost = |cell| {
            (before.candidates(cell) - after.candidates(cell)).iter().map(move |digit| Candidate { cell, digit })
        };
        let remove = changed.iter().filter(|_| place.is_none()).flat_map(lost).collect();
        sequels.extend((!changed.is_empty()).then(|| Sequel { reason: reason(step, &before), place, remove }));
    }
    WhatIf { sequels, dead_end: reason(&moves[moves.len() - 1], start) }
}

/// Each move, with the positions before and after it.
fn replay<'a>(book: &Book<'_>, start: &Position, moves: &'a [Move]) -> Vec<(&'a Move, Position, Position)> {
    let (mut position, mut left) = (start.clone(), Vec::new());
    let made = |step| {
        let before = position.clone();
        book.make(step, &mut position, &mut left);
        (step, before, position.clone())
    };
    moves.iter().map(made).collect()
}

/// From the last move back, leaves out each that the later ones can do without.
fn needed(book: &Book<'_>, start: &Position, moves: &[Move]) -> Vec<Move> {
    let end = book.dead_end(start.clone(), moves).unwrap_or(moves.len() - 1);
    let mut kept = vec![moves[end].clone()];
    for (step, before, _) in replay(book, start, &moves[..end]).into_iter().rev() {
        match book.dead_end(before, &kept) {
            Some(end) => kept.truncate(end + 1),
            None => kept.insert(0, step.clone()),
        }
    }
    kept
}

/// The same moves, with a clue's work on each cell as a move of its own.
fn cell_by_cell(book: &Book<'_>, start: &Position, moves: &[Move]) -> Vec<Move> {
    let mut fine = Vec::new();
    for (step, before, after) in replay(book, start, moves) {
        match (step, after.changed_since(&before)) {
            (&Move::Fit(clue, _), cells) if !cells.is_empty() => {
                fine.extend(cells.iter().map(|cell| Move::Fit(clue, Some(cell))));
            }
            _ => fine.push(step.clone()),
        }
    }
    fine
}
