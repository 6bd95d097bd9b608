//! Making a task's puzzles. This can take seconds.

use std::collections::{BTreeMap, HashSet};

use jiff::civil::Date;

use super::error::{ClassError, LONGEST_TITLE, MOST_IN_A_TASK, MOST_PUZZLES};
use super::ids;
use super::roll::Class;
use super::task::{Audience, Puzzles, Source, Task};
use crate::engine::{Cancel, Dealer, GenerateError, Grid, IllPosed, Puzzle, Seed, Size};
use crate::game::{PuzzleKind, Stage};

/// What a task's puzzles are to be.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Supply {
    /// Games that are ill posed or repeated are left out.
    File {
        title: String,
        games: Vec<Grid>,
    },
    Stage(Stage),
    Kind(PuzzleKind),
}

/// A task as the teacher asks for it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct TaskPlan {
    pub(crate) audience: Audience,
    pub(crate) supply: Supply,
    /// For each child. A file that has fewer gives all that it has.
    pub(crate) count: usize,
    /// Each child has puzzles of their own. A file's are dealt round, and come again when it runs out.
    pub(crate) is_different_for_each: bool,
    pub(crate) due: Option<Date>,
    pub(crate) help_limit: Option<u32>,
}

impl TaskPlan {
    /// The task, for [`Edit::SetTask`](super::Edit::SetTask).
    pub(crate) fn make(self, class: &Class, seed: Seed, cancel: &Cancel) -> Result<Task, ClassError> {
        let Self { audience, supply, count, is_different_for_each, due, help_limit } = self;
        let hands = if is_different_for_each { class.members(&audience).count().max(1) } else { 1 };
        let count = if let Supply::File { games, .. } = &supply { count.min(games.len()) } else { count };
        if count > MOST_IN_A_TASK {
            return Err(ClassError::TooManyPuzzles);
        } else if count * hands > MOST_PUZZLES {
            return Err(ClassError::TooManyTasks);
        }
        let (source, pool) = match supply {
            Supply::File { title, games } => {
                (Source::File(as_title(&title)), well_posed(games, count * hands, cancel)?)
            }
            Supply::Stage(stage) => (Source::Stage(stage.number()), Vec::new()),
            Supply::Kind(PuzzleKind { variant, size, level }) => {
                (Source::Kind { variant, side: size.side(), level }, Vec::new())
            }
        };
        let count = if matches!(source, Source::File(_)) { count.min(pool.len()) } else { count };
        if count == 0 {
            return Err(ClassError::NoPuzzles);
        }
        let mut pack = Pack { source: &source, pool, turn: 0, dealer: Dealer::new(seed), cancel };
        let puzzles = if is_different_for_each {
            let lists = class.members(&audience).map(|child| Ok((child.id, pack.hand(count)?)));
            Puzzles::Each(lists.collect::<Result<BTreeMap<_, _>, _>>()?)
        } else {
            Puzzles::Same(pack.hand(count)?)
        };
        Ok(Task { id: ids::random(), audience, source, count, due, help_limit, puzzles })
    }
}

impl Class {
    /// Gives puzzles of their own to the children who have joined a task's audience since it was set.
    pub(crate) fn top_up(&mut self, mut seed: Seed, cancel: &Cancel) -> Result<(), ClassError> {
        for index in 0..self.tasks.len() {
            let task = &self.tasks[index];
            let lacking = self.members(&task.audience).filter(|child| task.puzzles_of(child.id).is_empty());
            let lacking: Vec<_> = lacking.map(|child| child.id).collect();
            if lacking.is_empty() {
                continue;
            }
            let mut dealt = HashSet::new();
            let pool = task.all_puzzles().filter(|&givens| dealt.insert(givens.clone())).cloned().collect();
            let turn = task.all_puzzles().count();
            let Task { source, count, puzzles: Puzzles::Each(lists), .. } = &mut self.tasks[index] else { continue };
            let mut pack = Pack { source, pool, turn, dealer: Dealer::after(dealt, seed), cancel };
            for child in lacking {
                match pack.hand(*count) {
                    Err(ClassError::NoPuzzles) => break,
                    hand => _ = lists.insert(child, hand?),
                }
            }
            seed = seed.next();
        }
        Ok(())
    }
}

/// Where a task's puzzles are drawn from.
struct Pack<'a> {
    source: &'a Source,
    /// A file's games, and how many of them have been dealt.
    pool: Vec<Grid>,
    turn: usize,
    dealer: Dealer,
    cancel: &'a Cancel,
}

impl Pack<'_> {
    fn hand(&mut self, count: usize) -> Result<Vec<Grid>, ClassError> {
        let cancel = self.cancel;
        let puzzles = match *self.source {
            Source::File(_) => return (0..count).map(|_| self.next_game()).collect(),
            Source::Stage(number) => {
                let stage = Stage::numbered(number).ok_or(ClassError::NoPuzzles)?;
                self.dealer.hand(count, |seed| stage.puzzle(seed, cancel).ok_or(ClassError::Cancelled))?
            }
            Source::Kind { variant, side, level } => {
                let size = Size::from_side(side).ok_or(ClassError::NoPuzzles)?;
                self.dealer.hand(count, |seed| PuzzleKind { variant, size, level }.puzzle(seed, cancel)).map_err(
                    |error| match error {
                        GenerateError::Cancelled => ClassError::Cancelled,
                        GenerateError::NotOffered { .. } => ClassError::NoPuzzles,
                    },
                )?
            }
        };
        Ok(puzzles.iter().map(|puzzle| puzzle.givens().clone()).collect())
    }

    fn next_game(&mut self) -> Result<Grid, ClassError> {
        let index = self.turn.checked_rem(self.pool.len()).ok_or(ClassError::NoPuzzles)?;
        self.turn += 1;
        Ok(self.pool[index].clone())
    }
}

/// The first `most` different games that can be played.
fn well_posed(games: Vec<Grid>, most: usize, cancel: &Cancel) -> Result<Vec<Grid>, ClassError> {
    let mut seen = HashSet::new();
    let different = games.into_iter().filter(|givens| givens.empty_count() > 0 && seen.insert(givens.clone()));
    let proved = different.filter_map(|givens| match Puzzle::prove(givens, cancel) {
        Ok(puzzle) => Some(Ok(puzzle.givens().clone())),
        Err(IllPosed::GaveUp) if cancel.is_cancelled() => Some(Err(ClassError::Cancelled)),
        Err(_) => None,
    });
    proved.take(most).collect()
}

fn as_title(file_name: &str) -> String {
    file_name.chars().filter(|c| !c.is_control()).take(LONGEST_TITLE).collect()
}
