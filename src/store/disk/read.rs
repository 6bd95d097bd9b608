use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::call::{self, Reader};
use super::lock::LOCK_FILE;
use super::system;
use crate::store::StoreError;
use crate::store::error::Problem;

const MOST_BYTES: u64 = crate::format::MOST_BYTES as u64;

/// Opens a file, a pipe or a device to be read.
pub(crate) fn open_file(path: &Path) -> io::Result<File> {
    system::open(path, File::options().read(true))
}

/// All of a file, a pipe or a device, unless there is more than the limit.
pub(crate) fn read_file(path: &Path) -> Result<Vec<u8>, StoreError> {
    read_open(&open_file(path).map_err(|cause| StoreError::reading(path, &cause))?, path)
}

/// All of a stream, unless there is more than the limit. Errors call it `name`.
pub(crate) fn read_stream(stream: impl Read, name: &Path) -> Result<Vec<u8>, StoreError> {
    read_within_limit(stream, 0).map_err(|cause| StoreError::reading(name, &cause))
}

fn read_open(file: &File, path: &Path) -> Result<Vec<u8>, StoreError> {
    let read = file.metadata().and_then(|found| read_within_limit(file, found.len()));
    read.map_err(|cause| StoreError::reading(path, &cause))
}

fn read_within_limit(mut stream: impl Read, expected: u64) -> io::Result<Vec<u8>> {
    if expected <= MOST_BYTES {
        let mut bytes = Vec::with_capacity(expected as usize);
        stream.by_ref().take(MOST_BYTES).read_to_end(&mut bytes)?;
        // Only a full buffer is followed up: a terminal would wait for a second end of input.
        if (bytes.len() as u64) < MOST_BYTES || stream.read(&mut [0])? == 0 {
            return Ok(bytes);
        }
    }
    Err(io::ErrorKind::FileTooLarge.into())
}

/// Opens an ordinary file. A pipe is refused unopened, since it could keep the store waiting for ever.
pub(in crate::store) fn open_if_there(path: &Path) -> Result<Option<Reader>, StoreError> {
    match if_there(call::look(path), path)? {
        Some(found) if found.is_dir() => Err(Problem::Folder.at(path)),
        Some(found) if !found.is_file() => Err(Problem::NotAFile.at(path)),
        Some(_) => if_there(call::open_to_read(path), path),
        None => Ok(None),
    }
}

pub(in crate::store) fn read_if_there(path: &Path) -> Result<Option<Vec<u8>>, StoreError> {
    let read = |file: Reader| file.length().and_then(|length| read_within_limit(file, length));
    open_if_there(path)?.map(read).transpose().map_err(|cause| StoreError::reading(path, &cause))
}

/// For the data folder's own files that grow without a limit. A missing one is empty.
pub(in crate::store) fn read_whole(path: &Path) -> Result<Vec<u8>, StoreError> {
    let mut bytes = Vec::new();
    if let Some(mut file) = open_if_there(path)? {
        file.read_to_end(&mut bytes).map_err(|cause| StoreError::reading(path, &cause))?;
    }
    Ok(bytes)
}

/// Unlike `Path::exists`, this does not take a failure for a no.
pub(in crate::store) fn exists(path: &Path) -> Result<bool, StoreError> {
    Ok(if_there(call::look(path), path)?.is_some())
}

/// The first of some paths, numbered from 1, at which there is no file.
pub(in crate::store) fn first_free(numbered: impl Fn(u64) -> PathBuf) -> Result<PathBuf, StoreError> {
    let mut number = 1;
    while exists(&numbered(number))? {
        number += 1;
    }
    Ok(numbered(number))
}

pub(in crate::store) fn list_all(folder: &Path) -> Result<Vec<PathBuf>, StoreError> {
    let mut files = if_there(call::list(folder), folder)?.unwrap_or_default();
    files.retain(|file| !file.ends_with(LOCK_FILE));
    Ok(files)
}

/// The files in a folder that have this extension, in the order of their names.
pub(in crate::store) fn list(folder: &Path, extension: &str) -> Result<Vec<PathBuf>, StoreError> {
    let mut files = list_all(folder)?;
    // File managers and backups leave hidden twins such as `._name.json`.
    let is_hidden = |file: &Path| file.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    files.retain(|file| file.extension().is_some_and(|found| found == extension) && !is_hidden(file));
    files.sort();
    Ok(files)
}

/// Only "not found" means that there is nothing.
fn if_there<T>(result: io::Result<T>, path: &Path) -> Result<Option<T>, StoreError> {
    match result {
        Ok(found) => Ok(Some(found)),
        Err(cause) if cause.kind() != io::ErrorKind::NotFound => Err(StoreError::reading(path, &cause)),
        Err(_) if cfg!(windows) && leads_through_a_file(path) => {
            Err(StoreError::reading(path, &io::ErrorKind::NotADirectory.into()))
        }
        Err(_) => Ok(None),
    }
}

/// Windows calls this "not found" too.
fn leads_through_a_file(path: &Path) -> bool {
    path.ancestors().skip(1).find_map(|folder| folder.metadata().ok()).is_some_and(|found| found.is_file())
}
