use std::io;
use std::path::{Path, PathBuf};

use crate::class::ClassError;
use crate::format::EditError;
use crate::record::Nickname;
use crate::words::{Language, Tell, say};

const MOST_MIB: usize = crate::format::MOST_BYTES >> 20;

/// Why something could not be read or kept. As text it names the file and the cause.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.tell(Language::English))]
pub struct StoreError {
    pub(super) file: PathBuf,
    pub(super) problem: Problem,
    /// The attempt is in the history, and only its mark is missing.
    pub(super) only_the_mark: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Problem {
    Missing,
    Folder,
    NotAFile,
    TooLarge,
    Unreadable(String),
    NotAllowed,
    ReadOnlyGames,
    DiskFull,
    Unwritable(String),
    Busy,
    /// Another program has it open, which only Windows minds.
    InUse,
    ReservedName,
    Newer,
    /// A saved game lacks one of its pages.
    PageMissing,
    NameTaken(Nickname),
    Format(EditError),
    Class(ClassProblem),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum ClassProblem {
    Refused(ClassError),
    NotTeachers,
    /// This and the rest are the class folder's.
    OutOfReach,
    NoneThere,
    Emptied,
    AnotherClass,
    Unusable,
    TooMuch,
}

impl ClassProblem {
    fn tell(&self, file: String, language: Language) -> String {
        match self {
            Self::Refused(cause) => cause.tell(language),
            Self::NotTeachers => say!(language, "classroom-not-teachers"),
            Self::OutOfReach => say!(language, "classroom-out-of-reach", file = file),
            Self::NoneThere => say!(language, "classroom-none-there", file = file),
            Self::Emptied => say!(language, "classroom-emptied", file = file),
            Self::AnotherClass => say!(language, "classroom-another-class", file = file),
            Self::Unusable => say!(language, "classroom-unusable", file = file),
            Self::TooMuch => say!(language, "classroom-too-much", file = file),
        }
    }
}

impl Problem {
    pub(super) fn at(self, file: &Path) -> StoreError {
        StoreError { file: file.to_owned(), problem: self, only_the_mark: false }
    }
}

impl StoreError {
    pub(crate) fn reading(file: &Path, cause: &io::Error) -> Self {
        match cause.kind() {
            io::ErrorKind::NotFound => Problem::Missing,
            io::ErrorKind::IsADirectory => Problem::Folder,
            io::ErrorKind::FileTooLarge => Problem::TooLarge,
            io::ErrorKind::ResourceBusy => Problem::InUse,
            _ => Problem::Unreadable(cause.to_string()),
        }
        .at(file)
    }

    pub(super) fn writing(file: &Path, cause: &io::Error) -> Self {
        match cause.kind() {
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => Problem::NotAllowed,
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Problem::DiskFull,
            io::ErrorKind::IsADirectory => Problem::Folder,
            io::ErrorKind::WouldBlock => Problem::Busy,
            io::ErrorKind::ResourceBusy => Problem::InUse,
            _ => Problem::Unwritable(cause.to_string()),
        }
        .at(file)
    }

    pub(super) fn of_the_mark(self) -> Self {
        Self { only_the_mark: true, ..self }
    }

    /// Whether all is kept but a mark, which the store will write once its games file can take it.
    pub(crate) fn leaves_a_mark_owed(&self) -> bool {
        use Problem::{Format, Missing, ReadOnlyGames};
        // An editor that is saving the file leaves it empty for a moment.
        let may_pass = matches!(self.problem, Missing | ReadOnlyGames | Format(EditError::Unreadable(_)));
        self.only_the_mark && (may_pass || self.is_worth_retrying())
    }

    /// The games file that may not be written, if that is the trouble.
    /// [`GameStore::copy_library`](super::GameStore::copy_library) makes one that may.
    pub fn read_only_file(&self) -> Option<&Path> {
        (self.problem == Problem::ReadOnlyGames).then_some(&self.file)
    }

    /// Whether the same call may work later: once the disk has room, say, or another window has finished.
    pub fn is_worth_retrying(&self) -> bool {
        use Problem::{Busy, DiskFull, InUse, NotAllowed, Unreadable, Unwritable};
        matches!(self.problem, Unreadable(_) | NotAllowed | DiskFull | Unwritable(_) | Busy | InUse)
    }
}

impl Tell for StoreError {
    fn tell(&self, language: Language) -> String {
        let file = self.file.display().to_string();
        let reason = match &self.problem {
            Problem::Missing => say!(language, "store-missing", file = file),
            Problem::Folder => say!(language, "store-folder", file = file),
            Problem::NotAFile => say!(language, "store-not-a-file", file = file, most = MOST_MIB),
            Problem::TooLarge => say!(language, "store-too-large", file = file, most = MOST_MIB),
            Problem::Unreadable(cause) => say!(language, "store-unreadable", file = file, cause = cause.as_str()),
            Problem::NotAllowed => say!(language, "store-not-allowed", file = file),
            Problem::ReadOnlyGames => say!(language, "store-read-only-games", file = file),
            Problem::DiskFull => say!(language, "store-disk-full", file = file),
            Problem::Unwritable(cause) => say!(language, "store-unwritable", file = file, cause = cause.as_str()),
            Problem::Busy => say!(language, "store-busy", file = file),
            Problem::InUse => say!(language, "store-in-use", file = file),
            Problem::ReservedName => say!(language, "store-reserved-name", file = file),
            Problem::Newer => say!(language, "store-newer", file = file),
            Problem::PageMissing => say!(language, "store-page-missing", file = file),
            Problem::NameTaken(name) => say!(language, "store-name-taken", name = name.as_str()),
            Problem::Class(problem) => problem.tell(file, language),
            Problem::Format(cause) => say!(language, "store-format", file = file, reason = cause.tell(language)),
        };
        if self.leaves_a_mark_owed() {
            say!(language, "store-mark-owed", reason = reason)
        } else if self.only_the_mark {
            say!(language, "store-only-the-mark", reason = reason)
        } else {
            reason
        }
    }
}
