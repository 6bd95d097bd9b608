//! A player's own figures, and the computer's scoreboard.

mod message;
mod own;
mod plot;
mod ranking;
mod view;

use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::event::{Event, Status};
use crate::game::PuzzleKind;
use crate::record::statistics::{self, Score};
use crate::record::{Category, Nickname};
use crate::ui::state::{Action, Session};

pub(in crate::ui) use message::{Message, Page};

/// The figures are worked out when the history or a choice changes, not for each frame.
#[derive(Debug)]
pub(in crate::ui) struct State {
    page: Page,
    scores: Vec<Score>,
    /// The line of `scores` that is plotted.
    plotted: Option<Category>,
    /// Mondays, each with its week's typical time.
    weeks: Vec<(Date, Option<Duration>)>,
    /// Places in the history, latest first.
    recent: Vec<usize>,
    kind: PuzzleKind,
    ranking: Vec<(Nickname, Duration)>,
}

const MOST_RECENT: usize = 20;
const WEEKS: i64 = 8;

impl State {
    pub(in crate::ui) fn new(session: &Session) -> Self {
        let mut state = Self {
            page: Page::Own,
            scores: Vec::new(),
            plotted: None,
            weeks: Vec::new(),
            recent: Vec::new(),
            kind: session.usual_kind(),
            ranking: Vec::new(),
        };
        state.reload(session);
        state
    }

    pub(super) fn update(&mut self, message: Message, session: &Session) -> Action {
        match message {
            Message::Page(page) => self.page = page,
            Message::Plot(category) => self.plotted = Some(category),
            Message::Kind(kind) => self.kind = kind,
        }
        self.reload(session);
        Action::None
    }

    fn reload(&mut self, session: &Session) {
        let (Some(player), history) = (&session.current, &session.history) else { return };
        match self.page {
            Page::Own => {
                self.scores = statistics::summary(history, player);
                let most_won = self.scores.iter().max_by_key(|score| score.won).map(|score| score.category);
                self.plotted = self.plotted.or(most_won);
                let (now, zone) = (Timestamp::now(), TimeZone::system());
                let today = zone.to_datetime(now).date();
                let weekly = |category| statistics::weekly(history, player, category, &zone);
                self.weeks = statistics::latest_weeks(&self.plotted.map(weekly).unwrap_or_default(), today, WEEKS);
                self.recent = (0..history.len()).rev().filter(|&place| history[place].player == *player).collect();
                // One that a wrong clock has dated in the future must not head the list for good.
                self.recent.sort_by_key(|&place| history[place].finished_at > now);
                self.recent.truncate(MOST_RECENT);
            }
            Page::Ranking => self.ranking = statistics::scoreboard(history, self.kind.into()),
        }
    }

    pub(super) fn react(&mut self, event: Event, session: &Session) -> Action {
        match event {
            Event::Reload => self.reload(session),
            other => return other.passed_over(),
        }
        Action::None
    }

    pub(super) fn status(&self, _: &Session) -> Status {
        Status::default()
    }
}
