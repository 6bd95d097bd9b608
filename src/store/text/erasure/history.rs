//! Parting one player's lines of the history from the others, which stay byte for byte.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::leftovers::names_any;
use crate::record::{AttemptId, Nickname, Origin};
use crate::store::StoreError;
use crate::store::disk::{self, LockedFile};
use crate::store::text::document;
use crate::store::text::lineage::Lineage;
use crate::store::text::log::Event;

pub(super) struct Sifted {
    pub(super) lineage: Lineage,
    pub(super) attempts: Vec<AttemptId>,
    /// Where those attempts left marks.
    pub(super) games_files: BTreeSet<PathBuf>,
    /// The present names of everyone else who has attempts.
    pub(super) others: HashSet<Nickname>,
    /// The history without the player, unless it is that already.
    rest: Option<Vec<u8>>,
}

/// What can still be made out of an attempt that is damaged or from a newer version.
#[derive(Deserialize)]
struct Signed {
    id: AttemptId,
    player: Nickname,
}

impl Sifted {
    pub(super) fn read(path: &Path, player: &Nickname) -> Result<Self, StoreError> {
        let bytes = disk::read_whole(path)?;
        let mut sifted = Self {
            lineage: Lineage::of(player),
            attempts: Vec::new(),
            games_files: BTreeSet::new(),
            others: HashSet::new(),
            rest: None,
        };
        let mut kept: Vec<&[u8]> = bytes.split_inclusive(|&byte| byte == b'\n').collect();
        kept.reverse();
        kept.retain(|line| !sifted.claims(line));
        kept.reverse();
        kept.iter().filter_map(|line| document::decode(line).ok()).for_each(|event| sifted.note_other(event));
        sifted.rest = Some(kept.concat()).filter(|rest| rest.len() < bytes.len());
        Ok(sifted)
    }

    pub(super) fn write(self, path: &Path) -> Result<(), StoreError> {
        let file = LockedFile::take(path)?;
        self.rest.map_or_else(|| file.sync(), |rest| file.replace(&rest))
    }

    /// Takes the lines from the last to the first.
    fn claims(&mut self, line: &[u8]) -> bool {
        match document::decode(line) {
            Ok(Event::Attempt(attempt)) => {
                let is_theirs = self.claims_attempt(Signed { id: attempt.id, player: attempt.player });
                if is_theirs && let Origin::File { path, .. } = attempt.origin {
                    self.games_files.insert(path);
                }
                is_theirs
            }
            Ok(Event::Rename { from, to }) => self.lineage.claims_change(&from, Some(&to)),
            Ok(Event::Remove { player }) => self.lineage.claims_change(&player, None),
            Ok(Event::Torn) => false,
            Err(_) => match serde_json::from_slice(line) {
                Ok(signed) => self.claims_attempt(signed),
                Err(_) => names_any(line, self.lineage.spellings()),
            },
        }
    }

    fn claims_attempt(&mut self, Signed { id, player }: Signed) -> bool {
        let is_theirs = self.lineage.claims(&player);
        self.attempts.extend(is_theirs.then_some(id));
        is_theirs
    }

    fn note_other(&mut self, event: Event) {
        match event {
            Event::Attempt(attempt) => _ = self.others.insert(attempt.player),
            Event::Rename { from, to } => {
                self.others.remove(&from);
                self.others.insert(to);
            }
            Event::Remove { player } => _ = self.others.remove(&player),
            Event::Torn => {}
        }
    }
}
