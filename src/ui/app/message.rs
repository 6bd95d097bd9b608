use std::path::PathBuf;

use iced::{Size, theme};

use crate::sound::{Channel, Silence};
use crate::ui::desktop::Choice;
#[cfg(target_os = "macos")]
use crate::ui::desktop::macos;
use crate::ui::desktop::reader::Signal;
use crate::ui::input::{Command, Key};
use crate::ui::state::{Action, Output};
use crate::ui::work::{ClassNews, Done, Reply, Ticket};
use crate::ui::{chrome, screen};

/// Everything that can happen.
#[derive(Debug, Clone)]
pub(in crate::ui) enum Message {
    Key(Key),
    Screen(screen::Message),
    Chrome(chrome::Message),
    /// From a control that needs no state of the part that drew it.
    Action(Box<Action>),

    Stored(Box<Reply>),
    Class(Box<ClassNews>),
    Finished(Ticket, Box<Done>),
    Chosen(Box<Choice>),
    Pasted(Option<String>),
    /// The loudspeaker or the voice has failed, or works again.
    Heard(Channel, Option<Silence>),
    Reader(Signal),
    /// The player has shown that they go by the screen reader, or by the pointer.
    ReaderLeads(bool),

    /// Time has passed for a clock, an animation or a progress bar.
    Tick,
    Opened,
    /// The new window has been fitted to the screen.
    Fitted,
    /// The window's new size, before any zoom.
    Resized(Size),
    Moved,
    Focus(bool),
    SystemTheme(theme::Mode),
    Dropped(PathBuf),
}

impl Message {
    pub(super) fn of<M>(output: Output<M>, wrap: fn(M) -> Self) -> Self {
        match output {
            Output::Own(message) => wrap(message),
            Output::Action(action) => Self::Action(action),
        }
    }
}

impl From<Action> for Message {
    fn from(action: Action) -> Self {
        Self::Action(Box::new(action))
    }
}

impl From<ClassNews> for Message {
    fn from(news: ClassNews) -> Self {
        Self::Class(Box::new(news))
    }
}

impl From<Command> for Message {
    fn from(command: Command) -> Self {
        Action::Command(command).into()
    }
}

#[cfg(target_os = "macos")]
impl From<macos::Request> for Message {
    fn from(request: macos::Request) -> Self {
        match request {
            macos::Request::Open(path) => Self::Dropped(path),
            macos::Request::Quit => Command::Quit.into(),
        }
    }
}
