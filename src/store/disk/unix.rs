//! What the store must do its own way on Linux and macOS.

use std::fs::{self, File, OpenOptions, Permissions};
use std::io::{self, ErrorKind};
use std::os::unix::fs::{MetadataExt, OpenOptionsExt, PermissionsExt};
use std::path::{Path, PathBuf};

pub(in crate::store) fn open(path: &Path, options: &OpenOptions) -> io::Result<File> {
    options.open(path)
}

pub(in crate::store) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)
}

pub(in crate::store) fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
}

/// No other program can keep a file from us here, and "not found" means just that.
pub(in crate::store) fn patiently<T>(mut call: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    call()
}

pub(super) fn sync(file: &File) -> io::Result<()> {
    or_plain_sync(file.sync_all(), file)
}

/// On macOS `sync_all` is `F_FULLFSYNC` and nothing else. SMB shares refuse that, but take `fsync`.
fn or_plain_sync(full: io::Result<()>, file: &File) -> io::Result<()> {
    full.or_else(|cause| if is_unsupported(&cause) { Ok(rustix::fs::fsync(file)?) } else { Err(cause) })
}

fn is_unsupported(cause: &io::Error) -> bool {
    let refusals = [libc::ENOTSUP, libc::EOPNOTSUPP, libc::ENOSYS, libc::ENOTTY, libc::EINVAL];
    cause.raw_os_error().is_some_and(|code| refusals.contains(&code))
}

pub(super) fn sync_folder(folder: &Path) -> io::Result<()> {
    sync(&File::open(folder)?).or_else(|cause| if is_unsupported(&cause) { Ok(()) } else { Err(cause) })
}

pub(super) fn is_stream(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir())
}

pub(super) fn is_reserved(_: &Path) -> bool {
    false
}

pub(super) fn as_spelt_on_disk(path: PathBuf) -> PathBuf {
    path
}

/// A file that is there only while someone holds it, or has died holding it.
#[derive(Debug)]
pub(super) struct LockFile {
    path: PathBuf,
    file: File,
}

impl LockFile {
    pub(super) fn try_take(path: &Path) -> io::Result<Self> {
        let file = open_for_everyone(path)?;
        match file.try_lock().map_err(io::Error::from) {
            Err(cause) if cause.kind() != ErrorKind::WouldBlock => return fs::remove_file(path).and(Err(cause)),
            locked => locked?,
        }
        // The last holder may have removed the file since it was opened.
        let held = file.metadata()?.ino();
        match fs::symlink_metadata(path).is_ok_and(|named| named.ino() == held) {
            true => Ok(Self { path: path.to_owned(), file }),
            false => Err(ErrorKind::WouldBlock.into()),
        }
    }
}

impl Drop for LockFile {
    fn drop(&mut self) {
        _ = fs::remove_file(&self.path);
        _ = self.file.unlock();
    }
}

/// NFS locks only a file that is open for writing, so every user must be allowed that.
fn open_for_everyone(path: &Path) -> io::Result<File> {
    match File::create_new(path) {
        Err(cause) if cause.kind() == ErrorKind::AlreadyExists => {
            let opened = File::options().write(true).custom_flags(libc::O_NOFOLLOW | libc::O_NONBLOCK).open(path);
            opened
                .map_err(|cause| if cause.kind() == ErrorKind::NotFound { ErrorKind::WouldBlock.into() } else { cause })
        }
        made => made.inspect(|file| _ = file.set_permissions(Permissions::from_mode(0o666))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refused_full_sync_falls_back_and_a_failed_one_does_not() {
        let failing_with = |code, file: &File| or_plain_sync(Err(io::Error::from_raw_os_error(code)), file);
        let file = tempfile::tempfile().unwrap();
        for refusal in [libc::ENOTSUP, libc::ENOTTY, libc::EINVAL] {
            failing_with(refusal, &file).unwrap();
        }
        assert_eq!(failing_with(libc::EIO, &file).unwrap_err().raw_os_error(), Some(libc::EIO));
        let pipe = File::from(std::os::fd::OwnedFd::from(io::pipe().unwrap().1));
        assert!(failing_with(libc::ENOTSUP, &pipe).is_err(), "the plain sync is really made");
    }

    #[test]
    fn every_user_may_open_a_lock_file() {
        let folder = tempfile::tempdir().unwrap();
        let held = LockFile::try_take(&folder.path().join("lock")).unwrap();
        assert_eq!(fs::metadata(&held.path).unwrap().mode() & 0o777, 0o666);
    }
}
