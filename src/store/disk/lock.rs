use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::system::LockFile;
use super::{call, key};
use crate::store::StoreError;

/// Long enough for another window to mark the largest file, and short enough to report one that hangs.
const PATIENCE: Duration = Duration::from_secs(10);
const BETWEEN_TRIES: Duration = Duration::from_millis(1);

pub(super) const LOCK_FILE: &str = ".sudoku-steps-lock";

/// Keeps other windows waiting until it is dropped. The system releases it if the process dies.
#[derive(Debug)]
pub(in crate::store) struct Lock(File);

impl Lock {
    /// Locks a file that is there for nothing else.
    pub(in crate::store) fn file(path: &Path) -> Result<Self, StoreError> {
        let file = call::open(path, File::options().write(true).create(true).truncate(false));
        file.and_then(Self::on).map_err(|cause| StoreError::writing(path, &cause))
    }

    fn on(file: File) -> io::Result<Self> {
        wait_for(|| Ok(file.try_lock()?)).map(|()| Self(file))
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // Closing is not enough while a process that is being started still shares the handle.
        _ = self.0.unlock();
    }
}

/// Holds against every user's windows, and leaves nothing in the folder.
#[derive(Debug)]
pub(super) struct FolderLock {
    _inside: Option<LockFile>,
    _lock: Option<Lock>,
}

impl FolderLock {
    pub(super) fn take(folder: &Path) -> io::Result<Self> {
        let itself =
            if cfg!(unix) { File::open(folder).and_then(Lock::on) } else { Err(ErrorKind::Unsupported.into()) };
        match itself {
            Ok(lock) => Ok(Self { _inside: None, _lock: Some(lock) }),
            Err(cause) if matches!(cause.kind(), ErrorKind::WouldBlock | ErrorKind::NotFound) => Err(cause),
            Err(_) => Self::by_files(folder),
        }
    }

    /// Windows and some network drives cannot lock a folder, so two files stand in for it. Every user sees the one
    /// inside it. The temporary one is all that version 0.1.0 knows, and serves where the folder takes no file.
    fn by_files(folder: &Path) -> io::Result<Self> {
        let opened = File::options().write(true).create(true).truncate(false).open(temporary_file_for(folder));
        let temporary = match opened.and_then(Lock::on) {
            Err(cause) if cause.kind() == ErrorKind::WouldBlock => return Err(cause),
            lock => lock.ok(),
        };
        match wait_for(|| try_inside(folder)) {
            Err(cause)
                if temporary.is_none() || matches!(cause.kind(), ErrorKind::WouldBlock | ErrorKind::NotFound) =>
            {
                Err(cause)
            }
            inside => Ok(Self { _inside: inside.ok(), _lock: temporary }),
        }
    }
}

fn temporary_file_for(folder: &Path) -> PathBuf {
    std::env::temp_dir().join(format!("sudoku-steps-{}.lock", key(folder.as_os_str().as_encoded_bytes())))
}

fn try_inside(folder: &Path) -> io::Result<LockFile> {
    LockFile::try_take(&folder.join(LOCK_FILE)).map_err(|cause| match cause.kind() {
        // The folder may be written, so it is the file that is just coming or going.
        ErrorKind::PermissionDenied if tempfile::tempfile_in(folder).is_ok() => ErrorKind::WouldBlock.into(),
        _ => cause,
    })
}

fn wait_for<T>(mut try_once: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    let start = Instant::now();
    loop {
        match try_once() {
            Err(cause) if cause.kind() == ErrorKind::WouldBlock && start.elapsed() < PATIENCE => {
                std::thread::sleep(BETWEEN_TRIES);
            }
            result => return result,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fs::{self, TryLockError};

    use super::*;

    #[test]
    fn the_files_that_stand_in_for_a_folder_keep_out_other_users_and_the_first_release() {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        fs::write(folder.join(LOCK_FILE), "").expect("a power cut leaves one behind");
        let held = FolderLock::by_files(folder).unwrap();
        let name = format!("sudoku-steps-{}.lock", key(folder.to_str().unwrap()));
        let first_releases = File::options().write(true).open(std::env::temp_dir().join(name)).unwrap();
        assert!(matches!(first_releases.try_lock(), Err(TryLockError::WouldBlock)));
        assert_eq!(try_inside(folder).unwrap_err().kind(), ErrorKind::WouldBlock);

        drop(held);
        assert_eq!(fs::read_dir(folder).unwrap().count(), 0);
        first_releases.try_lock().unwrap();
        try_inside(folder).unwrap();
    }

    #[test]
    fn the_file_inside_a_folder_has_one_holder_at_a_time() {
        let folder = tempfile::tempdir().unwrap();
        let tally = folder.path().join("tally");
        fs::write(&tally, "").unwrap();
        let count = || {
            for _ in 0..50 {
                let _held = wait_for(|| try_inside(folder.path())).unwrap();
                fs::write(&tally, fs::read_to_string(&tally).unwrap() + "I").unwrap();
            }
        };
        std::thread::scope(|threads| (0..4).for_each(|_| _ = threads.spawn(count)));
        assert_eq!(fs::read(&tally).unwrap().len(), 200);
    }
}
