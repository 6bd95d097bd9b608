//! How a child's [`Look`] follows from what is on the screen.

use std::time::{Duration, Instant};

use super::desk::Look;
use super::ids::ChildId;
use crate::engine::Grid;
use crate::record::{Attempt, SavedGame};

/// Idle time is told in such steps and only so far, or every computer would write all the time.
const STEP: u32 = 30;
const LONGEST_IDLE: u32 = 3600;

/// A child with a puzzle on the screen.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Sitting {
    pub(crate) child: ChildId,
    pub(crate) givens: Grid,
    /// The time up to here is in the look.
    counted_to: Instant,
    has_a_look: bool,
}

impl Look {
    /// `latest` is the child's look on any computer, and `saves` are their games on this one.
    fn at(givens: &Grid, latest: Option<&Self>, saves: &[SavedGame]) -> Self {
        let games = saves.iter().filter(|save| save.givens == *givens);
        let moves = games.map(|save| save.journal.move_count()).max().unwrap_or(0);
        let turn = latest.map_or(0, |look| look.turn).saturating_add(1);
        Self { turn, givens: givens.clone(), moves, idle: 0, is_over: false }
    }

    pub(crate) fn after(attempt: &Attempt, latest: Option<&Self>, saves: &[SavedGame]) -> Self {
        Self { is_over: attempt.outcome.ends_the_game(), ..Self::at(&attempt.givens, latest, saves) }
    }
}

impl Sitting {
    pub(crate) fn new(child: ChildId, givens: Grid, since: Instant) -> Self {
        Self { child, givens, counted_to: since, has_a_look: false }
    }

    /// The look as it is now. `judged` is that after an attempt made since the last call, and `own` the last one here.
    pub(crate) fn look(
        &mut self,
        judged: Option<Look>,
        own: Option<Look>,
        latest: Option<&Look>,
        saves: &[SavedGame],
        now: Instant,
    ) -> Look {
        let fresh = Look::at(&self.givens, latest, saves);
        let is_unmoved = |look: &Look| look.givens == fresh.givens && look.moves == fresh.moves;
        let has_a_look = std::mem::replace(&mut self.has_a_look, true);
        let mut look = match (judged.filter(|look| look.givens == self.givens), own) {
            (Some(judged), _) => return self.anew(judged, now),
            // The game has ended, or another window has a later word.
            (None, Some(own)) if has_a_look && own.is_over && fresh.moves == 0 => return own,
            (None, Some(own)) if has_a_look && is_unmoved(&own) => own,
            (None, _) if has_a_look => return self.anew(fresh, now),
            // Opening a puzzle again is no progress.
            (None, _) => Look { idle: latest.filter(|look| is_unmoved(look)).map_or(0, |look| look.idle), ..fresh },
        };
        let seconds = u32::try_from(now.saturating_duration_since(self.counted_to).as_secs()).unwrap_or(u32::MAX);
        let whole_steps = seconds - seconds % STEP;
        self.counted_to += Duration::from_secs(whole_steps.into());
        look.idle = look.idle.saturating_add(whole_steps).min(LONGEST_IDLE);
        look
    }

    fn anew(&mut self, look: Look, now: Instant) -> Look {
        self.counted_to = now;
        look
    }
}
