//! Fresh puzzles, for `generate` and for `print`.

use super::arguments::FreshPuzzles;
use super::batch::Batch;
use super::context::Context;
use super::kind::Kind;
use super::outcome::{Outcome, Status, Stop, emit, report};
use crate::engine::{Puzzle, Seed, Series};
use crate::format;
use crate::game::Unmet;
use crate::words::Language;

/// Once repeats are common, each further round draws this share of all so far, so that there are few rounds.
const GROWTH_DIVISOR: usize = 16;
/// A kind that has run dry is noticed within so many draws, however many were asked for.
const LONGEST_ROUND: usize = 1 << 16;

pub(super) fn lines(context: &Context, fresh: &FreshPuzzles) -> Outcome {
    let language = context.language;
    let print = |puzzles: Vec<Puzzle>| {
        let lines: String = puzzles.iter().map(|puzzle| format::cells_or_json(puzzle.givens()) + "\n").collect();
        emit(lines.as_bytes(), language)
    };
    make(Kind::of(fresh, language)?, fresh, 1, language, print)
}

pub(super) fn seed(fresh: &FreshPuzzles) -> Seed {
    let daily = fresh.daily.map(|date| Seed::daily(date.year(), date.month(), date.day()));
    daily.or(fresh.seed.map(Seed::new)).unwrap_or_else(Seed::random)
}

/// Hands on different puzzles as they are made, in an order that depends only on the seed.
pub(super) fn make(
    kind: Kind,
    fresh: &FreshPuzzles,
    usual_count: usize,
    language: Language,
    mut take: impl FnMut(Vec<Puzzle>) -> Result<(), Stop>,
) -> Outcome {
    let (FreshPuzzles { count, threads, .. }, seed) = (fresh, seed(fresh));
    let threads = *threads;
    let (mut series, asked) = (Series::new(kind.size()), count.unwrap_or(usual_count));
    let supply = kind.supply();
    let available = supply.map_or(asked, |supply| supply.min(asked));

    let (mut missing, mut drawn) = (available, 0);
    while missing > 0 && (supply.is_some() || !series.has_run_dry()) {
        let round =
            Batch { count: missing.max(drawn / GROWTH_DIVISOR).min(LONGEST_ROUND), threads, chunk: 32, language };
        let draw = |index: usize| kind.puzzle(seed.nth((drawn + index) as u64));
        round.run(
            |indices| indices.map(draw).collect(),
            |made: Result<Vec<Puzzle>, Unmet>| {
                let made = made.map_err(|why| Stop::told(&why, language))?;
                let new: Vec<_> = made.into_iter().filter(|made| series.is_new(made.givens())).take(missing).collect();
                missing -= new.len();
                take(new)
            },
        )?;
        drawn += round.count;
    }
    if available == asked && missing == 0 {
        return Ok(Status::AllWell);
    }
    Ok(report([kind.ran_out_at(available - missing, language)]))
}
