//! What each menu holds.

use crate::engine::Symmetry;
use crate::format::PositionForm;
use crate::record::{Appearance, Symbols};
use crate::sound::Channel;
use crate::ui::input::{Caption, Command, Habits, Mode, Tool, caption};
use crate::ui::state::Session;
use crate::words::{Language, say};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::ui) enum List {
    File,
    Game,
    Edit,
    View,
    Tools,
    Help,
    Marking,
    Copy,
    Symmetry,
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
    const ON_A_PC: [Self; 6] = [Self::File, Self::Game, Self::Edit, Self::View, Self::Tools, Self::Help];

    pub(super) fn bar(session: &Session) -> Vec<Self> {
        let all = match session.habits {
            Habits::Pc => Self::ON_A_PC,
            Habits::Mac => [Self::File, Self::Edit, Self::View, Self::Game, Self::Tools, Self::Help],
        };
        all.into_iter().filter(|&list| list != Self::Tools || session.shows_tools).collect()
    }

    /// The title in the bar that this list hangs from.
    pub(super) fn root(self) -> Self {
        match self {
            Self::Recent => Self::File,
            Self::Marking | Self::Copy | Self::Symmetry => Self::Tools,
            Self::Theme | Self::Sound | Self::Language => Self::View,
            list => list,
        }
    }

    /// The menu that Alt and this letter opens.
    pub(super) fn with_letter(letter: char, session: &Session) -> Option<Self> {
        let place = say!(session.language(), "menu-letters").to_lowercase().chars().position(|own| own == letter)?;
        Self::ON_A_PC.get(place).copied().filter(|list| Self::bar(session).contains(list))
    }

    pub(super) fn items(self, session: &Session) -> Vec<Item> {
        use Command as C;
        let of = |commands: &[Command]| commands.iter().cloned().map(Item::Command).collect::<Vec<_>>();
        let tools = |tools: &[Tool]| tools.iter().cloned().map(C::Tool).map(Item::Command).collect::<Vec<_>>();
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
                of(&[C::ShowClock, C::ShowClashes, C::SweepNotes, C::ShowTools]),
                vec![
                    Item::Command(C::Larger),
                    Item::Command(C::Smaller),
                    Item::Submenu(Self::Sound),
                    Item::Submenu(Self::Language),
                ],
            ],
            Self::Tools => vec![
                tools(&[Tool::StepsNow, Tool::SolutionPath, Tool::Practise, Tool::Order]),
                vec![
                    Item::Submenu(Self::Marking),
                    Item::Command(Tool::Checkpoints.into()),
                    Item::Submenu(Self::Copy),
                    Item::Submenu(Self::Symmetry),
                ],
                of(&[C::AutomaticNotes, C::Labels, C::Notation]),
            ],
            Self::Marking => {
                vec![tools(&Mode::ALL.map(Tool::Mode)), tools(&[Tool::Pairs, Tool::SelectAll, Tool::WipeDrawings])]
            }
            Self::Copy => {
                vec![tools(&PositionForm::ALL.map(Tool::CopyPosition)), tools(&[Tool::CopyHint, Tool::CopyPicture])]
            }
            Self::Symmetry => vec![tools(&Symmetry::ALL.map(Tool::Symmetry))],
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
            Self::Tools => caption!(language, "menu-tools"),
            Self::Help => caption!(language, "menu-help"),
            Self::Marking => caption!(language, "menu-marking"),
            Self::Copy => caption!(language, "menu-copy"),
            Self::Symmetry => caption!(language, "menu-symmetry"),
            Self::Recent => caption!(language, "menu-recent"),
            Self::Theme => caption!(language, "menu-theme"),
            Self::Sound => caption!(language, "menu-sound"),
            Self::Language => caption!(language, "menu-language"),
        }
    }
}
