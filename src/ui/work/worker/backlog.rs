//! Writes that must not be lost. One that fails stays here and is tried again.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::Write;
use crate::engine::Grid;
use crate::record::{Nickname, Origin, SavedGame};
use crate::store::{NameChange, Store, StoreError};

#[derive(Default)]
pub(super) struct Backlog {
    waiting: Vec<(Write, StoreError)>,
    /// The games files that could not take a mark. The store keeps the marks themselves, beyond this run.
    unmarked: BTreeMap<PathBuf, StoreError>,
    refused: Vec<StoreError>,
}

impl Backlog {
    /// Writes something new. Unless it is a move, those that wait go first, so that the latest mark stands.
    pub(super) fn write(&mut self, store: &mut dyn Store, new: Write) {
        self.waiting.retain(|(earlier, _)| !new.supersedes(earlier));
        if !new.is_a_move() {
            self.retry(store);
        }
        self.attempt(store, new);
    }

    pub(super) fn retry(&mut self, store: &mut dyn Store) {
        self.retry_marks(store);
        for (write, _) in std::mem::take(&mut self.waiting) {
            self.attempt(store, write);
        }
    }

    pub(super) fn retry_marks(&mut self, store: &mut dyn Store) {
        for file in std::mem::take(&mut self.unmarked).into_keys() {
            match store.text().pay_owed_marks(&file) {
                Ok(()) => {}
                Err(error) if error.leaves_a_mark_owed() || error.is_worth_retrying() => {
                    _ = self.unmarked.insert(file, error)
                }
                Err(error) => self.refused.push(error),
            }
        }
    }

    fn attempt(&mut self, store: &mut dyn Store, mut write: Write) {
        // A player whom another window has removed must leave nothing to a namesake.
        let is_newcomer = matches!(write, Write::Newcomer(_));
        if !is_newcomer && store.text().settled().names.was_removed(write.player_mut()) {
            return;
        }
        let Err(error) = write.carry_out(store) else { return };
        if let Write::Attempt(attempt) = &write
            && let Origin::File { path, .. } = &attempt.0.origin
            && error.leaves_a_mark_owed()
        {
            self.unmarked.insert(path.clone(), error);
        } else if error.is_worth_retrying() {
            self.waiting.push((write, error));
        } else {
            self.refused.push(error);
        }
    }

    pub(super) fn follow(&mut self, changes: &[NameChange]) {
        self.waiting.retain_mut(|(write, _)| {
            let name = write.player_mut();
            NameChange::follow(name, changes).map(|present| *name = present).is_some()
        });
    }

    /// A player's unfinished games as they will be once everything is written.
    pub(super) fn amend(&self, player: &Nickname, games: &mut Vec<SavedGame>) {
        for (write, _) in &self.waiting {
            games.retain(|game| !write.replaces(game));
            match write {
                Write::Game(game) if game.player == *player => games.insert(0, (**game).clone()),
                _ => {}
            }
        }
    }

    pub(super) fn unwritten_draft(&self, player: &Nickname) -> Option<Grid> {
        self.waiting.iter().find_map(|(write, _)| match write {
            Write::Draft(owner, grid) if owner == player => Some(grid.clone()),
            _ => None,
        })
    }

    /// Why something would be lost if the window closed now.
    pub(super) fn risk(&self) -> Option<StoreError> {
        self.waiting.last().map(|(_, error)| error.clone())
    }

    pub(super) fn trouble(&self) -> Option<StoreError> {
        self.risk().or_else(|| self.unmarked.values().next().cloned())
    }

    pub(super) fn take_refused(&mut self) -> Vec<StoreError> {
        std::mem::take(&mut self.refused)
    }
}
