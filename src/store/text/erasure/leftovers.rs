//! Removing files unread, with the copies that were kept aside and the drafts that a crash left.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use memchr::memmem;

use crate::record::Nickname;
use crate::store::StoreError;
use crate::store::disk::{self, LockedFile};
use crate::store::text::folder::DataFolder;

/// Removes some files, even from a newer version, and the damaged ones that once had their names.
pub(super) fn remove_with_copies(files: impl IntoIterator<Item = PathBuf>) -> Result<(), StoreError> {
    let bare = |file: &Path| file.with_file_name(file.file_prefix().unwrap_or_default());
    let due: BTreeSet<_> = files.into_iter().map(|file| bare(&file)).collect();
    let folders: BTreeSet<_> = due.iter().map(|file| disk::folder_of(file)).collect();
    folders.into_iter().try_for_each(|folder| remove_where(folder, |file| Ok(due.contains(&bare(file)))))
}

pub(super) fn remove_folder(folder: &Path) -> Result<(), StoreError> {
    remove_where(folder, |_| Ok(true))?;
    _ = std::fs::remove_dir(folder);
    Ok(())
}

/// Removes the files that were kept aside or left half written, if they have one of these names in them.
pub(super) fn remove_those_naming(data: &DataFolder, names: &[Nickname]) -> Result<(), StoreError> {
    let is_telling = |file: &Path| {
        let bytes = if disk::is_leftover(file) { disk::read_whole(file)? } else { return Ok(false) };
        let is_database = file.file_prefix() == data.database().file_prefix();
        // A row's fields follow each other with nothing between them.
        let has = |name: &Nickname| memmem::find(&bytes, name.as_str().as_bytes()).is_some();
        Ok(names_any(&bytes, names) || (is_database && names.iter().any(has)))
    };
    [data.root(), &data.players(), &data.games(), &data.root().join("class")]
        .into_iter()
        .try_for_each(|folder| remove_where(folder, is_telling))
}

/// Whether a damaged text has one of the names, and not just as a part of a longer word.
pub(super) fn names_any<'a>(bytes: &[u8], names: impl IntoIterator<Item = &'a Nickname>) -> bool {
    let text = String::from_utf8_lossy(bytes);
    let has_word = |word: &str| {
        text.match_indices(word).any(|(start, _)| {
            let (before, after) = (&text[..start], &text[start + word.len()..]);
            !before.ends_with(char::is_alphanumeric) && !after.starts_with(char::is_alphanumeric)
        })
    };
    let quoted = |name: &Nickname| name.as_str().replace('\\', "\\\\").replace('"', "\\\"");
    names.into_iter().any(|name| has_word(name.as_str()) || has_word(&quoted(name)))
}

fn remove_where(folder: &Path, is_due: impl Fn(&Path) -> Result<bool, StoreError>) -> Result<(), StoreError> {
    for file in disk::list_all(folder)? {
        if !file.is_dir() && is_due(&file)? {
            LockedFile::take(&file)?.remove()?;
        }
    }
    Ok(())
}
