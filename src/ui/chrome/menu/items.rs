//! What each menu holds.

use crate::record::{Appearance, Symbols};
use crate::sound::Channel;
use crate::ui::input::{Caption, Command, Habits, caption};
use crate::ui::state::Session;
use crate::words::{Language, say};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::ui) enum List {
    File,
    Game,
    Edit,
    View,
    Help,
    Recent,
    Theme,
    Sound,
    Language,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Item {
    Command(Command),
    Submenu(List),
    Rule,
}

impl List {
    pub(super) fn bar(habits: Habits) -> [Self; 5] {
        match habits {
            Habits::Pc => [Self::File, Self::Game, Self::Edit, Self::View, Self::Help],
            Habits::Mac => [Self::File, Self::Edit, Self::View, Self::Game, Self::Help],
        }
    }

    /// The title in the bar that this list hangs from.
    pub(super) fn root(self) -> Self {
        match self {
            Self::Recent => Self::File,
            Self::Theme | Self::Sound | Self::Language => Self::View,
            list => list,
        }
    }

    /// The menu that Alt and this letter opens.
    pub(super) fn with_letter(letter: char, language: Language) -> Option<Self> {
        let letters = say!(language, "menu-letters").to_lowercase();
        Self::bar(Habits::Pc).into_iter().zip(letters.chars()).find(|&(_, own)| own == letter).map(|(list, _)| list)
    }

    pub(super) fn items(self, session: &Session) -> Vec<Item> {
        use Command as C;
        let of = |commands: &[Command]| commands.iter().cloned().map(Item::Command).collect::<Vec<_>>();
        let groups = match self {
            Self::File => vec![
                vec![Item::Command(C::Open), Item::Submenu(Self::Recent), Item::Command(C::TypeIn)],
                of(&[C::Export, C::Print, C::Room]),
                match session.habits {
                    Habits::Pc => of(&[C::SwitchPlayer, C::Quit]),
                    // Quit is in the application's menu, at the top of the screen.
                    Habits::Mac => of(&[C::SwitchPlayer]),
                },
            ],
            Self::Game => vec![
                of(&[C::NewPuzzle, C::Today, C::Keep]),
                of(&[C::Pause, C::Reset, C::Check]),
                of(&[C::Hint, C::CheckCell, C::Solve, C::Watch]),
            ],
            Self::Edit => vec![
                of(&[C::Undo, C::Redo, C::BackToCorrect]),
                of(&[C::FillNotes, C::ClearNotes, C::SetRules]),
                of(&[C::Copy, C::Paste]),
            ],
            Self::View => vec![
                of(&[Symbols::Numbers, Symbols::Pictures, Symbols::Both].map(C::Symbols)),
                vec![Item::Submenu(Self::Theme), Item::Command(C::LargeBoard)],
                of(&[C::ShowClock, C::ShowClashes, C::SweepNotes]),
                vec![
                    Item::Command(C::Larger),
                    Item::Command(C::Smaller),
                    Item::Submenu(Self::Sound),
                    Item::Submenu(Self::Language),
                ],
            ],
            Self::Help => vec![of(&[C::HowToPlay, C::Rules, C::Keys, C::About])],
            Self::Recent => vec![session.recent.iter().take(10).cloned().map(C::OpenFile).map(Item::Command).collect()],
            Self::Theme => vec![
                of(&[Appearance::Light, Appearance::Dark, Appearance::HighContrast].map(C::Appearance)),
                of(&[C::Appearance(Appearance::System)]),
            ],
            Self::Sound => vec![of(&Channel::ALL.map(C::Switch)), of(&[C::SayAgain])],
            Self::Language => vec![of(&[C::Language(None)]), of(&Language::ALL.map(Some).map(C::Language))],
        };
        groups.join(&Item::Rule)
    }
}

impl List {
    pub(super) fn caption(self, language: Language) -> Caption {
        match self {
            Self::File => caption!(language, "menu-file"),
            Self::Game => caption!(language, "menu-game"),
            Self::Edit => caption!(language, "menu-edit"),
            Self::View => caption!(language, "menu-view"),
            Self::Help => caption!(language, "menu-help"),
            Self::Recent => caption!(language, "menu-recent"),
            Self::Theme => caption!(language, "menu-theme"),
            Self::Sound => caption!(language, "menu-sound"),
            Self::Language => caption!(language, "menu-language"),
        }
    }
}
