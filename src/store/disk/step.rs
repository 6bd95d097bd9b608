//! Every call that changes the disk, so that a test can make each fail in turn.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

#[cfg(test)]
use super::fault::before;
use super::folder_of;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::store) enum Step {
    MakeFolder,
    Open,
    Write,
    Sync,
    Rename,
    Remove,
    SyncFolder,
}

#[cfg(not(test))]
fn before(_: Step) -> io::Result<()> {
    Ok(())
}

pub(super) fn make_folder(folder: &Path) -> io::Result<()> {
    let missing: Vec<&Path> = folder.ancestors().take_while(|folder| !folder.is_dir()).collect();
    for folder in missing.into_iter().rev() {
        before(Step::MakeFolder)?;
        fs::create_dir_all(folder)?;
        sync_folder(folder_of(folder))?;
    }
    Ok(())
}

pub(super) fn open(path: &Path, options: &OpenOptions) -> io::Result<File> {
    before(Step::Open)?;
    options.open(path)
}

pub(super) fn write(mut file: &File, bytes: &[u8]) -> io::Result<()> {
    // A disk that fills up takes a part of the bytes.
    #[cfg(test)]
    before(Step::Write).or_else(|fault| file.write_all(&bytes[..bytes.len() / 2]).and(Err(fault)))?;
    #[cfg(not(test))]
    before(Step::Write)?;
    file.write_all(bytes)
}

pub(super) fn sync(file: &File) -> io::Result<()> {
    before(Step::Sync)?;
    file.sync_all()
}

pub(super) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    before(Step::Rename)?;
    fs::rename(from, to)
}

pub(super) fn remove(path: &Path) -> io::Result<()> {
    before(Step::Remove)?;
    fs::remove_file(path).or_else(|cause| if cause.kind() == ErrorKind::NotFound { Ok(()) } else { Err(cause) })
}

/// Makes a change of names durable, where the system has a way to.
pub(super) fn sync_folder(folder: &Path) -> io::Result<()> {
    use ErrorKind::{InvalidInput, PermissionDenied, ReadOnlyFilesystem, Unsupported};
    before(Step::SyncFolder)?;
    let synced = if cfg!(unix) { File::open(folder).and_then(|folder| folder.sync_all()) } else { Ok(()) };
    synced.or_else(|cause| match cause.kind() {
        InvalidInput | PermissionDenied | ReadOnlyFilesystem | Unsupported => Ok(()),
        _ => Err(cause),
    })
}
