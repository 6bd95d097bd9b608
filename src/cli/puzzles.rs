//! The commands that answer for each puzzle of a file: solve, grade, explain and convert.

use std::fmt::Write;
use std::path::Path;

use serde::Serialize;

use super::Context;
use super::arguments::Threads;
use super::batch::Batch;
use super::input::Input;
use super::outcome::{Outcome, Stop, emit, report};
use crate::engine::{self, Cancel, Candidate, IllPosed, Puzzle, Technique, Verdict};
use crate::format::{self, Export};
use crate::words::{Language, Voice, paragraph, say};

fn open(context: &Context, path: &Path, threads: Threads, chunk: usize) -> Result<(Input, Batch), Stop> {
    let input = Input::read_on(context, path, threads.count())?;
    let batch = Batch { count: input.count(), threads, chunk, language: context.language };
    Ok((input, batch))
}

pub(super) fn solve(context: &Context, path: &Path, threads: Threads) -> Outcome {
    let (input, batch) = open(context, path, threads, 1024)?;
    let cancel = Cancel::new();
    batch.print(|index, output| {
        let verdict = engine::solve(input.grid(index)?.as_ref(), &cancel);
        output.failed |= !matches!(verdict, Verdict::Unique(_));
        match verdict {
            Verdict::Unique(solution) => _ = writeln!(output.text, "{solution}"),
            Verdict::NoSolution => output.text.push_str("none\n"),
            Verdict::Several(..) => output.text.push_str("several\n"),
            Verdict::GaveUp => return Err(input.ill_posed(index, IllPosed::GaveUp)),
        }
        Ok(())
    })
}

pub(super) fn grade(context: &Context, path: &Path, threads: Threads) -> Outcome {
    let (input, batch) = open(context, path, threads, 8)?;
    let cancel = Cancel::new();
    batch.print(|index, output| {
        let puzzle = input.puzzle(index)?;
        let grade = engine::grade(&puzzle, &cancel).ok_or_else(|| input.ill_posed(index, IllPosed::GaveUp))?;
        let (level, hardest) = (grade.level().name(), grade.hardest().map_or("none", Technique::name));
        let _ = writeln!(output.text, "{}\t{}\t{level}\t{hardest}", puzzle.givens(), grade.rating());
        Ok(())
    })
}

pub(super) fn explain(context: &Context, path: &Path, json: bool, threads: Threads) -> Outcome {
    let (input, batch) = open(context, path, threads, 1)?;
    let language = context.language;
    batch.print(|index, output| {
        let puzzle = input.puzzle(index)?;
        output.text += &if json { in_json(&puzzle)? } else { in_words(&puzzle, index + 1, language) };
        output.text.push('\n');
        Ok(())
    })
}

fn in_words(puzzle: &Puzzle, number: usize, language: Language) -> String {
    let mut text = say!(language, "cli-explain-puzzle", number = number, puzzle = puzzle.givens().to_string()) + "\n";
    for (number, (position, step)) in (1..).zip(engine::steps(puzzle, &Cancel::new())) {
        let words = paragraph(&step, &position, Voice { language, pictures: false });
        let _ = writeln!(text, "{number:3}. [{}] {words}", step.rating);
    }
    text + &say!(language, "cli-explain-solution", solution = puzzle.solution().to_string()) + "\n"
}

#[derive(Serialize)]
struct Explained<'a> {
    puzzle: &'a engine::Grid,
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
        text: paragraph(&step, &position, Voice { language: Language::English, pictures: false }),
    });
    serde_json::to_string(&Explained { puzzle: puzzle.givens(), steps: steps.collect() })
        .map_err(|error| error.to_string())
}

pub(super) fn convert(context: &Context, path: &Path, export: Export) -> Outcome {
    let input = Input::read(context, path)?;
    let grids: Vec<_> = (0..input.count()).map(|index| input.grid(index)).collect();
    let status = report(grids.iter().filter_map(|grid| grid.as_ref().err().cloned()));
    let text = format::write(grids.iter().flatten().map(AsRef::as_ref), export);
    let text = text.map_err(|error| Stop::told(&error, context.language))?;
    emit(text.as_bytes(), context.language).map(|()| status)
}
