//! How a child is getting on.

use std::time::Duration;

use super::ids::ChildId;
use super::work::ClassWork;
use crate::engine::{Grid, Size};
use crate::record::Outcome;

/// So many wrong checks in one game, and the child is stuck.
const WRONG_CHECKS: usize = 2;

/// So long at a board with no new right digit, and the child is stuck.
fn patience(size: Size) -> Duration {
    Duration::from_mins(if size < Size::Nine { 5 } else { 10 })
}

/// Sorted, those who most need the teacher come first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Standing {
    /// Long without progress, or wrong twice, or shown the answer to a task's puzzle and not started again.
    Stuck,
    NotStarted,
    Playing,
    DoneWithHelp,
    /// Won with no help, and never shown the answer.
    DoneAlone,
}

impl Standing {
    /// The words that CSV uses in every language.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Stuck => "stuck",
            Self::NotStarted => "not started",
            Self::Playing => "playing",
            Self::DoneWithHelp => "done with help",
            Self::DoneAlone => "done alone",
        }
    }

    pub(crate) fn is_done(self) -> bool {
        matches!(self, Self::DoneWithHelp | Self::DoneAlone)
    }
}

/// One child at one task.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct TaskProgress {
    pub(crate) standing: Standing,
    /// At each of the child's puzzles, in order.
    pub(crate) puzzles: Vec<Standing>,
    /// How long the child has been without progress at the puzzle in hand.
    pub(crate) stalled: Duration,
}

impl TaskProgress {
    pub(crate) fn done(&self) -> usize {
        self.puzzles.iter().filter(|standing| standing.is_done()).count()
    }
}

impl ClassWork {
    /// At a task, given the child's puzzles of it.
    pub(crate) fn progress(&self, child: ChildId, task: &[Grid]) -> TaskProgress {
        let puzzles: Vec<_> = task.iter().map(|givens| self.standing_at(child, givens)).collect();
        let open = || task.iter().zip(puzzles.iter().copied()).filter(|(_, standing)| !standing.is_done());
        // A child who has left one puzzle and is getting on with the next needs nobody now.
        let on_screen = open().find(|(givens, _)| self.on_screen(child) == Some(givens));
        let begun = open().filter(|&(_, standing)| standing != Standing::NotStarted);
        let in_hand = on_screen.or(begun.min_by_key(|&(_, standing)| standing));
        let standing = match in_hand {
            Some((_, standing)) => standing,
            None if open().count() == puzzles.len() => Standing::NotStarted,
            None if open().count() > 0 => Standing::Playing,
            None => puzzles.iter().copied().min().unwrap_or(Standing::NotStarted),
        };
        let stalled = in_hand.map(|(givens, _)| self.stalled(child, givens)).unwrap_or_default();
        TaskProgress { standing, puzzles, stalled }
    }

    /// With no task: at the puzzle that the child last had, as if that were the task.
    pub(crate) fn free_play(&self, child: ChildId) -> TaskProgress {
        let last = self.attempts(child).last();
        let unended = last.filter(|last| !last.outcome.ends_the_game()).map(|last| &last.givens);
        let unseen = self.unfinished(child).first().filter(|_| self.look(child).is_none()).map(|game| &game.givens);
        let (standing, stalled) = match (self.on_screen(child).or(unended).or(unseen), last) {
            (Some(givens), _) => (self.standing_in_game(child, givens), self.stalled(child, givens)),
            (None, Some(last)) if last.is_unaided_win() => (self.standing_at(child, &last.givens), Duration::ZERO),
            (None, Some(_)) => (Standing::DoneWithHelp, Duration::ZERO),
            (None, None) => (Standing::NotStarted, Duration::ZERO),
        };
        TaskProgress { standing, puzzles: Vec::new(), stalled }
    }

    pub(crate) fn standing_at(&self, child: ChildId, givens: &Grid) -> Standing {
        let has = |outcome| self.attempts_at(child, givens).any(|attempt| attempt.outcome == outcome);
        if !has(Outcome::Done) {
            self.standing_in_game(child, givens)
        } else if self.attempts_at(child, givens).any(|win| win.is_unaided_win()) && !has(Outcome::Revealed) {
            Standing::DoneAlone
        } else {
            Standing::DoneWithHelp
        }
    }

    fn standing_in_game(&self, child: ChildId, givens: &Grid) -> Standing {
        let outcomes: Vec<_> = self.attempts_at(child, givens).map(|attempt| attempt.outcome).collect();
        let wrong_checks = outcomes.iter().rev().take_while(|outcome| !outcome.ends_the_game()).count();
        let has_game = self.unfinished(child).iter().any(|game| game.givens == *givens);
        if wrong_checks >= WRONG_CHECKS || self.stalled(child, givens) >= patience(givens.size()) {
            Standing::Stuck
        } else if has_game || wrong_checks > 0 || self.on_screen(child) == Some(givens) {
            Standing::Playing
        } else if outcomes.last() == Some(&Outcome::Revealed) {
            Standing::Stuck
        } else {
            Standing::NotStarted
        }
    }

    pub(super) fn on_screen(&self, child: ChildId) -> Option<&Grid> {
        self.look(child).filter(|look| !look.is_over).map(|look| &look.givens)
    }

    /// The time without progress up to the last move, and the time on the screen since.
    fn stalled(&self, child: ChildId, givens: &Grid) -> Duration {
        let games = self.unfinished(child).iter().filter(|game| game.givens == *givens);
        let game = games.max_by_key(|game| (game.journal.move_count(), game.stalled()));
        let moves = game.map_or(0, |game| game.journal.move_count());
        let look = self.look(child).filter(|look| !look.is_over && look.givens == *givens && look.moves >= moves);
        game.map(|game| game.stalled()).unwrap_or_default()
            + Duration::from_secs(look.map_or(0, |look| look.idle.into()))
    }
}
