use crate::words::{Language, Tell, say};

/// The key that a menu item shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::ui) enum Shortcut {
    Plain(char),
    Ctrl(char),
    Enter,
    CtrlEnter,
    F1,
}

/// Ctrl, or Cmd on macOS.
pub(in crate::ui) fn ctrl_name(language: Language) -> String {
    if cfg!(target_os = "macos") { say!(language, "key-cmd") } else { say!(language, "key-ctrl") }
}

impl Tell for Shortcut {
    fn tell(&self, language: Language) -> String {
        match self {
            Self::Plain(letter) => letter.to_uppercase().collect(),
            Self::Ctrl(letter) => format!("{}+{}", ctrl_name(language), letter.to_uppercase()),
            Self::CtrlEnter => format!("{}+{}", ctrl_name(language), say!(language, "key-enter")),
            Self::Enter => say!(language, "key-enter"),
            Self::F1 => "F1".to_owned(),
        }
    }
}
