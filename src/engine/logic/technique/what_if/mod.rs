//! Dynamic chains through a variant's rules: suppose a digit, and follow all that the rules make of it to a dead end.

mod moves;
mod proof;
mod pursuit;

use moves::{Book, Move, Outcome};
use pursuit::Pursuit;

use super::chain::rank;
use crate::engine::Candidate;
use crate::engine::logic::finds::{Finds, Flow, GO_ON};
use crate::engine::logic::survey::Survey;
use crate::engine::logic::{Evidence, Position, Step, Technique};

/// So many of the nearest dead ends are compared.
const COMPARED: usize = 6;
/// If no supposition fails alone, so many of those that went furthest get further suppositions within them.
const DEEPENED: usize = 8;
/// That work grows with the square of the candidates, and beyond so many it is too slow for a hint.
const MOST_TO_DEEPEN: usize = 400;

pub(in crate::engine::logic) fn find(survey: &Survey<'_>, finds: &mut Finds) -> Flow {
    let (book, technique) = (Book::new(survey), Technique::DynamicForcingChain);
    let Race { mut ended, mut stalled } = Race::run(survey, &book, survey.position);
    if ended.is_empty() && stalled.len() <= MOST_TO_DEEPEN {
        stalled.sort_by_cached_key(|pursuit| candidates(&pursuit.position).count());
        ended.extend(stalled.into_iter().take(DEEPENED).find_map(|pursuit| deepened(survey, &book, pursuit)));
    }
    survey.unless_cancelled()?;
    for pursuit in ended.iter().take(COMPARED) {
        let moves = proof::tightened(&book, survey.position, pursuit.supposed, &pursuit.trail);
        let what_if = proof::told(&book, survey.position, pursuit.supposed, &moves);
        // Each sequel is a sentence, as two claims of a classic chain are.
        let rank = rank(technique.base(), 2 * what_if.len() + 2);
        finds.offer_ranked(rank, Step::removing(technique, vec![pursuit.supposed], Evidence::WhatIf(what_if)))?;
    }
    GO_ON
}

fn candidates(position: &Position) -> impl Iterator<Item = Candidate> {
    position
        .size()
        .cells()
        .flat_map(|cell| position.candidates(cell).iter().map(move |digit| Candidate { cell, digit }))
}

/// All suppositions go forward together, a round at a time, so that the first dead ends are among the nearest.
struct Race {
    /// The shortest first.
    ended: Vec<Pursuit>,
    /// Those that have nothing more to give.
    stalled: Vec<Pursuit>,
}

impl Race {
    fn run(survey: &Survey<'_>, book: &Book<'_>, start: &Position) -> Self {
        let mut going: Vec<Pursuit> = candidates(start).map(|supposed| Pursuit::new(start, supposed)).collect();
        let mut race = Self { ended: Vec::new(), stalled: Vec::new() };
        while race.ended.is_empty() && !going.is_empty() {
            for mut pursuit in
                std::mem::take(&mut going).into_iter().take_while(|_| survey.unless_cancelled().is_continue())
            {
                match pursuit.advance(book) {
                    Outcome::DeadEnd => race.ended.push(pursuit),
                    Outcome::Changed => going.push(pursuit),
                    Outcome::Idle => race.stalled.push(pursuit),
                }
            }
        }
        race.ended.sort_by_key(|pursuit| pursuit.trail.len());
        race
    }
}

/// Removes the candidates that fail within a supposition, until it fails itself. `None` if it does not.
fn deepened(survey: &Survey<'_>, book: &Book<'_>, mut outer: Pursuit) -> Option<Pursuit> {
    loop {
        let inner = Race::run(survey, book, &outer.position).ended;
        let refutation = |inner: &Pursuit| {
            Move::Refute(inner.supposed, proof::tightened(book, &outer.position, inner.supposed, &inner.trail).into())
        };
        match outer.go_on_after(&Vec::from_iter(inner.iter().map(refutation)), book) {
            Outcome::DeadEnd => return Some(outer),
            Outcome::Changed => {}
            Outcome::Idle => return None,
        }
    }
}
