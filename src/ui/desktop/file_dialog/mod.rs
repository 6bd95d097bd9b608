//! Asking the desktop for a path.

mod failure;

use std::path::PathBuf;

use iced::{Task, window};

use crate::ui::state::Purpose;
use crate::words::{Language, Tell};

/// Whatever asks for a path: [`choose`], unless there is no desktop.
pub(in crate::ui) type Chooser = fn(Purpose, Language) -> Task<Choice>;

#[derive(Debug, Clone)]
pub(in crate::ui) enum Choice {
    Path(Purpose, PathBuf),
    /// A cancel, or a failure that the desktop reports as one.
    Nothing(Purpose),
    /// No file dialog could be started.
    Unavailable(Purpose),
}

/// How far a request for a path has come.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Choosing {
    No,
    Asked,
    /// The window has since lost the focus, as it does when a dialog appears.
    Shown,
}

/// Knows whether a dialog is due, and whether it ever appeared.
#[derive(Debug)]
pub(in crate::ui) struct FileDialog {
    chooser: Chooser,
    choosing: Choosing,
}

impl FileDialog {
    pub(in crate::ui) fn new(chooser: Chooser) -> Self {
        Self { chooser, choosing: Choosing::No }
    }

    pub(in crate::ui) fn is_due(&self) -> bool {
        self.choosing != Choosing::No
    }

    pub(in crate::ui) fn ask(&mut self, purpose: Purpose, language: Language) -> Task<Choice> {
        self.choosing = Choosing::Asked;
        (self.chooser)(purpose, language)
    }

    pub(in crate::ui) fn window_lost_focus(&mut self) {
        if self.choosing == Choosing::Asked {
            self.choosing = Choosing::Shown;
        }
    }

    /// Takes note that the answer has come, and tells whether a dialog was seen.
    pub(in crate::ui) fn answered(&mut self) -> bool {
        std::mem::replace(&mut self.choosing, Choosing::No) == Choosing::Shown
    }
}

pub(in crate::ui) fn choose(purpose: Purpose, language: Language) -> Task<Choice> {
    let ask = move |window: &dyn window::Window| {
        let mut dialog = rfd::AsyncFileDialog::new().set_title(purpose.tell(language)).set_parent(window);
        for filter in purpose.filters(language) {
            dialog = dialog.add_filter(filter.name, &filter.extensions);
        }
        async move {
            failure::listen();
            let file = match purpose.suggested_name() {
                Some(name) => dialog.set_file_name(name).save_file().await,
                None if purpose == Purpose::ClassFolder => dialog.pick_folder().await,
                None => dialog.pick_file().await,
            };
            match file {
                Some(file) => Choice::Path(purpose, file.path().to_owned()),
                None if failure::was_heard() => Choice::Unavailable(purpose),
                None => Choice::Nothing(purpose),
            }
        }
    };
    window::oldest().and_then(move |id| window::run(id, ask.clone())).then(Task::future)
}
