//! Textbook backtracking, slowly enough to follow.

use std::borrow::Cow;
use std::time::{Duration, Instant};

use iced::widget::{column, row, space};
use iced::{Alignment, Fill};
use lucide_icons::Icon;

use super::event::{Event, Status};
use crate::engine::figure::Figure;
use crate::engine::{Backtracking, Candidate, Grid, Size, Trace, Verdict};
use crate::game::Board;
use crate::ui::board::{BoardLayout, RulesCard, Strip, board, strip};
use crate::ui::chrome::board_page;
use crate::ui::input::{Command, Direction, Key, caption};
use crate::ui::kit::{ButtonStyle, Manner, Urgency, button, card, label, track};
use crate::ui::state::{Action, Output, Session, View};
use crate::ui::style::Look;
use crate::ui::work::{Done, Job};
use crate::words::{Tell, say};

/// Steps a second.
const SPEEDS: [u32; 9] = [1, 2, 4, 10, 30, 100, 1_000, 10_000, 100_000];
const QUICKEST_FRAME: Duration = Duration::from_millis(40);

#[derive(Debug)]
pub(in crate::ui) struct State {
    givens: Grid,
    search: Backtracking,
    last: Option<Trace>,
    speed: usize,
    phase: Phase,
    /// When the latest step was due.
    stepped_at: Option<Instant>,
}

#[derive(Debug, Clone, PartialEq)]
enum Phase {
    Running,
    Held,
    /// A quicker solver is finding the end: this one could take years.
    Skipping,
    Skipped(Option<Grid>),
    Over,
}

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum Message {
    Speed(usize),
    Step,
    Skip,
}

/// A small puzzle on which the search soon runs into dead ends.
pub(in crate::ui) fn example() -> Grid {
    "....1..2.3.4.1..".parse().unwrap_or_else(|_| Grid::empty(Size::Four))
}

impl State {
    pub(in crate::ui) fn new(givens: Grid) -> Self {
        let speed = if givens.size() <= Size::Six { 0 } else { 2 };
        Self { search: Backtracking::new(&givens), givens, last: None, speed, phase: Phase::Running, stepped_at: None }
    }

    fn is_searching(&self) -> bool {
        matches!(self.phase, Phase::Running | Phase::Held)
    }

    pub(super) fn update(&mut self, message: Message, _: &Session) -> Action {
        match message {
            Message::Speed(speed) => (self.speed, self.stepped_at) = (speed.min(SPEEDS.len() - 1), None),
            Message::Step if self.is_searching() => {
                self.phase = Phase::Held;
                self.advance(1);
            }
            Message::Skip if self.is_searching() => self.phase = Phase::Skipping,
            Message::Step | Message::Skip => {}
        }
        Action::None
    }

    fn advance(&mut self, steps: u32) {
        for _ in 0..steps {
            self.last = self.search.next();
            if self.last.is_none() {
                return self.phase = Phase::Over;
            }
        }
    }

    fn interval(&self) -> Duration {
        Duration::from_secs(1) / SPEEDS[self.speed]
    }

    fn strip<'a>(&self, look: Look) -> Strip<'a, Output<Message>> {
        let (language, palette) = (look.language, look.palette);
        let (tone, text) = match (&self.phase, self.last) {
            (Phase::Over, _) if self.search.grid().is_solved() => (Some(palette.right), say!(language, "watch-solved")),
            (Phase::Skipped(Some(_)), _) => (Some(palette.right), say!(language, "watch-skipped")),
            (Phase::Over | Phase::Skipped(None), _) => (Some(palette.wrong), say!(language, "ill-posed-none")),
            (_, None) => (None, say!(language, "watch-start")),
            (Phase::Running, _) if SPEEDS[self.speed] > 2 => (None, say!(language, "watch-start")),
            (_, Some(Trace::Try(tried))) => (
                Some(palette.accent),
                say!(
                    language,
                    "watch-try",
                    digit = look.under(self.givens.rules()).wording(self.givens.size()).digit(tried.digit)
                ),
            ),
            (_, Some(Trace::DeadEnd(_))) => (Some(palette.wrong), say!(language, "watch-dead-end")),
            (_, Some(Trace::Back(_))) => (Some(palette.hint), say!(language, "watch-back")),
        };
        let is_commentary = self.phase == Phase::Running && tone.is_some();
        let manner = Manner::from(if is_commentary { Urgency::Never } else { Urgency::News });
        strip(tone, text, Vec::new()).read(manner.on((self.phase != Phase::Running).then(|| self.search.steps())))
    }

