use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use uuid::Uuid;

use super::lock::FolderLock;
use super::{call, first_free, folder_of, read_if_there, resolve, system};
use crate::store::StoreError;
use crate::store::error::Problem;

const DRAFT_PREFIX: &str = ".sudoku-steps-draft-";
const ASIDE: &str = "damaged-";

/// A file that no other window changes while this lives, so that it can be read afresh, edited and replaced.
///
/// The lock is on the folder, since a replacement puts another file in this one's place. A thread holds one at a time.
pub(in crate::store) struct LockedFile {
    /// As the user knows it.
    named: PathBuf,
    real: PathBuf,
    _lock: FolderLock,
}

impl LockedFile {
    pub(in crate::store) fn take(path: &Path) -> Result<Self, StoreError> {
        if system::is_reserved(path) {
            return Err(Problem::ReservedName.at(path));
        }
        let real = resolve(path);
        let lock = FolderLock::take(folder_of(&real)).map_err(|cause| StoreError::writing(path, &cause))?;
        Ok(Self { named: path.to_owned(), real, _lock: lock })
    }

    pub(in crate::store) fn path(&self) -> &Path {
        &self.named
    }

    pub(in crate::store) fn read(&self) -> Result<Option<Vec<u8>>, StoreError> {
        read_if_there(&self.named)
    }

    /// The one way in which a file is replaced: a draft beside it is written, synced and renamed over it.
    pub(in crate::store) fn replace(&self, bytes: &[u8]) -> Result<(), StoreError> {
        self.change(|| {
            let old = writable(&self.real)?;
            self.sweep_drafts();
            let draft = self.real.with_file_name(format!("{DRAFT_PREFIX}{}", Uuid::new_v4().simple()));
            let replaced = write_new(&draft, bytes, old.as_ref()).and_then(|()| call::rename(&draft, &self.real));
            replaced.inspect_err(|_| _ = call::remove(&draft))
        })
    }

    /// Adds to the end of the file, or, short of a crash, leaves it as it was.
    pub(in crate::store) fn append(&self, bytes: &[u8]) -> Result<(), StoreError> {
        self.change(|| {
            let file = call::open(&self.real, File::options().append(true).create(true))?;
            let length = file.metadata()?.len();
            // Windows does not let a handle that appends cut the file.
            let take_back = || call::open(&self.real, File::options().write(true))?.set_len(length);
            call::write(&file, bytes).and_then(|()| call::sync(&file)).inspect_err(|_| _ = take_back())
        })
    }

    /// For a repeated call that finds its change made: the first may have failed just before the change was durable.
    pub(in crate::store) fn sync(&self) -> Result<(), StoreError> {
        self.change(|| File::options().write(true).open(&self.real).map_or(Ok(()), |file| call::sync(&file)))
    }

    pub(in crate::store) fn remove(&self) -> Result<(), StoreError> {
        self.change(|| call::remove(&self.real))
    }

    pub(in crate::store) fn move_to(&self, target: &Path) -> Result<(), StoreError> {
        self.change(|| call::rename(&self.real, target).and_then(|()| call::sync_folder(folder_of(target))))
    }

    /// Gives a damaged file a name that nothing reads or writes, and returns that.
    pub(in crate::store) fn set_aside(&self) -> Result<PathBuf, StoreError> {
        let aside = first_free(|number| self.real.with_added_extension(format!("{ASIDE}{number}")))?;
        self.move_to(&aside)?;
        // On Windows the real path begins with `\\?\`, which is not for the player's eyes.
        let plain = self.named.with_file_name(aside.file_name().unwrap_or_default());
        Ok(if resolve(&plain) == aside { plain } else { aside })
    }

    fn change(&self, work: impl FnOnce() -> io::Result<()>) -> Result<(), StoreError> {
        let durable = work().and_then(|()| call::sync_folder(folder_of(&self.real)));
        durable.map_err(|cause| StoreError::writing(&self.named, &cause))
    }

    /// Any draft here was left by a process that died, since a living one would hold the lock.
    fn sweep_drafts(&self) {
        for entry in fs::read_dir(folder_of(&self.real)).into_iter().flatten().flatten() {
            if entry.file_name().as_encoded_bytes().starts_with(DRAFT_PREFIX.as_bytes()) {
                _ = fs::remove_file(entry.path());
            }
        }
    }
}

/// Whether it is a file that was kept aside, or a draft.
pub(in crate::store) fn is_leftover(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with(DRAFT_PREFIX) || name.contains(&format!(".{ASIDE}"))
}

/// Whether the file, or the folder that must take its draft, may not be written.
pub(in crate::store) fn is_read_only(path: &Path) -> bool {
    let real = resolve(path);
    let probe = writable(&real).and_then(|_| tempfile::tempfile_in(folder_of(&real)));
    probe.is_err_and(|cause| matches!(cause.kind(), ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem))
}

/// A rename would replace a read-only file without complaint, so it is asked first.
fn writable(path: &Path) -> io::Result<Option<Metadata>> {
    match system::open(path, File::options().write(true)).and_then(|file| file.metadata()) {
        // An administrator may open anything.
        Ok(found) if found.permissions().readonly() => Err(ErrorKind::PermissionDenied.into()),
        Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(None),
        found => found.map(Some),
    }
}

fn write_new(path: &Path, bytes: &[u8], like: Option<&Metadata>) -> io::Result<()> {
    let file = call::open(path, File::options().write(true).create_new(true))?;
    if let Some(like) = like {
        // Only an administrator may give a file away, and some drives know neither owners nor modes.
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            _ = fchown(&file, Some(like.uid()), Some(like.gid())).or_else(|_| fchown(&file, None, Some(like.gid())));
        }
        _ = file.set_permissions(like.permissions());
    }
    call::write(&file, bytes)?;
    call::sync(&file)
}
