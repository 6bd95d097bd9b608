//! `class/work.jsonl` in the data folder: the class's attempts from every computer, each once.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use super::documents::{decode_record, encode_records};
use super::lines::Bookmark;
use crate::class::{Class, Record};
use crate::record::AttemptId;
use crate::store::StoreError;
use crate::store::disk::{self, LockedFile};

pub(super) type RecordsById = HashMap<AttemptId, Record>;

/// Each method tells whether the records have changed.
#[derive(Debug, Default)]
pub(super) struct Records {
    pub(super) by_id: Arc<RecordsById>,
    bookmark: Bookmark,
}

impl Records {
    /// Reads what other windows have added. Damaged lines go, and come again from the history or the class folder.
    pub(super) fn catch_up(&mut self, path: &Path) -> Result<bool, StoreError> {
        let Some(mut file) = disk::open_if_there(path)? else { return Ok(!std::mem::take(self).by_id.is_empty()) };
        let (before, mut is_damaged) = (self.bookmark.clone(), false);
        let mut read = || {
            if !self.bookmark.holds(&mut file)? {
                *self = Self::default();
            }
            let length = file.length()?;
            self.bookmark.read_on(&mut file, length, |line| match decode_record(line) {
                Ok(record) => _ = Arc::make_mut(&mut self.by_id).entry(record.id).or_insert(record),
                Err(_) => is_damaged = true,
            })?;
            Ok(length)
        };
        let length = read().map_err(|cause| StoreError::reading(path, &cause))?;
        // Windows may refuse to replace a file that is open.
        drop(file);
        if is_damaged || length > self.bookmark.offset() {
            self.rewrite(path, |_| true)?;
        }
        Ok(self.bookmark != before)
    }

    pub(super) fn add(&mut self, path: &Path, records: &[Record]) -> Result<bool, StoreError> {
        let lines = encode_records(records.iter().filter(|record| !self.by_id.contains_key(&record.id)));
        if lines.is_empty() {
            return Ok(false);
        }
        LockedFile::take(path)?.append(&lines)?;
        self.catch_up(path)
    }

    /// Leaves no line of anyone who is not in the class.
    pub(super) fn keep_to(&mut self, path: &Path, class: &Class) -> Result<bool, StoreError> {
        let belongs = |record: &Record| class.child(record.child).is_some();
        if self.by_id.values().all(belongs) {
            return Ok(false);
        }
        self.rewrite(path, belongs)?;
        self.catch_up(path).map(|_| true)
    }

    fn rewrite(&mut self, path: &Path, keeps: impl Fn(&Record) -> bool) -> Result<(), StoreError> {
        let mut kept: RecordsById = (*self.by_id).clone();
        kept.retain(|_, record| keeps(record));
        // Until the file is whole again, it must be read from its start.
        self.bookmark = Bookmark::default();
        LockedFile::take(path)?.replace(&encode_records(kept.values()))?;
        self.by_id = Arc::new(kept);
        Ok(())
    }
}
