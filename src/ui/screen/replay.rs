//! An attempt played back, with the moments worth a second look and the lesson to do next.

use std::borrow::Cow;

use iced::widget::{column, row, space};
use iced::{Alignment, Fill};
use lucide_icons::Icon;

use super::event::{Event, Status};
use super::naming::game_name;
use crate::game::Lesson;
use crate::record::Attempt;
use crate::ui::board::{BoardLayout, RulesCard, Strip, board, strip};
use crate::ui::chrome::board_page;
use crate::ui::input::{Caption, Command, Direction, Key, caption};
use crate::ui::kit::{ButtonStyle, button, card, icon_button, label, track};
use crate::ui::state::{Action, Output, Session, View};
use crate::ui::style::Look;
use crate::ui::work::Review;
use crate::words::{Language, Tell, duration, say};

#[derive(Debug)]
pub(in crate::ui) struct State {
    review: Review,
    at: usize,
}

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum Message {
    Go(usize),
}

impl State {
    pub(in crate::ui) fn new(review: Review) -> Self {
        Self { review, at: 0 }
    }

    fn last(&self) -> usize {
        self.review.replay.moments().len() - 1
    }

    pub(super) fn update(&mut self, Message::Go(at): Message, _: &Session) -> Action {
        self.at = at.min(self.last());
        Action::None
    }

    /// The first lesson not yet done, from the one that the player needed; or that one again.
    fn lesson(&self, session: &Session) -> Option<Lesson> {
        let needed = self.review.needed;
        let mut course = Lesson::course(needed.and_then(Lesson::variant));
        course.find(|&lesson| Some(lesson) >= needed && !session.has_learnt(lesson)).or(needed)
    }

    fn panel<'a>(&self, look: Look, session: &Session) -> View<'a, Message> {
        let (language, replay) = (look.language, &self.review.replay);
        let jump = |icon, caption: Caption, to: Option<usize>| {
            let button = button(look, caption).icon(icon).width(Fill).choice(to == Some(self.at));
            button.on_press_if(to.is_some(), Message::Go(to.unwrap_or(0)))
        };
        let mistake = replay.first_mistake();
        let mistake_caption = if mistake.is_some() {
            caption!(language, "replay-mistake")
        } else {
            caption!(language, "replay-no-mistake")
        };
        let (think, thought) = replay.longest_think().unzip();
        let help = replay.help_taken();
        let next_help = help.iter().find(|&&at| at > self.at).or(help.first()).copied();
        let step = |caption, icon, to: usize| {
            icon_button(look, caption, icon)
                .repeats(true)
                .width(look.control_height())
                .padding(0)
                .on_press_if(to != self.at && to <= self.last(), Message::Go(to))
        };
        let slider = track(look, caption!(language, "control-move"), self.at, self.last(), Message::Go);
        let back = step(caption!(language, "control-step-back"), Icon::ChevronLeft, self.at.saturating_sub(1));
        let forward = step(caption!(language, "control-step-forward"), Icon::ChevronRight, self.at + 1);
        let lesson = self.lesson(session).map(|lesson| {
            let caption = caption!(language, "replay-lesson", lesson = lesson.title(language));
            button(look, caption)
                .icon(Icon::GraduationCap)
                .style(ButtonStyle::Primary)
                .width(Fill)
                .on_press(Action::Study(lesson))
        });
        let content = column![
            label(say!(language, "replay-move", at = self.at, count = self.last()), look.pick(22.0, 16.0))
                .news()
                .bold(),
            row![back, slider, forward].spacing(8),
            space().height(Fill),
            jump(Icon::CircleAlert, mistake_caption, mistake),
            jump(
                Icon::Hourglass,
                caption!(language, "replay-think", time = duration(thought.unwrap_or_default())),
                think
            ),
            jump(Icon::Lightbulb, caption!(language, "replay-help", count = help.len()), next_help),
            space().height(Fill),
            lesson,
        ];
        card(look, content.spacing(look.pick(8, 4)).align_x(Alignment::Center)).padding(look.pick(20, 8)).into()
    }

    fn strip<'a>(&self, look: Look) -> Strip<'a, Output<Message>> {
        let (language, palette, replay) = (look.language, look.palette, &self.review.replay);
        let moment = &replay.moments()[self.at];
        let time = duration(moment.at);
        let (tone, text) = match replay.longest_think() {
            _ if self.at == 0 => (None, say!(language, "replay-start")),
            _ if replay.first_mistake() == Some(self.at) => {
                (Some(palette.wrong), say!(language, "replay-at-mistake", time = time))
            }
            _ if moment.is_help => (Some(palette.hint), say!(language, "replay-at-help", time = time)),
            Some((at, wait)) if at == self.at => {
                (Some(palette.accent), say!(language, "replay-at-think", time = time, wait = duration(wait)))
            }
            _ => (None, say!(language, "replay-at", time = time)),
        };
        strip(tone, text, Vec::new())
    }

    pub(super) fn view<'a>(&'a self, session: &'a Session) -> View<'a, Message> {
        let (look, moment) = (session.look(), &self.review.replay.moments()[self.at]);
        let layout = BoardLayout::new(look, moment.board.size());
        let grid =
            board(look, Cow::Borrowed(&moment.board), layout.board).selected(moment.cell).errors(moment.wrong.clone());
        let rules = RulesCard::new(look, layout, moment.board.rules(), look.pick(370.0, 260.0));
        let body = layout.arrange(grid, rules.above(self.panel(look, session)), self.strip(look));
        board_page(session, Command::Back.tell(look.language), self.title(look.language), None, body)
    }

    fn title(&self, language: Language) -> String {
        let Attempt { origin, givens, level, .. } = &self.review.attempt;
        say!(language, "replay-title", game = game_name(origin, givens, *level, language))
    }

    fn key(&mut self, key: Key, session: &Session) -> Action {
        self.update(
            Message::Go(match key {
                Key::Arrow(Direction::Left | Direction::Up) => self.at.saturating_sub(1),
                Key::Arrow(Direction::Right | Direction::Down) => self.at + 1,
                Key::PageUp => self.at.saturating_sub(10),
                Key::PageDown => self.at + 10,
                Key::Home => 0,
                Key::End => usize::MAX,
                _ => self.at,
            }),
            session,
        )
    }

    pub(super) fn react(&mut self, event: Event, session: &Session) -> Action {
        match event {
            Event::Key(key) => self.key(key, session),
            other => other.passed_over(),
        }
    }

    pub(super) fn status(&self, session: &Session) -> Status {
        Status {
            title: Some(self.title(session.language())),
            puzzle: Some(self.review.attempt.givens.clone()),
            takes_arrows: true,
            ..Status::default()
        }
    }
}
