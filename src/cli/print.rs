//! `sudoku print`.

use std::path::Path;

use super::arguments::PrintJob;
use super::batch::Batch;
use super::context::Context;
use super::input::{Input, is_dash};
use super::kind::Kind;
use super::outcome::{Outcome, Status, Stop, complain, emit, report};
use super::{generate, handouts};
use crate::engine::{Cancel, Level, Puzzle, Size};
use crate::game::{PuzzleKind, Stage, booklet, mixed_levels};
use crate::store;
use crate::words::{Language, Tell, say};
use crate::worksheet::{Handout, PerPage, Style, Worksheet};

/// A worksheet is made whole in memory.
const MOST_PUZZLES: usize = 10_000;

const USUAL_BOOKLET: usize = 20;

/// The puzzles with their labels, and whether those are all that were asked for.
type Made = (Vec<(String, Puzzle)>, Status);

pub(super) fn worksheet(context: &Context, mut job: PrintJob) -> Outcome {
    let language = context.language;
    let names = names(&job, language)?;
    let each =
        job.fresh.count.unwrap_or(if job.booklet { USUAL_BOOKLET } else { job.per_page.map_or(1, PerPage::count) });
    let needed = each.saturating_mul(names.as_ref().map_or(1, Vec::len));
    job.fresh.count = Some(needed);
    let (puzzles, status) = match &job.file {
        Some(file) if is_same_file(file, &job.output) => {
            return Err(Stop::Failed(say!(language, "cli-print-over-input", file = file.display().to_string())));
        }
        Some(file) => check_count(needed, language).and_then(|()| from_file(context, file, &job))?,
        None => generated(context, &job, each)?,
    };

    let puzzles = if job.booklet { in_order(puzzles, language) } else { puzzles };
    let is_picture_stage = job.fresh.stage.is_some_and(Stage::has_pictures);
    let style = match (job.pictures || job.cut_outs || (is_picture_stage && !job.no_pictures), job.numerals) {
        (false, _) => Style::Numbers,
        (true, false) => Style::Pictures,
        (true, true) => Style::Both,
    };
    let mut complaints = Vec::new();
    let handouts = match names {
        None => vec![Handout { name: None, style, puzzles }],
        Some(names) => {
            let puzzles = handouts::without_repeats(puzzles);
            let too_few = || say!(language, "names-print-too-few", needed = needed, found = puzzles.len());
            complaints.extend((puzzles.len() < needed).then(too_few));
            handouts::deal(names, &puzzles, each, style)
        }
    };
    let sizes = handouts.iter().flat_map(|handout| &handout.puzzles).map(|(_, puzzle)| puzzle.size());
    let largest = sizes.max().unwrap_or(Size::Four);
    if style.at(largest) != style {
        complain(&say!(language, "cli-print-no-pictures"));
    }
    let per_page = job.per_page.unwrap_or(usual_per_page(&handouts[0], largest));
    let PrintJob { output, answers, cut_outs, paper, title, .. } = job;
    let sheet = Worksheet { title: title.unwrap_or_default(), paper, per_page, answers, cut_outs, language, handouts };
    let pdf = sheet.pdf().map_err(|error| Stop::told(&error, language))?;
    if is_dash(&output) {
        emit(&pdf, language)?;
    } else {
        store::write_file(&output, &pdf).map_err(|error| Stop::told(&error, language))?;
    }
    complaints.extend(sheet.unprinted().map(|names| names.tell(language)));
    Ok(if complaints.is_empty() { status } else { report(complaints) })
}

fn in_order(puzzles: Vec<(String, Puzzle)>, language: Language) -> Vec<(String, Puzzle)> {
    booklet(puzzles.into_iter().map(|(_, puzzle)| puzzle).collect(), language, &Cancel::new()).unwrap_or_default()
}

fn names(job: &PrintJob, language: Language) -> Result<Option<Vec<String>>, Stop> {
    match job.names.as_deref() {
        None => Ok(None),
        Some(list) if is_dash(list) && job.file.as_deref().is_some_and(is_dash) => {
            Err(Stop::Failed(say!(language, "names-print-two-streams")))
        }
        Some(list) if is_same_file(list, &job.output) => {
            Err(Stop::Failed(say!(language, "names-print-over-list", file = list.display().to_string())))
        }
        Some(list) => handouts::read_names(list, language).map(Some),
    }
}

/// A child who is named gets one page, if one can hold their puzzles.
fn usual_per_page(handout: &Handout, largest: Size) -> PerPage {
    match PerPage::ALL.into_iter().find(|per_page| per_page.count() >= handout.puzzles.len()) {
        Some(fitting) if handout.name.is_some() => fitting,
        _ if largest > Size::Nine => PerPage::One,
        Some(fitting) if fitting != PerPage::Six => fitting,
        _ => PerPage::Four,
    }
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

/// They are numbered from 1 again after `each`.
fn generated(context: &Context, job: &PrintJob, each: usize) -> Result<Made, Stop> {
    let language = context.language;
    check_count(job.fresh.count.unwrap_or(0), language)?;
    let (kind, mut puzzles) = (Kind::of(&job.fresh, language)?, Vec::new());
    if job.booklet && matches!(kind, Kind::Level(..) | Kind::Variant(..)) {
        let hardest =
            PuzzleKind::new(kind.size(), job.fresh.level.unwrap_or(Level::Master)).with_variant(job.fresh.variant);
        let puzzles = mixed_levels(hardest, each, generate::seed(&job.fresh), &Cancel::new()).unwrap_or_default();
        return Ok((puzzles.into_iter().map(|puzzle| (String::new(), puzzle)).collect(), Status::AllWell));
    }
    let status = generate::make(kind, &job.fresh, each, language, |made| {
        puzzles.extend(made);
        Ok(())
    })?;
    let level = kind.tell(language);
    let label = |number: usize| say!(language, "cli-print-puzzle", number = number, level = &level);
    Ok(((1..=each).cycle().map(label).zip(puzzles).collect(), status))
}
