//! Work that could outlast a frame, and what comes of it.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use jiff::civil::Date;

use super::analysis::{Findings, SolutionPath};
use super::document::Document;
use super::review::Review;
use super::room::{GamesForTask, NamesSource};
use super::stage_puzzle::StagePuzzle;
use super::worksheet::{Preview, SheetSettings};
use crate::class::{ChildId, Class, ClassWork, Difficulty, Task, TaskPlan};
use crate::engine::logic::{available, level_of};
use crate::engine::{
    self, Cancel, DigitSet, Grade, Grid, IllPosed, Level, Position, Puzzle, Seed, Step, Technique, Verdict, Wish,
};
use crate::format::{self, Caveat, ClassList, Layout, Reading};
use crate::game::{Exercise, Hint, Journal, PuzzleKind, Round, Standing, Taught, Topic, grant};
use crate::record::{Attempt, Mark, Nickname, Origin};
use crate::store::{Archive, Library, Pin, PinHash};
use crate::words::{Language, Tell, rule_in_prose, say, why_ill_posed};

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum Job {
    Start(PuzzleSource, Origin),
    /// The first playable game after this number that the player has not done, by the file or by these marks.
    Next(Arc<Library>, usize, Nickname, Arc<HashMap<Grid, Mark>>),
    /// Makes a puzzle that the player may soon ask for.
    Prepare(StagePuzzle, Seed),
    Read(String, Option<Layout>),
    CarryOn(Grid, Box<Standing>, Origin),
    /// Only the level, which is far quicker than the rating.
    Grade(Puzzle),
    Rate(Puzzle),
    Inspect(Grid),
    Path(Puzzle),
    Available(Box<Position>, Technique),
    Hint {
        puzzle: Puzzle,
        digits: Grid,
        notes: Vec<DigitSet>,
        taught: Taught,
    },
    /// Checks the cards in view.
    Prove(Vec<Grid>),
    Examine(Grid),
    Exercise(Topic, Round, Seed),
    Review(Box<(Attempt, Journal)>),
    /// With the preview on screen, whose puzzles may serve again.
    Print(Box<SheetSettings>, Option<Arc<Preview>>),
    OpenArchive(PathBuf),
    ReadNames(NamesSource),
    ReadGames(PathBuf),
    Deal(Box<TaskPlan>, Arc<Class>, Seed),
    Difficulties(Arc<ClassWork>, ChildId),
    /// Whether the PIN is one of these.
    CheckPin(Pin, Vec<PinHash>),
    Render {
        document: Document,
        path: PathBuf,
        confirmed: bool,
    },
}

/// Where a game's puzzle comes from.
#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum PuzzleSource {
    Givens(Grid),
    Fresh(PuzzleKind, Seed),
    Stage(StagePuzzle, Seed),
    Wished(Wish, Seed),
}

#[derive(Debug, Clone)]
pub(in crate::ui) enum Done {
    Start {
        puzzle: Puzzle,
        origin: Origin,
        level: Option<Level>,
    },
    /// The first pasted grid.
    Read(Grid, Option<Puzzle>, Pasted),
    NothingNext,
    Prepared(StagePuzzle, Puzzle),
    Position(Puzzle, Box<Standing>, Origin),
    Graded(Level),
    Rated(Grid, Grade),
    Inspected(Grid, Findings),
    Path(Arc<SolutionPath>),
    Available(Technique, Vec<Step>),
    Hint(Hint),
    Proved(Vec<(Grid, Result<(), IllPosed>)>),
    /// A grid, its verdict, and the puzzle that it is if it has one solution.
    Examined(Grid, Verdict, Option<Puzzle>),
    Exercise(Exercise),
    Review(Box<Review>),
    Preview(Result<Arc<Preview>, String>),
    Rendered {
        path: PathBuf,
        bytes: Arc<[u8]>,
        offer: bool,
        /// What the file lacks.
        warning: Option<String>,
    },
    /// Saving there would replace a file.
    Occupied(Document, PathBuf),
    Archive(Archive),
    Names(ClassList),
    Games(GamesForTask),
    Dealt(Box<Task>),
    Difficulties(ChildId, Vec<Difficulty>),
    PinChecked {
        is_right: bool,
    },
    Failed(String),
}

