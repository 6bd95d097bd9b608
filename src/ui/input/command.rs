//! What a menu item, a key or a button asks for. All three send the same command.

use std::path::PathBuf;

use super::caption::{Caption, caption};
use super::habits::Habits;
use super::shortcut::Shortcut;
use super::tool::{Mode, Tool};
use crate::format::PositionForm;
use crate::record::{Appearance, Symbols};
use crate::sound::Channel;
use crate::words::{Language, Tell, file_name};

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum Command {
    Open,
    OpenFile(PathBuf),
    TypeIn,
    Export,
    Print,
    Room,
    SwitchPlayer,
    Quit,

    Task,
    Games,
    Path,
    Calendar,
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
    /// Opens the part of a long proof that is on show, or closes the one that is open.
    Part,
    Solve,
    Watch,

    Notes,
    Erase,
    Undo,
    Redo,
    BackToCorrect,
    FillNotes,
    ClearNotes,
    SetRules,
    Copy,
    Paste,

    Symbols(Symbols),
    Appearance(Appearance),
    LargeBoard,
    ShowClock,
    ShowClashes,
    SweepNotes,
    ShowTools,
    AutomaticNotes,
    Labels,
    Notation,
    Tool(Tool),
    Larger,
    Smaller,
    /// `None` follows the system.
    Language(Option<Language>),
    Switch(Channel),
    SayAgain,

    HowToPlay,
    Rules,
    Keys,
    About,
}

const SHORTCUTS: [(Command, Shortcut); 29] = [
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
    (Command::Copy, Shortcut::Ctrl('c')),
    (Command::Paste, Shortcut::Ctrl('v')),
    (Command::Larger, Shortcut::Ctrl('+')),
    (Command::Smaller, Shortcut::Ctrl('-')),
    (Command::Switch(Channel::Sound), Shortcut::Ctrl('t')),
    (Command::Switch(Channel::Speech), Shortcut::Ctrl('l')),
    (Command::SayAgain, Shortcut::Plain('r')),
    (Command::Rules, Shortcut::Plain('i')),
    (Command::SetRules, Shortcut::Plain('v')),
    (Command::Part, Shortcut::Plain('o')),
    (Command::Tool(Tool::StepsNow), Shortcut::Plain('s')),
    (Command::Tool(Tool::SolutionPath), Shortcut::Plain('t')),
    (Command::Tool(Tool::Checkpoints), Shortcut::Plain('k')),
    (Command::Tool(Tool::SelectAll), Shortcut::Ctrl('a')),
    (Command::Tool(Tool::Mode(Mode::NoteColour)), Shortcut::Plain(Mode::NoteColour.letter())),
    (Command::Tool(Tool::Mode(Mode::Link)), Shortcut::Plain(Mode::Link.letter())),
    (Command::Tool(Tool::Mode(Mode::Filter)), Shortcut::Plain(Mode::Filter.letter())),
    (Command::Tool(Tool::CopyPosition(PositionForm::Grid)), Shortcut::Ctrl('g')),
];
const PC_SHORTCUTS: [(Command, Shortcut); 2] =
    [(Command::Redo, Shortcut::Ctrl('y')), (Command::HowToPlay, Shortcut::F1)];
const MAC_SHORTCUTS: [(Command, Shortcut); 3] = [
    (Command::Redo, Shortcut::ShiftCtrl('z')),
    (Command::HowToPlay, Shortcut::Ctrl('?')),
    // It closes the window, of which there is one.
    (Command::Quit, Shortcut::Ctrl('w')),
];

fn shortcuts(habits: Habits) -> impl Iterator<Item = (Command, Shortcut)> {
    SHORTCUTS.into_iter().chain(match habits {
        Habits::Pc => PC_SHORTCUTS.to_vec(),
        Habits::Mac => MAC_SHORTCUTS.to_vec(),
    })
}

impl Command {
    pub(in crate::ui) fn shortcut(&self, habits: Habits) -> Option<Shortcut> {
        match self {
            Self::Tool(Tool::Mode(mode)) => Some(Shortcut::Plain(mode.letter())),
            _ => shortcuts(habits).find(|(command, _)| command == self).map(|(_, shortcut)| shortcut),
        }
    }

    pub(in crate::ui) fn with_shortcut(wanted: Shortcut, habits: Habits) -> Option<Self> {
        shortcuts(habits).find(|&(_, shortcut)| shortcut == wanted).map(|(command, _)| command)
    }
}

