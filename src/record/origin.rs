use std::path::PathBuf;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::engine::Grid;
use crate::game::Stage;

/// Where a puzzle came from.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Origin {
    /// A games file, which takes the player's mark.
    File {
        /// The file.
        #[serde(with = "exact_path")]
        path: PathBuf,
        /// The game's place in the file when it was opened, from 1. Marks go by the givens, not by this.
        number: usize,
    },
    /// The generator.
    Random,
    /// The puzzle of one day.
    #[non_exhaustive]
    Daily {
        /// The day.
        date: Date,
    },
    /// The editor or the clipboard.
    Typed,
    /// A stage of the path.
    #[non_exhaustive]
    Stage {
        /// The stage's number, from 1.
        number: usize,
    },
}

impl Origin {
    /// The word that files and the command line use in every language.
    pub(crate) const fn name(&self) -> &'static str {
        match self {
            Self::File { .. } => "file",
            Self::Random => "random",
            Self::Daily { .. } => "daily",
            Self::Typed => "typed",
            Self::Stage { .. } => "stage",
        }
    }

    /// `None` too for a stage that only a later version has.
    pub(crate) fn stage(&self) -> Option<Stage> {
        if let Self::Stage { number } = *self { Stage::numbered(number) } else { None }
    }

    /// The lowest version of a stored document that can hold a game from here with these givens.
    pub(crate) fn version(&self, givens: &Grid) -> u64 {
        if matches!(self, Self::Stage { .. }) || !givens.rules().is_classic() { 2 } else { 1 }
    }
}

/// Serde refuses a path that is not Unicode, and a game in such a folder must still be saved.
pub(crate) mod exact_path {
    use std::ffi::OsString;
    use std::path::{Path, PathBuf};

    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Written {
        Text(String),
        Raw(OsString),
    }

    pub(crate) fn serialize<S: Serializer>(path: &Path, serializer: S) -> Result<S::Ok, S::Error> {
        match path.to_str() {
            Some(text) => text.serialize(serializer),
            None => path.as_os_str().serialize(serializer),
        }
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<PathBuf, D::Error> {
        Ok(match Written::deserialize(deserializer)? {
            Written::Text(text) => text.into(),
            Written::Raw(raw) => raw.into(),
        })
    }
}
