use std::path::PathBuf;

use iced::{Size, theme};

use crate::ui::chrome::{dialog, menu};
use crate::ui::desktop::Choice;
use crate::ui::input::{Command, Key};
use crate::ui::screen::{editor, entry, lesson, library, new_puzzle, play, print, replay, scores, watch, welcome};
use crate::ui::state::Action;
use crate::ui::work::{Done, Reply, Ticket};

/// Everything that can happen.
#[derive(Debug, Clone)]
pub(in crate::ui) enum Message {
    Command(Command),
    /// From a button that needs no state of its screen.
    Action(Box<Action>),
    Key(Key),
    Screen(ScreenMessage),
    Menu(menu::Message),
    Dialog(dialog::Message),

    Stored(Box<Reply>),
    Finished(Ticket, Box<Done>),
    Chosen(Box<Choice>),
    Pasted(Option<String>),

    /// Time has passed for a clock, an animation or a progress bar.
    Tick,
    Opened,
    /// The new window has been fitted to the screen.
    Fitted,
    /// The window's new size, before any zoom.
    Resized(Size),
    Focus(bool),
    SystemTheme(theme::Mode),
    Dropped(PathBuf),
}

macro_rules! screen_messages {
    ($($variant:ident($module:ident)),+) => {
        #[derive(Debug, Clone)]
        pub(in crate::ui) enum ScreenMessage {
            $($variant($module::Message)),+
        }

        $(impl From<$module::Message> for Message {
            fn from(message: $module::Message) -> Self {
                Self::Screen(ScreenMessage::$variant(message))
            }
        })+
    };
}

screen_messages! {
    Welcome(welcome), Library(library), NewPuzzle(new_puzzle), Play(play), Entry(entry), Editor(editor),
    Print(print), Lesson(lesson), Watch(watch), Replay(replay), Scores(scores)
}

impl From<Command> for Message {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

impl From<Action> for Message {
    fn from(action: Action) -> Self {
        Self::Action(Box::new(action))
    }
}

impl From<menu::Message> for Message {
    fn from(message: menu::Message) -> Self {
        Self::Menu(message)
    }
}

impl From<dialog::Message> for Message {
    fn from(message: dialog::Message) -> Self {
        Self::Dialog(message)
    }
}
