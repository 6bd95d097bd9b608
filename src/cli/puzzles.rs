//! The commands that answer for each puzzle of a file: solve, grade and convert.

use std::borrow::Cow;
use std::fmt::Write;
use std::path::Path;

use serde::Serialize;

use super::arguments::Threads;
use super::context::Context;
use super::input::Input;
use super::outcome::{Outcome, Stop, emit, report};
use super::stream::Stream;
use crate::engine::{self, Cancel, Grid, IllPosed, Level, Rating, Technique, Verdict};
use crate::format::{self, Export};
use crate::words::{Tell, rule_in_prose};

pub(super) fn solve(context: &Context, path: &Path, threads: Threads) -> Outcome {
    let cancel = Cancel::new();
    Stream::open(context, path)?.print(threads.count(), 1024, |input, index, output| {
        let givens = input.grid(index)?;
        let verdict = engine::solve(givens, &cancel);
        output.failed |= !matches!(verdict, Verdict::Unique(_));
        match verdict {
            Verdict::Unique(solution) => _ = writeln!(output.text, "{}", digits(&solution)),
            Verdict::NoSolution => output.text.push_str("none\n"),
            Verdict::Several(..) => {
                output.text.push_str("several\n");
                if let Some(cause) = rule_in_prose(givens, IllPosed::Several, context.language) {
                    return Err(input.about(index, &cause));
                }
            }
            Verdict::GaveUp => return Err(input.ill_posed(index, IllPosed::GaveUp)),
        }
        Ok(())
    })
}

/// `solve --count` stops here, and prints this number with a plus.
const MOST_SOLUTIONS: u64 = 100_000;

pub(super) fn count(context: &Context, path: &Path, threads: Threads) -> Outcome {
    let cancel = Cancel::new();
    Stream::open(context, path)?.print(threads.count(), 16, |input, index, output| {
        let count = engine::count_solutions(input.grid(index)?, MOST_SOLUTIONS, &cancel);
        let count = count.ok_or_else(|| input.ill_posed(index, IllPosed::GaveUp))?;
        let _ = writeln!(output.text, "{count}{}", if count == MOST_SOLUTIONS { "+" } else { "" });
        Ok(())
    })
}

pub(super) fn number_of(rating: Rating) -> f64 {
    f64::from(rating.tenths()) / 10.0
}

#[derive(Serialize)]
struct Graded<'a> {
    puzzle: &'a Grid,
    rating: f64,
    level: Level,
    technique: Option<&'static str>,
}

/// A solution without the rules that it carries.
pub(super) fn digits(solution: &Grid) -> Cow<'_, Grid> {
    if solution.rules().is_classic() { Cow::Borrowed(solution) } else { Cow::Owned(solution.without_rules()) }
}

pub(super) fn grade(context: &Context, path: &Path, json: bool, threads: Threads) -> Outcome {
    let cancel = Cancel::new();
    Stream::open(context, path)?.print(threads.count(), 8, |input, index, output| {
        let puzzle = input.puzzle(index)?;
        let grade = engine::grade(&puzzle, &cancel).ok_or_else(|| input.ill_posed(index, IllPosed::GaveUp))?;
        let (puzzle, rating, level, technique) =
            (puzzle.givens(), grade.rating(), grade.level(), grade.hardest().map(Technique::name));
        let line = match json {
            true => serde_json::to_string(&Graded { puzzle, rating: number_of(rating), level, technique }),
            false => Ok(format!("{puzzle}\t{rating}\t{}\t{}", level.name(), technique.unwrap_or("none"))),
        };
        let _ = writeln!(output.text, "{}", line.map_err(|error| error.to_string())?);
        Ok(())
    })
}

pub(super) fn convert(context: &Context, path: &Path, export: Export) -> Outcome {
    if export.is_list() {
        return Stream::open(context, path)?.print(1, 1024, |input, index, output| {
            let line = format::write([input.grid(index)?], export);
            output.text += &line.map_err(|error| input.about(index, &error.tell(context.language)))?;
            Ok(())
        });
    }
    let input = Input::read(context, path)?;
    let grids = || (0..input.count()).map(|index| input.grid(index));
    let status = report(grids().filter_map(Result::err));
    let text = format::write(grids().flatten(), export).map_err(|error| Stop::told(&error, context.language))?;
    emit(text.as_bytes(), context.language).map(|()| status)
}
