//! Unfinished games, which follow a child from computer to computer.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use jiff::Timestamp;

use super::shelf::Played;
use crate::class::{Child, ClassWork, Place, Unfinished};
use crate::engine::Grid;
use crate::game::Journal;
use crate::record::SavedGame;
use crate::store::disk::key;
use crate::store::{GameStore, StoreError, TextStore};

/// One pass over the children's saves.
pub(super) struct GameSwap<'a> {
    pub(super) store: &'a mut TextStore,
    pub(super) work: &'a ClassWork,
    pub(super) known: &'a mut BTreeMap<String, Played>,
    /// The digests of the games that some computer still has.
    pub(super) alive: HashSet<String>,
}

impl GameSwap<'_> {
    /// Saves here those of the `shared` games that are new, drops those that have ended elsewhere, and returns the saves.
    pub(super) fn bring(&mut self, child: &Child, mut shared: Vec<&Unfinished>) -> Result<Vec<SavedGame>, StoreError> {
        let mut saves = self.store.stored_games(&child.name)?;
        shared.sort_by_key(|game| Reverse(game.journal.move_count()));
        for game in shared {
            let digest = digest(child, &game.givens, &game.journal);
            self.alive.insert(digest.clone());
            if self.known.contains_key(&digest) || self.work.has_ended(child.id, &game.givens, &game.journal) {
                continue;
            }
            let at_this_puzzle = || saves.iter().filter(|save| save.givens == game.givens);
            if at_this_puzzle().any(|save| save.journal.carries_on(&game.journal)) {
                self.known.insert(digest, Played::Here);
                continue;
            }
            let mut brought = game.saved(&child.name, Timestamp::now());
            // Only this computer knows which of its files takes the mark.
            brought.origin = at_this_puzzle().next().map_or(brought.origin, |save| save.origin.clone());
            self.store.save_game(&brought)?;
            self.known.insert(digest, Played::Elsewhere);
            saves = self.store.stored_games(&child.name)?;
        }
        self.without_ended(child, saves)
    }

    /// A game that was never shared cannot have ended elsewhere: it is a new one that begins as an old one did.
    fn without_ended(&mut self, child: &Child, saves: Vec<SavedGame>) -> Result<Vec<SavedGame>, StoreError> {
        let mut unfinished = Vec::new();
        for save in saves {
            let digest = digest(child, &save.givens, &save.journal);
            if !self.work.has_ended(child.id, &save.givens, &save.journal) {
                self.known.entry(digest.clone()).or_insert(Played::Here);
                self.alive.insert(digest);
                unfinished.push(save);
            } else if self.known.remove(&digest).is_some() {
                self.store.drop_game(&save)?;
            }
        }
        Ok(unfinished)
    }

    /// The saves that this computer tells of: those whose last move was made here.
    pub(super) fn to_share(&self, child: &Child, saves: &[SavedGame], before: &[Unfinished]) -> Vec<Unfinished> {
        let is_own =
            |save: &&SavedGame| self.known.get(&digest(child, &save.givens, &save.journal)) == Some(&Played::Here);
        let shared = |save: &SavedGame| {
            let unchanged = before.iter().find(|game| game.givens == save.givens && game.journal == save.journal);
            unchanged.cloned().unwrap_or_else(|| Unfinished::of(save))
        };
        saves.iter().filter(is_own).take(Place::MOST_GAMES).map(shared).collect()
    }

    pub(super) fn finish(self) {
        self.known.retain(|digest, _| self.alive.contains(digest));
    }
}

fn digest(child: &Child, givens: &Grid, journal: &Journal) -> String {
    key(serde_json::to_vec(&(child.id, givens, journal)).unwrap_or_default())
}