/// What there is to say of a pasted text.
#[derive(Debug, Clone)]
pub(in crate::ui) struct Pasted {
    pub(in crate::ui) text: String,
    pub(in crate::ui) count: usize,
    pub(in crate::ui) reading: Reading,
    pub(in crate::ui) caveats: Vec<Caveat>,
    /// Why its puzzle is likely not to have one solution.
    pub(in crate::ui) warning: Option<String>,
    /// Its entries and candidates, until a game takes them.
    pub(in crate::ui) standing: Option<Box<Standing>>,
}

impl Job {
    pub(in crate::ui) fn fresh(kind: PuzzleKind, seed: Seed) -> Self {
        Self::Start(PuzzleSource::Fresh(kind, seed), Origin::Random)
    }

    pub(in crate::ui) fn daily(kind: PuzzleKind, date: Date) -> Self {
        let seed = Seed::daily(date.year(), date.month(), date.day());
        Self::Start(PuzzleSource::Fresh(kind, seed), Origin::Daily { date })
    }

    /// Whether the player waits for it. The others only add to what is on screen.
    pub(super) fn is_awaited(&self) -> bool {
        !matches!(
            self,
            Self::Grade(_)
                | Self::Rate(_)
                | Self::Inspect(_)
                | Self::Prove(_)
                | Self::Prepare(..)
                | Self::Difficulties(..)
        )
    }

