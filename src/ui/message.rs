use std::path::PathBuf;

use iced::{Size, theme};

use super::action::Action;
use super::command::Command;
use super::file_dialog::Choice;
use super::job::{Done, Ticket};
use super::key::Key;
use super::screen::{editor, entry, lesson, library, new_puzzle, play, print, replay, scores, watch, welcome};
use super::worker::Reply;
use super::{dialog, menu};

/// Everything that can happen.
#[derive(Debug, Clone)]
pub(super) enum Message {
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
        pub(super) enum ScreenMessage {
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
