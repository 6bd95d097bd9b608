//! Erasing from `history.sqlite`. It may be there on either backend, and a row left in it would be brought back.

use std::collections::BTreeSet;
use std::path::Path;
use std::time::Duration;

use rusqlite::Connection;

use crate::record::{AttemptId, Nickname};
use crate::store::StoreError;
use crate::store::disk::{self, LockedFile};

/// How long to wait for another program that has the database open.
const PATIENCE: Duration = Duration::from_secs(1);

/// A database that cannot be cleaned is removed, since it can be built again from the history.
pub(super) fn purge(file: &Path, attempts: &[AttemptId], names: &BTreeSet<&Nickname>) -> Result<(), StoreError> {
    if disk::exists(file)? && delete_rows(file, attempts, names).is_ok() {
        return Ok(());
    }
    for extension in ["sqlite", "sqlite-journal", "sqlite-wal", "sqlite-shm"] {
        let part = file.with_extension(extension);
        if disk::exists(&part)? {
            LockedFile::take(&part)?.remove()?;
        }
    }
    Ok(())
}

fn delete_rows(file: &Path, attempts: &[AttemptId], names: &BTreeSet<&Nickname>) -> rusqlite::Result<()> {
    let mut database = Connection::open(disk::resolve(file))?;
    database.busy_timeout(PATIENCE)?;
    // Another program may have switched to a write-ahead log, which would keep the old pages.
    database.execute_batch("PRAGMA journal_mode = DELETE; PRAGMA temp_store = MEMORY;")?;
    let change = database.transaction()?;
    for attempt in attempts {
        change.execute("DELETE FROM attempts WHERE id = ?", [attempt.to_string()])?;
    }
    for name in names {
        change.execute("DELETE FROM attempts WHERE player_key = ?", [name.folded()])?;
    }
    // Without a stamp, a window that recorded an attempt just before cannot add it unchecked.
    change.execute("DELETE FROM mirrored", [])?;
    change.commit()?;
    // Deleted rows stay in the file's free pages until it is written afresh.
    database.execute_batch("VACUUM")
}
