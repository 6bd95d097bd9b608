//! The path: a map of each land, the sticker book, and the calendar of daily puzzles.

mod book;
mod calendar;
mod map;
mod message;
mod scenery;
mod view;

use jiff::civil::Date;

use super::audible::Speech;
use super::event::{Event, Status};
use super::naming::stage_name;
use crate::game::{Land, PuzzleKind, Stage};
use crate::record::Origin;
use crate::ui::input::Key;
use crate::ui::state::{Action, Session};
use crate::ui::work::Job;
use crate::words::say;

pub(in crate::ui) use message::{Message, Page};

#[derive(Debug)]
pub(in crate::ui) struct State {
    page: Page,
    land: Land,
    /// The first day of the month on show.
    month: Date,
    today: Date,
    kind: PuzzleKind,
}

impl State {
    pub(in crate::ui) fn map(session: &Session, today: Date) -> Self {
        let land = session.progress.place_on(session.progress.route()).land();
        Self { page: Page::Map, land, month: today.first_of_month(), today, kind: session.usual_kind() }
    }

    pub(in crate::ui) fn calendar(session: &Session, kind: Option<PuzzleKind>, today: Date) -> Self {
        // Whoever is catching up comes back to that month.
        let month = match session.history.last().map(|attempt| &attempt.origin) {
            Some(&Origin::Daily { date }) => date.min(today).first_of_month(),
            _ => today.first_of_month(),
        };
        let kind = kind.unwrap_or_else(|| session.usual_kind());
        Self { page: Page::Calendar, kind, month, ..Self::map(session, today) }
    }

    pub(super) fn update(&mut self, message: Message, _: &Session) -> Action {
        match message {
            Message::Page(page) => self.page = page,
            Message::Land(land) => self.land = land,
            Message::Month(month) => self.month = month.min(self.today).first_of_month(),
            Message::Kind(kind) => self.kind = kind,
            Message::Variant(variant) => (self.kind, self.page) = (self.kind.with_variant(variant), Page::Calendar),
        }
        Action::None
    }

    /// From the land on show.
    pub(in crate::ui) fn next_stage(&self, session: &Session) -> Stage {
        session.progress.next_from(self.land.route())
    }

    /// What the large button and Enter do.
    fn play(&self, session: &Session) -> Action {
        match self.page {
            Page::Map | Page::Book => Action::EnterStage(self.next_stage(session)),
            Page::Calendar | Page::Variants => Action::Run(Job::daily(self.kind, self.today)),
        }
    }

    fn title(&self, session: &Session) -> String {
        let language = session.language();
        match self.page {
            Page::Map => self.land.full_title(language),
            Page::Book => {
                let count = Stage::all().filter(|&stage| session.progress.has_sticker(stage)).count();
                say!(language, "path-book-title", count = count)
            }
            Page::Calendar => say!(language, "path-calendar-title"),
            Page::Variants => say!(language, "more-kinds"),
        }
    }

    /// Names the stage that the player is at, on the map of its land, or else the land that it waits for.
    fn signpost(&self, session: &Session) -> Option<String> {
        let (place, language) = (session.progress.place_on(self.land.route()), session.language());
        let words = match session.progress.missing_groundwork(place) {
            Some(land) => say!(language, "path-first-finish", land = land.name()),
            None => stage_name(place, language),
        };
        (self.page == Page::Map && place.land() == self.land).then_some(words)
    }

    pub(super) fn react(&mut self, event: Event, session: &Session) -> Action {
        match event {
            Event::Key(Key::Enter) => self.play(session),
            Event::Escape if self.page == Page::Variants => self.update(Message::Page(Page::Calendar), session),
            other => other.passed_over(),
        }
    }

    pub(super) fn status(&self, session: &Session) -> Status {
        let words = [Some(self.title(session)), self.signpost(session)].into_iter().flatten();
        Status {
            kind: matches!(self.page, Page::Calendar | Page::Variants).then_some(self.kind),
            speech: Some(Speech::Aloud(words.collect::<Vec<_>>().join(". "))),
            ..Status::default()
        }
    }
}
