//! Writing that is not an edit of a stored file.

use std::fs;
use std::io::Write;
use std::path::Path;

use super::locked_file::LockedFile;
use super::{call, system};
use crate::store::StoreError;

/// Writes an export or a worksheet, replacing any file of that name all at once.
pub(crate) fn write_file(path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
    // A pipe or a device takes the bytes, and must not be replaced by a file.
    if system::is_stream(path) {
        let written = fs::File::options().write(true).open(path).and_then(|mut stream| stream.write_all(bytes));
        return written.map_err(|cause| StoreError::writing(path, &cause));
    }
    LockedFile::take(path)?.replace(bytes)
}

pub(in crate::store) fn make_folder(folder: &Path) -> Result<(), StoreError> {
    call::make_folder(folder).map_err(|cause| StoreError::writing(folder, &cause))
}
