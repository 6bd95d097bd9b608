//! The screens. Each owns its state and messages, and answers with a plain [`Action`].

pub(super) mod bad_config;
pub(super) mod editor;
pub(super) mod entry;
pub(super) mod learn;
pub(super) mod lesson;
pub(super) mod library;
mod naming;
pub(super) mod new_puzzle;
pub(super) mod play;
pub(super) mod print;
pub(super) mod replay;
pub(super) mod scores;
mod slides;
mod sort;
pub(super) mod watch;
pub(super) mod welcome;

use std::ops::{Deref, DerefMut};
use std::time::{Duration, Instant};

use crate::engine::Grid;
use crate::ui::Element;
use crate::ui::app::ScreenMessage;
use crate::ui::input::{Command, Key};
use crate::ui::state::{Action, Session};
use crate::ui::work::{Done, Job};
use crate::words::Language;

pub(super) use sort::Sort;

/// What the root asks of whichever screen is showing.
pub(super) trait Face {
    fn view<'a>(&'a self, session: &'a Session) -> Element<'a>;

    /// For the window's title.
    fn title(&self, _: Language) -> Option<String> {
        None
    }

    /// A key that no control took.
    fn key(&mut self, _: Key, _: &Session) -> Action {
        Action::None
    }

    /// Esc: closes something within the screen, if anything is open.
    fn close(&mut self) -> bool {
        false
    }

    /// Whether the screen can carry out a command now. Only those reach [`Face::command`].
    fn accepts(&self, _: &Command) -> bool {
        false
    }

    fn command(&mut self, _: Command, _: &Session) -> Action {
        Action::None
    }

    /// Called with the time before and after every message.
    fn tick(&mut self, _: Instant) {}

    /// How often it needs a tick of its own. `None` lets the program sleep.
    fn pace(&self) -> Option<Duration> {
        None
    }

    /// Background work that it needs in its present state.
    fn wants(&self, _: &Session) -> Option<Job> {
        None
    }

    fn finished(&mut self, _: Done, _: &Session) {}

    /// Its background work was cancelled, and must not be wanted again until the player asks.
    fn stopped(&mut self) {}

    /// The session's players, games, history or preferences have changed.
    fn reload(&mut self, _: &Session) {}

    /// The givens that Copy, Export, Keep and Print would take.
    fn puzzle(&self) -> Option<Grid> {
        None
    }

    /// The size and level that Today's puzzle would have.
    fn sort(&self) -> Option<Sort> {
        None
    }

    /// Changes when its controls give way to others, which clears the focus.
    fn stage(&self) -> usize {
        0
    }

    fn starts_focused(&self) -> bool {
        false
    }

    /// Whether the arrow keys are its own, and do not move the focus.
    fn takes_arrows(&self) -> bool {
        false
    }
}

macro_rules! screens {
    ($($variant:ident($state:ty)),+ $(,)?) => {
        #[derive(Debug)]
        pub(super) enum Screen {
            $($variant(Box<$state>)),+
        }

        $(impl From<$state> for Screen {
            fn from(state: $state) -> Self {
                Self::$variant(Box::new(state))
            }
        })+

        impl Deref for Screen {
            type Target = dyn Face;

            fn deref(&self) -> &Self::Target {
                match self {
                    $(Self::$variant(state) => &**state),+
                }
            }
        }

        impl DerefMut for Screen {
            fn deref_mut(&mut self) -> &mut Self::Target {
                match self {
                    $(Self::$variant(state) => &mut **state),+
                }
            }
        }
    };
}

screens! {
    BadConfig(bad_config::State),
    Welcome(welcome::State),
    Library(library::State),
    NewPuzzle(new_puzzle::State),
    Play(play::State),
    Editor(editor::State),
    Print(print::State),
    Learn(learn::State),
    Lesson(lesson::State),
    Watch(watch::State),
    Replay(replay::State),
    Scores(scores::State),
}

impl Screen {
    pub(super) fn update(&mut self, message: ScreenMessage, session: &Session) -> Action {
        use ScreenMessage as M;
        match (self, message) {
            (Self::Welcome(state), M::Welcome(message)) => state.update(message, session),
            (Self::Library(state), M::Library(message)) => state.update(message, session),
            (Self::NewPuzzle(state), M::NewPuzzle(message)) => state.update(message, session),
            (Self::Play(state), M::Play(message)) => state.update(message, session),
            (Self::Play(state), M::Entry(message)) => state.enter(message, session),
            (Self::Editor(state), M::Editor(message)) => state.update(message),
            (Self::Editor(state), M::Entry(message)) => state.enter(message),
            (Self::Print(state), M::Print(message)) => state.update(message, session),
            (Self::Lesson(state), M::Lesson(message)) => state.update(message),
            (Self::Lesson(state), M::Entry(message)) => state.enter(message),
            (Self::Watch(state), M::Watch(message)) => state.update(message),
            (Self::Replay(state), M::Replay(message)) => state.update(message),
            (Self::Scores(state), M::Scores(message)) => state.update(message, session),
            // It was sent just before its screen went.
            _ => Action::None,
        }
    }
}
