//! The end of a game: its record, the ripple, and what comes next.

use std::time::Duration;

use jiff::Timestamp;

use super::{Finish, State};
use crate::game::{Ending, Journal};
use crate::record::{Attempt, AttemptId, Origin, Outcome, STARS_A_STAGE};
use crate::sound::Cue;
use crate::ui::board::Ripple;
use crate::ui::input::Command;
use crate::ui::state::{Action, Session};
use crate::ui::work::Job;

const RIPPLE: Duration = Duration::from_millis(1100);

impl State {
    pub(super) fn attempt(&mut self, outcome: Outcome, session: &Session) -> Box<(Attempt, Journal)> {
        let attempt = Attempt {
            id: AttemptId::random(),
            player: self.player.clone(),
            origin: self.origin.clone(),
            givens: self.game.puzzle().givens().clone(),
            level: self.level,
            outcome,
            time: self.game.time(),
            help: self.game.help().saturating_add(self.has_seen_the_answer(session).into()),
            finished_at: Timestamp::now(),
        };
        self.judged.insert(Box::new((attempt, self.game.journal().clone()))).clone()
    }

    /// That is help with every later game of the same puzzle.
    fn has_seen_the_answer(&self, session: &Session) -> bool {
        let mut revealed = session.history.iter().filter(|attempt| attempt.outcome == Outcome::Revealed);
        revealed.any(|attempt| attempt.player == self.player && attempt.givens == *self.game.puzzle().givens())
    }

    pub(super) fn is_from_file(&self) -> bool {
        matches!(self.origin, Origin::File { .. })
    }

    pub(super) fn conclude(&mut self, outcome: Outcome, session: &Session) -> Action {
        let record = self.attempt(outcome, session);
        let attempt = record.0.clone();
        let is_alike = |other: &Attempt| match self.is_from_file() {
            true => other.givens == attempt.givens,
            false => other.category() == attempt.category(),
        };
        let rivals = session
            .history
            .iter()
            .filter(|other| other.player == self.player && other.is_unaided_win() && is_alike(other));
        self.finish = Some(Finish { at: self.now, earlier_best: rivals.map(|other| other.time).min(), attempt });
        self.close();
        let is_one_star_short = |stage| session.progress.wins(stage) + 1 == STARS_A_STAGE;
        let fanfare = if self.origin.stage().is_some_and(is_one_star_short) { Cue::Sticker } else { Cue::Win };
        self.sound((outcome == Outcome::Done).then_some(fanfare));
        Action::Record(record)
    }

    pub(super) fn ripple(&self) -> Option<Ripple> {
        let finish = self.finish.as_ref().filter(|_| self.game.ending() == Some(Ending::Won))?;
        let progress = self.now.saturating_duration_since(finish.at).div_duration_f32(RIPPLE).min(1.0);
        Some(Ripple { from: self.entry.selected, progress })
    }

    /// The task's or the file's next game that is not done yet, the next on the path, another day's, or one like this.
    pub(super) fn next(&self, session: &Session) -> Action {
        if let Some(next) = self.next_in_task(session) {
            return next;
        }
        let (path, number) = match (&self.origin, self.origin.stage()) {
            (_, Some(stage)) if stage == session.progress.current() => return Action::EnterStage(stage),
            // The map shows the step that has been taken.
            (_, Some(_)) => return Command::Path.into(),
            (Origin::Daily { .. }, _) => return Command::Calendar.into(),
            (Origin::File { path, number }, _) => (path, number),
            _ => return Action::Run(Job::fresh(self.kind(), session.seed)),
        };
        let Some(open) = session.library().filter(|open| open.path == *path) else {
            return Action::Command(Command::Games);
        };
        Action::Run(Job::Next(open.clone(), *number, self.player.clone(), session.schoolwork.marks.clone()))
    }

    pub(super) fn replay(&self) -> Action {
        let review =
            |finish: &Finish| Action::Run(Job::Review(Box::new((finish.attempt.clone(), self.game.journal().clone()))));
        self.finish.as_ref().map_or(Action::None, review)
    }
}
