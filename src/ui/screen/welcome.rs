//! Asks who is playing. A child who cannot type presses a picture.

use iced::widget::{Row, column, container, row};
use iced::{Alignment, Fill};
use lucide_icons::Icon;

use super::class_cards;
use super::event::{Event, Status};
use crate::class::{Child, Class};
use crate::record::{Avatar, Nickname, Player, Preferences, Symbols};
use crate::ui::chrome::{avatar, avatar_caption, avatars};
use crate::ui::input::{Caption, Command, caption};
use crate::ui::kit::{ButtonStyle, button, field, label, scrolling, surface};
use crate::ui::state::{Action, Prompt, Session, View};
use crate::ui::style::Look;
use crate::ui::work::Request;
use crate::words::{Tell, say};

const WIDTH: f32 = 760.0;
/// One row of pictures is enough to choose from.
const MOST_AVATARS: usize = 12;

#[derive(Debug, Default)]
pub(in crate::ui) struct State {
    typed: String,
    problem: Option<String>,
    /// Pressing a card changes that player, instead of playing as them.
    is_changing: bool,
    /// Someone who is not in the class has asked for the way in that a family has.
    is_guest: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum Message {
    Type(String),
    Submit,
    /// The command line has named the player.
    Named(Nickname),
    Picture(Avatar),
    Player(Nickname),
    ToggleChanging,
    ToggleGuest,
}

/// The player to make if nobody has this nickname yet.
fn newcomer(nickname: Nickname, avatar: Avatar, session: &Session) -> Player {
    let preferences = Preferences { language: session.preferences().language, ..session.guest };
    Player { preferences, ..Player::new(nickname, avatar) }
}

/// A free nickname for someone who chose only a picture: "Cat", or else "Cat 2".
fn name_after(avatar: Avatar, session: &Session) -> String {
    let name = avatar_caption(avatar, session.language()).text;
    let is_taken = |name: &Nickname| session.taken_names().any(|taken| taken == name);
    name.parse().map(|name: Nickname| name.told_apart(is_taken).into()).unwrap_or_default()
}

fn sign_in_child(child: &Child, session: &Session) -> Action {
    Action::Ask(Request::SignIn(newcomer(child.name.clone(), child.avatar, session)))
}

fn class_with_children(session: &Session) -> Option<&Class> {
    session.class().map(|class| &**class).filter(|class| class.present().next().is_some())
}

/// What a grown-up may want while changing players.
fn tools<'a>(look: Look, session: &Session) -> View<'a, Message> {
    let tool = |caption, sign, prompt: Prompt| button(look, caption).icon(sign).on_press(Action::guarded(prompt));
    let removed = tool(caption!(look.language, "removed-players"), Icon::UserX, Prompt::RemovedPlayers);
    let pin = tool(caption!(look.language, "pin-settings"), Icon::Lock, Prompt::PinSettings);
    row![session.removed_guests().next().is_some().then_some(removed), pin].spacing(8).padding([4, 0]).into()
}

impl State {
    pub(super) fn update(&mut self, message: Message, session: &Session) -> Action {
        match message {
            Message::Type(text) => (self.typed, self.problem) = (text, None),
            Message::Submit => {
                return self.sign_in(&self.typed.clone(), session.spare_avatar(), session.guest.symbols, session);
            }
            Message::Named(nickname) => {
                let child = session.class().and_then(|class| class.present().find(|child| child.name == nickname));
                if let Some(child) = child {
                    return sign_in_child(child, session);
                }
                self.is_guest = true;
                self.typed = nickname.into();
                return self.update(Message::Submit, session);
            }
            Message::Picture(avatar) if self.typed.trim().is_empty() => {
                return self.sign_in(&name_after(avatar, session), avatar, Symbols::Pictures, session);
            }
            Message::Picture(avatar) => {
                return self.sign_in(&self.typed.clone(), avatar, session.guest.symbols, session);
            }
            Message::Player(nickname) => match session.player_named(&nickname) {
                Some(player) if self.is_changing => return Action::guarded(Prompt::Profile(player.clone())),
                Some(player) => return Action::Ask(Request::SignIn(player.clone())),
                None => {}
            },
            Message::ToggleChanging => self.is_changing ^= true,
            Message::ToggleGuest => *self = Self { is_guest: !self.is_guest, ..Self::default() },
        }
        Action::None
    }

    fn sign_in(&mut self, name: &str, avatar: Avatar, symbols: Symbols, session: &Session) -> Action {
        match name.parse::<Nickname>().and_then(|nickname| nickname.among(session.taken_names())) {
            Ok(nickname) if session.is_class_name(&nickname) => {
                self.problem = Some(say!(session.language(), "welcome-class-name", name = nickname.as_str()));
                Action::None
            }
            Ok(nickname) if session.is_removed(&nickname) => {
                self.problem = Some(say!(session.language(), "removed-name-taken", name = nickname.as_str()));
                Action::None
            }
            Ok(nickname) => {
                let mut player = newcomer(nickname, avatar, session);
                player.preferences.symbols = symbols;
                Action::Ask(Request::SignIn(player))
            }
            Err(bad) => {
                self.problem = Some(bad.tell(session.language()));
                Action::None
            }
        }
    }