    pub(super) fn run(self, language: Language, cancel: &Cancel) -> Result<Done, String> {
        let stopped = || IllPosed::GaveUp.tell(language);
        Ok(match self {
            Self::Start(PuzzleSource::Givens(givens), origin) => {
                let puzzle =
                    Puzzle::prove(givens.clone(), cancel).map_err(|flaw| why_ill_posed(&givens, flaw, language))?;
                Done::Start { puzzle, origin, level: None }
            }
            Self::Start(PuzzleSource::Fresh(kind, seed), origin) => {
                let puzzle = kind.puzzle(seed, cancel).map_err(|_| stopped())?;
                Done::Start { puzzle, origin, level: Some(kind.level) }
            }
            Self::Start(PuzzleSource::Stage(wanted, seed), origin) => {
                Done::Start { puzzle: wanted.make(seed, cancel).ok_or_else(stopped)?, origin, level: None }
            }
            Self::Prepare(wanted, seed) => Done::Prepared(wanted, wanted.make(seed, cancel).ok_or_else(stopped)?),
            Self::Next(library, number, player, marks) => {
                let played = |number| marks.get(library.givens(number)?).copied();
                let mark = |number| played(number).unwrap_or_else(|| library.mark(number, &player));
                next(&library, number, mark, cancel).unwrap_or(Done::NothingNext)
            }
            Self::Read(text, layout) => read(text, layout, language, cancel)?,
            Self::Start(PuzzleSource::Wished(wish, seed), origin) => Done::Start {
                puzzle: grant(wish, seed, cancel).map_err(|unmet| unmet.tell(language))?,
                origin,
                level: None,
            },
            Self::CarryOn(givens, standing, origin) => {
                let puzzle =
                    Puzzle::prove(givens.clone(), cancel).map_err(|flaw| why_ill_posed(&givens, flaw, language))?;
                Done::Position(puzzle, standing, origin)
            }
            Self::Grade(puzzle) => Done::Graded(level_of(&puzzle, cancel).ok_or_else(stopped)?),
            Self::Rate(puzzle) => {
                Done::Rated(puzzle.givens().clone(), engine::grade(&puzzle, cancel).ok_or_else(stopped)?)
            }
            Self::Inspect(grid) => Done::Inspected(grid.clone(), Findings::of(&grid, cancel)),
            Self::Path(puzzle) => Done::Path(Arc::new(SolutionPath::of(&puzzle, cancel).ok_or_else(stopped)?)),
            Self::Available(position, technique) => Done::Available(technique, available(&position, technique, cancel)),
            Self::Hint { puzzle, digits, notes, taught } => {
                Done::Hint(Hint::find(&puzzle, &digits, &notes, taught, cancel).ok_or_else(stopped)?)
            }
            Self::Prove(grids) => Done::Proved(
                grids.into_iter().map(|grid| (grid.clone(), Puzzle::prove(grid, cancel).map(drop))).collect(),
            ),
            Self::Examine(grid) => {
                let verdict = engine::solve(&grid, cancel);
                let puzzle = matches!(verdict, Verdict::Unique(_)).then(|| Puzzle::prove(grid.clone(), cancel).ok());
                Done::Examined(grid, verdict, puzzle.flatten())
            }
            Self::Exercise(topic, round, seed) => {
                Done::Exercise(topic.exercise(round, seed, cancel).ok_or_else(stopped)?)
            }
            Self::Review(attempt) => {
                let review = Review::of(attempt.0, &attempt.1, cancel).map_err(|flaw| flaw.tell(language))?;
                Done::Review(Box::new(review))
            }
            Self::Print(settings, earlier) => Done::Preview(settings.preview(earlier.as_deref(), cancel).map(Arc::new)),
            Self::OpenArchive(path) => {
                Done::Archive(Archive::open(&path, cancel).map_err(|error| error.tell(language))?)
            }
            Self::ReadNames(source) => Done::Names(source.read(language)?),
            Self::ReadGames(path) => Done::Games(GamesForTask::read(&path, language)?),
            Self::Deal(plan, class, seed) => {
                Done::Dealt(Box::new(plan.make(&class, seed, cancel).map_err(|error| error.tell(language))?))
            }
            Self::Difficulties(work, child) => Done::Difficulties(child, work.difficulties(child, cancel)),
            Self::CheckPin(pin, hashes) => Done::PinChecked { is_right: hashes.iter().any(|hash| pin.matches(hash)) },
            Self::Render { document, path, confirmed } if !confirmed && path.exists() => Done::Occupied(document, path),
            Self::Render { document, path, .. } => Done::Rendered {
                bytes: document.render(&path, language, cancel)?.into(),
                warning: document.unprinted().map(|names| names.tell(language)),
                offer: document.is_for_reading(),
                path,
            },
        })
    }
}

fn next(library: &Library, after: usize, mark: impl Fn(usize) -> Mark, cancel: &Cancel) -> Option<Done> {
    let count = library.games.entries.len();
    let numbers = (after + 1..=count).chain(1..after.min(count + 1));
    numbers.filter(|&number| mark(number) != Mark::Done).find_map(|number| {
        let puzzle = Puzzle::prove(library.givens(number)?.clone(), cancel).ok()?;
        Some(Done::Start { puzzle, origin: Origin::File { path: library.path.clone(), number }, level: None })
    })
}

fn read(text: String, layout: Option<Layout>, language: Language, cancel: &Cancel) -> Result<Done, String> {
    let unreadable = |cause: String| say!(language, "paste-unreadable", cause = cause);
    let games = format::read(text.as_bytes(), layout).map_err(|error| unreadable(error.tell(language)))?;
    let first = games.entries.first().ok_or_else(|| say!(language, "paste-empty"))?;
    let grid = first.grid.clone().map_err(|flaw| unreadable(flaw.tell(language)))?;
    let puzzle = Puzzle::prove(grid.clone(), cancel);
    let warning = puzzle.as_ref().err().and_then(|&reason| rule_in_prose(&grid, reason, language));
    let (count, standing) = (games.entries.len(), first.standing.clone());
    let pasted = Pasted { text, count, reading: games.reading, caveats: games.caveats, warning, standing };
    Ok(Done::Read(grid, puzzle.ok(), pasted))
}
