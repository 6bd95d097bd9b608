//! Choosing a size and a level.

use crate::engine::{Level, Seed, Size};
use crate::record::Origin;
use crate::ui::Element;
use crate::ui::app::Message;
use crate::ui::kit::chips;
use crate::ui::state::Session;
use crate::ui::style::Look;
use crate::ui::work::{Job, Source};
use crate::words::Tell;

/// A size, and a level that exists at that size.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::ui) struct Sort {
    pub(in crate::ui) size: Size,
    pub(in crate::ui) level: Level,
}

impl Sort {
    pub(in crate::ui) fn new(size: Size, level: Level) -> Self {
        let hardest = Level::offered(size).last().copied().unwrap_or(Level::Easy);
        Self { size, level: level.min(hardest) }
    }

    /// What this player last played, or the easiest.
    pub(in crate::ui) fn usual(session: &Session) -> Self {
        let finished = session.history.iter().rfind(|attempt| Some(&attempt.player) == session.current.as_ref());
        let finished = finished.map(|attempt| (attempt.finished_at, attempt.givens.size(), attempt.level));
        let saved = session.saves.first().map(|save| (save.saved_at, save.givens.size(), save.level));
        let (size, level) = finished.max(saved).map_or((Size::Four, None), |(_, size, level)| (size, level));
        Self::new(size, level.unwrap_or(Level::Easy))
    }

    pub(super) fn fresh(self, session: &Session) -> Job {
        Job::Start(Source::Fresh(self.size, self.level, session.seed), Origin::Random)
    }

    pub(in crate::ui) fn daily(self) -> Job {
        let date = jiff::ZonedDateTime::now().date();
        let seed = Seed::daily(date.year(), date.month(), date.day());
        Job::Start(Source::Fresh(self.size, self.level, seed), Origin::Daily { date })
    }

    pub(super) fn sizes<'a, M: Into<Message>>(self, look: Look, on_choose: fn(Self) -> M) -> Element<'a> {
        let sizes = Size::ALL.map(|size| (size, size.tell(look.language)));
        chips(look, sizes, self.size, |size| on_choose(Self::new(size, self.level)))
    }

    pub(super) fn levels<'a, M: Into<Message>>(self, look: Look, on_choose: fn(Self) -> M) -> Element<'a> {
        let levels = Level::offered(self.size).iter().map(|&level| (level, level.tell(look.language)));
        chips(look, levels, self.level, |level| on_choose(Self { level, ..self }))
    }
}
