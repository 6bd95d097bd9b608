//! `sudoku explain`.

use std::fmt::Write;
use std::io::{IsTerminal, stdout};
use std::path::Path;

use serde::Serialize;
use serde_json::Value;

use super::arguments::{Notation, Threads};
use super::context::Context;
use super::evidence::ToJson;
use super::outcome::Outcome;
use super::puzzles::{digits, number_of};
use super::stream::Stream;
use crate::engine::logic::steps_from;
use crate::engine::{Cancel, Grid, Position, Puzzle, Step};
use crate::words::{Language, Wording, in_notation, outlined, paragraph, say};

pub(super) fn explain(context: &Context, path: &Path, json: bool, notation: Notation, threads: Threads) -> Outcome {
    // A program that reads the output gets one line for each step.
    let (language, is_read_by_eye) = (context.language, stdout().is_terminal());
    Stream::open(context, path)?.print(threads.count(), 1, |input, index, output| {
        let (puzzle, cancel) = (input.puzzle(index)?, Cancel::new());
        let steps = steps_from(input.position(index, &puzzle)?, &puzzle, &cancel);
        let text = &mut output.text;
        if json {
            return in_json(&puzzle, steps, notation).map(|line| _ = writeln!(text, "{line}"));
        }
        let heading =
            say!(language, "cli-explain-puzzle", number = input.number(index), puzzle = puzzle.givens().to_string());
        let _ = writeln!(text, "{heading}");
        for (number, (position, step)) in (1..).zip(steps) {
            let outline =
                (is_read_by_eye && notation == Notation::Words).then(|| as_outline(&step, &position, language));
            let words = outline.flatten().unwrap_or_else(|| told(&step, &position, notation, language));
            let _ = writeln!(text, "{number:3}. [{}] {words}", step.rating);
        }
        let _ = writeln!(
            text,
            "{}\n",
            say!(language, "cli-explain-solution", solution = digits(puzzle.solution()).to_string())
        );
        Ok(())
    })
}

fn told(step: &Step, position: &Position, notation: Notation, language: Language) -> String {
    match notation {
        Notation::Words => paragraph(step, position, Wording { language, pictures: false }),
        Notation::Eureka => in_notation(step, position, language),
    }
}

fn as_outline(step: &Step, position: &Position, language: Language) -> Option<String> {
    let lines = outlined(step, position, Wording { language, pictures: false })?.into_iter();
    let name = crate::words::Tell::tell(&step.technique, language);
    Some(lines.fold(name, |all, (depth, line)| format!("{all}\n{:1$}{line}", "", 7 + 2 * depth)))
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
    place: Value,
    remove: Value,
    text: String,
    evidence: Value,
}

/// In English, since machine-readable output is the same in every language.
fn in_json(
    puzzle: &Puzzle,
    steps: impl Iterator<Item = (Position, Step)>,
    notation: Notation,
) -> Result<String, String> {
    let steps = steps.map(|(position, step)| ExplainedStep {
        technique: step.technique.name(),
        rating: number_of(step.rating),
        place: step.place.as_slice().json(),
        remove: step.remove.json(),
        text: told(&step, &position, notation, Language::English),
        evidence: step.json(),
    });
    serde_json::to_string(&Explained { puzzle: puzzle.givens(), steps: steps.collect() })
        .map_err(|error| error.to_string())
}