    fn players<'a>(&self, look: Look, session: &Session) -> View<'a, Message> {
        let is_crowd = session.guests().count() > 6 || look.is_compact();
        let card = |player: &Player| {
            let name = label(player.nickname.as_str(), 15.0).bold();
            let caption = Caption::new(format!("player-{}", player.nickname), player.nickname.as_str());
            let card = match is_crowd {
                true => surface(
                    look,
                    caption,
                    row![avatar(player.avatar, 36.0), name.width(Fill)].spacing(8).align_y(Alignment::Center),
                )
                .width(140)
                .height(48),
                false => surface(
                    look,
                    caption,
                    column![avatar(player.avatar, 64.0), name].spacing(8).align_x(Alignment::Center),
                )
                .width(116)
                .height(124),
            };
            card.style(ButtonStyle::chosen_if(self.is_changing))
                .padding(6)
                .radius(14.0)
                .on_press(Message::Player(player.nickname.clone()))
                .into()
        };
        let (heading, toggle, icon) = match self.is_changing {
            true => {
                (say!(look.language, "welcome-change-whom"), caption!(look.language, "welcome-changed"), Icon::Check)
            }
            false => (say!(look.language, "welcome-players"), caption!(look.language, "welcome-change"), Icon::Pencil),
        };
        let heading = label(heading, look.text_size()).heading().tracked().width(Fill);
        let heading =
            row![heading, button(look, toggle).icon(icon).style(ButtonStyle::Bare).on_press(Message::ToggleChanging)];
        let cards = Row::with_children(session.guests().map(card)).spacing(8).wrap();
        let tools = self.is_changing.then(|| tools(look, session));
        column![heading.align_y(Alignment::Center), tools, scrolling(look, container(cards).width(Fill))]
            .spacing(4)
            .into()
    }

    fn class_on_show<'a>(&self, session: &'a Session) -> Option<&'a Class> {
        class_with_children(session).filter(|_| !self.is_guest)
    }

    pub(super) fn view<'a>(&'a self, session: &'a Session) -> View<'a, Message> {
        if let Some(class) = self.class_on_show(session) {
            return class_cards::view(
                class,
                session,
                |child| sign_in_child(child, session),
                Message::ToggleGuest.into(),
            );
        }
        let look = session.look();
        let (language, palette) = (look.language, look.palette);
        let input = field(look, caption!(language, "nickname"), &self.typed, Message::Type);
        let input = input.prompting().on_submit(Message::Submit);
        let play = button(look, caption!(language, "welcome-play"))
            .icon(Icon::Play)
            .style(ButtonStyle::Primary)
            .on_press(Message::Submit);
        let back = button(look, Command::Back.caption(language));
        let back = match class_with_children(session) {
            Some(_) => Some(back.on_press(Message::ToggleGuest)),
            None => session.current.is_some().then(|| back.on_press(Command::Back)),
        };
        let advice = match &self.problem {
            Some(problem) => label(problem, look.text_size()).news().color(palette.wrong.ink),
            None => label(say!(language, "welcome-pictures"), look.text_size()).color(palette.soft),
        };
        let side = (look.body().width.min(WIDTH) / MOST_AVATARS as f32).floor();
        let offered: Vec<_> = session.spare_avatars().into_iter().take(MOST_AVATARS).collect();
        let content = column![
            label(say!(language, "app-name"), look.pick(20.0, 15.0)).bold().color(palette.accent.ink),
            label(say!(language, "welcome-title"), look.pick(36.0, 26.0)).heading(),
            row![input, play, back].spacing(8).width(460),
            advice,
            avatars(look, &offered, None, side, Message::Picture),
            (session.guests().next().is_some() || !session.removed.is_empty()).then(|| self.players(look, session)),
        ];
        container(content.spacing(look.gap()).max_width(WIDTH).align_x(Alignment::Center))
            .center(Fill)
            .padding([look.gap(), look.margin()])
            .into()
    }

    pub(super) fn react(&mut self, event: Event, session: &Session) -> Action {
        match event {
            Event::Escape if std::mem::take(&mut self.is_changing) => Action::None,
            Event::Escape if self.is_guest && class_with_children(session).is_some() => {
                self.update(Message::ToggleGuest, session)
            }
            other => other.passed_over(),
        }
    }

    pub(super) fn status(&self, session: &Session) -> Status {
        // With the focus on the first card, a stray Enter would sign in as that child.
        let shows_class = self.class_on_show(session).is_some();
        Status { starts_focused: !shows_class, phase: usize::from(shows_class), ..Status::default() }
    }
}
