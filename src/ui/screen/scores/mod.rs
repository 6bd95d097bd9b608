//! A player's own figures, the computer's scoreboard, and the whole class at a glance.

mod class;
mod own;
mod plot;
mod ranking;

use std::time::Duration;

use iced::widget::column;
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::{Face, Sort};
use crate::engine::{Level, Size};
use crate::record::Nickname;
use crate::record::statistics::{self, Score};
use crate::ui::Element;
use crate::ui::chrome::{Tab, home};
use crate::ui::input::Key;
use crate::ui::kit::chips;
use crate::ui::state::{Action, Session};
use crate::words::say;

/// The figures are worked out when the history or a choice changes, not for each frame.
#[derive(Debug)]
pub(in crate::ui) struct State {
    page: Page,
    scores: Vec<Score>,
    /// The line of `scores` that is plotted.
    plotted: Option<(Size, Option<Level>)>,
    /// Mondays, each with its week's typical time.
    weeks: Vec<(Date, Option<Duration>)>,
    /// Places in the history, latest first.
    recent: Vec<usize>,
    sort: Sort,
    ranking: Vec<(Nickname, Duration)>,
    class: class::Class,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(in crate::ui) enum Page {
    Own,
    Ranking,
    Class,
}

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum Message {
    Page(Page),
    Plot(Size, Option<Level>),
    Sort(Sort),
    Scroll(f64),
    FirstGame(usize),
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
            sort: Sort::usual(session),
            ranking: Vec::new(),
            class: class::Class::default(),
        };
        state.reload(session);
        state
    }

    pub(super) fn update(&mut self, message: Message, session: &Session) -> Action {
        match message {
            Message::Scroll(_) | Message::FirstGame(_) => return self.class.update(&message),
            Message::Page(page) => self.page = page,
            Message::Plot(size, level) => self.plotted = Some((size, level)),
            Message::Sort(sort) => self.sort = sort,
        }
        self.reload(session);
        Action::None
    }
}

impl Face for State {
    fn view<'a>(&'a self, session: &'a Session) -> Element<'a> {
        let look = session.look();
        let language = look.language;
        let pages = [
            (Page::Own, say!(language, "scores-own")),
            (Page::Ranking, say!(language, "scores-ranking")),
            (Page::Class, say!(language, "scores-class")),
        ];
        let body = match self.page {
            Page::Own => own::view(self, session),
            Page::Ranking => ranking::view(self, session),
            Page::Class => self.class.view(session),
        };
        let body = column![chips(look, pages, self.page, Message::Page), body].spacing(look.gap());
        home(session, Tab::Scores, say!(language, "scores-title"), body)
    }

    fn key(&mut self, key: Key, session: &Session) -> Action {
        if self.page == Page::Class {
            self.class.key(&key, session);
        }
        Action::None
    }

    fn reload(&mut self, session: &Session) {
        let (Some(player), history) = (&session.current, &session.history) else { return };
        match self.page {
            Page::Own => {
                self.scores = statistics::summary(history, player);
                let most_won = self.scores.iter().max_by_key(|score| score.won).map(|score| (score.size, score.level));
                self.plotted = self.plotted.or(most_won);
                let (now, zone) = (Timestamp::now(), TimeZone::system());
                let today = zone.to_datetime(now).date();
                let weekly = |(size, level)| statistics::weekly(history, player, size, level, &zone);
                self.weeks = statistics::latest_weeks(&self.plotted.map(weekly).unwrap_or_default(), today, WEEKS);
                self.recent = (0..history.len()).rev().filter(|&place| history[place].player == *player).collect();
                // One that a wrong clock has dated in the future must not head the list for good.
                self.recent.sort_by_key(|&place| history[place].finished_at > now);
                self.recent.truncate(MOST_RECENT);
            }
            Page::Ranking => self.ranking = statistics::scoreboard(history, self.sort.size, Some(self.sort.level)),
            Page::Class => self.class.reload(session),
        }
    }

    fn takes_arrows(&self) -> bool {
        self.page == Page::Class
    }
}
