//! Every technique by name: to practise one, or to order a puzzle that needs it.

use iced::Fill;
use iced::widget::{Column, Row, column, container, row, space};
use lucide_icons::Icon;

use super::event::{Event, Status};
use super::kind_picker::size_caption;
use super::stepper::stepper;
use crate::engine::{Rating, Size, Symmetry, Technique, Wish};
use crate::game::{Topic, Unmet};
use crate::record::Origin;
use crate::ui::chrome::page;
use crate::ui::input::{Caption, Command, Key, caption};
use crate::ui::kit::{ButtonStyle, button, chips, field, label, scrolling, surface};
use crate::ui::state::{Action, Prompt, Session, View};
use crate::ui::style::Look;
use crate::ui::work::{Job, PuzzleSource};
use crate::words::{Language, Tell, say};

#[derive(Debug)]
pub(in crate::ui) struct State {
    /// `None` while a technique is being chosen to practise.
    wish: Option<Wish>,
    ratings: String,
}

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum Message {
    Wish(Wish),
    Ratings(String),
    Make,
}

impl State {
    pub(in crate::ui) fn to_practise() -> Self {
        Self { wish: None, ratings: String::new() }
    }

    pub(in crate::ui) fn to_order() -> Self {
        Self { wish: Some(Wish::ANY), ..Self::to_practise() }
    }

    pub(super) fn update(&mut self, message: Message, session: &Session) -> Action {
        match message {
            Message::Wish(wish) => self.wish = Some(wish),
            Message::Ratings(text) => self.ratings = text.chars().take(20).collect(),
            Message::Make => return self.wish.map_or(Action::None, |wish| self.order(wish, session)),
        }
        Action::None
    }

    fn order(&self, wish: Wish, session: &Session) -> Action {
        let (ratings, language) = (Rating::range(&self.ratings), session.language());
        match (Wish { ratings, ..wish }).check() {
            _ if ratings.is_none() && !self.ratings.trim().is_empty() => {
                Prompt::Problem(say!(language, "cli-bad-rating")).into()
            }
            Ok(wish) => Action::Run(Job::Start(PuzzleSource::Wished(wish, session.seed), Origin::Random)),
            Err(why) => Prompt::Problem(Unmet::Hopeless(why).tell(language)).into(),
        }
    }

    fn title(&self, language: Language) -> String {
        if self.wish.is_some() { say!(language, "order-title") } else { say!(language, "practise-title") }
    }

    fn choice<'a>(&self, technique: Option<Technique>, look: Look) -> View<'a, Message> {
        let caption = match technique {
            Some(technique) => Caption::new(format!("technique-{}", technique.name()), technique.tell(look.language)),
            None => caption!(look.language, "order-any"),
        };
        let rating = technique.map(|technique| label(technique.base().to_string(), 13.0).color(look.palette.soft));
        let face =
            row![label(caption.text.as_str(), 14.0).wrapping().width(Fill), rating].spacing(6).align_y(iced::Center);
        let card = surface(look, caption, face).width(Fill).height(44).padding([0, 10]);
        match self.wish {
            Some(wish) => {
                card.choice(wish.technique == technique).on_press(Message::Wish(Wish { technique, ..wish })).into()
            }
            None => card.on_press(technique.map_or(Action::None, Action::Practise)).into(),
        }
    }

    fn list<'a>(&self, look: Look) -> View<'a, Message> {
        let (any, abreast) = (self.wish.map(|_| None), look.pick(4, 3));
        let all: Vec<_> = any.into_iter().chain(Topic::practicable().map(Some)).collect();
        let rows = all.chunks(abreast).map(|some| {
            let gaps = (some.len()..abreast).map(|_| space().width(Fill).into());
            Row::with_children(some.iter().map(|&technique| self.choice(technique, look)).chain(gaps)).spacing(6).into()
        });
        container(scrolling(look, Column::with_children(rows).spacing(6))).height(Fill).into()
    }

    fn form<'a>(&self, wish: Wish, look: Look) -> View<'a, Message> {
        let language = look.language;
        let sizes = Size::ALL.map(|size| (size, size_caption(size, language)));
        let ratings = field(look, caption!(language, "order-rating"), &self.ratings, Message::Ratings).prompting();
        let symmetry = (&wish.symmetry, wish.symmetry.tell(language));
        let sign = if wish.minimal { Icon::SquareCheck } else { Icon::Square };
        let minimal = button(look, caption!(language, "order-minimal")).icon(sign).switch(wish.minimal);
        let make = button(look, caption!(language, "order-make")).icon(Icon::Play).style(ButtonStyle::Primary);
        column![
            row![
                chips(look, sizes, wish.size, |size| Message::Wish(Wish { size, ..wish })),
                ratings.on_submit(Message::Make)
            ]
            .spacing(6),
            row![
                stepper(
                    look,
                    caption!(language, "order-symmetry"),
                    &Symmetry::ALL,
                    symmetry,
                    |symmetry| Message::Wish(Wish { symmetry, ..wish })
                ),
                minimal.on_press(Message::Wish(Wish { minimal: !wish.minimal, ..wish })),
                make.on_press(Message::Make),
            ]
            .spacing(6),
        ]
        .spacing(6)
        .into()
    }

    pub(super) fn view<'a>(&'a self, session: &'a Session) -> View<'a, Message> {
        let look = session.look();
        let body = column![self.wish.map(|wish| self.form(wish, look)), self.list(look)].spacing(look.gap());
        page(session, Command::Back.tell(look.language), self.title(look.language), None, body)
    }

    pub(super) fn react(&mut self, event: Event, session: &Session) -> Action {
        match event {
            Event::Key(Key::Enter) => self.update(Message::Make, session),
            other => other.passed_over(),
        }
    }

    pub(super) fn status(&self, session: &Session) -> Status {
        Status { title: Some(self.title(session.language())), has_tools: true, ..Status::default() }
    }
}
