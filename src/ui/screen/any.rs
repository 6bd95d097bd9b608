//! Whichever screen is showing. Each has a `State` with the four methods that [`Screen`] passes on, and a `Message`.

use super::event::{Event, Status};
use super::{
    analysis, bad_config, editor, learn, lesson, library, new_puzzle, path, play, print, replay, room, scores, task,
    techniques, watch, welcome,
};
use crate::ui::state::{Action, OwnMessage, Session, View};

macro_rules! screens {
    ($($variant:ident($module:ident)),+ $(,)?) => {
        #[derive(Debug)]
        pub(in crate::ui) enum Screen {
            $($variant(Box<$module::State>)),+
        }

        #[derive(Debug, Clone)]
        pub(in crate::ui) enum Message {
            $($variant($module::Message)),+
        }

        $(
            impl OwnMessage for $module::Message {}

            impl From<$module::State> for Screen {
                fn from(state: $module::State) -> Self {
                    Self::$variant(Box::new(state))
                }
            }
        )+

        impl Screen {
            /// Takes what one of its own controls sent.
            pub(in crate::ui) fn update(&mut self, message: Message, session: &Session) -> Action {
                match (self, message) {
                    $((Self::$variant(state), Message::$variant(message)) => state.update(message, session),)+
                    // It was sent just before its screen went.
                    _ => Action::None,
                }
            }

            pub(in crate::ui) fn react(&mut self, event: Event, session: &Session) -> Action {
                match self {
                    $(Self::$variant(state) => state.react(event, session)),+
                }
            }

            pub(in crate::ui) fn status(&self, session: &Session) -> Status {
                match self {
                    $(Self::$variant(state) => state.status(session)),+
                }
            }

            pub(in crate::ui) fn view<'a>(&'a self, session: &'a Session) -> View<'a, Message> {
                match self {
                    $(Self::$variant(state) => state.view(session).map(|output| output.map(Message::$variant))),+
                }
            }
        }
    };
}

screens! {
    BadConfig(bad_config),
    Welcome(welcome),
    Task(task),
    Library(library),
    Path(path),
    NewPuzzle(new_puzzle),
    Play(play),
    Editor(editor),
    Print(print),
    Learn(learn),
    Lesson(lesson),
    Analysis(analysis),
    Techniques(techniques),
    Watch(watch),
    Replay(replay),
    Scores(scores),
    Room(room),
}
