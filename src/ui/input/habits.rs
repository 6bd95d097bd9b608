use crate::words::{Language, say};

/// What a system's users expect of keys and menus. It is a value, so that either can be tested on any system.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::ui) enum Habits {
    /// Windows and Linux.
    Pc,
    Mac,
}

impl Habits {
    pub(in crate::ui) const OF_SYSTEM: Self = if cfg!(target_os = "macos") { Self::Mac } else { Self::Pc };

    /// Ctrl, or Cmd on a Mac.
    pub(in crate::ui) fn ctrl_name(self, language: Language) -> String {
        match self {
            Self::Pc => say!(language, "key-ctrl"),
            Self::Mac => say!(language, "key-cmd"),
        }
    }
}
