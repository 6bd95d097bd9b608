//! Every call that reads or changes the disk, so that a test can make each fail in turn.

use std::fs::{self, File, Metadata, OpenOptions};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

#[cfg(test)]
use super::fault::before;
use super::{folder_of, system};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::store) enum DiskCall {
    Look,
    List,
    OpenToRead,
    Read,
    MakeFolder,
    Open,
    Write,
    Sync,
    Rename,
    Remove,
    SyncFolder,
}

#[cfg(not(test))]
fn before(_: DiskCall) -> io::Result<()> {
    Ok(())
}

pub(super) fn look(path: &Path) -> io::Result<Metadata> {
    before(DiskCall::Look)?;
    system::patiently(|| fs::metadata(path))
}

pub(super) fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    before(DiskCall::List)?;
    system::patiently(|| fs::read_dir(folder))?.map(|entry| Ok(entry?.path())).collect()
}

/// An open file, each reading of which is a call.
pub(in crate::store) struct Reader(File);

pub(super) fn open_to_read(path: &Path) -> io::Result<Reader> {
    before(DiskCall::OpenToRead)?;
    system::open(path, File::options().read(true)).map(Reader)
}

impl Reader {
    pub(in crate::store) fn length(&self) -> io::Result<u64> {
        before(DiskCall::Look)?;
        Ok(self.0.metadata()?.len())
    }
}

impl Read for Reader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        before(DiskCall::Read)?;
        system::patiently(|| self.0.read(buffer))
    }
}

impl Seek for Reader {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.0.seek(to)
    }
}

pub(super) fn make_folder(folder: &Path) -> io::Result<()> {
    let missing: Vec<&Path> = folder.ancestors().take_while(|folder| !folder.is_dir()).collect();
    for folder in missing.into_iter().rev() {
        before(DiskCall::MakeFolder)?;
        fs::create_dir_all(folder)?;
        sync_folder(folder_of(folder))?;
    }
    Ok(())
}

pub(super) fn open(path: &Path, options: &OpenOptions) -> io::Result<File> {
    before(DiskCall::Open)?;
    system::open(path, options)
}

pub(super) fn write(mut file: &File, bytes: &[u8]) -> io::Result<()> {
    // A disk that fills up takes a part of the bytes.
    #[cfg(test)]
    before(DiskCall::Write).or_else(|fault| file.write_all(&bytes[..bytes.len() / 2]).and(Err(fault)))?;
    #[cfg(not(test))]
    before(DiskCall::Write)?;
    file.write_all(bytes)
}

pub(super) fn sync(file: &File) -> io::Result<()> {
    before(DiskCall::Sync)?;
    system::sync(file)
}

pub(super) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    before(DiskCall::Rename)?;
    system::rename(from, to)
}

pub(super) fn remove(path: &Path) -> io::Result<()> {
    before(DiskCall::Remove)?;
    system::remove(path).or_else(|cause| if cause.kind() == ErrorKind::NotFound { Ok(()) } else { Err(cause) })
}

/// Makes a change of names durable, where the system has a way to.
pub(super) fn sync_folder(folder: &Path) -> io::Result<()> {
    use ErrorKind::{InvalidInput, PermissionDenied, ReadOnlyFilesystem, Unsupported};
    before(DiskCall::SyncFolder)?;
    system::sync_folder(folder).or_else(|cause| match cause.kind() {
        InvalidInput | PermissionDenied | ReadOnlyFilesystem | Unsupported => Ok(()),
        _ => Err(cause),
    })
}
