//! A solution, step by step.

use super::{Evidence, Position, Rating, Step, Technique, TechniqueSet, ladder};
use crate::engine::{Cancel, Candidate, Puzzle};

const BELOW_CHAINS: Rating = Rating::from_tenths(Technique::XChain.base().tenths() - 1);

/// The easiest step, or a trial if no technique applies. `None` if the grid is full or the search was cancelled.
///
/// The position must agree with the puzzle's solution, which only a trial looks at.
fn next_step(position: &Position, puzzle: &Puzzle, cancel: &Cancel) -> Option<Step> {
    if position.is_full() {
        return None;
    }
    let step = ladder::tutor(position).easiest(position, Technique::LastCell, Rating::TRIAL, cancel);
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
    position: Position,
    puzzle: &Puzzle,
    cancel: &Cancel,
) -> impl Iterator<Item = (Position, Step)> {
    follow(position, |position| next_step(position, puzzle, cancel))
}

/// The first step towards the next digit that `is_new` to a learner, with the position before it.
///
/// It is one of the `known` techniques if those lead to a digit, and otherwise the gentlest there is.
/// `None` if the grid is full or the search was cancelled.
pub(crate) fn step_for_learner(
    start: &Position,
    puzzle: &Puzzle,
    known: TechniqueSet,
    is_new: impl Fn(&Step) -> bool,
    cancel: &Cancel,
) -> Option<(Position, Step)> {
    let any = |position: &Position| {
        let step = ladder::tutor(position).gentlest(position, TechniqueSet::ALL, cancel);
        step.or_else(|| trial(position, puzzle).filter(|_| !cancel.is_cancelled()))
    };
    let gentlest = follow(start.clone(), any).find(|(_, step)| is_new(step))?;
    if known.contains(gentlest.1.technique) {
        return Some(gentlest);
    }
    let mut familiar = follow(start.clone(), |position| ladder::tutor(position).gentlest(position, known, cancel));
    let first = familiar.find(|(_, step)| is_new(step));
    let enough = first.filter(|(_, step)| step.place.is_some() || familiar.any(|(_, later)| later.place.is_some()));
    Some(enough.unwrap_or(gentlest)).filter(|_| !cancel.is_cancelled())
}

/// Where to reason from, for a player who has made some removals, all of them right.
///
/// That is the start, unless they have made every step short of a chain. Then their word is taken for the rest, since
/// a hard variant has hundreds of chains before its first digit, and finding them again for each hint would be slow.
pub(crate) fn skipping_chains(start: Position, is_made: impl Fn(&Candidate) -> bool, cancel: &Cancel) -> Position {
    let mut position = start.clone();
    while let Some(step) = ladder::tutor(&position).easiest(&position, Technique::LastCell, BELOW_CHAINS, cancel) {
        if step.place.is_some() || !step.remove.iter().all(&is_made) {
            return start;
        }
        position.apply(&step);
    }
    for cell in start.size().cells() {
        let candidates = start.candidates(cell).iter().map(|digit| Candidate { cell, digit });
        candidates.filter(&is_made).for_each(|gone| position.remove(gone));
    }
    position
}

fn follow(mut position: Position, next: impl Fn(&Position) -> Option<Step>) -> impl Iterator<Item = (Position, Step)> {
    std::iter::from_fn(move || {
        let step = next(&position)?;
        let before = position.clone();
        position.apply(&step);
        Some((before, step))
    })
}
