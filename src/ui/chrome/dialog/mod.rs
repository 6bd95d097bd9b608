//! What must be answered before anything else: a question, a typed path, or a player's name and picture.

mod keys;
mod parts;
mod profile;
mod question;

use iced::widget::{Row, center, column, container, opaque, row, space};
use iced::{Color, Element, Fill};

use crate::config;
use crate::ui::input::caption;
use crate::ui::kit::{card, field, label, scrolling};
use crate::ui::state::{Action, Prompt, Purpose, Session};
use crate::words::{Language, Tell, say};
use parts::{Parts, cancel, close, paragraph, primary};
use profile::Profile;
use question::Question;

pub(in crate::ui) use parts::Message;

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum Dialog {
    Question(Question),
    Path { purpose: Purpose, typed: String },
    Profile(Profile),
    Keys,
}

impl Dialog {
    pub(super) fn new(prompt: Prompt, session: &Session) -> Self {
        let language = session.language();
        Self::Question(match prompt {
            Prompt::Keys => return Self::Keys,
            Prompt::Profile(player) => return Self::Profile(Profile::new(player)),
            Prompt::Path(purpose) => {
                let typed = purpose.suggested_name().map(|name| format!("~/{name}")).unwrap_or_default();
                return Self::Path { typed, purpose };
            }
            Prompt::Problem(text) => Question::problem(language, text),
            Prompt::Silence(why) => Question::silence(language, why),
            Prompt::About => Question::about(language),
            Prompt::Solve => Question::solve(language),
            Prompt::Discard(givens) => Question::discard(language, givens),
            Prompt::QuitUnsaved(cause) => Question::quit_unsaved(language, &cause),
            Prompt::Unread(cause, destination) => Question::unread(language, &cause, *destination),
            Prompt::Remove(player) => Question::remove(session, player),
            Prompt::Replace(document, path) => Question::replace(language, document, path),
            Prompt::Saved(path) => Question::saved(language, &path),
            Prompt::Keep(givens) => Question::keep(session, givens),
            Prompt::Export(puzzles) => Question::export(language, &puzzles),
        })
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

    pub(in crate::ui) fn view(&self, session: &Session) -> Element<'_, Message> {
        let look = session.look();
        let language = look.language;
        let ok = |message| primary(look, caption!(language, "ok"), message);
        let Parts { body, buttons } = match self {
            Self::Question(question) => question.parts(look),
            Self::Profile(profile) => profile.parts(look),
            Self::Keys => Parts { body: keys::view(look), buttons: vec![ok(close(Action::None))] },
            Self::Path { typed, .. } => {
                let input = field(look, caption!(language, "control-path"), typed, Message::Type);
                let body = column![paragraph(look, say!(language, "path-why")), input.on_submit(Message::Submit)];
                Parts { body, buttons: vec![ok(Message::Submit), cancel(look)] }
            }
        };
        let tallest = (session.viewport().height - 2.0 * look.margin() - look.pick(160.0, 110.0)).max(40.0);
        let body = container(scrolling(look, body.spacing(look.gap()).width(Fill))).max_height(tallest);
        let buttons = row![space().width(Fill), Row::with_children(buttons.into_iter().map(Element::from)).spacing(8)];
        let content =
            column![label(self.title(language), look.pick(22.0, 19.0)).bold(), body, buttons].spacing(look.gap());
        let sheet =
            card(look, content).padding(look.pick(24, 14)).max_width(if *self == Self::Keys { 720 } else { 560 });
        let veil = |_: &_| container::background(Color::BLACK.scale_alpha(0.45));
        opaque(center(sheet).padding(look.margin()).style(veil))
    }
}
