use std::io;
use std::path::{Path, PathBuf};

use super::schema::{KEYS, MOST_KIB};
use crate::words::{Language, Tell, say};

/// A place in a settings file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Line {
    pub(super) file: PathBuf,
    pub(super) number: usize,
}

impl Line {
    pub(super) fn at(file: &Path, text: &str, offset: usize) -> Self {
        Self { file: file.to_owned(), number: text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1 }
    }
}

/// Why the settings cannot be used.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.tell(Language::English))]
pub(crate) enum ConfigError {
    Missing { file: PathBuf },
    TooLarge { file: PathBuf },
    Unreadable { file: PathBuf, cause: String },
    Syntax { line: Line, cause: String },
    BadBackend { line: Line },
    BadPath { line: Line, key: &'static str },
    BadSwitch { line: Line, key: &'static str },
    NoHome,
}

/// Something in the settings that was passed over.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum ConfigWarning {
    UnknownKey { line: Line, key: String },
    OutsideTable { line: Line, key: String },
}

impl ConfigError {
    pub(super) fn unreadable(file: PathBuf, cause: &io::Error) -> Self {
        match cause.kind() {
            io::ErrorKind::NotFound => Self::Missing { file },
            io::ErrorKind::FileTooLarge => Self::TooLarge { file },
            _ => Self::Unreadable { file, cause: cause.to_string() },
        }
    }
}

fn shown(file: &Path) -> String {
    file.display().to_string()
}

impl Tell for ConfigError {
    fn tell(&self, language: Language) -> String {
        match self {
            Self::Missing { file } => say!(language, "config-missing", file = shown(file)),
            Self::TooLarge { file } => say!(language, "config-too-large", file = shown(file), most = MOST_KIB),
            Self::Unreadable { file, cause } => {
                say!(language, "config-unreadable", file = shown(file), cause = cause.as_str())
            }
            Self::Syntax { line, cause } => {
                say!(language, "config-syntax", file = shown(&line.file), line = line.number, cause = cause.as_str())
            }
            Self::BadBackend { line } => {
                say!(language, "config-bad-backend", file = shown(&line.file), line = line.number)
            }
            Self::BadPath { line, key } => {
                say!(language, "config-bad-path", file = shown(&line.file), line = line.number, key = *key)
            }
            Self::BadSwitch { line, key } => {
                say!(language, "config-bad-switch", file = shown(&line.file), line = line.number, key = *key)
            }
            Self::NoHome => say!(language, "config-no-home"),
        }
    }
}

impl Tell for ConfigWarning {
    fn tell(&self, language: Language) -> String {
        let (Self::UnknownKey { line, key } | Self::OutsideTable { line, key }) = self;
        let (file, line, key) = (shown(&line.file), line.number, key.as_str());
        match self {
            Self::UnknownKey { .. } => {
                say!(language, "config-unknown-key", file = file, line = line, key = key, keys = KEYS.join(", "))
            }
            Self::OutsideTable { .. } => say!(language, "config-outside-table", file = file, line = line, key = key),
        }
    }
}
