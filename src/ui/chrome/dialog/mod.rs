//! What must be answered before anything else: a question, a typed path, a PIN, or a change to players.

mod checkpoints;
mod keys;
mod parts;
mod pin;
mod profile;
mod question;
mod removed;
mod rules;

use iced::widget::{Row, center, column, container, opaque, row, space};
use iced::{Color, Element, Fill};

use crate::config;
use crate::engine::Rules;
use crate::ui::input::{Key, caption};
use crate::ui::kit::{Grouping, card, field, group, label, scrolling};
use crate::ui::state::{Action, Prompt, Purpose, Session};
use crate::words::{Language, Tell, say};
use checkpoints::Checkpoints;
use parts::{Parts, cancel, close, paragraph, primary};
use pin::PinPad;
use profile::Profile;
use question::Question;

pub(in crate::ui) use parts::Message;

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum Dialog {
    Question(Question),
    Path { purpose: Purpose, typed: String },
    Profile(Profile),
    Checkpoints(Checkpoints),
    Pin(PinPad),
    Removed,
    Rules(Rules),
    Keys,
}

impl Dialog {
    pub(super) fn new(prompt: Prompt, session: &Session) -> Self {
        let language = session.language();
        Self::Question(match prompt {
            Prompt::Keys => return Self::Keys,
            Prompt::Checkpoints(all) => return Self::Checkpoints(Checkpoints::new(all)),
            Prompt::Rules(rules) => return Self::Rules(rules),
            Prompt::Profile(player) => return Self::Profile(Profile::new(player, session)),
            Prompt::RemovedPlayers => return Self::Removed,
            Prompt::Unlock(action) => return Self::Pin(PinPad::before(*action)),
            Prompt::PinSettings if session.guard.hash.is_some() => Question::pin_settings(session),
            Prompt::PinSettings | Prompt::NewPin => return Self::Pin(PinPad::choosing()),
            Prompt::Path(purpose) => {
                let typed = purpose.suggested_name().map(|name| format!("~/{name}")).unwrap_or_default();
                return Self::Path { typed, purpose };
            }
            Prompt::Problem(text) => Question::problem(language, text),
            Prompt::Silence(why) => Question::silence(language, why),
            Prompt::About => Question::about(language),
            Prompt::Solve => Question::solve(language),
            Prompt::Confirm(deed, consequence, action) => Question::confirm(deed, consequence, *action),
            Prompt::Discard(givens) => Question::discard(language, givens),
            Prompt::QuitUnsaved(cause) => Question::quit_unsaved(language, &cause),
            Prompt::Unread(cause, destination) => Question::unread(language, &cause, *destination),
            Prompt::Remove(player) => Question::remove(language, player),
            Prompt::Erase(player) => Question::erase(session, player),
            Prompt::Replace(document, path) => Question::replace(language, document, path),
            Prompt::Saved(path) => Question::saved(language, &path),
            Prompt::Keep(givens) => Question::keep(session, givens),
            Prompt::Export(puzzles) => Question::export(language, &puzzles),
        })
    }

    /// With an action, the dialog has been answered.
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
            (Self::Pin(pad), message) => return pad.update(message, session),
            (Self::Checkpoints(checkpoints), message) => return checkpoints.update(message, session.language()),
            _ => {}
        }
        None
    }

    /// For the keys that no control took.
    pub(in crate::ui) fn key(&mut self, key: &Key, session: &Session) -> Option<Action> {
        match self {
            _ if *key == Key::Escape => Some(Action::None),
            Self::Pin(pad) => pad.update(pin::meaning(key)?, session),
            _ => None,
        }
    }

    /// What it reads aloud, in place of the screen.
    pub(in crate::ui) fn speech(&self, language: Language) -> Option<String> {
        if let Self::Rules(all) = self { Some(rules::speech(all, language)) } else { None }
    }

    pub(in crate::ui) fn title(&self, language: Language) -> String {
        match self {
            Self::Question(question) => question.title.clone(),
            Self::Path { purpose, .. } => purpose.tell(language),
            Self::Profile(profile) => say!(language, "profile-title", name = profile.player.nickname.to_string()),
            Self::Pin(pad) => pad.title(language),
            Self::Checkpoints(_) => say!(language, "checkpoint-title"),
            Self::Rules(_) => say!(language, "command-rules"),
            Self::Removed => say!(language, "removed-title"),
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
            Self::Pin(pad) => pad.parts(session),
            Self::Checkpoints(checkpoints) => checkpoints.parts(look),
            Self::Rules(all) => Parts { body: rules::view(look, all), buttons: vec![ok(close(Action::None))] },
            Self::Removed => removed::parts(session),
            Self::Keys => Parts {
                body: keys::view(look, session.habits, session.shows_tools),
                buttons: vec![ok(close(Action::None))],
            },
            Self::Path { typed, purpose } => {
                let why = match purpose {
                    Purpose::ClassFolder => say!(language, "class-folder-why"),
                    _ => say!(language, "path-why"),
                };
                let input = field(look, caption!(language, "control-path"), typed, Message::Type);
                let body = column![paragraph(look, why), input.on_submit(Message::Submit)];
                Parts { body, buttons: vec![ok(Message::Submit), cancel(look)] }
            }
        };
        let tallest = (session.viewport().height - 2.0 * look.margin() - look.pick(160.0, 110.0)).max(40.0);
        let body = container(scrolling(look, body.spacing(look.gap()).width(Fill))).max_height(tallest);
        let buttons = row![space().width(Fill), Row::with_children(buttons.into_iter().map(Element::from)).spacing(8)];
        let title = self.title(language);
        let content =
            column![label(title.as_str(), look.pick(22.0, 19.0)).heading(), body, buttons].spacing(look.gap());
        let sheet =
            card(look, content).padding(look.pick(24, 14)).max_width(if *self == Self::Keys { 720 } else { 560 });
        let veil = |_: &_| container::background(Color::BLACK.scale_alpha(0.45));
        opaque(center(group(look, Grouping::Dialog, &title, sheet)).padding(look.margin()).style(veil))
    }
}
