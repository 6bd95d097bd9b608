//! What the store must do its own way on Windows. `docs/systems.md` has the reasons.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind};
use std::os::windows::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

const ERROR_INVALID_FUNCTION: i32 = 1;
const ERROR_ACCESS_DENIED: i32 = 5;
const ERROR_INVALID_DRIVE: i32 = 15;
const ERROR_SHARING_VIOLATION: i32 = 32;
const ERROR_LOCK_VIOLATION: i32 = 33;
const ERROR_NOT_SUPPORTED: i32 = 50;
const ERROR_BAD_NETPATH: i32 = 53;
const ERROR_BAD_NET_NAME: i32 = 67;
const ERROR_DELETE_PENDING: i32 = 303;

const DELETE: u32 = 0x0001_0000;
const FILE_ATTRIBUTE_HIDDEN: u32 = 0x2;
const FILE_FLAG_BACKUP_SEMANTICS: u32 = 0x0200_0000;
const FILE_FLAG_DELETE_ON_CLOSE: u32 = 0x0400_0000;

/// A scanner or an indexer lets go of a file sooner. A spreadsheet that has it open never does.
const PATIENCE: Duration = Duration::from_secs(2);
/// A file that is just being replaced is denied to all for an instant. Most denials are for good, so this is short.
const PATIENCE_WITH_DENIAL: Duration = Duration::from_millis(50);
const BETWEEN_TRIES: Duration = Duration::from_millis(5);

fn is_in_use(cause: &io::Error) -> bool {
    matches!(cause.raw_os_error(), Some(ERROR_SHARING_VIOLATION | ERROR_LOCK_VIOLATION | ERROR_DELETE_PENDING))
}

fn is_denied(cause: &io::Error) -> bool {
    cause.raw_os_error() == Some(ERROR_ACCESS_DENIED)
}

/// Makes a call again while another program has the file.
pub(in crate::store) fn patiently<T>(call: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    keep_trying(PATIENCE_WITH_DENIAL, call)
}

fn keep_trying<T>(patience_with_denial: Duration, mut call: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    let start = Instant::now();
    loop {
        let waited = start.elapsed();
        match call() {
            Err(cause) if is_in_use(&cause) && waited < PATIENCE => {}
            Err(cause) if is_denied(&cause) && waited < patience_with_denial => {}
            result => return result.map_err(with_true_kind),
        }
        std::thread::sleep(BETWEEN_TRIES);
    }
}

fn with_true_kind(cause: io::Error) -> io::Error {
    match cause.raw_os_error() {
        _ if is_in_use(&cause) => io::Error::new(ErrorKind::ResourceBusy, cause),
        // The standard library calls these "not found", and a server that is down would pass for an empty folder.
        Some(ERROR_BAD_NETPATH | ERROR_BAD_NET_NAME | ERROR_INVALID_DRIVE) => io::Error::other(cause),
        _ => cause,
    }
}

pub(in crate::store) fn open(path: &Path, options: &OpenOptions) -> io::Result<File> {
    let opened = patiently(|| options.open(path));
    opened.map_err(|cause| if is_denied(&cause) && path.is_dir() { ErrorKind::IsADirectory.into() } else { cause })
}

/// A rename over a file that is open is reported as denied, even to one who has the right.
pub(in crate::store) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    let may_be_deleted = || match File::options().access_mode(DELETE).open(to) {
        Ok(_) => true,
        Err(cause) => is_in_use(&cause),
    };
    keep_trying(PATIENCE, || fs::rename(from, to)).map_err(|cause| match is_denied(&cause) && may_be_deleted() {
        true => io::Error::new(ErrorKind::ResourceBusy, cause),
        false => cause,
    })
}

pub(in crate::store) fn remove(path: &Path) -> io::Result<()> {
    patiently(|| fs::remove_file(path))
}

pub(super) fn sync(file: &File) -> io::Result<()> {
    file.sync_all()
}

/// A folder opens only with this flag, and is flushed only if it is open for writing. Some servers cannot flush one.
pub(super) fn sync_folder(folder: &Path) -> io::Result<()> {
    let opened = File::options().write(true).custom_flags(FILE_FLAG_BACKUP_SEMANTICS).open(folder);
    opened.and_then(|folder| folder.sync_all()).or_else(|cause| match cause.raw_os_error() {
        Some(ERROR_INVALID_FUNCTION | ERROR_NOT_SUPPORTED | ERROR_SHARING_VIOLATION) => Ok(()),
        _ => Err(cause),
    })
}

pub(super) fn is_stream(path: &Path) -> bool {
    path.as_os_str().eq_ignore_ascii_case("NUL")
}

/// Whether the file's name means a device or a hidden stream, or is none that Windows allows.
pub(super) fn is_reserved(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
    let stem = name.split('.').next().unwrap_or_default().trim_end();
    let port = stem.strip_prefix("COM").or_else(|| stem.strip_prefix("LPT"));
    let is_port = port.is_some_and(|number| matches!(number.parse(), Ok('1'..='9' | '¹' | '²' | '³')));
    let is_device = is_port || ["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"].contains(&stem);
    is_device || name.contains(|sign: char| sign < ' ' || "<>:\"|?*".contains(sign))
}

/// `GAMES.txt` and `games.txt` are one file. A file that is being replaced may answer with another name altogether.
pub(super) fn as_spelt_on_disk(path: PathBuf) -> PathBuf {
    let folded = |path: &Path| path.to_string_lossy().to_uppercase();
    fs::canonicalize(&path).ok().filter(|found| folded(found) == folded(&path)).unwrap_or(path)
}

/// A hidden file that is shared with nobody. The system deletes it when it is closed, even by a crash.
#[derive(Debug)]
pub(super) struct LockFile {
    _file: File,
}

impl LockFile {
    pub(super) fn try_take(path: &Path) -> io::Result<Self> {
        let mut options = File::options();
        options.write(true).create(true).truncate(false).share_mode(0);
        match options.attributes(FILE_ATTRIBUTE_HIDDEN).custom_flags(FILE_FLAG_DELETE_ON_CLOSE).open(path) {
            Ok(file) => Ok(Self { _file: file }),
            Err(cause) if is_in_use(&cause) => Err(ErrorKind::WouldBlock.into()),
            Err(cause) => Err(with_true_kind(cause)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_call_is_made_again_while_the_file_is_in_use_and_only_then() {
        for (code, expected) in
            [(ERROR_SHARING_VIOLATION, 2), (ERROR_LOCK_VIOLATION, 2), (ERROR_ACCESS_DENIED, 2), (112, 1)]
        {
            let mut calls = 0;
            let result = patiently(|| {
                calls += 1;
                if calls == 1 { Err(io::Error::from_raw_os_error(code)) } else { Ok(()) }
            });
            assert_eq!((calls, result.is_ok()), (expected, expected == 2), "error {code}");
        }
    }

    #[test]
    fn a_server_that_is_down_is_no_missing_file() {
        let kind_of = |code| patiently(|| Err::<(), _>(io::Error::from_raw_os_error(code))).unwrap_err().kind();
        assert_eq!([ERROR_BAD_NETPATH, ERROR_BAD_NET_NAME, ERROR_INVALID_DRIVE].map(kind_of), [ErrorKind::Other; 3]);
        assert_eq!([2, 3].map(kind_of), [ErrorKind::NotFound; 2]);
    }
}
