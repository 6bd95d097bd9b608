//! The class folder's files. Nothing there is locked, and only plain files are opened: no link, pipe or device.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use uuid::Uuid;

use crate::class::ComputerId;
use crate::store::StoreError;
use crate::store::disk::system;
use crate::store::error::{ClassProblem, Problem};

pub(super) const CLASS: &str = "class";
const LARGEST_DOCUMENT: u64 = 32 << 20;
const LARGEST_LOG: u64 = 256 << 20;
/// Three for each of a thousand computers.
const MOST_FILES: usize = 3000;

#[derive(Debug, Clone)]
pub(super) struct ClassFolder(pub(super) PathBuf);

/// A plain file that is there.
#[derive(Debug)]
pub(super) struct Found {
    pub(super) path: PathBuf,
    pub(super) name: String,
    pub(super) length: u64,
    /// Changes whenever the file does.
    pub(super) stamp: String,
}

impl ClassFolder {
    pub(super) fn class(&self) -> PathBuf {
        self.0.join(CLASS).with_extension("json")
    }

    pub(super) fn computers(&self) -> PathBuf {
        self.0.join("computers")
    }

    pub(super) fn log(&self, computer: ComputerId) -> PathBuf {
        self.computers().join(format!("{computer}.jsonl"))
    }

    pub(super) fn desk(&self, computer: ComputerId) -> PathBuf {
        self.computers().join(format!("{computer}.json"))
    }

    /// Tells whether there is a folder for the computers yet.
    pub(super) fn reach(&self) -> Result<bool, StoreError> {
        if !self.0.is_dir() {
            return Err(Problem::Class(ClassProblem::OutOfReach).at(&self.0));
        }
        match look(&self.computers())? {
            Some(found) if !found.is_dir() => Err(Problem::Class(ClassProblem::Unusable).at(&self.computers())),
            found => Ok(found.is_some()),
        }
    }

    /// The class folder itself is never made: it may be a drive that is not mounted.
    pub(super) fn make_computers(&self) -> Result<(), StoreError> {
        match fs::create_dir(self.computers()) {
            Err(cause) if cause.kind() != ErrorKind::AlreadyExists => {
                Err(StoreError::writing(&self.computers(), &cause))
            }
            _ => Ok(()),
        }
    }
}

fn look(path: &Path) -> Result<Option<Metadata>, StoreError> {
    match system::patiently(|| fs::symlink_metadata(path)) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(None),
        found => found.map(Some).map_err(|cause| StoreError::reading(path, &cause)),
    }
}

/// The plain files in a folder, in the order of their names.
pub(super) fn list(folder: &Path) -> Result<Vec<Found>, StoreError> {
    let entries = match system::patiently(|| fs::read_dir(folder)) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries.map_err(|cause| StoreError::reading(folder, &cause))?,
    };
    let paths: io::Result<Vec<_>> = entries.take(MOST_FILES + 1).map(|entry| Ok(entry?.path())).collect();
    let mut paths = paths.map_err(|cause| StoreError::reading(folder, &cause))?;
    if paths.len() > MOST_FILES {
        return Err(Problem::Class(ClassProblem::TooMuch).at(folder));
    }
    paths.sort();
    paths.iter().filter_map(|path| Found::at(path).transpose()).collect()
}

impl Found {
    pub(super) fn at(path: &Path) -> Result<Option<Self>, StoreError> {
        Ok(look(path)?.filter(Metadata::is_file).map(|found| Self {
            path: path.to_owned(),
            name: path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            length: found.len(),
            stamp: format!("{} {:?}", found.len(), found.modified().ok()),
        }))
    }

    /// The computer whose id its name begins with. A sync tool's conflict copies keep that part of the name.
    pub(super) fn computer(&self) -> Option<ComputerId> {
        Uuid::try_parse(self.name.get(..uuid::fmt::Hyphenated::LENGTH)?).ok().map(ComputerId::from)
    }

    pub(super) fn is_log(&self) -> bool {
        self.computer().is_some() && self.name.contains(".jsonl")
    }

    pub(super) fn read_log<T>(&self, read: impl FnOnce(&mut File) -> io::Result<T>) -> Result<T, StoreError> {
        self.read_within(LARGEST_LOG, read)
    }

    pub(super) fn read(&self) -> Result<Vec<u8>, StoreError> {
        self.read_within(LARGEST_DOCUMENT, |file| {
            let mut bytes = Vec::new();
            file.take(LARGEST_DOCUMENT).read_to_end(&mut bytes).map(|_| bytes)
        })
    }

    fn read_within<T>(&self, most: u64, read: impl FnOnce(&mut File) -> io::Result<T>) -> Result<T, StoreError> {
        if self.length > most {
            return Err(Problem::Class(ClassProblem::TooMuch).at(&self.path));
        }
        let file = open_plain(&self.path, File::options().read(true));
        file.and_then(|mut file| read(&mut file)).map_err(|cause| StoreError::reading(&self.path, &cause))
    }

    pub(super) fn append(&self, bytes: &[u8]) -> Result<(), StoreError> {
        let written = open_plain(&self.path, File::options().append(true)).and_then(|mut file| file.write_all(bytes));
        written.map_err(|cause| StoreError::writing(&self.path, &cause))
    }

    pub(super) fn remove(&self) -> Result<(), StoreError> {
        match system::remove(&self.path) {
            Err(cause) if cause.kind() != ErrorKind::NotFound => Err(StoreError::writing(&self.path, &cause)),
            _ => Ok(()),
        }
    }
}

/// Something else may have taken the file's place since it was looked at.
fn open_plain(path: &Path, options: &mut fs::OpenOptions) -> io::Result<File> {
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::custom_flags(options, libc::O_NOFOLLOW | libc::O_NONBLOCK);
    let file = system::open(path, options)?;
    if file.metadata()?.is_file() { Ok(file) } else { Err(ErrorKind::InvalidInput.into()) }
}

/// How the name of each of a computer's drafts begins.
pub(super) fn draft_prefix(computer: ComputerId) -> String {
    format!(".draft-{computer}-")
}

/// Puts a whole file in the place of whatever has its name. It is not synced, since it can always be written again.
pub(super) fn replace(path: &Path, bytes: &[u8], writer: ComputerId) -> Result<(), StoreError> {
    let draft = path.with_file_name(format!("{}{}.tmp", draft_prefix(writer), Uuid::new_v4().simple()));
    let written = File::create_new(&draft).and_then(|mut file| file.write_all(bytes));
    let replaced = written.and_then(|()| system::rename(&draft, path)).inspect_err(|_| _ = system::remove(&draft));
    replaced.map_err(|cause| StoreError::writing(path, &cause))
}
