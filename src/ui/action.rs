use std::path::PathBuf;

use super::command::Command;
use super::dialog::Dialog;
use super::file_dialog::Purpose;
use super::job::Job;
use super::worker::Request;
use crate::engine::Grid;
use crate::game::{Journal, Lesson};
use crate::record::Attempt;

/// What a screen asks of the root. It is plain data: only the root makes tasks.
#[derive(Debug, Clone, PartialEq)]
pub(super) enum Action {
    None,
    Command(Command),
    Run(Job),
    /// Cancels the work in the background.
    Stop,
    Ask(Request),
    Show(Box<Dialog>),
    Choose(Purpose),
    /// Uses a path as if a file dialog had returned it; `confirmed` if replacing a file there is agreed.
    UsePath {
        purpose: Purpose,
        path: PathBuf,
        confirmed: bool,
    },
    /// Opens a file in whatever program the desktop has for it.
    Launch(PathBuf),
    Record(Box<(Attempt, Journal)>),
    /// The player has agreed to see the solution.
    Reveal,
    /// The player has agreed to lose their unfinished game of this puzzle.
    Discard(Grid),
    Study(Lesson),
    Learnt(Lesson),
    DismissNotice,
    /// Reads the configuration again, or else plays without it.
    Configure {
        with_defaults: bool,
    },
    Exit,
}

impl From<Dialog> for Action {
    fn from(dialog: Dialog) -> Self {
        Self::Show(Box::new(dialog))
    }
}
