//! Names of files, worked out without changing the disk.

use std::fs;
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

use super::system;

/// A file name that stands for any text, is valid on every system, and is the same in every version.
pub(in crate::store) fn key(text: impl AsRef<[u8]>) -> String {
    Sha256::digest(text)[..10].iter().map(|byte| format!("{byte:02x}")).collect()
}

pub(in crate::store) fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

/// The one name of a file however it was reached. The file need not exist, even at the end of a link.
pub(in crate::store) fn resolve(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let follow = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    let end = std::iter::successors(Some(absolute(path)), follow).take(MOST_LINKS).last().unwrap_or_default();
    match (fs::canonicalize(folder_of(&end)), end.file_name()) {
        (Ok(folder), Some(name)) => system::as_spelt_on_disk(folder.join(name)),
        _ => end,
    }
}

pub(in crate::store) fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}
