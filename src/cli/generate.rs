//! Fresh puzzles, for `generate` and for `print`.

use std::fmt::Write;

use super::Context;
use super::arguments::Order;
use super::batch::Batch;
use super::outcome::{Outcome, Stop};
use crate::engine::{Cancel, IllPosed, Level, Puzzle, Seed, generate};
use crate::words::{Language, Tell, say};

/// A puzzle, or the complaint about it.
type Made = Result<Puzzle, String>;

pub(super) fn lines(context: &Context, order: &Order) -> Outcome {
    let (batch, make) = prepare(order, 1, context.language)?;
    batch.print(|index, output| make(index).map(|puzzle| _ = writeln!(output.text, "{}", puzzle.givens())))
}

/// The batch for an order, and the job that makes its puzzles. Each depends only on the seed and its own index.
pub(super) fn prepare(
    order: &Order,
    usual_count: usize,
    language: Language,
) -> Result<(Batch, impl Fn(usize) -> Made + Sync), Stop> {
    let Order { size, level, count, seed, daily, threads } = *order;
    if !Level::offered(size).contains(&level) {
        let levels = Level::offered(size).iter().map(|level| level.name()).collect::<Vec<_>>().join(", ");
        return Err(Stop::Failed(say!(
            language,
            "cli-no-level",
            side = size.side(),
            level = level.name(),
            levels = levels
        )));
    }
    let daily = daily.map(|date| Seed::daily(date.year(), date.month(), date.day()));
    let seed = daily.or(seed.map(Seed::new)).unwrap_or_else(Seed::random);
    let cancel = Cancel::new();
    let make = move |index: usize| {
        generate(size, level, seed.nth(index as u64), &cancel).map_err(|_| IllPosed::GaveUp.tell(language))
    };
    Ok((Batch { count: count.unwrap_or(usual_count), threads, chunk: 32, language }, make))
}
