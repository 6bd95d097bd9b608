//! Where a player stands on the path.
//!
//! All of it follows from the history, which only grows. So it needs no file of its own, and nothing is ever taken away.

#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, HashMap};

use super::{Attempt, Nickname, Outcome};
use crate::engine::Grid;
use crate::game::{Land, Route, Stage};

/// Each win earns one, with help or without, and the last one the stage's sticker.
pub(crate) const STARS_A_STAGE: usize = 3;
/// So many wins in a row with no help and no wrong check, and the player is offered a short cut.
const FLYING_RUN: usize = 3;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct PathProgress {
    /// Every stage that has been attempted, with its wins.
    wins: BTreeMap<Stage, usize>,
    /// On each route, the furthest stage that its wins have opened. Those before it are open too.
    reached: BTreeMap<Route, Stage>,
    /// On each route, the latest game that ended, unless a win elsewhere has since placed the player further on.
    latest: BTreeMap<Route, (Stage, Effort)>,
    /// That of the latest game on the path.
    route: Route,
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
        self.route = stage.route();
        self.reach(self.reached(self.route));
        self.latest.insert(self.route, (stage, effort));
        self.easy_run = if effort == Effort::None { self.easy_run + 1 } else { 0 };
    }

    /// A win with a little help, or at a variant, vouches for the size of a board but not for the mainland's techniques.
    fn place_by(&mut self, win: &Attempt) {
        let level = win.level.filter(|_| win.is_unaided_win() && win.givens.rules().is_classic());
        let placed = Stage::after_winning(win.givens.size(), win.givens.empty_count(), level);
        if placed > self.reached(Route::Mainland) {
            self.reach(placed);
            self.latest.remove(&Route::Mainland);
        }
    }

    /// Opens a route up to this stage, and on past every stage from there that has been won.
    fn reach(&mut self, stage: Stage) {
        let mut reached = self.reached(stage.route()).max(stage);
        while let Some(next) = reached.next().filter(|_| self.wins(reached) > 0) {
            reached = next;
        }
        self.reached.insert(stage.route(), reached);
    }

    pub(crate) fn reached(&self, route: Route) -> Stage {
        self.reached.get(&route).copied().unwrap_or_else(|| route.first())
    }

    /// The land that the player must get through before this stage of an island opens.
    pub(crate) fn missing_groundwork(&self, stage: Stage) -> Option<Land> {
        stage.groundwork().filter(|land| self.reached(Route::Mainland) <= land.last() && !self.has_played(stage))
    }

    /// The last stage of a route's furthest land, by which a player can test out of it.
    pub(crate) fn short_cut(&self, route: Route) -> Option<Stage> {
        let reached = self.reached(route);
        Some(reached.land().last()).filter(|&last| last > reached && self.missing_groundwork(last).is_none())
    }

    pub(crate) fn is_open(&self, stage: Stage) -> bool {
        let is_reached = stage <= self.reached(stage.route()) && self.missing_groundwork(stage).is_none();
        is_reached || Some(stage) == self.short_cut(stage.route())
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
        self.wins(last) > 0 && self.reached(land.route()) >= last.next().unwrap_or(last)
    }

    /// The route of the latest game on the path.
    pub(crate) fn route(&self) -> Route {
        self.route
    }

    /// Where the player stands: at the latest stage until it has its sticker, and then at the next that lacks one.
    /// On an island, that may be waiting for its groundwork.
    pub(crate) fn place_on(&self, route: Route) -> Stage {
        let reached = self.reached(route);
        let Some(&(latest, _)) = self.latest.get(&route).filter(|&&(latest, _)| !self.was_a_short_cut(latest)) else {
            return reached;
        };
        let mut onwards = route.stages().filter(|stage| (latest..=reached).contains(stage));
        onwards.find(|&stage| !self.has_sticker(stage)).unwrap_or(reached)
    }

    /// The stage to play next on a route. An island that is finished, or must wait, leads back to the mainland.
    pub(crate) fn next_from(&self, route: Route) -> Stage {
        let place = Some(self.place_on(route)).filter(|&place| self.is_open(place) && !self.has_sticker(place));
        place.unwrap_or_else(|| self.place_on(Route::Mainland))
    }

    /// The stage to play next.
    pub(crate) fn current(&self) -> Stage {
        self.next_from(self.route)
    }

    /// The stage of a route that suits the player best, even if none is open.
    pub(crate) fn suited_on(&self, route: Route) -> Stage {
        let place = self.place_on(route);
        route.stages().rfind(|&stage| stage <= place && self.is_open(stage)).unwrap_or_else(|| route.first())
    }

    fn was_a_short_cut(&self, stage: Stage) -> bool {
        stage == stage.land().last() && stage.previous().is_some_and(|previous| !self.has_played(previous))
    }

    /// Whether the latest game was at this stage and was hard going. A short cut that failed is no struggle.
    pub(crate) fn is_struggling_at(&self, stage: Stage) -> bool {
        stage <= self.reached(stage.route()) && self.latest.get(&stage.route()) == Some(&(stage, Effort::Struggle))
    }

    pub(crate) fn is_flying(&self) -> bool {
        self.easy_run >= FLYING_RUN
    }
}