    fn panel<'a>(&self, look: Look) -> View<'a, Message> {
        let language = look.language;
        let toggle = match self.phase {
            Phase::Running => button(look, Command::Pause.caption(language)).icon(Icon::Pause).on_press(Command::Pause),
            Phase::Held => button(look, caption!(language, "resume")).icon(Icon::Play).on_press(Command::Pause),
            _ => button(look, caption!(language, "win-again")).icon(Icon::RotateCcw).on_press(Command::Reset),
        };
        let step = button(look, caption!(language, "watch-step"))
            .icon(Icon::StepForward)
            .repeats(true)
            .on_press_if(self.is_searching(), Message::Step);
        let skip = button(look, caption!(language, "watch-skip"))
            .icon(Icon::SkipForward)
            .on_press_if(self.is_searching(), Message::Skip);
        let content = column![
            space().height(Fill),
            label(say!(language, "watch-steps", count = self.search.steps()), look.pick(32.0, 22.0)).bold(),
            space().height(Fill),
            label(say!(language, "watch-speed", count = SPEEDS[self.speed]), look.text_size())
                .tracked()
                .color(look.palette.soft),
            track(look, caption!(language, "control-speed"), self.speed, SPEEDS.len() - 1, Message::Speed),
            toggle.style(ButtonStyle::Primary).width(Fill),
            row![step.width(Fill), skip.width(Fill)].spacing(8),
        ];
        card(look, content.spacing(6).align_x(Alignment::Center)).padding(look.pick(20, 10)).into()
    }

    pub(super) fn view<'a>(&'a self, session: &'a Session) -> View<'a, Message> {
        let look = session.look();
        let layout = BoardLayout::new(look, self.givens.size());
        let (digits, last) = match &self.phase {
            Phase::Skipped(Some(solution)) => (solution, None),
            _ => (self.search.grid(), self.last),
        };
        let cell = last.map(|(Trace::DeadEnd(cell) | Trace::Back(cell) | Trace::Try(Candidate { cell, .. }))| cell);
        let dead_end = cell.filter(|_| matches!(last, Some(Trace::DeadEnd(_))));
        let cross = dead_end.map(|cell| Cow::Owned(Figure { crossed: vec![cell], ..Default::default() }));
        let grid = board(look, Cow::Owned(Board::showing(&self.givens, digits, &[])), layout.board).selected(cell);
        let body = layout.arrange(
            grid.errors(dead_end.into_iter().collect()).figure(cross).restless(self.phase == Phase::Running),
            RulesCard::new(look, layout, self.givens.rules(), look.pick(290.0, 210.0)).above(self.panel(look)),
            self.strip(look),
        );
        board_page(session, Command::Back.tell(look.language), Command::Watch.tell(look.language), None, body)
    }

    fn key(&mut self, key: Key, session: &Session) -> Action {
        match key {
            Key::Arrow(Direction::Right | Direction::Up) => self.update(Message::Speed(self.speed + 1), session),
            Key::Arrow(Direction::Left | Direction::Down) => {
                self.update(Message::Speed(self.speed.saturating_sub(1)), session)
            }
            Key::Space if self.is_searching() => self.command(Command::Pause),
            Key::Enter => self.update(Message::Step, session),
            Key::End => self.update(Message::Skip, session),
            _ => Action::None,
        }
    }

    fn command(&mut self, command: Command) -> Action {
        match (command, &self.phase) {
            (Command::Pause, Phase::Running) => self.phase = Phase::Held,
            (Command::Pause, _) => (self.phase, self.stepped_at) = (Phase::Running, None),
            _ => *self = Self { speed: self.speed, ..Self::new(self.givens.clone()) },
        }
        Action::None
    }

    fn tick(&mut self, now: Instant) {
        let since = *self.stepped_at.get_or_insert(now);
        let due = now.saturating_duration_since(since).div_duration_f64(self.interval()).round() as u32;
        if self.phase == Phase::Running && due > 0 {
            // After a stall it carries on from where it was, rather than racing to catch up.
            self.advance(due.min((SPEEDS[self.speed] / 10).max(1)));
            self.stepped_at = Some(now);
        }
    }

    fn finished(&mut self, done: Done) {
        if let (Done::Examined(_, verdict, _), Phase::Skipping) = (done, &self.phase) {
            self.phase = match verdict {
                Verdict::Unique(solution) | Verdict::Several(solution, _) => Phase::Skipped(Some(solution)),
                Verdict::NoSolution => Phase::Skipped(None),
                Verdict::GaveUp => Phase::Held,
            };
        }
    }

    pub(super) fn react(&mut self, event: Event, session: &Session) -> Action {
        match event {
            Event::Key(key) => return self.key(key, session),
            Event::Command(command) => return self.command(command),
            Event::Tick(now) => self.tick(now),
            Event::Finished(done) => self.finished(done),
            Event::Stopped if matches!(self.phase, Phase::Skipping | Phase::Running) => self.phase = Phase::Held,
            other => return other.passed_over(),
        }
        Action::None
    }

    pub(super) fn status(&self, session: &Session) -> Status {
        Status {
            title: Some(Command::Watch.tell(session.language())),
            commands: [Command::Reset].into_iter().chain(self.is_searching().then_some(Command::Pause)).collect(),
            pace: (self.phase == Phase::Running).then(|| self.interval().max(QUICKEST_FRAME)),
            job: (self.phase == Phase::Skipping).then(|| Job::Examine(self.givens.clone())),
            rules: Some(self.givens.rules().clone()),
            takes_arrows: true,
            ..Status::default()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_example_has_one_solution_and_shows_a_dead_end_early() {
        assert!(crate::engine::Puzzle::new(example()).is_ok());
        assert!(Backtracking::new(&example()).take(6).any(|trace| matches!(trace, Trace::DeadEnd(_))));
    }
}
