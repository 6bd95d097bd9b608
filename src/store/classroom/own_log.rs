//! This computer's log in the class folder. It follows from the history, so whatever it has lost is written again.

use std::collections::HashSet;

use super::documents::{decode_record, encode_records};
use super::folder::{self, ClassFolder, Found};
use super::lines::Bookmark;
use super::records::RecordsById;
use crate::class::{Class, ComputerId};
use crate::record::AttemptId;
use crate::store::StoreError;
use crate::store::text::document::Illegible;

/// What the log was last seen to hold.
#[derive(Debug, Clone, Default)]
pub(super) struct OwnLog {
    stamp: String,
    bookmark: Bookmark,
    ids: HashSet<AttemptId>,
    /// It has a line that is damaged, or of someone who is not in the class.
    is_flawed: bool,
}

impl OwnLog {
    /// Two windows may do this at once. The worst that comes of it is a line twice, or one that is added next time.
    pub(super) fn publish(
        &mut self,
        folder: &ClassFolder,
        (computer, class): (ComputerId, &Class),
        own: &[AttemptId],
        records: &RecordsById,
    ) -> Result<(), StoreError> {
        let path = folder.log(computer);
        let found = Found::at(&path)?;
        match &found {
            Some(log) => self.catch_up(log, class)?,
            None => *self = Self::default(),
        }
        let missing: Vec<_> = own.iter().filter(|id| !self.ids.contains(id)).collect();
        let lines_of = |ids: Vec<&AttemptId>| encode_records(ids.into_iter().filter_map(|id| records.get(id)));
        match found.filter(|log| !self.is_flawed && log.length == self.bookmark.offset()) {
            Some(_) if missing.is_empty() => Ok(()),
            Some(log) => log.append(&lines_of(missing)),
            None if missing.is_empty() && self.stamp.is_empty() => Ok(()),
            None => {
                let lines = lines_of(self.ids.iter().chain(missing).collect());
                *self = Self::default();
                folder::replace(&path, &lines, computer)
            }
        }
    }

    fn catch_up(&mut self, log: &Found, class: &Class) -> Result<(), StoreError> {
        if log.stamp == self.stamp {
            return Ok(());
        }
        log.read_log(|file| {
            // A change that made it no longer was not an addition.
            if log.length <= self.bookmark.offset() || !self.bookmark.holds(file)? {
                *self = Self::default();
            }
            self.bookmark.read_on(file, log.length, |line| match decode_record(line) {
                Ok(record) if class.child(record.child).is_some() && record.is_sound() => {
                    _ = self.ids.insert(record.id)
                }
                Err(Illegible::Newer) => {}
                _ => self.is_flawed = true,
            })
        })?;
        self.stamp.clone_from(&log.stamp);
        Ok(())
    }
}
