//! `sudoku print`.

use std::path::Path;

use super::arguments::PrintJob;
use super::batch::Batch;
use super::context::Context;
use super::generate;
use super::input::{Input, is_dash};
use super::kind::Kind;
use super::outcome::{Outcome, Status, Stop, complain, emit, report};
use crate::engine::{Puzzle, Size};
use crate::game::Stage;
use crate::store;
use crate::words::{Language, Tell, say};
use crate::worksheet::{Handout, PerPage, Style, Worksheet};

/// A worksheet is made whole in memory.
const MOST_PUZZLES: usize = 10_000;

/// The puzzles with their labels, and whether those are all that were asked for.
type Made = (Vec<(String, Puzzle)>, Status);

pub(super) fn worksheet(context: &Context, job: PrintJob) -> Outcome {
    let language = context.language;
    let (puzzles, status) = match &job.file {
        Some(file) if is_same_file(file, &job.output) => {
            return Err(Stop::Failed(say!(language, "cli-print-over-input", file = file.display().to_string())));
        }
        Some(file) => from_file(context, file, &job)?,
        None => generated(context, &job)?,
    };

    let is_picture_stage = job.fresh.stage.is_some_and(Stage::has_pictures);
    let style = match (job.pictures || (is_picture_stage && !job.no_pictures), job.numerals) {
        (false, _) => Style::Numbers,
        (true, false) => Style::Pictures,
        (true, true) => Style::Both,
    };
    let largest = puzzles.iter().map(|(_, puzzle)| puzzle.size()).max().unwrap_or(Size::Four);
    if style.at(largest) != style {
        complain(&say!(language, "cli-print-no-pictures"));
    }
    let per_page = job.per_page.unwrap_or(match puzzles.len() {
        _ if largest > Size::Nine => PerPage::One,
        1 => PerPage::One,
        2 => PerPage::Two,
        _ => PerPage::Four,
    });
    let PrintJob { output, answers, paper, title, .. } = job;
    let (title, handouts) = (title.unwrap_or_default(), vec![Handout { name: None, style, puzzles }]);
    let sheet = Worksheet { title, paper, per_page, answers, cut_outs: false, language, handouts };
    let pdf = sheet.pdf().map_err(|error| Stop::told(&error, language))?;
    if is_dash(&output) {
        emit(&pdf, language)?;
    } else {
        store::write_file(&output, &pdf).map_err(|error| Stop::told(&error, language))?;
    }
    Ok(status)
}

fn check_count(count: usize, language: Language) -> Result<(), Stop> {
    if count > MOST_PUZZLES {
        return Err(Stop::Failed(say!(language, "cli-print-too-many", most = MOST_PUZZLES)));
    }
    Ok(())
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
}

/// Each game keeps the number that it has in the file.
fn from_file(context: &Context, file: &Path, job: &PrintJob) -> Result<Made, Stop> {
    let language = context.language;
    let input = Input::read(context, file)?;
    check_count(input.count(), language)?;
    let batch = Batch { count: input.count(), threads: job.fresh.threads, chunk: 64, language };
    let label = |index: usize| say!(language, "cli-print-game", number = index + 1);
    let games = batch.collect(|index| input.puzzle(index).map(|puzzle| (label(index), puzzle)))?;
    let status = report(games.iter().filter_map(|game| game.as_ref().err().cloned()));
    Ok((games.into_iter().flatten().collect(), status))
}

fn generated(context: &Context, job: &PrintJob) -> Result<Made, Stop> {
    let language = context.language;
    check_count(job.fresh.count.unwrap_or(0), language)?;
    let (kind, mut puzzles) = (Kind::of(&job.fresh, language)?, Vec::new());
    let status = generate::make(kind, &job.fresh, job.per_page.map_or(1, PerPage::count), language, |made| {
        puzzles.extend(made);
        Ok(())
    })?;
    let level = kind.tell(language);
    let label = |number: usize| say!(language, "cli-print-puzzle", number = number, level = &level);
    Ok(((1..).map(label).zip(puzzles).collect(), status))
}
