//! The games of the open file, each with this player's mark. Only the cards in view are checked and drawn.

mod shelf;
mod view;

use std::collections::HashMap;
use std::time::Duration;

use super::event::{Event, Status};
use crate::engine::{Grid, IllPosed};
use crate::record::{Mark, Origin, statistics};
use crate::ui::input::{Direction, Key};
use crate::ui::state::{Action, Prompt, Session};
use crate::ui::work::{Done, Job, PuzzleSource};
use crate::words::{Tell, file_name, say, why_ill_posed};
use shelf::Shelf;

#[derive(Debug, Default)]
pub(in crate::ui) struct State {
    filter: Option<Mark>,
    /// The games that pass the filter, as places in the file.
    shown: Vec<usize>,
    done: usize,
    /// A place in `shown`.
    cursor: usize,
    offset: f64,
    jump: String,
    verdicts: HashMap<Grid, Result<(), IllPosed>>,
    best: HashMap<Grid, Duration>,
}

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum Message {
    Play(usize),
    Filter(Option<Mark>),
    Scroll(f64),
    Jump(String),
    PlayCurrent,
}

/// Starts the game at a place in the open file.
fn start(place: usize, session: &Session) -> Option<Job> {
    let library = session.library()?;
    let givens = library.games.entries.get(place)?.grid.clone().ok()?;
    Some(Job::Start(PuzzleSource::Givens(givens), Origin::File { path: library.path.clone(), number: place + 1 }))
}

impl State {
    pub(in crate::ui) fn new(session: &Session) -> Self {
        let mut state = Self::default();
        state.reload(session);
        state.point_at(session.last_game, session);
        state
    }

    pub(super) fn update(&mut self, message: Message, session: &Session) -> Action {
        match message {
            Message::Play(place) => return self.play(place, session),
            Message::PlayCurrent => {
                return self.shown.get(self.cursor).map_or(Action::None, |&place| self.play(place, session));
            }
            Message::Filter(filter) => {
                (self.filter, self.cursor, self.offset) = (filter, 0, 0.0);
                self.reload(session);
            }
            Message::Scroll(offset) => self.offset = offset,
            Message::Jump(text) => self.jump_to(text, session),
        }
        Action::None
    }

    fn shelf(&self, session: &Session) -> Shelf {
        Shelf::new(session.look(), self.shown.len(), self.offset)
    }

    fn point_at(&mut self, cursor: usize, session: &Session) {
        self.cursor = cursor.min(self.shown.len().saturating_sub(1));
        self.offset = self.shelf(session).showing(self.cursor);
    }

    /// A figure adds to the number typed so far, or starts a new one if no game would have that number.
    fn typed(&self, figure: char, session: &Session) -> Message {
        let (longer, count) =
            (format!("{}{figure}", self.jump), session.library().map_or(0, |library| library.games.entries.len()));
        Message::Jump(if longer.parse().is_ok_and(|number: usize| number > count) {
            figure.to_string()
        } else {
            longer
        })
    }

    fn jump_to(&mut self, text: String, session: &Session) {
        self.jump = text.chars().filter(char::is_ascii_digit).take(9).collect();
        let Ok(number) = self.jump.parse::<usize>() else { return };
        if self.filter.take().is_some() {
            self.reload(session);
        }
        self.point_at(number.saturating_sub(1), session);
    }

    /// Why a game cannot be played, as far as is known.
    fn flaw(&self, place: usize, session: &Session) -> Option<String> {
        let (entry, language) = (session.library()?.games.entries.get(place)?, session.language());
        match &entry.grid {
            Err(flaw) => Some(flaw.tell(language)),
            Ok(grid) => self.verdicts.get(grid)?.err().map(|ill| {
                say!(language, "library-ill-posed", line = entry.line, cause = why_ill_posed(grid, ill, language))
            }),
        }
    }

    fn play(&self, place: usize, session: &Session) -> Action {
        let language = session.language();
        match self.flaw(place, session).zip(session.library()) {
            Some((cause, library)) => Prompt::Problem(say!(
                language,
                "library-unplayable",
                number = place + 1,
                file = file_name(library.source()),
                cause = cause
            ))
            .into(),
            None => start(place, session).map_or(Action::None, Action::Run),
        }
    }

    fn key(&mut self, key: Key, session: &Session) -> Action {
        let Shelf { columns, scroll, .. } = self.shelf(session);
        let page = columns * (scroll.view_height / scroll.row_height).max(1.0) as usize;
        let is_last_row = self.cursor / columns + 1 >= scroll.rows;
        let cursor = match key {
            Key::Enter | Key::Space => return self.update(Message::PlayCurrent, session),
            Key::Digit(digit) => return self.update(self.typed(digit.to_char(), session), session),
            Key::Zero => return self.update(self.typed('0', session), session),
            Key::Erase => {
                return self.update(Message::Jump(self.jump[..self.jump.len().saturating_sub(1)].to_owned()), session);
            }
            Key::Arrow(Direction::Left) => self.cursor.saturating_sub(1),
            Key::Arrow(Direction::Right) => self.cursor + 1,
            Key::Arrow(Direction::Up) => self.cursor.checked_sub(columns).unwrap_or(self.cursor),
            Key::Arrow(Direction::Down) if !is_last_row => self.cursor + columns,
            Key::PageUp => self.cursor.saturating_sub(page),
            Key::PageDown => self.cursor + page,
            Key::Home => 0,
            Key::End => usize::MAX,
            _ => return Action::None,
        };
        self.jump.clear();
        self.point_at(cursor, session);
        Action::None
    }

    fn unchecked_cards(&self, session: &Session) -> Option<Job> {
        let entries = &session.library()?.games.entries;
        let grids = self.shown[self.shelf(session).in_view()]
            .iter()
            .filter_map(|&place| entries.get(place)?.grid.as_ref().ok());
        let unchecked: Vec<Grid> = grids.filter(|grid| !self.verdicts.contains_key(grid)).cloned().collect();
        (!unchecked.is_empty()).then_some(Job::Prove(unchecked))
    }

    fn reload(&mut self, session: &Session) {
        let Some(player) = &session.current else { return };
        let entries = session.library().map_or(&[][..], |library| &library.games.entries);
        let marks = || entries.iter().map(|entry| session.mark_at(entry));
        let passes = |&(_, mark): &(usize, Mark)| self.filter.is_none_or(|filter| filter == mark);
        self.shown = marks().enumerate().filter(passes).map(|(place, _)| place).collect();
        self.done = marks().filter(|&mark| mark == Mark::Done).count();
        self.cursor = self.cursor.min(self.shown.len().saturating_sub(1));
        self.best = statistics::best_times(&session.history, player);
    }

    pub(super) fn react(&mut self, event: Event, session: &Session) -> Action {
        match event {
            Event::Key(key) => return self.key(key, session),
            Event::Escape if !self.jump.is_empty() => self.jump.clear(),
            Event::Finished(Done::Proved(verdicts)) => self.verdicts.extend(verdicts),
            Event::Reload => self.reload(session),
            other => return other.passed_over(),
        }
        Action::None
    }

    pub(super) fn status(&self, session: &Session) -> Status {
        Status { job: self.unchecked_cards(session), takes_arrows: true, ..Status::default() }
    }
}
