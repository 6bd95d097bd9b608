//! Fresh puzzles, for `generate` and for `print`.

use super::arguments::FreshPuzzles;
use super::batch::Batch;
use super::context::Context;
use super::outcome::{Outcome, Status, Stop, emit, report};
use crate::engine::{Cancel, IllPosed, Level, Puzzle, Seed, Series, Size, generate};
use crate::words::{Language, Tell, say};

/// Once repeats are common, each further round draws this share of all so far, so that there are few rounds.
const GROWTH_DIVISOR: usize = 16;

pub(super) fn lines(context: &Context, fresh: &FreshPuzzles) -> Outcome {
    let language = context.language;
    let print = |puzzles: Vec<Puzzle>| {
        let lines: String = puzzles.iter().map(|puzzle| format!("{}\n", puzzle.givens())).collect();
        emit(lines.as_bytes(), language)
    };
    make(fresh, 1, language, print)
}

/// Hands on different puzzles as they are made, in an order that depends only on the seed.
pub(super) fn make(
    fresh: &FreshPuzzles,
    usual_count: usize,
    language: Language,
    mut take: impl FnMut(Vec<Puzzle>) -> Result<(), Stop>,
) -> Outcome {
    let FreshPuzzles { size, level, count, seed, daily, threads } = *fresh;
    require_offered(size, level, language)?;
    let daily = daily.map(|date| Seed::daily(date.year(), date.month(), date.day()));
    let seed = daily.or(seed.map(Seed::new)).unwrap_or_else(Seed::random);
    let (mut series, asked, cancel) = (Series::new(size, level), count.unwrap_or(usual_count), Cancel::new());
    let available = series.supply().map_or(asked, |supply| supply.min(asked));

    let (mut missing, mut drawn) = (available, 0);
    while missing > 0 {
        let round = Batch { count: missing.max(drawn / GROWTH_DIVISOR), threads, chunk: 32, language };
        let draw = |index: usize| generate(size, level, seed.nth((drawn + index) as u64), &cancel);
        round.run(
            |indices| indices.map(draw).collect(),
            |made: Result<Vec<Puzzle>, _>| {
                let made = made.map_err(|_| Stop::Failed(IllPosed::GaveUp.tell(language)))?;
                let new: Vec<_> = made.into_iter().filter(|made| series.is_new(made.givens())).take(missing).collect();
                missing -= new.len();
                take(new)
            },
        )?;
        drawn += round.count;
    }
    if available == asked {
        return Ok(Status::AllWell);
    }
    Ok(report([say!(language, "cli-no-more", count = available, side = size.side(), level = level.name())]))
}

fn require_offered(size: Size, level: Level, language: Language) -> Result<(), Stop> {
    if Level::offered(size).contains(&level) {
        return Ok(());
    }
    let levels = Level::offered(size).iter().map(|level| level.name()).collect::<Vec<_>>().join(", ");
    Err(Stop::Failed(say!(language, "cli-no-level", side = size.side(), level = level.name(), levels = levels)))
}
