//! Changing a player's nickname or picture, or removing them.

use iced::widget::column;
use lucide_icons::Icon;

use super::parts::{Message, Parts, cancel, close, guarded, primary};
use crate::record::{Avatar, Nickname, Player};
use crate::ui::chrome::avatar::avatars;
use crate::ui::input::caption;
use crate::ui::kit::{button, field, label};
use crate::ui::state::{Action, Prompt, Session};
use crate::ui::style::Look;
use crate::ui::work::Request;
use crate::words::{Tell, say};

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) struct Profile {
    pub(super) player: Player,
    typed: String,
    problem: Option<String>,
    /// A class's pictures are not among them.
    offered: Vec<Avatar>,
}

impl Profile {
    pub(super) fn new(player: Player, session: &Session) -> Self {
        Self { typed: player.nickname.to_string(), player, problem: None, offered: session.guest_avatars() }
    }

    pub(super) fn update(&mut self, message: Message, session: &Session) -> Option<Action> {
        match message {
            Message::Type(text) => (self.typed, self.problem) = (text, None),
            Message::Avatar(avatar) => self.player.avatar = avatar,
            Message::Submit => match self.renamed(session) {
                Ok(request) => return Some(guarded(request)),
                Err(problem) => self.problem = Some(problem),
            },
            Message::Close(_) | Message::Digit(_) | Message::Backspace => {}
        }
        None
    }

    fn renamed(&self, session: &Session) -> Result<Request, String> {
        let language = session.language();
        let others = session.taken_names().filter(|&other| *other != self.player.nickname);
        let nickname = match self.typed.parse::<Nickname>() {
            Ok(own) if own == self.player.nickname => Ok(own),
            typed => typed.and_then(|nickname| nickname.among(others)),
        };
        let nickname = nickname.map_err(|bad| bad.tell(language))?;
        let is_taken = session.player_named(&nickname).is_some() || session.is_class_name(&nickname);
        if nickname != self.player.nickname && is_taken {
            return Err(say!(language, "profile-taken", name = nickname.to_string()));
        }
        if session.is_removed(&nickname) {
            return Err(say!(language, "removed-name-taken", name = nickname.to_string()));
        }
        let games_file = session.library().map(|library| library.path.clone());
        Ok(Request::Rename {
            from: self.player.nickname.clone(),
            to: Player { nickname, ..self.player.clone() },
            games_file,
        })
    }

    pub(super) fn parts(&self, look: Look) -> Parts<'_> {
        let language = look.language;
        let input = field(look, caption!(language, "nickname"), &self.typed, Message::Type).prompting();
        let problem =
            self.problem.as_ref().map(|problem| label(problem, 14.0).news().wrapping().color(look.palette.wrong.ink));
        let pictures = avatars(look, &self.offered, Some(self.player.avatar), look.pick(62.0, 47.0), Message::Avatar);
        let ask_to_remove = close(Prompt::Remove(self.player.nickname.clone()).into());
        let remove = button(look, caption!(language, "profile-remove")).icon(Icon::UserX).on_press(ask_to_remove);
        let buttons = vec![primary(look, caption!(language, "profile-save"), Message::Submit), cancel(look), remove];
        Parts { body: column![input.on_submit(Message::Submit), problem, pictures], buttons }
    }
}