impl Command {
    pub(in crate::ui) fn caption(&self, language: Language) -> Caption {
        match self {
            Self::Open => caption!(language, "command-open"),
            Self::OpenFile(path) => Caption::new(format!("file-{}", path.display()), file_name(path)),
            Self::TypeIn => caption!(language, "command-type-in"),
            Self::Export => caption!(language, "command-export"),
            Self::Print => caption!(language, "command-print"),
            Self::Room => caption!(language, "command-room"),
            Self::SwitchPlayer => caption!(language, "command-switch-player"),
            Self::Quit => caption!(language, "command-quit"),
            Self::Task => caption!(language, "tab-task"),
            Self::Games => caption!(language, "tab-games"),
            Self::Path => caption!(language, "tab-path"),
            Self::Calendar => caption!(language, "path-calendar"),
            Self::NewPuzzle => caption!(language, "command-new-puzzle"),
            Self::Learn => caption!(language, "tab-learn"),
            Self::Scores => caption!(language, "tab-scores"),
            Self::Back => caption!(language, "command-back"),
            Self::Today => caption!(language, "command-today"),
            Self::Keep => caption!(language, "command-keep"),
            Self::Pause => caption!(language, "command-pause"),
            Self::Reset => caption!(language, "command-reset"),
            Self::Check => caption!(language, "command-check"),
            Self::CheckCell => caption!(language, "command-check-cell"),
            Self::Hint => caption!(language, "command-hint"),
            Self::Solve => caption!(language, "command-solve"),
            Self::Watch => caption!(language, "command-watch"),
            Self::Notes => caption!(language, "command-notes"),
            Self::Erase => caption!(language, "command-erase"),
            Self::Undo => caption!(language, "command-undo"),
            Self::Redo => caption!(language, "command-redo"),
            Self::BackToCorrect => caption!(language, "command-back-to-correct"),
            Self::FillNotes => caption!(language, "command-fill-notes"),
            Self::ClearNotes => caption!(language, "command-clear-notes"),
            Self::SetRules => caption!(language, "command-set-rules"),
            Self::Copy => caption!(language, "command-copy"),
            Self::Paste => caption!(language, "command-paste"),
            Self::Symbols(Symbols::Numbers) => caption!(language, "command-numbers"),
            Self::Symbols(Symbols::Pictures) => caption!(language, "command-pictures"),
            Self::Symbols(Symbols::Both) => caption!(language, "command-both"),
            Self::Appearance(Appearance::Light) => caption!(language, "command-light"),
            Self::Appearance(Appearance::Dark) => caption!(language, "command-dark"),
            Self::Appearance(Appearance::HighContrast) => caption!(language, "command-high-contrast"),
            Self::Appearance(Appearance::System) => caption!(language, "command-system-theme"),
            Self::LargeBoard => caption!(language, "command-large-board"),
            Self::ShowClock => caption!(language, "command-show-clock"),
            Self::ShowClashes => caption!(language, "command-show-clashes"),
            Self::SweepNotes => caption!(language, "command-sweep-notes"),
            Self::ShowTools => caption!(language, "command-show-tools"),
            Self::AutomaticNotes => caption!(language, "command-automatic-notes"),
            Self::Labels => caption!(language, "command-labels"),
            Self::Notation => caption!(language, "command-notation"),
            Self::Part => caption!(language, "hint-open"),
            Self::Tool(tool) => tool.caption(language),
            Self::Larger => caption!(language, "command-larger"),
            Self::Smaller => caption!(language, "command-smaller"),
            Self::Language(Some(language)) => {
                Caption::new(format!("language-{}", language.code()), language.own_name())
            }
            Self::Language(None) => caption!(language, "command-system-language"),
            Self::Switch(Channel::Sound) => caption!(language, "command-sound"),
            Self::Switch(Channel::Speech) => caption!(language, "command-speech"),
            Self::SayAgain => caption!(language, "command-say-again"),
            Self::HowToPlay => caption!(language, "command-how-to-play"),
            Self::Rules => caption!(language, "command-rules"),
            Self::Keys => caption!(language, "command-keys"),
            Self::About => caption!(language, "command-about"),
        }
    }
}

impl From<Tool> for Command {
    fn from(tool: Tool) -> Self {
        Self::Tool(tool)
    }
}

impl Tell for Command {
    fn tell(&self, language: Language) -> String {
        self.caption(language).text
    }
}
