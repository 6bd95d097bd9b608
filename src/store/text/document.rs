//! JSON that carries a version, and files that hold one such value.

use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::store::StoreError;
use crate::store::disk::{self, LockedFile};
use crate::store::error::Problem;
use crate::store::warning::{Trouble, Warnings};

pub(in crate::store) const EXTENSION: &str = "json";

/// A kind of stored value. Each kind counts its own versions, so that a change to one locks no build out of the others.
pub(in crate::store) trait Document: Serialize + DeserializeOwned {
    /// The highest version of this kind that can be read, as can every lower one.
    const NEWEST: u64 = 1;

    /// The lowest version that holds this value: one whose readers neither misread it nor drop a part of it.
    fn version(&self) -> u64 {
        1
    }
}

#[derive(Serialize, Deserialize)]
struct Version {
    version: u64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::store) enum Illegible {
    Damaged,
    Newer,
}

/// One line, ended.
pub(in crate::store) fn encode(body: &impl Document, file: &Path) -> Result<Vec<u8>, StoreError> {
    #[derive(Serialize)]
    struct Versioned<T> {
        version: u64,
        #[serde(flatten)]
        body: T,
    }
    let mut line = serde_json::to_vec(&Versioned { version: body.version(), body })
        .map_err(|cause| StoreError::writing(file, &cause.into()))?;
    line.push(b'\n');
    Ok(line)
}

pub(in crate::store) fn decode<T: Document>(bytes: &[u8]) -> Result<T, Illegible> {
    let bytes = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes);
    match serde_json::from_slice(bytes) {
        Ok(Version { version }) if version > T::NEWEST => Err(Illegible::Newer),
        Ok(_) => serde_json::from_slice(bytes).map_err(|_| Illegible::Damaged),
        Err(_) => Err(Illegible::Damaged),
    }
}

/// What the file holds. There is nothing if it is missing, or damaged and now kept aside, or from a newer version.
pub(super) fn read<T: Document>(path: &Path, warnings: &mut Warnings) -> Result<Option<T>, StoreError> {
    match disk::read_if_there(path)?.as_deref().map(decode).transpose() {
        Ok(body) => Ok(body),
        Err(_) => match LockedFile::take(path).and_then(|file| read_locked(&file, warnings)) {
            Err(error) if matches!(error.problem, Problem::Unreadable(_) | Problem::InUse) => Err(error),
            second_look => Ok(warnings.pass_over(second_look).flatten()),
        },
    }
}

/// What the folder's files hold. One that cannot be read does not hide the others.
pub(super) fn read_all<T: Document>(folder: &Path, warnings: &mut Warnings) -> Result<Vec<T>, StoreError> {
    let read_one = |path: &Path| {
        let body = read(path, warnings);
        warnings.pass_over(body).flatten()
    };
    Ok(disk::list(folder, EXTENSION)?.iter().map(AsRef::as_ref).filter_map(read_one).collect())
}

/// Like [`read`], for a caller that goes on to change the file: one from a newer version is an error.
pub(in crate::store) fn read_locked<T: Document>(
    file: &LockedFile,
    warnings: &mut Warnings,
) -> Result<Option<T>, StoreError> {
    match file.read()?.as_deref().map(decode).transpose() {
        Ok(body) => Ok(body),
        Err(Illegible::Newer) => Err(Problem::Newer.at(file.path())),
        Err(Illegible::Damaged) => {
            warnings.add(Trouble::KeptAside { file: file.path().to_owned(), aside: file.set_aside()? });
            Ok(None)
        }
    }
}

pub(super) fn update<T: Document>(
    path: &Path,
    warnings: &mut Warnings,
    edit: impl FnOnce(Option<T>) -> T,
) -> Result<(), StoreError> {
    disk::make_folder(disk::folder_of(path))?;
    let file = LockedFile::take(path)?;
    file.replace(&encode(&edit(read_locked(&file, warnings)?), path)?)
}

/// Moves the file, if there is one.
pub(super) fn move_if_there(from: &Path, to: &Path) -> Result<(), StoreError> {
    if from != to && disk::exists(from)? { LockedFile::take(from)?.move_to(to) } else { Ok(()) }
}

/// Removes the file if it holds something that is `spent`. One from a newer version stays.
pub(super) fn remove_if<T: Document>(
    path: &Path,
    warnings: &mut Warnings,
    spent: impl FnOnce(T) -> bool,
) -> Result<(), StoreError> {
    if read(path, warnings)?.is_some_and(spent) { LockedFile::take(path)?.remove() } else { Ok(()) }
}
