//! The end of a game: its record, the ripple, and the card that takes the pad's place.

use std::time::{Duration, Instant};

use iced::widget::{column, row};
use iced::{Alignment, Fill};
use jiff::Timestamp;
use lucide_icons::Icon;

use super::{Message, State};
use crate::game::{Ending, Journal};
use crate::record::{Attempt, AttemptId, Origin, Outcome};
use crate::ui::Element;
use crate::ui::board::{Ripple, Table};
use crate::ui::chrome::avatar;
use crate::ui::input::Command;
use crate::ui::kit::{Kind, button, card, label};
use crate::ui::screen::Face;
use crate::ui::screen::naming::sort_name;
use crate::ui::state::{Action, Session};
use crate::ui::work::Job;
use crate::words::{Tell, duration, say};

const RIPPLE: Duration = Duration::from_millis(1100);

#[derive(Debug)]
pub(super) struct Finish {
    at: Instant,
    attempt: Attempt,
    /// The best unaided time before this one: on this game if it is a file's, or else at this size and level.
    earlier_best: Option<Duration>,
}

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

    fn is_from_file(&self) -> bool {
        matches!(self.origin, Origin::File { .. })
    }

    pub(super) fn conclude(&mut self, outcome: Outcome, session: &Session) -> Action {
        let record = self.attempt(outcome, session);
        let attempt = record.0.clone();
        let is_alike = |other: &Attempt| match self.is_from_file() {
            true => other.givens == attempt.givens,
            false => (other.givens.size(), other.level) == (attempt.givens.size(), attempt.level),
        };
        let rivals = session
            .history
            .iter()
            .filter(|other| other.player == self.player && other.is_unaided_win() && is_alike(other));
        self.finish = Some(Finish { at: self.now, earlier_best: rivals.map(|other| other.time).min(), attempt });
        self.close();
        Action::Record(record)
    }

    pub(super) fn ripple(&self) -> Option<Ripple> {
        let finish = self.finish.as_ref().filter(|_| self.game.ending() == Some(Ending::Won))?;
        let progress = self.now.saturating_duration_since(finish.at).div_duration_f32(RIPPLE).min(1.0);
        Some(Ripple { from: self.entry.selected, progress })
    }

    /// The file's next game that is not done yet, or another puzzle like this one.
    pub(super) fn next(&self, session: &Session) -> Action {
        let Origin::File { path, number } = &self.origin else {
            return self.sort().map_or(Action::None, |sort| Action::Run(sort.fresh(session)));
        };
        let Some(open) = session.library().filter(|open| open.path == *path) else {
            return Action::Command(Command::Games);
        };
        Action::Run(Job::Next(open.clone(), *number, self.player.clone()))
    }

    pub(super) fn replay(&self) -> Action {
        let review =
            |finish: &Finish| Action::Run(Job::Review(Box::new((finish.attempt.clone(), self.game.journal().clone()))));
        self.finish.as_ref().map_or(Action::None, review)
    }
}

impl Finish {
    fn verdict(&self, state: &State, session: &Session) -> String {
        let language = session.language();
        let sort = sort_name(self.attempt.givens.size(), self.attempt.level, language);
        match self.earlier_best {
            Some(best) if self.attempt.is_unaided_win() && self.attempt.time < best => {
                say!(language, "win-new-best", before = duration(best))
            }
            Some(best) if state.is_from_file() => say!(language, "win-best", time = duration(best)),
            Some(best) => say!(language, "win-best-of-sort", sort = sort, time = duration(best)),
            None if self.attempt.is_unaided_win() => say!(language, "win-first-best"),
            None => say!(language, "win-helped"),
        }
    }

    pub(super) fn view<'a>(&self, state: &State, session: &Session, table: Table) -> Element<'a> {
        let look = session.look();
        let (language, palette) = (look.language, look.palette);
        let is_roomy = table.panel.height > 400.0;
        let large = |roomy: f32, tight: f32| if is_roomy { roomy } else { tight };
        let portrait = session
            .player()
            .filter(|_| table.panel.height > 270.0)
            .map(|player| avatar(player.avatar, large(96.0, 48.0)));
        let words = match self.attempt.outcome {
            Outcome::Done => column![
                label(say!(language, "win-title", name = state.player.to_string()), large(26.0, 20.0)).bold(),
                label(duration(self.attempt.time), large(52.0, 32.0)).color(palette.right.ink),
                label(self.verdict(state, session), look.text_size()).wrapping().centered().color(palette.soft),
            ],
            Outcome::Tried | Outcome::Revealed => {
                column![label(say!(language, "revealed-title"), large(26.0, 20.0)).bold().wrapping().centered()]
            }
        };
        let next =
            button(look, say!(language, "win-next")).icon(Icon::Play).text_size(large(22.0, 17.0)).kind(Kind::Primary);
        let other = match state.accepts(&Command::Keep) {
            true => button(look, Command::Keep.tell(language)).icon(Icon::Bookmark).on_press(Command::Keep),
            false => button(look, say!(language, "win-again")).icon(Icon::RotateCcw).on_press(Command::Reset),
        };
        let replay = button(look, say!(language, "win-replay")).icon(Icon::CirclePlay).on_press(Message::Replay);
        let content = column![
            iced::widget::center(
                column![portrait, words.align_x(Alignment::Center)]
                    .spacing(large(14.0, 4.0))
                    .align_x(Alignment::Center)
            ),
            next.width(Fill).height(large(68.0, 44.0)).on_press(Message::Next),
            row![replay.width(Fill).padding([0, 4]), other.width(Fill).padding([0, 4])].spacing(8),
        ];
        card(look, content.spacing(8)).padding(large(20.0, 10.0)).into()
    }
}
