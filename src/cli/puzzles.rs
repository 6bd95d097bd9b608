//! The commands that answer for each puzzle of a file: solve, grade, explain and convert.

use std::borrow::Cow;
use std::fmt::Write;
use std::path::Path;

use serde::Serialize;

use super::arguments::Threads;
use super::context::Context;
use super::input::Input;
use super::outcome::{Outcome, Stop, emit, report};
use super::stream::Stream;
use crate::engine::{self, Cancel, Candidate, Grid, IllPosed, Puzzle, Technique, Verdict};
use crate::format::{self, Export};
use crate::words::{Language, Tell, Wording, paragraph, rule_in_prose, say};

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

/// A solution without the rules that it carries.
fn digits(solution: &Grid) -> Cow<'_, Grid> {
    if solution.rules().is_classic() { Cow::Borrowed(solution) } else { Cow::Owned(solution.without_rules()) }
}

pub(super) fn grade(context: &Context, path: &Path, threads: Threads) -> Outcome {
    let cancel = Cancel::new();
    Stream::open(context, path)?.print(threads.count(), 8, |input, index, output| {
        let puzzle = input.puzzle(index)?;
        let grade = engine::grade(&puzzle, &cancel).ok_or_else(|| input.ill_posed(index, IllPosed::GaveUp))?;
        let (level, hardest) = (grade.level().name(), grade.hardest().map_or("none", Technique::name));
        let _ = writeln!(output.text, "{}\t{}\t{level}\t{hardest}", puzzle.givens(), grade.rating());
        Ok(())
    })
}

pub(super) fn explain(context: &Context, path: &Path, json: bool, threads: Threads) -> Outcome {
    let language = context.language;
    Stream::open(context, path)?.print(threads.count(), 1, |input, index, output| {
        let puzzle = input.puzzle(index)?;
        output.text += &if json { in_json(&puzzle)? } else { in_words(&puzzle, input.number(index), language) };
        output.text.push('\n');
        Ok(())
    })
}

fn in_words(puzzle: &Puzzle, number: usize, language: Language) -> String {
    let mut text = say!(language, "cli-explain-puzzle", number = number, puzzle = puzzle.givens().to_string()) + "\n";
    for (number, (position, step)) in (1..).zip(engine::steps(puzzle, &Cancel::new())) {
        let words = paragraph(&step, &position, Wording { language, pictures: false });
        let _ = writeln!(text, "{number:3}. [{}] {words}", step.rating);
    }
    text + &say!(language, "cli-explain-solution", solution = digits(puzzle.solution()).to_string()) + "\n"
}

#[derive(Serialize)]
struct Explained<'a> {
    puzzle: &'a Grid,
    steps: Vec<ExplainedStep>,
}

#[derive(Serialize)]
struct ExplainedStep {
    technique: &'static str,
    rating: f64,
    place: Vec<[usize; 3]>,
    remove: Vec<[usize; 3]>,
    text: String,
}

/// In English, since machine-readable output is the same in every language.
fn in_json(puzzle: &Puzzle) -> Result<String, String> {
    let triple = |&Candidate { cell, digit }: &Candidate| [cell.row() + 1, cell.column() + 1, digit.get().into()];
    let cancel = Cancel::new();
    let steps = engine::steps(puzzle, &cancel).map(|(position, step)| ExplainedStep {
        technique: step.technique.name(),
        rating: f64::from(step.rating.tenths()) / 10.0,
        place: step.place.iter().map(triple).collect(),
        remove: step.remove.iter().map(triple).collect(),
        text: paragraph(&step, &position, Wording { language: Language::English, pictures: false }),
    });
    serde_json::to_string(&Explained { puzzle: puzzle.givens(), steps: steps.collect() })
        .map_err(|error| error.to_string())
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
