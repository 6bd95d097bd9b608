//! All that the computers have told of a class's children, merged by id.

use std::collections::{BTreeSet, HashMap};

use serde::{Deserialize, Serialize};

use super::desk::{Desk, Look, Place, Unfinished};
use super::ids::ChildId;
use super::record::{Moves, Record};
use super::roll::Class;
use crate::engine::Grid;
use crate::game::Journal;
use crate::record::{Attempt, AttemptId, PathProgress};

/// A class's work in the form that is stored, as in an archive.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SharedWork {
    pub(crate) records: Vec<Record>,
    pub(crate) desk: Desk,
}

/// The work of every computer, this one included.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct ClassWork {
    children: HashMap<ChildId, ChildWork>,
    /// Each attempt's turn and replay.
    replays: HashMap<AttemptId, (u32, Moves)>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
struct ChildWork {
    attempts: Vec<Attempt>,
    /// Where each puzzle's attempts are, since the table looks up every puzzle of every task.
    by_puzzle: HashMap<Grid, Vec<usize>>,
    place: Place,
}

impl ChildWork {
    fn add(&mut self, attempt: Attempt) {
        self.by_puzzle.entry(attempt.givens.clone()).or_default().push(self.attempts.len());
        self.attempts.push(attempt);
    }
}

impl ClassWork {
    /// The order does not matter, nor do repeats. What is told of anyone who is not in the class is left out.
    pub(crate) fn merge<'a>(
        class: &Class,
        records: impl IntoIterator<Item = &'a Record>,
        desks: impl IntoIterator<Item = &'a Desk>,
    ) -> Self {
        let names: HashMap<_, _> = class.children.iter().map(|child| (child.id, &child.name)).collect();
        let mut work = Self::default();
        let mut records: Vec<_> = records.into_iter().collect();
        records.sort_by_key(|record| (record.turn, record.id));
        for record in records {
            if let Some(name) = names.get(&record.child).filter(|_| !work.replays.contains_key(&record.id)) {
                work.replays.insert(record.id, (record.turn, record.journal.clone()));
                work.children.entry(record.child).or_default().add(record.attempt(name));
            }
        }
        for (child, place) in desks.into_iter().flat_map(|desk| &desk.0).filter(|(id, _)| names.contains_key(id)) {
            work.add_place(*child, place);
        }
        work
    }

    fn add_place(&mut self, child: ChildId, place: &Place) {
        let live = place.games.iter().filter(|game| !self.has_ended(child, &game.givens, &game.journal));
        let live: Vec<_> = live.collect();
        let known = &mut self.children.entry(child).or_default().place;
        known.lessons.extend(place.lessons.iter().cloned());
        let leads_to =
            |one: &Unfinished, later: &Unfinished| one.givens == later.givens && later.journal.carries_on(&one.journal);
        for game in live {
            if !known.games.iter().any(|other| leads_to(game, other)) {
                known.games.retain(|other| !leads_to(other, game));
                known.games.push(game.clone());
            }
        }
        let looks = known.look.take().into_iter().chain(place.look.clone());
        known.look = looks.max_by_key(|look| (look.turn, look.is_over, look.moves, look.idle));
    }

    /// The inverse of [`Self::merge`].
    pub(crate) fn to_shared(&self) -> SharedWork {
        let mut shared = SharedWork::default();
        for (&child, work) in &self.children {
            shared.records.extend(work.attempts.iter().map(|attempt| {
                let (turn, moves) = self.replays.get(&attempt.id).cloned().unwrap_or_default();
                let mut record = Record::new(child, turn, attempt, &Journal::default());
                record.journal = moves;
                record
            }));
            shared.desk.0.insert(child, work.place.clone());
        }
        shared.records.sort_by_key(|record| (record.child, record.turn, record.id));
        shared
    }

    /// Oldest first, under the child's present name. One at a games file has no path, and counts as typed.
    pub(crate) fn attempts(&self, child: ChildId) -> &[Attempt] {
        self.children.get(&child).map_or(&[], |work| &work.attempts)
    }

    pub(super) fn attempts_at<'a>(&'a self, child: ChildId, givens: &'a Grid) -> impl Iterator<Item = &'a Attempt> {
        let (attempts, places) =
            (self.attempts(child), self.children.get(&child).and_then(|work| work.by_puzzle.get(givens)));
        places.into_iter().flatten().map(|&place| &attempts[place])
    }

    pub(crate) fn replay(&self, attempt: AttemptId) -> Option<Journal> {
        self.replays.get(&attempt)?.1.journal()
    }

    /// The names of the lessons ticked.
    pub(crate) fn lessons(&self, child: ChildId) -> BTreeSet<String> {
        self.children.get(&child).map(|work| work.place.lessons.clone()).unwrap_or_default()
    }

    /// Each as far as it has been played anywhere. A puzzle has two if two computers played it each its own way.
    pub(crate) fn unfinished(&self, child: ChildId) -> &[Unfinished] {
        self.children.get(&child).map_or(&[], |work| &work.place.games)
    }

    /// The latest on any computer.
    pub(crate) fn look(&self, child: ChildId) -> Option<&Look> {
        self.children.get(&child)?.place.look.as_ref()
    }

    /// Whether this very game was played to its end on some computer.
    pub(crate) fn has_ended(&self, child: ChildId, givens: &Grid, game: &Journal) -> bool {
        let endings = self.attempts_at(child, givens).filter(|attempt| attempt.outcome.ends_the_game());
        endings.filter_map(|ending| self.replay(ending.id)).any(|whole| whole.carries_on(game))
    }

    pub(crate) fn path(&self, child: ChildId) -> PathProgress {
        let attempts = self.attempts(child);
        attempts.first().map(|first| PathProgress::of(attempts, &first.player)).unwrap_or_default()
    }
}
