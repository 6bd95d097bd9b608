//! What the controls of a screen or a menu send.

use iced::Element;

use super::action::Action;
use crate::ui::input::Command;

/// A message for the part that drew the control, or an action that needs nothing of that part's state.
#[derive(Debug, Clone)]
pub(in crate::ui) enum Output<M> {
    Own(M),
    Action(Box<Action>),
}

pub(in crate::ui) type View<'a, M> = Element<'a, Output<M>>;

/// Lets a control be given a part's own message as it is.
pub(in crate::ui) trait OwnMessage {}

impl<M: OwnMessage> From<M> for Output<M> {
    fn from(message: M) -> Self {
        Self::Own(message)
    }
}

impl<M> From<Action> for Output<M> {
    fn from(action: Action) -> Self {
        Self::Action(Box::new(action))
    }
}

impl<M> From<Command> for Output<M> {
    fn from(command: Command) -> Self {
        Action::Command(command).into()
    }
}

impl<M> Output<M> {
    pub(in crate::ui) fn map<N>(self, wrap: impl FnOnce(M) -> N) -> Output<N> {
        match self {
            Self::Own(message) => Output::Own(wrap(message)),
            Self::Action(action) => Output::Action(action),
        }
    }
}
