use std::fmt;
use std::path::{Path, PathBuf};

use super::StoreError;
use crate::words::{Language, Tell, say};

/// Trouble that did not stop the work, but that the player should hear of. As text it names the file and the cause.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct StoreWarning(Trouble);

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Trouble {
    KeptAside { file: PathBuf, aside: PathBuf },
    PassedOver(StoreError),
    TornLine { file: PathBuf },
    DamagedLines { file: PathBuf, first: usize, count: usize },
    NewerLines { file: PathBuf, count: usize },
    MarksLeft(StoreError),
    PlayedTwice,
    BroughtBack { file: PathBuf, count: usize },
    DatabaseBuilt { file: PathBuf },
    DatabaseFailed { file: PathBuf, cause: String },
}

/// Hands each warning out once, however often its cause is met.
#[derive(Debug, Default)]
pub(super) struct Warnings {
    all: Vec<StoreWarning>,
    taken: usize,
}

impl Warnings {
    pub(super) fn add(&mut self, trouble: Trouble) {
        let warning = StoreWarning(trouble);
        if !self.all.contains(&warning) {
            self.all.push(warning);
        }
    }

    /// For work that can go on without the result.
    pub(super) fn pass_over<T>(&mut self, result: Result<T, StoreError>) -> Option<T> {
        result.map_err(|error| self.add(Trouble::PassedOver(error))).ok()
    }

    pub(super) fn take(&mut self) -> Vec<StoreWarning> {
        let from = std::mem::replace(&mut self.taken, self.all.len());
        self.all[from..].to_vec()
    }
}

impl Tell for StoreWarning {
    fn tell(&self, language: Language) -> String {
        let shown = |file: &Path| file.display().to_string();
        match &self.0 {
            Trouble::KeptAside { file, aside } => {
                say!(language, "store-kept-aside", file = shown(file), aside = shown(aside))
            }
            Trouble::PassedOver(error) => error.tell(language),
            Trouble::TornLine { file } => say!(language, "store-torn-line", file = shown(file)),
            Trouble::DamagedLines { file, first, count } => {
                say!(language, "store-damaged-lines", file = shown(file), line = *first, count = *count)
            }
            Trouble::NewerLines { file, count } => {
                say!(language, "store-newer-lines", file = shown(file), count = *count)
            }
            Trouble::MarksLeft(error) => say!(language, "store-marks-left", reason = error.tell(language)),
            Trouble::PlayedTwice => say!(language, "store-played-twice"),
            Trouble::BroughtBack { file, count } => {
                say!(language, "store-brought-back", file = shown(file), count = *count)
            }
            Trouble::DatabaseBuilt { file } => say!(language, "store-database-built", file = shown(file)),
            Trouble::DatabaseFailed { file, cause } => {
                say!(language, "store-database-failed", file = shown(file), cause = cause.as_str())
            }
        }
    }
}

impl fmt::Display for StoreWarning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.tell(Language::English))
    }
}
