//! How a command ends, and its two streams.

use std::io::{self, Write};
use std::path::Path;

use crate::words::{Language, Tell, say};

pub(super) type Outcome = Result<Status, Stop>;

/// How a command that ran to its end went.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Status {
    AllWell,
    /// Some puzzle was unreadable or ill posed.
    SomeFailed,
}

/// Why a command did not run to its end.
#[derive(Debug)]
pub(super) enum Stop {
    /// With a whole message.
    Failed(String),
    /// Whoever reads the output has had enough.
    PipeClosed,
}

impl Stop {
    pub(super) fn told(error: &impl Tell, language: Language) -> Self {
        Self::Failed(error.tell(language))
    }

    /// For an error that does not name its file.
    pub(super) fn about(file: &Path, error: &impl Tell, language: Language) -> Self {
        Self::Failed(format!("{}: {}", file.display(), error.tell(language)))
    }

    pub(super) fn writing(error: &io::Error, language: Language) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::PipeClosed,
            _ => Self::Failed(say!(language, "cli-cannot-write", detail = error.to_string())),
        }
    }
}

/// Writes results.
pub(super) fn emit(bytes: &[u8], language: Language) -> Result<(), Stop> {
    let mut output = io::stdout().lock();
    output.write_all(bytes).and_then(|()| output.flush()).map_err(|error| Stop::writing(&error, language))
}

/// Writes a line to standard error. If that fails, there is nowhere left to say so.
pub(super) fn complain(message: &str) {
    let _ = io::stderr().write_all(format!("{message}\n").as_bytes());
}

/// Says each complaint, and gives the status that they make.
pub(super) fn report(complaints: impl IntoIterator<Item = String>) -> Status {
    complaints.into_iter().fold(Status::AllWell, |_, complaint| {
        complain(&complaint);
        Status::SomeFailed
    })
}
