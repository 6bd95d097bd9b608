//! `marks.json`: marks that their games file could not take. They are written as soon as it can.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::document::Document;
use super::games_file::Marking;
use super::{TextStore, document};
use crate::record::{Nickname, Outcome};
use crate::store::StoreError;
use crate::store::disk::{self, LockedFile};
use crate::store::error::Problem;
use crate::store::warning::Trouble;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct OwedMarks {
    marks: Vec<Marking>,
}

impl Document for OwedMarks {}

impl OwedMarks {
    /// A check has the say over earlier ones. A revealed answer changes no mark that is there.
    fn add(&mut self, new: Marking) {
        let is_same_mark =
            |old: &Marking| (&old.file, &old.givens, &old.player) == (&new.file, &new.givens, &new.player);
        if new.outcome != Outcome::Revealed || !self.marks.iter().any(is_same_mark) {
            self.marks.retain(|old| !is_same_mark(old));
            self.marks.push(new);
        }
    }

    fn take_for(&mut self, file: &Path) -> Vec<Marking> {
        let file = disk::resolve(file);
        self.marks.extract_if(.., |mark| disk::resolve(&mark.file) == file).collect()
    }
}

impl TextStore {
    /// Writes a mark, or else owes it. The caller holds the data folder's lock.
    pub(super) fn mark_or_owe(&mut self, mark: Marking) -> Result<(), StoreError> {
        let before = self.read_owed()?;
        let (mut owed, file) = (before.clone(), mark.file.clone());
        owed.add(mark);
        let due = owed.take_for(&file);
        let written = self.write_marks(due, &mut owed);
        self.replace_owed(&before, owed).and(written)
    }

    /// Writes the marks that a games file is owed, into its copy if it has gained one.
    pub(crate) fn pay_owed_marks(&mut self, file: &Path) -> Result<(), StoreError> {
        if self.read_owed()?.take_for(file).is_empty() {
            return Ok(());
        }
        let target = self.taker_of_marks(file)?;
        let _lock = self.begin()?;
        let before = self.read_owed()?;
        let mut owed = before.clone();
        let due = owed.take_for(file).into_iter().map(|mark| Marking { file: target.clone(), ..mark }).collect();
        let written = self.write_marks(due, &mut owed);
        self.replace_owed(&before, owed).and(written)
    }

    /// Before a file is read. Marks that it still cannot take stay owed, and the player has heard of those.
    pub(super) fn pay_before_reading(&mut self, file: &Path) {
        let paid = self.pay_owed_marks(file);
        if !paid.as_ref().is_err_and(StoreError::leaves_a_mark_owed) {
            self.warnings.pass_over(paid);
        }
    }

    /// A read-only file is refused unread, so that trying again costs little however long it is.
    fn taker_of_marks(&self, file: &Path) -> Result<PathBuf, StoreError> {
        let copy = self.folder.copy_of(file);
        if disk::exists(&copy)? {
            Ok(copy)
        } else if !self.folder.holds(file) && disk::is_read_only(file) {
            Err(Problem::ReadOnlyGames.at(file).of_the_mark())
        } else {
            Ok(file.to_owned())
        }
    }

    /// Writes one file's marks, oldest first. Those that it may yet take go back among the `owed`.
    fn write_marks(&mut self, due: Vec<Marking>, owed: &mut OwedMarks) -> Result<(), StoreError> {
        let mut latest = Ok(());
        for (place, mark) in due.iter().enumerate() {
            let written = self.write_mark(mark).map_err(StoreError::of_the_mark);
            if let Err(refusal) = std::mem::replace(&mut latest, written) {
                self.warnings.add(Trouble::PassedOver(refusal));
            }
            if latest.as_ref().is_err_and(StoreError::leaves_a_mark_owed) {
                owed.marks.extend_from_slice(&due[place..]);
                break;
            }
        }
        latest
    }

    /// Gives a player's owed marks to another name, or with `None` forgets them.
    pub(super) fn change_owed_marks(&mut self, from: &Nickname, to: Option<&Nickname>) -> Result<(), StoreError> {
        let before = self.read_owed()?;
        let changed = |mark: &Marking| {
            let player = if mark.player == *from { to? } else { &mark.player };
            Some(Marking { player: player.clone(), ..mark.clone() })
        };
        self.replace_owed(&before, OwedMarks { marks: before.marks.iter().filter_map(changed).collect() })
    }

    fn read_owed(&mut self) -> Result<OwedMarks, StoreError> {
        Ok(document::read(&self.folder.owed_marks(), &mut self.warnings)?.unwrap_or_default())
    }

    fn replace_owed(&mut self, before: &OwedMarks, mut owed: OwedMarks) -> Result<(), StoreError> {
        // In a fixed order, so that a try that changed nothing writes nothing.
        owed.marks.sort_by(|one, other| one.file.cmp(&other.file));
        let path = self.folder.owed_marks();
        if owed == *before {
            Ok(())
        } else if owed.marks.is_empty() {
            LockedFile::take(&path)?.remove()
        } else {
            document::update(&path, &mut self.warnings, |_| owed)
        }
    }
}
