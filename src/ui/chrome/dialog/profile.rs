//! Changing a player's nickname or picture, or removing them.

use iced::widget::{Row, column};
use lucide_icons::Icon;

use super::{Message, Parts, Question, cancel, close, primary};
use crate::record::{Avatar, Nickname, Player};
use crate::ui::Element;
use crate::ui::chrome::avatar::avatar;
use crate::ui::kit::{Kind, button, field, label, surface};
use crate::ui::state::{Action, Session};
use crate::ui::style::Look;
use crate::ui::work::Request;
use crate::words::{Tell, say};

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) struct Profile {
    pub(super) player: Player,
    typed: String,
    problem: Option<String>,
    remove: Box<Action>,
}

/// Avatars in a row, `side` wide each.
pub(in crate::ui) fn avatars<'a>(
    look: Look,
    offered: &[Avatar],
    chosen: Option<Avatar>,
    side: f32,
    on_press: fn(Avatar) -> crate::ui::Message,
) -> Element<'a> {
    let choice = |picture: Avatar| {
        let kind = if chosen == Some(picture) { Kind::Current } else { Kind::Bare };
        surface(look, avatar(picture, side - 10.0))
            .kind(kind)
            .padding(5)
            .radius(side / 2.0)
            .on_press(on_press(picture))
            .into()
    };
    Row::with_children(offered.iter().copied().map(choice)).wrap().into()
}

impl Profile {
    pub(in crate::ui) fn new(player: &Player, session: &Session) -> Self {
        let remove = Box::new(Question::remove(session, player.nickname.clone()));
        Self { player: player.clone(), typed: player.nickname.to_string(), problem: None, remove }
    }

    pub(super) fn update(&mut self, message: Message, session: &Session) -> Option<Action> {
        match message {
            Message::Type(text) => (self.typed, self.problem) = (text, None),
            Message::Avatar(avatar) => self.player.avatar = avatar,
            Message::Submit => match self.renamed(session) {
                Ok(request) => return Some(Action::Ask(request)),
                Err(problem) => self.problem = Some(problem),
            },
            Message::Close(_) => {}
        }
        None
    }

    fn renamed(&self, session: &Session) -> Result<Request, String> {
        let language = session.language();
        let others = session.players.iter().map(Player::nickname).filter(|&other| *other != self.player.nickname);
        let nickname = match self.typed.parse::<Nickname>() {
            Ok(own) if own == self.player.nickname => Ok(own),
            typed => typed.and_then(|nickname| nickname.among(others)),
        };
        let nickname = nickname.map_err(|bad| bad.tell(language))?;
        if nickname != self.player.nickname && session.player_named(&nickname).is_some() {
            return Err(say!(language, "profile-taken", name = nickname.to_string()));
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
        let input = field(look, &say!(language, "nickname"), &self.typed)
            .on_input(|text| Message::Type(text).into())
            .on_submit(Message::Submit.into());
        let problem =
            self.problem.as_ref().map(|problem| label(problem, 14.0).wrapping().color(look.palette.wrong.ink));
        let body = column![
            input,
            problem,
            avatars(look, &Avatar::ALL, Some(self.player.avatar), look.pick(62.0, 47.0), |avatar| Message::Avatar(
                avatar
            )
            .into())
        ];
        let remove =
            button(look, say!(language, "profile-remove")).icon(Icon::UserX).on_press(close((*self.remove).clone()));
        let buttons = vec![primary(look, say!(language, "profile-save"), Message::Submit), cancel(look), remove.into()];
        (body, buttons)
    }
}
