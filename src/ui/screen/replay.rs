//! An attempt played back, with the moments worth a second look and the lesson to do next.

use std::borrow::Cow;

use iced::widget::{column, row, space};
use iced::{Alignment, Fill};
use lucide_icons::Icon;

use super::Face;
use super::learn::is_learnt;
use super::naming::game_name;
use crate::engine::logic::steps_from;
use crate::engine::{Cancel, IllPosed, Position, Puzzle};
use crate::game::{Journal, Lesson, Replay};
use crate::record::Attempt;
use crate::ui::Element;
use crate::ui::board::{Strip, Table, board, strip};
use crate::ui::chrome::page;
use crate::ui::input::{Command, Direction, Key};
use crate::ui::kit::{Kind, button, card, label, track};
use crate::ui::state::{Action, Session};
use crate::ui::style::Look;
use crate::words::{Language, Tell, duration, say};

#[derive(Debug, Clone)]
pub(in crate::ui) struct Review {
    attempt: Attempt,
    pub(in crate::ui) puzzle: Puzzle,
    replay: Replay,
    /// The lesson for the hardest step between where the player stuck and the next digit.
    needed: Option<Lesson>,
}

impl Review {
    pub(in crate::ui) fn of(attempt: Attempt, journal: &Journal, cancel: &Cancel) -> Result<Self, IllPosed> {
        let puzzle = Puzzle::prove(attempt.givens.clone(), cancel)?;
        let replay = Replay::new(&puzzle, journal);
        let mut needed = None;
        for (_, step) in steps_from(Position::new(&replay.sticking_point()), &puzzle, cancel) {
            needed = needed.max(Lesson::for_technique(step.technique));
            if step.place.is_some() {
                break;
            }
        }
        Ok(Self { attempt, puzzle, replay, needed })
    }
}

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

    pub(super) fn update(&mut self, Message::Go(at): Message) -> Action {
        self.at = at.min(self.last());
        Action::None
    }

    /// The first lesson not yet done, from the one that the player needed; or that one again.
    fn lesson(&self, session: &Session) -> Option<Lesson> {
        let needed = self.review.needed;
        Lesson::ALL.into_iter().find(|&lesson| Some(lesson) >= needed && !is_learnt(lesson, session)).or(needed)
    }

    fn panel<'a>(&self, look: Look, session: &Session) -> Element<'a> {
        let (language, replay) = (look.language, &self.review.replay);
        let jump = |icon, text: String, to: Option<usize>| {
            let button = button(look, text).icon(icon).width(Fill).kind(Kind::chosen_if(to == Some(self.at)));
            button.on_press_if(to.is_some(), Message::Go(to.unwrap_or(0)))
        };
        let mistake = replay.first_mistake();
        let mistake_text =
            if mistake.is_some() { say!(language, "replay-mistake") } else { say!(language, "replay-no-mistake") };
        let (think, thought) = replay.longest_think().unzip();
        let help = replay.help_taken();
        let next_help = help.iter().find(|&&at| at > self.at).or(help.first()).copied();
        let step = |icon, to: usize| {
            button(look, "")
                .icon(icon)
                .width(look.control_height())
                .padding(0)
                .on_press_if(to != self.at && to <= self.last(), Message::Go(to))
        };
        let slider = track(look, self.at, self.last(), |at| Message::Go(at).into());
        let lesson = self.lesson(session).map(|lesson| {
            let text = say!(language, "replay-lesson", lesson = lesson.title(language));
            button(look, text).icon(Icon::GraduationCap).kind(Kind::Primary).width(Fill).on_press(Action::Study(lesson))
        });
        let content = column![
            label(say!(language, "replay-move", at = self.at, count = self.last()), look.pick(22.0, 16.0)).bold(),
            row![step(Icon::ChevronLeft, self.at.saturating_sub(1)), slider, step(Icon::ChevronRight, self.at + 1)]
                .spacing(8),
            space().height(Fill),
            jump(Icon::CircleAlert, mistake_text, mistake),
            jump(Icon::Hourglass, say!(language, "replay-think", time = duration(thought.unwrap_or_default())), think),
            jump(Icon::Lightbulb, say!(language, "replay-help", count = help.len()), next_help),
            space().height(Fill),
            lesson,
        ];
        card(look, content.spacing(look.pick(8, 4)).align_x(Alignment::Center)).padding(look.pick(20, 8)).into()
    }

    fn strip<'a>(&self, look: Look) -> Strip<'a> {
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
}

impl Face for State {
    fn view<'a>(&'a self, session: &'a Session) -> Element<'a> {
        let (look, moment) = (session.look(), &self.review.replay.moments()[self.at]);
        let table = Table::new(look, moment.board.size());
        let grid =
            board(look, Cow::Borrowed(&moment.board), table.board).selected(moment.cell).errors(moment.wrong.clone());
        let body = table.arrange(grid, self.panel(look, session), self.strip(look));
        page(session, Command::Back.tell(look.language), self.title(look.language).unwrap_or_default(), None, body)
    }

    fn title(&self, language: Language) -> Option<String> {
        let Attempt { origin, givens, level, .. } = &self.review.attempt;
        Some(say!(language, "replay-title", game = game_name(origin, givens.size(), *level, language)))
    }

    fn key(&mut self, key: Key, _: &Session) -> Action {
        self.update(Message::Go(match key {
            Key::Arrow(Direction::Left | Direction::Up) => self.at.saturating_sub(1),
            Key::Arrow(Direction::Right | Direction::Down) => self.at + 1,
            Key::PageUp => self.at.saturating_sub(10),
            Key::PageDown => self.at + 10,
            Key::Home => 0,
            Key::End => usize::MAX,
            _ => self.at,
        }))
    }

    fn puzzle(&self) -> Option<crate::engine::Grid> {
        Some(self.review.attempt.givens.clone())
    }

    fn takes_arrows(&self) -> bool {
        true
    }
}
