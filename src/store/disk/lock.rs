use std::fs::{File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::{Duration, Instant};

use super::{call, key};
use crate::store::StoreError;

/// Long enough for another window to mark the largest file, and short enough to report one that hangs.
const PATIENCE: Duration = Duration::from_secs(10);
const BETWEEN_TRIES: Duration = Duration::from_millis(1);

/// Keeps other windows waiting until it is dropped. The system releases it if the process dies.
#[derive(Debug)]
pub(in crate::store) struct Lock(File);

impl Lock {
    /// Locks a file that is there for nothing else.
    pub(in crate::store) fn file(path: &Path) -> Result<Self, StoreError> {
        Self::open_and_wait(path).map_err(|cause| StoreError::writing(path, &cause))
    }

    /// Locks a folder and leaves nothing in it. Windows and some network drives cannot lock the folder itself,
    /// so there a file among the temporary ones stands in for it.
    pub(super) fn folder(folder: &Path) -> io::Result<Self> {
        let itself =
            if cfg!(unix) { File::open(folder).and_then(Self::wait) } else { Err(ErrorKind::Unsupported.into()) };
        itself.or_else(|cause| match cause.kind() {
            ErrorKind::WouldBlock | ErrorKind::NotFound => Err(cause),
            _ => {
                let name = format!("sudoku-steps-{}.lock", key(folder.as_os_str().as_encoded_bytes()));
                Self::open_and_wait(&std::env::temp_dir().join(name))
            }
        })
    }

    fn open_and_wait(path: &Path) -> io::Result<Self> {
        Self::wait(call::open(path, File::options().write(true).create(true).truncate(false))?)
    }

    fn wait(file: File) -> io::Result<Self> {
        let start = Instant::now();
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(Self(file)),
                Err(TryLockError::WouldBlock) if start.elapsed() < PATIENCE => std::thread::sleep(BETWEEN_TRIES),
                Err(cause) => return Err(cause.into()),
            }
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // Closing is not enough while a process that is being started still shares the handle.
        _ = self.0.unlock();
    }
}
