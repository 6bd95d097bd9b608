//! `names.json`: every renaming, removal and erasure, so that a window can follow those that another has made.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::document::{self, Document};
use super::lineage::Lineage;
use crate::record::Nickname;
use crate::store::StoreError;
use crate::store::disk::key;
use crate::store::warning::Warnings;

/// What is to become of a player.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::store) enum Fate<'a> {
    Renamed(&'a Nickname),
    /// The history keeps the player's lines, but shows them nowhere.
    Removed,
    Erased,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct NameChange {
    from: Subject,
    /// `None` if the player was removed.
    pub(crate) to: Option<Nickname>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
enum Subject {
    Named(Nickname),
    /// By the digest of the name, which a window that still has the name can tell.
    Erased {
        erased: String,
    },
}

impl NameChange {
    pub(super) fn new(from: &Nickname, to: Option<&Nickname>) -> Self {
        Self { from: Subject::Named(from.clone()), to: to.cloned() }
    }

    fn erasure(name: &Nickname) -> Self {
        Self { from: Subject::Erased { erased: key(name.folded()) }, to: None }
    }

    pub(crate) fn concerns(&self, name: &Nickname) -> bool {
        match &self.from {
            Subject::Named(from) => from == name,
            Subject::Erased { erased } => *erased == key(name.folded()),
        }
    }

    /// What a name has become after some changes, unless its player was removed.
    pub(crate) fn follow(name: &Nickname, changes: &[Self]) -> Option<Nickname> {
        let after = |name: Nickname, change: &Self| if change.concerns(&name) { change.to.clone() } else { Some(name) };
        changes.iter().try_fold(name.clone(), after)
    }
}

#[derive(Default, Serialize, Deserialize)]
struct NameChanges {
    changes: Vec<NameChange>,
}

impl Document for NameChanges {}

impl NameChanges {
    /// Takes one player's names out. The changes keep their places, since open windows count them.
    fn blot_out(&mut self, lineage: &mut Lineage) {
        for change in self.changes.iter_mut().rev() {
            match &change.from {
                Subject::Named(from) if lineage.claims_change(from, change.to.as_ref()) => {
                    *change = NameChange::erasure(from);
                }
                Subject::Named(_) => {}
                Subject::Erased { .. } => lineage.give_up(|name| change.concerns(name)),
            }
        }
    }
}

/// How far the store's caller lags behind the changes that others have made.
#[derive(Debug, Default)]
pub(crate) struct Names {
    /// How many changes the file had when it was last read. Those from before the first reading concern nobody.
    read: Option<usize>,
    /// The caller still uses the names from before these.
    unheeded: Vec<NameChange>,
    /// How many of them the caller has been told.
    told: usize,
}

impl Names {
    pub(super) fn catch_up(&mut self, file: &Path, warnings: &mut Warnings) -> Result<(), StoreError> {
        let NameChanges { changes } = document::read(file, warnings)?.unwrap_or_default();
        let known = self.read.replace(changes.len()).unwrap_or(changes.len());
        self.unheeded.extend(changes.into_iter().skip(known));
        Ok(())
    }

    /// The caller knows of a change that it asked for.
    pub(super) fn pass_own_change(&mut self) {
        self.read = self.read.map(|read| read + 1);
    }

    /// The present name of the player whom the caller knows by this one.
    pub(crate) fn present(&self, name: &Nickname) -> Nickname {
        NameChange::follow(name, &self.unheeded).unwrap_or_else(|| name.clone())
    }

    pub(crate) fn was_removed(&self, name: &Nickname) -> bool {
        NameChange::follow(name, &self.unheeded).is_none()
    }

    pub(crate) fn was_erased(&self, name: &Nickname) -> bool {
        let is_erasure = |(place, change): (usize, &NameChange)| {
            matches!(change.from, Subject::Erased { .. })
                && NameChange::follow(name, &self.unheeded[..place]).is_some_and(|name| change.concerns(&name))
        };
        self.unheeded.iter().enumerate().any(is_erasure)
    }

    /// The changes since the last call. They are followed on the caller's behalf until it [heeds](Self::heed) them.
    pub(crate) fn take_news(&mut self) -> Vec<NameChange> {
        let from = std::mem::replace(&mut self.told, self.unheeded.len());
        self.unheeded[from..].to_vec()
    }

    /// From now on the caller uses the names that the oldest `count` changes gave.
    pub(crate) fn heed(&mut self, count: usize) -> Vec<NameChange> {
        self.told = self.told.saturating_sub(count);
        self.unheeded.drain(..count.min(self.unheeded.len())).collect()
    }
}

/// A change that is noted twice in a row means the same, so this is safe to repeat.
pub(super) fn note(file: &Path, change: NameChange, warnings: &mut Warnings) -> Result<(), StoreError> {
    document::update(file, warnings, |known: Option<NameChanges>| {
        let mut known = known.unwrap_or_default();
        known.changes.push(change);
        known
    })
}

/// Teaches the lineage its player's earlier names.
pub(super) fn trace(file: &Path, lineage: &mut Lineage, warnings: &mut Warnings) -> Result<(), StoreError> {
    document::read::<NameChanges>(file, warnings)?.unwrap_or_default().blot_out(lineage);
    Ok(())
}

/// Notes an erasure, and leaves none of the player's names in the file.
pub(super) fn erase(file: &Path, player: &Nickname, warnings: &mut Warnings) -> Result<(), StoreError> {
    document::update(file, warnings, |known: Option<NameChanges>| {
        let mut known = known.unwrap_or_default();
        known.blot_out(&mut Lineage::of(player));
        known.changes.push(NameChange::erasure(player));
        known
    })
}
