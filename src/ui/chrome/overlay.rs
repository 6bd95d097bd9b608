//! The menu and the dialog, of which at most one lies over the screen and takes its keys.

use std::mem::discriminant;
use std::time::Duration;

use iced::widget::{column, container};

use super::dialog::{self, Dialog};
use super::menu::{self, Context, Menu};
use super::notice;
use crate::ui::input::Key;
use crate::ui::kit::{Layer, SceneId};
use crate::ui::state::{Action, Output, Prompt, Session, View};
use crate::ui::work::Job;

#[derive(Debug, Default)]
pub(in crate::ui) struct Chrome {
    menu: Menu,
    pub(in crate::ui) dialog: Option<Dialog>,
}

#[derive(Debug, Clone)]
pub(in crate::ui) enum Message {
    Menu(menu::Message),
    Dialog(dialog::Message),
}

impl Chrome {
    pub(in crate::ui) fn show(&mut self, prompt: Prompt, session: &Session) {
        *self = Self { menu: Menu::default(), dialog: Some(Dialog::new(prompt, session)) };
    }

    pub(in crate::ui) fn update(&mut self, message: Message, context: Context<'_>) -> Action {
        let action = match message {
            Message::Menu(message) => self.menu.update(message, context).map(Action::Command),
            Message::Dialog(message) => {
                let action = self.dialog.as_mut().and_then(|dialog| dialog.update(message, context.session));
                self.close_for(action)
            }
        };
        action.unwrap_or(Action::None)
    }

    /// An action ends a dialog, unless the dialog waits for what comes of it.
    fn close_for(&mut self, action: Option<Action>) -> Option<Action> {
        self.dialog.take_if(|_| !matches!(action, None | Some(Action::Run(Job::CheckPin(..)))));
        action
    }

    /// The action that a right PIN lets pass, unless its dialog was closed meanwhile.
    pub(in crate::ui) fn pin_checked(&mut self, is_right: bool) -> Option<Action> {
        let Some(Dialog::Pin(pad)) = &mut self.dialog else { return None };
        let action = pad.checked(is_right);
        self.close_for(action)
    }

    /// `None` if the key is the screen's.
    pub(in crate::ui) fn key(&mut self, key: &Key, context: Context<'_>) -> Option<Action> {
        if let Some(dialog) = &mut self.dialog {
            let action = dialog.key(key, context.session);
            Some(self.close_for(action).unwrap_or(Action::None))
        } else if self.menu.is_open() || matches!(key, Key::Menu(_)) {
            Some(self.menu.key(key.clone(), context).map_or(Action::None, Action::Command))
        } else {
            None
        }
    }

    /// The menu bar and any notice. `waited` is how long the player has been waiting for some work.
    pub(in crate::ui) fn above_the_screen<'a>(session: &Session, waited: Option<Duration>) -> View<'a, Message> {
        let look = session.look();
        let bar = Menu::default().bar(session, waited).map(|output| output.map(Message::Menu));
        // The notice's place is always there, so that the screen keeps its focus when one comes or goes.
        let notice = session.notices.on_show(look.language).map(|notice| notice::band(look, notice));
        column![bar, container(notice)].into()
    }

    pub(in crate::ui) fn over_the_screen<'a>(&'a self, context: Context<'_>) -> Option<Layer<'a, Output<Message>>> {
        let session = context.session;
        let dialog = self.dialog.as_ref().map(|dialog| Layer {
            content: dialog.view(session).map(|message| Output::Own(Message::Dialog(message))),
            scene: SceneId::of((discriminant(dialog), dialog.title(session.language()))),
            starts_focused: true,
            takes_arrows: false,
        });
        let menu = || {
            let content = self.menu.view(context)?.map(|output| output.map(Message::Menu));
            Some(Layer { content, scene: SceneId::of("menu"), starts_focused: false, takes_arrows: true })
        };
        dialog.or_else(menu)
    }
}
