//! The first game teaches itself. The demonstration only draws: it never touches the game.

mod overlay;
mod paint;
mod scene;
mod script;

use std::time::{Duration, Instant};

use iced::Element;

use crate::engine::{Rules, Size};
use crate::game::Game;
use crate::record::Outcome;
use crate::ui::state::{Reader, Session};
use crate::ui::style::Look;
pub(in crate::ui) use scene::{Hand, Scene, Spot};
use script::Script;

/// How long a player who has made no move is left alone before it is shown again.
const PATIENCE: Duration = Duration::from_secs(20);
/// After so many showings to an empty chair, the program sleeps.
const MOST_UNANSWERED: usize = 3;
const FRAME: Duration = Duration::from_millis(30);
const STILL_FRAME: Duration = Duration::from_millis(125);

#[derive(Debug, Default)]
pub(super) enum Demo {
    /// Until the first tick, which brings the time and the history.
    #[default]
    Undecided,
    Needless,
    Running(Box<Run>),
}

#[derive(Debug)]
pub(super) struct Run {
    script: Script,
    /// When the latest showing began, or the player last did something.
    since: Instant,
    /// The showings since the player last did something.
    unanswered: usize,
}

impl Run {
    fn rests_from(&self) -> Instant {
        if self.unanswered > 0 { self.since + self.script.length() } else { self.since }
    }

    fn will_repeat(&self) -> bool {
        self.unanswered < MOST_UNANSWERED
    }
}

fn is_untouched(game: &Game) -> bool {
    game.is_live() && game.revision() == 0
}

fn has_won(session: &Session) -> bool {
    let mut wins = session.history.iter().filter(|attempt| attempt.outcome == Outcome::Done);
    wins.any(|win| Some(&win.player) == session.current.as_ref())
}

impl Demo {
    fn run(&self) -> Option<&Run> {
        if let Self::Running(run) = self { Some(run) } else { None }
    }

    pub(super) fn tick(&mut self, now: Instant, game: &Game, session: &Session) {
        match self {
            // It is for the eye, and its words would talk over a screen reader.
            _ if session.hearing.reader == Reader::Leading => *self = Self::Needless,
            // It knows rows, columns and boxes alone.
            Self::Undecided if *game.board().rules() != Rules::classic(Size::Four) || has_won(session) => {
                *self = Self::Needless
            }
            Self::Undecided => {
                let start = |script| Self::Running(Box::new(Run { script, since: now, unanswered: 1 }));
                *self = Script::new(game.puzzle()).map_or(Self::Needless, start);
            }
            Self::Running(run) if is_untouched(game) && run.will_repeat() && now >= run.rests_from() + PATIENCE => {
                (run.since, run.unanswered) = (now, run.unanswered + 1);
            }
            Self::Running(_) | Self::Needless => {}
        }
    }

    pub(super) fn interrupt(&mut self, now: Instant) {
        if let Self::Running(run) = self {
            (run.since, run.unanswered) = (now, 0);
        }
    }

    pub(super) fn scene(&self, now: Instant, game: &Game) -> Option<Scene> {
        let run = self.run()?;
        if is_untouched(game) {
            return (run.unanswered > 0).then(|| run.script.scene(now.saturating_duration_since(run.since)));
        }
        let awaits_check = game.is_live() && game.board().empty_count() == 0;
        awaits_check.then(|| Scene { hand: Some(Hand::resting(Spot::Check)), ..Scene::default() })
    }

    /// At rest it needs one tick, when its patience is up.
    pub(super) fn pace(&self, now: Instant, game: &Game) -> Option<Duration> {
        let run = self.run().filter(|_| is_untouched(game))?;
        if now >= run.rests_from() {
            return run.will_repeat().then_some(PATIENCE);
        }
        Some(if self.scene(now, game)?.hand.is_some() { FRAME } else { STILL_FRAME })
    }

    /// The screen with a scene drawn over it. It sends `on_input` at every press and key, besides whatever that does.
    pub(super) fn over<'a, M: Clone + 'a>(
        &self,
        screen: Element<'a, M>,
        look: Look,
        scene: Option<Scene>,
        on_input: M,
    ) -> Element<'a, M> {
        if self.run().is_some() { overlay::over(screen, look, scene, on_input) } else { screen }
    }
}
