//! Reading files within a limit, and changing them so that a crash leaves each wholly old or wholly new.

#[cfg(test)]
pub(super) mod fault;
mod held;
mod lock;
mod read;
mod step;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

pub(super) use held::{Held, is_read_only};
pub(super) use lock::Lock;
pub(super) use read::{MOST_MIB, exists, list, open_if_there, read_if_there};
pub(crate) use read::{read_file, read_stream};
use sha2::{Digest, Sha256};
pub(super) use step::Reader;

use super::StoreError;

/// Writes an export or a worksheet, replacing any file of that name all at once.
pub(crate) fn write_file(path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
    // A pipe or a device takes the bytes, and must not be replaced by a file.
    if fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir()) {
        let written = fs::File::options().write(true).open(path).and_then(|mut stream| stream.write_all(bytes));
        return written.map_err(|cause| StoreError::writing(path, &cause));
    }
    Held::take(path)?.replace(bytes)
}

pub(super) fn make_folder(folder: &Path) -> Result<(), StoreError> {
    step::make_folder(folder).map_err(|cause| StoreError::writing(folder, &cause))
}

/// The first of some paths, numbered from 1, at which there is no file.
pub(super) fn first_free(numbered: impl Fn(u64) -> PathBuf) -> Result<PathBuf, StoreError> {
    let mut number = 1;
    while exists(&numbered(number))? {
        number += 1;
    }
    Ok(numbered(number))
}

/// A file name that stands for any text, is valid on every system, and is the same in every version.
pub(super) fn key(text: impl AsRef<[u8]>) -> String {
    Sha256::digest(text)[..10].iter().map(|byte| format!("{byte:02x}")).collect()
}

pub(super) fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

/// The one name of a file however it was reached. The file need not exist, even at the end of a link.
pub(super) fn resolve(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let follow = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    let end = std::iter::successors(Some(absolute(path)), follow).take(MOST_LINKS).last().unwrap_or_default();
    match (fs::canonicalize(folder_of(&end)), end.file_name()) {
        (Ok(folder), Some(name)) => folder.join(name),
        _ => end,
    }
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}
