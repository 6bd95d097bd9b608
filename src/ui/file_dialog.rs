//! Asking the desktop for a path.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use iced::{Task, window};

use super::document::Document;
use crate::engine::Grid;
use crate::words::{Language, Tell, say};

/// With no portal and no zenity, `rfd` answers as if Cancel had been pressed, but sooner than a person could.
const QUICKEST_CANCEL: Duration = Duration::from_millis(700);

/// What a path is wanted for.
#[derive(Debug, Clone, PartialEq)]
pub(super) enum Purpose {
    Open,
    KeepInExisting(Grid),
    KeepInNew(Grid),
    Save(Document),
}

#[derive(Debug, Clone)]
pub(super) enum Choice {
    Path(Purpose, PathBuf),
    Cancelled,
    /// This desktop has no file dialog.
    Unavailable(Purpose),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Chooser {
    Native,
    /// Paths are typed, because the desktop has shown that it has no dialog.
    Typed,
}

impl Purpose {
    /// The name to start from, if the file is to be made.
    pub(super) fn suggested_name(&self) -> Option<String> {
        match self {
            Self::Open | Self::KeepInExisting(_) => None,
            Self::KeepInNew(_) => Some("sudoku-games.txt".to_owned()),
            Self::Save(document) => Some(document.suggested_name()),
        }
    }
}

impl Tell for Purpose {
    fn tell(&self, language: Language) -> String {
        match self {
            Self::Open => say!(language, "choose-open"),
            Self::KeepInExisting(_) | Self::KeepInNew(_) => say!(language, "keep-title"),
            Self::Save(_) => say!(language, "choose-save"),
        }
    }
}

pub(super) fn choose(purpose: Purpose, language: Language) -> Task<Choice> {
    let ask = move |window: &dyn window::Window| {
        let dialog = rfd::AsyncFileDialog::new().set_title(purpose.tell(language)).set_parent(window);
        async move {
            let start = Instant::now();
            let file = match purpose.suggested_name() {
                Some(name) => dialog.set_file_name(name).save_file().await,
                None => dialog.pick_file().await,
            };
            match file {
                Some(file) => Choice::Path(purpose, file.path().to_owned()),
                None if cfg!(all(unix, not(target_os = "macos"))) && start.elapsed() < QUICKEST_CANCEL => {
                    Choice::Unavailable(purpose)
                }
                None => Choice::Cancelled,
            }
        }
    };
    window::oldest().and_then(move |id| window::run(id, ask.clone())).then(Task::future)
}
