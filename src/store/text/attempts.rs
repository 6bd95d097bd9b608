//! Recording an attempt, in steps that are each safe to repeat.

use serde::{Deserialize, Serialize};

use super::document::Document;
use super::log::{self, Event};
use super::saves::Save;
use super::{TextStore, document};
use crate::game::Journal;
use crate::record::{Attempt, AttemptId, Nickname, Origin, Outcome};
use crate::store::StoreError;
use crate::store::disk::Held;

#[derive(Serialize, Deserialize)]
struct Replay {
    journal: Journal,
}

impl Document for Replay {}

/// What the history has of an attempt that is recorded again.
struct Earlier {
    /// The player's name may have changed since.
    player: Nickname,
    /// A later check of the same game has the say over the mark.
    overtaken: bool,
}

/// The history's stamps on either side of a new attempt's line, with no other change between them.
pub(in crate::store) struct Growth {
    pub(in crate::store) before: String,
    pub(in crate::store) after: String,
}

/// The two halves of a recording fail apart: the games file may be on another disk than the data folder.
pub(in crate::store) struct Recorded {
    pub(in crate::store) growth: Option<Growth>,
    pub(in crate::store) result: Result<(), StoreError>,
}

impl TextStore {
    pub(in crate::store) fn record_attempt(&mut self, attempt: &Attempt, journal: &Journal) -> Recorded {
        let ready = self.begin().and_then(|lock| Ok((lock, self.earlier(attempt)?)));
        let marked = match &ready {
            Ok((_, Some(Earlier { overtaken: true, .. }))) => Ok(()),
            Ok((_, Some(Earlier { player, .. }))) => self.write_mark(attempt, player),
            _ => self.write_mark(attempt, &attempt.player),
        };
        let kept = ready.and_then(|(_lock, earlier)| self.keep_attempt(attempt, journal, earlier));
        match kept {
            Ok(growth) => {
                Recorded { growth, result: marked.map_err(|error| StoreError { only_the_mark: true, ..error }) }
            }
            Err(error) => Recorded { growth: None, result: Err(error) },
        }
    }

    /// The replay is written before the line, so an attempt without one is new, and the history need not be read.
    fn earlier(&mut self, attempt: &Attempt) -> Result<Option<Earlier>, StoreError> {
        if !self.folder.replay(attempt.id).exists() {
            return Ok(None);
        }
        let history = self.read_log()?;
        let mut from_there = history.iter().skip_while(|other| other.id != attempt.id);
        Ok(from_there.next().map(|Attempt { player, .. }| {
            let overtakes = |later: &Attempt| later.player == *player && judges_the_same_game(later, attempt);
            Earlier { player: player.clone(), overtaken: from_there.any(overtakes) }
        }))
    }

    fn keep_attempt(
        &mut self,
        attempt: &Attempt,
        journal: &Journal,
        earlier: Option<Earlier>,
    ) -> Result<Option<Growth>, StoreError> {
        let growth = match earlier {
            Some(_) => Held::take(&self.folder.history())?.sync().map(|()| None)?,
            None => Some(self.add_to_history(attempt, journal)?),
        };
        if attempt.outcome != Outcome::Tried {
            let player = earlier.as_ref().map_or(&attempt.player, |earlier| &earlier.player);
            // By the time of a repeat, the player may have started the same puzzle afresh.
            let spent =
                |save: Save| earlier.is_none() || save.saved_at <= attempt.finished_at || save.journal == *journal;
            document::remove_if(&self.folder.save(player, &attempt.givens), &mut self.warnings, spent)?;
        }
        Ok(growth)
    }

    fn add_to_history(&mut self, attempt: &Attempt, journal: &Journal) -> Result<Growth, StoreError> {
        document::update(&self.folder.replay(attempt.id), &mut self.warnings, |_| Replay { journal: journal.clone() })?;
        let history = self.folder.history();
        let before = log::stamp(&history);
        log::append(&history, &Event::Attempt(attempt.clone()), &mut self.warnings)?;
        Ok(Growth { before, after: log::stamp(&history) })
    }

    pub(super) fn read_replay(&mut self, attempt: AttemptId) -> Result<Option<Journal>, StoreError> {
        Ok(document::read(&self.folder.replay(attempt), &mut self.warnings)?.map(|Replay { journal }| journal))
    }

    pub(in crate::store) fn read_log(&mut self) -> Result<Vec<Attempt>, StoreError> {
        log::read(&self.folder.history(), &mut self.warnings)
    }

    pub(super) fn rename_in_history(&mut self, from: &Nickname, to: &Nickname) -> Result<(), StoreError> {
        let is_stale = |attempt: &Attempt| attempt.player == *from && attempt.player.as_str() != to.as_str();
        if !self.read_log()?.iter().any(is_stale) {
            return Ok(());
        }
        log::append(&self.folder.history(), &Event::Rename { from: from.clone(), to: to.clone() }, &mut self.warnings)
    }

    pub(super) fn remove_from_history(&mut self, player: &Nickname) -> Result<(), StoreError> {
        let mut theirs = self.read_log()?;
        theirs.retain(|attempt| attempt.player == *player);
        if theirs.is_empty() {
            return Ok(());
        }
        for attempt in theirs {
            document::remove_if(&self.folder.replay(attempt.id), &mut self.warnings, |_: Replay| true)?;
        }
        log::append(&self.folder.history(), &Event::Remove { player: player.clone() }, &mut self.warnings)
    }
}

fn judges_the_same_game(later: &Attempt, attempt: &Attempt) -> bool {
    let same_file = matches!(
        (&later.origin, &attempt.origin),
        (Origin::File { path: one, .. }, Origin::File { path: other, .. }) if one == other
    );
    same_file && later.givens == attempt.givens && later.outcome != Outcome::Revealed
}
