//! What a child finds hard, from their replays.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::time::Duration;

use super::ids::ChildId;
use super::work::ClassWork;
use crate::engine::{Cancel, Puzzle, Technique};
use crate::game::Replay;
use crate::record::AttemptId;

/// Only the latest games count: what was hard in the autumn may be easy by now.
const GAMES: usize = 30;
const LONG_THINK: Duration = Duration::from_mins(2);

/// A technique that was needed where a child first went wrong, took help or thought for minutes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Difficulty {
    pub(crate) technique: Technique,
    /// In how many games.
    pub(crate) games: usize,
    /// The latest of them.
    pub(crate) example: AttemptId,
}

impl ClassWork {
    /// The most frequent first. This solves puzzles, so it is no work for the thread that draws.
    pub(crate) fn difficulties(&self, child: ChildId, cancel: &Cancel) -> Vec<Difficulty> {
        let mut found = BTreeMap::new();
        // A wrong check stands for its game only until something later has the same moves and more.
        let mut met = HashSet::new();
        let latest_first = self.attempts(child).iter().rev();
        let games = latest_first.filter(|attempt| met.insert(&attempt.givens) || attempt.outcome.ends_the_game());
        for game in games.take(GAMES) {
            let puzzle = Puzzle::prove(game.givens.clone(), cancel).ok();
            let needed = puzzle.zip(self.replay(game.id)).and_then(|(puzzle, journal)| {
                let replay = Replay::new(&puzzle, &journal);
                had_trouble(&replay).then(|| replay.technique_needed(&puzzle, cancel))?
            });
            if let Some(technique) = needed {
                found.entry(technique).or_insert(Difficulty { technique, games: 0, example: game.id }).games += 1;
            }
        }
        let mut found: Vec<_> = found.into_values().collect();
        found.sort_by_key(|difficulty| Reverse(difficulty.games));
        found
    }
}

fn had_trouble(replay: &Replay) -> bool {
    let thought_long = replay.longest_think().is_some_and(|(_, wait)| wait >= LONG_THINK);
    replay.first_mistake().is_some() || !replay.help_taken().is_empty() || thought_long
}
