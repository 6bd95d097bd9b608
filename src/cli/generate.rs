//! Fresh puzzles, for `generate` and for `print`.

use super::arguments::FreshPuzzles;
use super::batch::Batch;
use super::context::Context;
use super::kind::Kind;
use super::outcome::{Outcome, Status, Stop, emit, report};
use crate::engine::{Cancel, IllPosed, Puzzle, Seed, Series};
use crate::format;
use crate::words::{Language, Tell};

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

/// Hands on different puzzles as they are made, in an order that depends only on the seed.
pub(super) fn make(
    kind: Kind,
    fresh: &FreshPuzzles,
    usual_count: usize,
    language: Language,
    mut take: impl FnMut(Vec<Puzzle>) -> Result<(), Stop>,
) -> Outcome {
    let FreshPuzzles { count, seed, daily, threads, .. } = *fresh;
    let daily = daily.map(|date| Seed::daily(date.year(), date.month(), date.day()));
    let seed = daily.or(seed.map(Seed::new)).unwrap_or_else(Seed::random);
    let (mut series, asked, cancel) = (Series::new(kind.size()), count.unwrap_or(usual_count), Cancel::new());
    let available = kind.supply().map_or(asked, |supply| supply.min(asked));

    let (mut missing, mut drawn) = (available, 0);
    while missing > 0 && !series.has_run_dry() {
        let round =
            Batch { count: missing.max(drawn / GROWTH_DIVISOR).min(LONGEST_ROUND), threads, chunk: 32, language };
        let draw = |index: usize| kind.puzzle(seed.nth((drawn + index) as u64), &cancel);
        round.run(
            |indices| indices.map(draw).collect(),
            |made: Option<Vec<Puzzle>>| {
                let made = made.ok_or_else(|| Stop::Failed(IllPosed::GaveUp.tell(language)))?;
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
