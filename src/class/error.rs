use crate::record::{BadNickname, Nickname};
use crate::words::{Language, Tell, say};

pub(super) const MOST_CHILDREN: usize = 500;
pub(super) const MOST_TASKS: usize = 500;
pub(super) const MOST_IN_A_TASK: usize = 1000;
/// In all tasks together.
pub(super) const MOST_PUZZLES: usize = 100_000;
/// Of a class's name or a task's title.
pub(super) const LONGEST_TITLE: usize = 80;

/// Why a class cannot be as it was asked to be.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum ClassError {
    BadName(BadNickname),
    NameTaken(Nickname),
    BadTitle,
    NoSuchChild,
    TooManyChildren,
    TooManyTasks,
    TooManyPuzzles,
    NoPuzzles,
    Cancelled,
    /// No edit makes such a class.
    Unsound,
}

impl Tell for ClassError {
    fn tell(&self, language: Language) -> String {
        match self {
            Self::BadName(cause) => cause.tell(language),
            Self::NameTaken(name) => say!(language, "store-name-taken", name = name.as_str()),
            Self::BadTitle => say!(language, "classroom-bad-title", most = LONGEST_TITLE),
            Self::NoSuchChild => say!(language, "classroom-no-such-child"),
            Self::TooManyChildren => say!(language, "classroom-too-many-children", most = MOST_CHILDREN),
            Self::TooManyTasks => say!(language, "classroom-too-many-tasks"),
            Self::TooManyPuzzles => say!(language, "classroom-too-many-puzzles", most = MOST_IN_A_TASK),
            Self::NoPuzzles => say!(language, "classroom-no-puzzles"),
            Self::Cancelled => say!(language, "classroom-cancelled"),
            Self::Unsound => say!(language, "classroom-unsound"),
        }
    }
}
