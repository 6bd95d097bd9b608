//! What a menu item, a key or a button asks for. All three send the same command.

use std::path::PathBuf;

use super::key::Shortcut;
use crate::record::{Appearance, Symbols};
use crate::words::{Language, Tell, say};

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum Command {
    Open,
    OpenFile(PathBuf),
    TypeIn,
    Export,
    Print,
    SwitchPlayer,
    Quit,

    Games,
    NewPuzzle,
    Learn,
    Scores,
    Back,

    Today,
    Keep,
    Pause,
    Reset,
    Check,
    CheckCell,
    Hint,
    Solve,
    Watch,

    Notes,
    Erase,
    Undo,
    Redo,
    BackToCorrect,
    FillNotes,
    ClearNotes,
    Copy,
    Paste,

    Symbols(Symbols),
    Appearance(Appearance),
    ShowClock,
    ShowClashes,
    SweepNotes,
    Larger,
    Smaller,
    /// `None` follows the system.
    Language(Option<Language>),

    HowToPlay,
    Keys,
    About,
}

const SHORTCUTS: [(Command, Shortcut); 17] = [
    (Command::Open, Shortcut::Ctrl('o')),
    (Command::Print, Shortcut::Ctrl('p')),
    (Command::Quit, Shortcut::Ctrl('q')),
    (Command::NewPuzzle, Shortcut::Ctrl('n')),
    (Command::Pause, Shortcut::Plain('p')),
    (Command::Reset, Shortcut::Ctrl('r')),
    (Command::Check, Shortcut::CtrlEnter),
    (Command::CheckCell, Shortcut::Enter),
    (Command::Hint, Shortcut::Plain('h')),
    (Command::Notes, Shortcut::Plain('n')),
    (Command::Undo, Shortcut::Ctrl('z')),
    (Command::Redo, Shortcut::Ctrl('y')),
    (Command::Copy, Shortcut::Ctrl('c')),
    (Command::Paste, Shortcut::Ctrl('v')),
    (Command::Larger, Shortcut::Ctrl('+')),
    (Command::Smaller, Shortcut::Ctrl('-')),
    (Command::HowToPlay, Shortcut::F1),
];

impl Command {
    pub(in crate::ui) fn shortcut(&self) -> Option<Shortcut> {
        SHORTCUTS.into_iter().find(|(command, _)| command == self).map(|(_, shortcut)| shortcut)
    }

    pub(in crate::ui) fn with_shortcut(wanted: Shortcut) -> Option<Self> {
        SHORTCUTS.into_iter().find(|&(_, shortcut)| shortcut == wanted).map(|(command, _)| command)
    }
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

impl Tell for Command {
    fn tell(&self, language: Language) -> String {
        match self {
            Self::Open => say!(language, "command-open"),
            Self::OpenFile(path) => crate::ui::file_name(path),
            Self::TypeIn => say!(language, "command-type-in"),
            Self::Export => say!(language, "command-export"),
            Self::Print => say!(language, "command-print"),
            Self::SwitchPlayer => say!(language, "command-switch-player"),
            Self::Quit => say!(language, "command-quit"),
            Self::Games => say!(language, "tab-games"),
            Self::NewPuzzle => say!(language, "command-new-puzzle"),
            Self::Learn => say!(language, "tab-learn"),
            Self::Scores => say!(language, "tab-scores"),
            Self::Back => say!(language, "command-back"),
            Self::Today => say!(language, "command-today"),
            Self::Keep => say!(language, "command-keep"),
            Self::Pause => say!(language, "command-pause"),
            Self::Reset => say!(language, "command-reset"),
            Self::Check => say!(language, "command-check"),
            Self::CheckCell => say!(language, "command-check-cell"),
            Self::Hint => say!(language, "command-hint"),
            Self::Solve => say!(language, "command-solve"),
            Self::Watch => say!(language, "command-watch"),
            Self::Notes => say!(language, "command-notes"),
            Self::Erase => say!(language, "command-erase"),
            Self::Undo => say!(language, "command-undo"),
            Self::Redo => say!(language, "command-redo"),
            Self::BackToCorrect => say!(language, "command-back-to-correct"),
            Self::FillNotes => say!(language, "command-fill-notes"),
            Self::ClearNotes => say!(language, "command-clear-notes"),
            Self::Copy => say!(language, "command-copy"),
            Self::Paste => say!(language, "command-paste"),
            Self::Symbols(Symbols::Numbers) => say!(language, "command-numbers"),
            Self::Symbols(Symbols::Pictures) => say!(language, "command-pictures"),
            Self::Symbols(Symbols::Both) => say!(language, "command-both"),
            Self::Appearance(Appearance::Light) => say!(language, "command-light"),
            Self::Appearance(Appearance::Dark) => say!(language, "command-dark"),
            Self::Appearance(Appearance::System) => say!(language, "command-system-theme"),
            Self::ShowClock => say!(language, "command-show-clock"),
            Self::ShowClashes => say!(language, "command-show-clashes"),
            Self::SweepNotes => say!(language, "command-sweep-notes"),
            Self::Larger => say!(language, "command-larger"),
            Self::Smaller => say!(language, "command-smaller"),
            Self::Language(Some(language)) => language.own_name().to_owned(),
            Self::Language(None) => say!(language, "command-system-language"),
            Self::HowToPlay => say!(language, "command-how-to-play"),
            Self::Keys => say!(language, "command-keys"),
            Self::About => say!(language, "command-about"),
        }
    }
}
