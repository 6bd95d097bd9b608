//! Where a player stands on the path.
//!
//! All of it follows from the history, which only grows. So it needs no file of its own, and nothing is ever taken away.

#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, HashMap};

use super::{Attempt, Nickname, Outcome};
use crate::engine::Grid;
use crate::game::{Land, Stage};

/// Each win earns one, with help or without, and the last one the stage's sticker.
pub(crate) const STARS_A_STAGE: usize = 3;
/// So many wins in a row with no help and no wrong check, and the player is offered a short cut.
const FLYING_RUN: usize = 3;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct PathProgress {
    /// Every stage that has been attempted, with its wins.
    wins: BTreeMap<Stage, usize>,
    /// The furthest stage that is open. Those before it are too.
    reached: Stage,
    /// The latest game that ended on the path, unless a win elsewhere has since placed the player further on.
    latest: Option<(Stage, Effort)>,
    easy_run: usize,
}

/// What a game cost the player.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Effort {
    None,
    Some,
    Struggle,
}

impl Effort {
    fn of(ending: &Attempt, wrong_checks: usize) -> Self {
        let much_help = (ending.givens.empty_count() / 2).clamp(2, 4);
        if ending.outcome != Outcome::Done || wrong_checks >= 2 || ending.help as usize >= much_help {
            Self::Struggle
        } else if wrong_checks > 0 || ending.help > 0 {
            Self::Some
        } else {
            Self::None
        }
    }
}

impl Default for PathProgress {
    fn default() -> Self {
        Self { wins: BTreeMap::new(), reached: Stage::FIRST, latest: None, easy_run: 0 }
    }
}

impl PathProgress {
    pub(crate) fn of(history: &[Attempt], player: &Nickname) -> Self {
        let mut progress = Self::default();
        let mut wrong_checks: HashMap<&Grid, usize> = HashMap::new();
        for attempt in history.iter().filter(|attempt| attempt.player == *player) {
            if !attempt.outcome.ends_the_game() {
                *wrong_checks.entry(&attempt.givens).or_default() += 1;
                continue;
            }
            let effort = Effort::of(attempt, wrong_checks.remove(&attempt.givens).unwrap_or(0));
            match attempt.origin.stage() {
                Some(stage) => progress.add_game_at(stage, attempt, effort),
                None if effort != Effort::Struggle => progress.place_by(attempt),
                None => {}
            }
        }
        progress
    }

    fn add_game_at(&mut self, stage: Stage, attempt: &Attempt, effort: Effort) {
        let is_won = attempt.outcome == Outcome::Done;
        *self.wins.entry(stage).or_default() += usize::from(is_won);
        // A land's last stage can be tried early, and then only a win without help leads on.
        if attempt.is_unaided_win() || (is_won && stage != stage.land().last()) {
            self.reach(stage);
        }
        self.reach(self.reached);
        self.latest = Some((stage, effort));
        self.easy_run = if effort == Effort::None { self.easy_run + 1 } else { 0 };
    }

    /// A win with a little help vouches for the size of a board, but not for the techniques that it needs.
    fn place_by(&mut self, win: &Attempt) {
        let level = win.level.filter(|_| win.is_unaided_win());
        let placed = Stage::after_winning(win.givens.size(), win.givens.empty_count(), level);
        if placed > self.reached {
            self.reach(placed);
            self.latest = None;
        }
    }

    /// Opens the path up to this stage, and on past every stage from there that has been won.
    fn reach(&mut self, stage: Stage) {
        self.reached = self.reached.max(stage);
        while let Some(next) = self.reached.next().filter(|_| self.wins(self.reached) > 0) {
            self.reached = next;
        }
    }

    pub(crate) fn reached(&self) -> Stage {
        self.reached
    }

    /// The last stage of the furthest land, by which a player can test out of it.
    pub(crate) fn short_cut(&self) -> Option<Stage> {
        Some(self.reached.land().last()).filter(|&last| last > self.reached)
    }

    pub(crate) fn is_open(&self, stage: Stage) -> bool {
        stage <= self.reached || Some(stage) == self.short_cut()
    }

    pub(crate) fn has_played(&self, stage: Stage) -> bool {
        self.wins.contains_key(&stage)
    }

    pub(crate) fn wins(&self, stage: Stage) -> usize {
        self.wins.get(&stage).copied().unwrap_or(0)
    }

    pub(crate) fn stars(&self, stage: Stage) -> usize {
        self.wins(stage).min(STARS_A_STAGE)
    }

    pub(crate) fn has_sticker(&self, stage: Stage) -> bool {
        self.wins(stage) >= STARS_A_STAGE
    }

    /// Whether the land's last stage was won in a way that leads on.
    pub(crate) fn has_finished(&self, land: Land) -> bool {
        let last = land.last();
        self.wins(last) > 0 && self.reached >= last.next().unwrap_or(last)
    }

    /// The stage to play next: the latest one until it has its sticker, and then the next that lacks one.
    pub(crate) fn current(&self) -> Stage {
        let Some((latest, _)) = self.latest.filter(|&(latest, _)| !self.was_a_short_cut(latest)) else {
            return self.reached;
        };
        let mut onwards = Stage::all().filter(|stage| (latest..=self.reached).contains(stage));
        onwards.find(|&stage| !self.has_sticker(stage)).unwrap_or(self.reached)
    }

    fn was_a_short_cut(&self, stage: Stage) -> bool {
        stage == stage.land().last() && stage.previous().is_some_and(|previous| !self.has_played(previous))
    }

    /// Whether the latest game was at this stage and was hard going. A short cut that failed is no struggle.
    pub(crate) fn is_struggling_at(&self, stage: Stage) -> bool {
        stage <= self.reached && self.latest == Some((stage, Effort::Struggle))
    }

    pub(crate) fn is_flying(&self) -> bool {
        self.easy_run >= FLYING_RUN
    }
}
