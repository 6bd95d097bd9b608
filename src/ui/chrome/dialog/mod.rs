//! What must be answered before anything else: a question, a typed path, or a player's name and picture.

mod keys;
mod profile;
mod question;

use iced::widget::{Column, Row, center, column, container, opaque, row, space};
use iced::{Color, Fill};

use crate::config;
use crate::record::Avatar;
use crate::ui::Element;
use crate::ui::kit::{Kind, button, card, field, label, scrolling};
use crate::ui::state::{Action, Purpose, Session};
use crate::ui::style::Look;
use crate::words::{Language, Tell, say};

pub(in crate::ui) use profile::{Profile, avatars};
pub(in crate::ui) use question::Question;

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum Dialog {
    Question(Question),
    /// Stands in for a file dialog that the desktop lacks.
    Path {
        purpose: Purpose,
        typed: String,
    },
    Profile(Profile),
    Keys,
}

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum Message {
    /// Closes the dialog and does this.
    Close(Box<Action>),
    Type(String),
    Avatar(Avatar),
    Submit,
}

fn close(action: Action) -> Message {
    Message::Close(Box::new(action))
}

impl Dialog {
    pub(in crate::ui) fn path(purpose: Purpose) -> Self {
        Self::Path { typed: purpose.suggested_name().map(|name| format!("~/{name}")).unwrap_or_default(), purpose }
    }

    /// An action means that the dialog is over.
    pub(in crate::ui) fn update(&mut self, message: Message, session: &Session) -> Option<Action> {
        match (self, message) {
            (_, Message::Close(action)) => return Some(*action),
            (Self::Path { typed, .. }, Message::Type(text)) => *typed = text,
            (Self::Path { purpose, typed }, Message::Submit) if !typed.trim().is_empty() => {
                // A file manager's "copy as path" adds the quotes.
                let path = config::expand_home(typed.trim().trim_matches(['"', '\'']));
                return Some(Action::UsePath { purpose: purpose.clone(), path, confirmed: false });
            }
            (Self::Profile(profile), message) => return profile.update(message, session),
            _ => {}
        }
        None
    }

    pub(in crate::ui) fn title(&self, language: Language) -> String {
        match self {
            Self::Question(question) => question.title.clone(),
            Self::Path { purpose, .. } => purpose.tell(language),
            Self::Profile(profile) => say!(language, "profile-title", name = profile.player.nickname.to_string()),
            Self::Keys => say!(language, "command-keys"),
        }
    }

    pub(in crate::ui) fn view(&self, session: &Session) -> Element<'_> {
        let look = session.look();
        let language = look.language;
        let (body, buttons) = match self {
            Self::Question(question) => question.parts(look),
            Self::Profile(profile) => profile.parts(look),
            Self::Keys => (keys::view(look), vec![primary(look, say!(language, "ok"), close(Action::None))]),
            Self::Path { typed, .. } => {
                let input = field(look, "", typed)
                    .on_input(|text| Message::Type(text).into())
                    .on_submit(Message::Submit.into());
                let body = column![paragraph(look, say!(language, "path-why")), input];
                (body, vec![primary(look, say!(language, "ok"), Message::Submit), cancel(look)])
            }
        };
        let tallest = (session.viewport().height - 2.0 * look.margin() - look.pick(160.0, 110.0)).max(40.0);
        let body = container(scrolling(look, body.spacing(look.gap()).width(Fill))).max_height(tallest);
        let buttons = row![space().width(Fill), Row::with_children(buttons).spacing(8)];
        let content =
            column![label(self.title(language), look.pick(22.0, 19.0)).bold(), body, buttons].spacing(look.gap());
        let sheet =
            card(look, content).padding(look.pick(24, 14)).max_width(if *self == Self::Keys { 720 } else { 560 });
        let veil = |_: &_| container::background(Color::BLACK.scale_alpha(0.45));
        opaque(center(sheet).padding(look.margin()).style(veil))
    }
}

/// A body and the buttons below it.
type Parts<'a> = (Column<'a, crate::ui::Message>, Vec<Element<'a>>);

fn paragraph<'a>(look: Look, text: String) -> Element<'a> {
    label(text, look.text_size()).wrapping().into()
}

fn primary<'a>(look: Look, text: String, message: Message) -> Element<'a> {
    button(look, text).kind(Kind::Primary).padding([0, 20]).on_press(message).into()
}

fn cancel<'a>(look: Look) -> Element<'a> {
    button(look, say!(look.language, "cancel")).on_press(close(Action::None)).into()
}
