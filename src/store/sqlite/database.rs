//! Keeping `history.sqlite` in step with the text history, whatever has happened to either.

use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, ErrorCode};

use super::{SqliteMirror, tables};
use crate::store::StoreError;
use crate::store::disk::{self, Lock, LockedFile};
use crate::store::error::Problem;
use crate::store::text::{self, Growth};
use crate::store::warning::Trouble;

/// How long to wait for another program that has the database open. Our own windows take turns by a lock.
const PATIENCE: Duration = Duration::from_millis(250);

#[derive(thiserror::Error, Debug)]
#[error(transparent)]
pub(super) enum Failure {
    Store(#[from] StoreError),
    Sqlite(#[from] rusqlite::Error),
    Migration(#[from] rusqlite_migration::Error),
}

impl Failure {
    /// Whether the file is no database, or its tables are not the ones that its version promises.
    fn is_damage(&self) -> bool {
        use ErrorCode::{ConstraintViolation, DatabaseCorrupt, NotADatabase, Unknown};
        use rusqlite::Error::{InvalidColumnType, SqlInputError};
        match self {
            Self::Store(_) => false,
            Self::Sqlite(cause) | Self::Migration(rusqlite_migration::Error::RusqliteError { err: cause, .. }) => {
                // `Unknown` is SQLite's plain error, as for a table that is missing or is there already.
                let code = cause.sqlite_error_code();
                matches!(code, Some(DatabaseCorrupt | NotADatabase | Unknown | ConstraintViolation))
                    || matches!(cause, SqlInputError { .. } | InvalidColumnType(..))
            }
            Self::Migration(_) => true,
        }
    }
}

impl SqliteMirror {
    /// Brings the database up to date and asks it something. If that fails there is a warning and no answer.
    ///
    /// `added` is the attempt that was just recorded, which spares reading the whole text history.
    pub(super) fn consult<T>(
        &mut self,
        added: Option<&Growth>,
        ask: fn(&Connection) -> rusqlite::Result<T>,
    ) -> Option<T> {
        let file = self.text.settled().folder.database();
        if [&self.text.folder.history(), &file].into_iter().all(|file| disk::exists(file) == Ok(false)) {
            return None;
        }
        let answer = self.ask_in_turn(&file, added, ask);
        self.compared &= answer.is_ok();
        let trouble = |failure| match failure {
            Failure::Store(error) => Trouble::PassedOver(error),
            failure => Trouble::DatabaseFailed { file, cause: failure.to_string() },
        };
        answer.map_err(|failure| self.text.warnings.add(trouble(failure))).ok()
    }

    fn ask_in_turn<T>(
        &mut self,
        file: &Path,
        added: Option<&Growth>,
        ask: fn(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, Failure> {
        // Taken before the database's lock, as an erasure does, so that no row is seen halfway through one.
        let _turn = self.text.begin()?;
        let lock = self.text.folder.database_lock();
        // The lock outlives a database that is deleted, which tells that from a first switch to this backend.
        let was_in_use = lock.exists();
        let _lock = Lock::file(&lock)?;
        match self.catch_up(file, added, was_in_use).and_then(|database| Ok(ask(&database)?)) {
            Err(failure) if failure.is_damage() => Ok(ask(&self.start_afresh(file)?)?),
            answer => answer,
        }
    }

    /// The connection is opened anew each time, since an old one would go on writing to a file that was deleted.
    fn catch_up(&mut self, file: &Path, added: Option<&Growth>, was_in_use: bool) -> Result<Connection, Failure> {
        let was_missing = was_in_use && !file.exists();
        let mut database = open(file)?;
        let now = text::stamp(&self.text.folder.history());
        match (tables::stamp(&database)?.filter(|_| self.compared), added) {
            (Some(mirrored), _) if mirrored == now => {}
            // Another window may have taken its stamp just before the line was added, and read the lines just after.
            (Some(mirrored), Some(growth))
                if mirrored == growth.before && !tables::has(&database, &growth.attempt)? =>
            {
                tables::add(&mut database, &growth.attempt, &growth.after)?;
            }
            _ => {
                let is_only_the_start = self.compare(&mut database)? <= usize::from(added.is_some());
                if was_missing && !is_only_the_start {
                    self.text.warnings.add(Trouble::DatabaseBuilt { file: file.to_owned() });
                }
            }
        }
        Ok(database)
    }

    /// Holds every row to the text history, and returns how many there are.
    fn compare(&mut self, database: &mut Connection) -> Result<usize, Failure> {
        // Taken first, so that a line added meanwhile leaves the stamp stale and not the rows.
        let mut stamp = text::stamp(&self.text.folder.history());
        let mut log = self.text.read_log()?;
        let mut agreement = tables::compare(database, &log.attempts)?;
        if agreement.has_wrong_rows() && self.text.bring_back(tables::legible_attempts(database)?, &log)? {
            stamp = text::stamp(&self.text.folder.history());
            log = self.text.read_log()?;
            agreement = tables::compare(database, &log.attempts)?;
        }
        tables::mirror(database, &log.attempts, agreement, &stamp)?;
        self.compared = true;
        Ok(log.attempts.len())
    }

    /// Builds a new database, once the history has all that can still be read of the old one.
    fn start_afresh(&mut self, file: &Path) -> Result<Connection, Failure> {
        let salvaged = Connection::open(disk::resolve(file)).and_then(|damaged| tables::legible_attempts(&damaged));
        let log = self.text.read_log()?;
        self.text.bring_back(salvaged.unwrap_or_default(), &log)?;
        let aside = LockedFile::take(file)?.set_aside()?;
        // SQLite would play a leftover journal of the damaged database into the new one.
        _ = disk::system::rename(&file.with_extension("sqlite-journal"), &aside.with_added_extension("journal"));
        self.text.warnings.add(Trouble::KeptAside { file: file.to_owned(), aside });
        let mut database = open(file)?;
        self.compare(&mut database)?;
        self.text.warnings.add(Trouble::DatabaseBuilt { file: file.to_owned() });
        Ok(database)
    }
}

fn open(file: &Path) -> Result<Connection, Failure> {
    // On Windows, SQLite takes a long path only in its resolved form.
    let mut database = Connection::open(disk::resolve(file))?;
    database.busy_timeout(PATIENCE)?;
    if tables::is_newer(&database)? {
        return Err(Problem::Newer.at(file).into());
    }
    tables::migrate(&mut database)?;
    Ok(database)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Journal;
    use crate::record::samples::win;
    use crate::store::{GameStore, TextStore};

    #[test]
    fn an_attempt_that_another_window_mirrored_first_is_no_damage() {
        let folder = tempfile::TempDir::new().unwrap();
        let [mut ours, mut theirs] = [(); 2].map(|()| SqliteMirror::new(TextStore::new(&folder)));
        ours.record(&win("Ada", 1), &Journal::default()).unwrap();
        let growth = ours.text.record_attempt(&win("Ada", 2), &Journal::default()).growth.unwrap();
        theirs.history().unwrap();
        let database = open(&ours.text.folder.database()).unwrap();
        database.execute("UPDATE mirrored SET stamp = ?", [&growth.before]).unwrap();

        assert_eq!(ours.consult(Some(&growth), tables::attempts).map(|attempts| attempts.len()), Some(2));
        assert_eq!(ours.take_warnings(), []);
    }
}
