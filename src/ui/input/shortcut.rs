use super::habits::Habits;
use crate::words::{Language, say};

/// The key that a menu item shows. On a Mac, Cmd stands for Ctrl.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::ui) enum Shortcut {
    Plain(char),
    Ctrl(char),
    ShiftCtrl(char),
    Enter,
    CtrlEnter,
    F1,
}

impl Shortcut {
    pub(in crate::ui) fn in_words(self, habits: Habits, language: Language) -> String {
        let ctrl = habits.ctrl_name(language);
        match self {
            Self::Plain(letter) => letter.to_uppercase().collect(),
            Self::Ctrl(letter) => format!("{ctrl}+{}", letter.to_uppercase()),
            Self::ShiftCtrl(letter) => format!("{}+{ctrl}+{}", say!(language, "key-shift"), letter.to_uppercase()),
            Self::CtrlEnter => format!("{ctrl}+{}", say!(language, "key-enter")),
            Self::Enter => say!(language, "key-enter"),
            Self::F1 => "F1".to_owned(),
        }
    }
}
