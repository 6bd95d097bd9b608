//! Recording an attempt, in steps that are each safe to repeat.

use serde::{Deserialize, Serialize};

use super::document::Document;
use super::games_file::Marking;
use super::log::{self, Event, Log};
use super::{TextStore, document};
use crate::game::Journal;
use crate::record::{Attempt, AttemptId, Nickname, Origin, Outcome, SavedGame};
use crate::store::StoreError;
use crate::store::disk::{self, LockedFile};

#[derive(Serialize, Deserialize)]
struct Replay {
    journal: Journal,
}

impl Document for Replay {
    const NEWEST: u64 = 2;

    fn version(&self) -> u64 {
        self.journal.version()
    }
}

/// What the history has of an attempt that is recorded again.
struct Earlier {
    /// The player's name may have changed since.
    player: Nickname,
    /// A later check of the same game has the say over the mark.
    overtaken: bool,
}

/// A new attempt, and the history's stamps on either side of its line, with no other change between them.
pub(in crate::store) struct Growth {
    pub(in crate::store) attempt: Attempt,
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
        let recorded = match self.lock() {
            Ok(_lock) => self.mark_and_keep(attempt, journal),
            Err(error) => {
                _ = Marking::of(attempt).map(|mark| self.write_mark(&mark));
                Err(error)
            }
        };
        recorded.unwrap_or_else(|error| Recorded { growth: None, result: Err(error) })
    }

    fn mark_and_keep(&mut self, attempt: &Attempt, journal: &Journal) -> Result<Recorded, StoreError> {
        self.catch_up()?;
        if self.names.was_erased(&attempt.player) {
            return Ok(Recorded { growth: None, result: Ok(()) });
        }
        let earlier = self.earlier(attempt)?;
        let player = earlier.as_ref().map_or_else(|| self.names.present(&attempt.player), |known| known.player.clone());
        let attempt = &Attempt { player, ..attempt.clone() };

        let is_overtaken = earlier.as_ref().is_some_and(|known| known.overtaken);
        let marked = Marking::of(attempt).filter(|_| !is_overtaken).map_or(Ok(()), |mark| self.mark_or_owe(mark));
        let growth = match earlier {
            Some(_) => LockedFile::take(&self.folder.history())?.sync().map(|()| None)?,
            None => Some(self.add_to_history(attempt, journal)?),
        };
        if attempt.outcome.ends_the_game() {
            // By the time of a repeat, the player may have started the same puzzle afresh.
            let is_over = |game: &SavedGame| match earlier {
                None => game.leads_to(journal),
                Some(_) => game.journal == *journal || game.is_ended_by(attempt, journal),
            };
            self.remove_saves_of(&attempt.player, &attempt.givens, is_over)?;
        }
        Ok(Recorded { growth, result: marked })
    }

    /// The replay is written before the line, so an attempt without one is new, and the history need not be read.
    fn earlier(&mut self, attempt: &Attempt) -> Result<Option<Earlier>, StoreError> {
        if !disk::exists(&self.folder.replay(attempt.id))? {
            return Ok(None);
        }
        let history = log::attempts_at(&self.folder.history(), &[&attempt.givens])?;
        let mut from_there = history.iter().skip_while(|other| other.id != attempt.id);
        Ok(from_there.next().map(|Attempt { player, .. }| {
            let overtakes = |later: &Attempt| later.player == *player && judges_the_same_game(later, attempt);
            Earlier { player: player.clone(), overtaken: from_there.any(overtakes) }
        }))
    }

    /// Leaves out, and removes, the games whose end is in the history: a crash came before their saves could go.
    pub(super) fn without_finished(&mut self, games: Vec<SavedGame>) -> Result<Vec<SavedGame>, StoreError> {
        if games.is_empty() {
            return Ok(games);
        }
        let puzzles: Vec<_> = games.iter().map(|game| &game.givens).collect();
        let attempts = log::attempts_at(&self.folder.history(), &puzzles)?;
        let mut unfinished = Vec::new();
        for game in games {
            if self.is_finished(&game, &attempts)? {
                let is_the_same = |other: &SavedGame| *other == game;
                let removed =
                    self.begin().and_then(|_lock| self.remove_saves_of(&game.player, &game.givens, is_the_same));
                self.warnings.pass_over(removed);
            } else {
                unfinished.push(game);
            }
        }
        Ok(unfinished)
    }

    fn is_finished(&mut self, game: &SavedGame, attempts: &[Attempt]) -> Result<bool, StoreError> {
        for attempt in attempts.iter().filter(|attempt| game.came_before_end(attempt)) {
            if self.read_replay(attempt.id)?.is_some_and(|journal| game.leads_to(&journal)) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn add_to_history(&mut self, attempt: &Attempt, journal: &Journal) -> Result<Growth, StoreError> {
        document::update(&self.folder.replay(attempt.id), &mut self.warnings, |_| Replay { journal: journal.clone() })?;
        let history = self.folder.history();
        let before = log::stamp(&history);
        log::append(&history, &[Event::Attempt(attempt.clone())], &mut self.warnings)?;
        Ok(Growth { attempt: attempt.clone(), before, after: log::stamp(&history) })
    }

    pub(super) fn read_replay(&mut self, attempt: AttemptId) -> Result<Option<Journal>, StoreError> {
        Ok(document::read(&self.folder.replay(attempt), &mut self.warnings)?.map(|Replay { journal }| journal))
    }

    pub(in crate::store) fn read_log(&mut self) -> Result<Log, StoreError> {
        log::read(&self.folder.history(), &mut self.warnings)
    }

    pub(super) fn rename_in_history(&mut self, from: &Nickname, to: &Nickname) -> Result<(), StoreError> {
        let is_stale = |attempt: &Attempt| attempt.player == *from && attempt.player.as_str() != to.as_str();
        if !self.read_log()?.attempts.iter().any(is_stale) {
            return Ok(());
        }
        log::append(&self.folder.history(), &[Event::Rename { from: from.clone(), to: to.clone() }], &mut self.warnings)
    }

    pub(super) fn remove_from_history(&mut self, player: &Nickname) -> Result<(), StoreError> {
        let mut theirs = self.read_log()?.attempts;
        theirs.retain(|attempt| attempt.player == *player);
        if theirs.is_empty() {
            return Ok(());
        }
        for attempt in theirs {
            document::remove_if(&self.folder.replay(attempt.id), &mut self.warnings, |_: Replay| true)?;
        }
        log::append(&self.folder.history(), &[Event::Remove { player: player.clone() }], &mut self.warnings)
    }
}

fn judges_the_same_game(later: &Attempt, attempt: &Attempt) -> bool {
    let same_file = matches!(
        (&later.origin, &attempt.origin),
        (Origin::File { path: one, .. }, Origin::File { path: other, .. }) if one == other
    );
    same_file && later.givens == attempt.givens && later.outcome != Outcome::Revealed
}
