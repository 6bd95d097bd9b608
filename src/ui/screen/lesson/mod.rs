//! Any lesson: a worked example, then some exercises. One button leads through all of it.

mod panel;
mod view;

use super::audible::Chime;
use super::entry::{self, DigitEntry, Intent};
use super::event::{Event, Status, commands_where};
use super::slides::{Slides, Turn};
use crate::engine::{Seed, Technique};
use crate::game::{Board, Effect, Exercise, Judgement, Lesson, Move, Round, Stage, Start, Topic};
use crate::sound::Cue;
use crate::ui::input::{Command, Key};
use crate::ui::state::{Action, Session};
use crate::ui::work::{Done, Job};
use crate::words::{Frame, Wording};

/// After so many, a guided exercise explains itself. A child may not know to ask.
const MOST_MISSES: usize = 2;

#[derive(Debug)]
pub(in crate::ui) struct State {
    topic: Topic,
    round: Round,
    /// The round whose position is being found. Meanwhile the last one stays on show.
    sought: Option<Round>,
    seed: Seed,
    is_stopped: bool,
    /// `None` until the first position is found.
    pub(in crate::ui) exercise: Option<Exercise>,
    phase: Phase,
    slides: Option<Slides>,
    entry: DigitEntry,
    chime: Option<Chime>,
}

#[derive(Debug, Clone, PartialEq)]
enum Phase {
    Example,
    Practice(Effort),
    /// The explanation made the move.
    Shown,
    Solved {
        is_aided: bool,
    },
}

#[derive(Debug, Clone, Default, PartialEq)]
struct Effort {
    is_aided: bool,
    misses: usize,
    latest: Option<(Move, Judgement)>,
}

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum Message {
    Entry(entry::Message),
    Turn(Turn),
    Forward,
    /// Goes to the first exercise.
    Practise,
    Retry,
}

impl State {
    pub(in crate::ui) fn new(lesson: Lesson, seed: Seed) -> Self {
        Self::on(Topic::Lesson(lesson), seed)
    }

    /// A short lesson on what a stage needs, which leads into that stage.
    pub(in crate::ui) fn before(stage: Stage, seed: Seed) -> Self {
        Self::on(Topic::Stage(stage), seed)
    }

    pub(in crate::ui) fn practising(technique: Technique, seed: Seed) -> Self {
        Self::on(Topic::Technique(technique), seed)
    }

    fn on(topic: Topic, seed: Seed) -> Self {
        Self {
            topic,
            round: Round::EXAMPLE,
            sought: Some(Round::EXAMPLE),
            seed,
            is_stopped: false,
            exercise: None,
            phase: Phase::Example,
            slides: None,
            entry: DigitEntry::default(),
            chime: None,
        }
    }

    pub(super) fn update(&mut self, message: Message, session: &Session) -> Action {
        match message {
            Message::Entry(message) => {
                let intent = self.board().and_then(|board| self.entry.update(message, &board));
                return self.judge(intent, session);
            }
            Message::Turn(turn) => return self.turn(turn),
            Message::Forward => return self.forward(),
            Message::Practise => self.seek(Round::FIRST),
            Message::Retry => self.is_stopped = false,
        }
        Action::None
    }

    fn seek(&mut self, round: Round) {
        // An impatient second press must not start the search afresh.
        if self.sought != Some(round) {
            (self.sought, self.seed) = (Some(round), self.seed.next());
        }
        self.is_stopped = false;
    }

    fn is_guided(&self) -> bool {
        self.exercise.as_ref().is_some_and(Exercise::is_guided)
    }

    fn is_practice(&self) -> bool {
        matches!(self.phase, Phase::Practice(_))
    }

    /// Help holds nobody back in a guided exercise. An open one is a test, and comes again until it is passed alone.
    fn is_round_over(&self) -> bool {
        match self.phase {
            Phase::Example | Phase::Practice(_) => false,
            Phase::Shown => self.is_guided() || self.round == Round::EXAMPLE,
            Phase::Solved { is_aided } => self.is_guided() || !is_aided,
        }
    }

    fn is_finished(&self) -> bool {
        self.is_round_over() && self.round == self.topic.last_round()
    }

    fn end_round(&mut self, phase: Phase) -> Action {
        (self.phase, self.slides) = (phase, None);
        self.chime = Some(Chime::new(if self.is_finished() { Cue::Win } else { Cue::Right }));
        self.topic.whole_lesson().filter(|_| self.is_finished()).map_or(Action::None, Action::Learnt)
    }

    fn turn(&mut self, turn: Turn) -> Action {
        if let Phase::Practice(effort) = &mut self.phase {
            effort.latest = None;
        }
        let is_over = self.slides.as_mut().is_some_and(|slides| slides.turn(turn));
        if is_over { self.end_round(Phase::Shown) } else { Action::None }
    }

    fn forward(&mut self) -> Action {
        match self.phase {
            _ if self.slides.is_some() => return self.turn(Turn::Forward),
            Phase::Example | Phase::Practice(_) => {}
            _ if self.is_finished() => return self.sequel(),
            _ => self.seek(Round(self.round.0 + usize::from(self.is_round_over()))),
        }
        Action::None
    }

    fn sequel(&self) -> Action {
        match self.topic {
            Topic::Stage(stage) => Action::PlayStage(stage),
            Topic::Technique(_) => Command::Back.into(),
            Topic::Lesson(done) => Lesson::course(done.variant())
                .find(|&lesson| lesson > done)
                .map_or(Command::Learn.into(), Action::Study),
        }
    }

    fn judge(&mut self, intent: Option<Intent>, session: &Session) -> Action {
        let (Some(exercise), Phase::Practice(effort)) = (&mut self.exercise, &mut self.phase) else {
            return Action::None;
        };
        let (play, digit) = match intent.filter(|_| exercise.digits().get(self.entry.selected).is_none()) {
            Some(Intent::Digit(candidate)) => (Move::Place { candidate, sweep: false }, candidate.digit),
            Some(Intent::Note(candidate)) => (Move::ToggleNote(candidate), candidate.digit),
            _ => return Action::None,
        };
        let judgement = exercise.judge(play.clone());
        if judgement == Judgement::Solved {
            let is_aided = effort.is_aided;
            return self.end_round(Phase::Solved { is_aided });
        }
        // Being told that a move is wrong is help too, or guessing would pass the test.
        effort.is_aided |= judgement == Judgement::Wrong;
        effort.misses += usize::from(judgement != Judgement::Progress);
        self.chime = Some(Chime::new(if judgement == Judgement::Progress { Cue::Place(digit) } else { Cue::NotYet }));
        effort.latest = Some((play, judgement));
        if effort.misses >= MOST_MISSES && exercise.is_guided() && self.slides.is_none() {
            self.help(session);
        }
        Action::None
    }

    fn board(&self) -> Option<Board> {
        let exercise = self.exercise.as_ref()?;
        let board = Board::showing(&exercise.givens(), exercise.digits(), exercise.notes());
        let shown = Move::of(exercise.effect(), true).filter(|_| self.phase == Phase::Shown);
        Some(shown.map_or_else(|| board.clone(), |play| board.after(&play)))
    }

    fn frames(&self, session: &Session) -> Option<Vec<Frame>> {
        self.exercise.as_ref().map(|exercise| exercise.frames(wording(exercise, session)))
    }

    fn help(&mut self, session: &Session) {
        self.chime = Some(Chime::new(Cue::Hint));
        self.phase = Phase::Practice(Effort { is_aided: true, ..Effort::default() });
        self.slides = self.frames(session).map(Slides::new);
        // The first frame says where to look, as a guided task has done already.
        if self.is_guided() {
            self.turn(Turn::Forward);
        }
    }

    fn key(&mut self, key: Key, session: &Session) -> Action {
        match key {
            Key::Enter => self.forward(),
            Key::PageDown => self.turn(Turn::Page),
            Key::PageUp => self.turn(Turn::Back),
            _ => {
                let intent = self.board().and_then(|board| self.entry.key(&key, &board));
                self.judge(intent, session)
            }
        }
    }

    fn close(&mut self) -> bool {
        self.is_practice() && (self.slides.take().is_some() || self.entry.held.take().is_some())
    }

    fn accepts(&self, command: &Command) -> bool {
        match command {
            Command::Notes => self.is_practice() && self.exercise.as_ref().and_then(Exercise::start).is_none(),
            Command::Hint => self.is_practice() || self.slides.is_some(),
            Command::Part => self.slides.is_some(),
            _ => false,
        }
    }

    fn command(&mut self, command: Command, session: &Session) -> Action {
        match command {
            Command::Notes => self.entry.notes ^= true,
            Command::Part => return self.turn(Turn::Part),
            _ if self.slides.is_some() => return self.turn(Turn::Forward),
            _ => self.help(session),
        }
        Action::None
    }

    fn begin(&mut self, exercise: Exercise, session: &Session) {
        let Some(round) = self.sought.take() else { return };
        self.entry = DigitEntry::default();
        self.entry.notes = !matches!(exercise.effect(), Effect::Place(_));
        match exercise.start() {
            Some(Start::Cell(cell)) => self.entry.aim(cell),
            Some(Start::Digit(digit)) => self.entry.held = Some(digit),
            None => {}
        }
        (self.round, self.exercise) = (round, Some(exercise));
        (self.phase, self.slides) = match round {
            Round::EXAMPLE => (Phase::Example, self.frames(session).map(Slides::new)),
            _ => (Phase::Practice(Effort::default()), None),
        };
    }

    fn reword(&mut self, session: &Session) {
        if let Some((frames, slides)) = self.frames(session).zip(self.slides.as_mut()) {
            slides.reword(frames);
        }
    }

    pub(super) fn react(&mut self, event: Event, session: &Session) -> Action {
        match event {
            Event::Key(key) => return self.key(key, session),
            Event::Escape if self.close() => {}
            Event::Command(command) => return self.command(command, session),
            Event::Finished(Done::Exercise(exercise)) => self.begin(exercise, session),
            Event::Stopped => self.is_stopped = true,
            Event::Reload => self.reword(session),
            other => return other.passed_over(),
        }
        Action::None
    }

    pub(super) fn status(&self, session: &Session) -> Status {
        Status {
            title: Some(self.topic.title(session.language())),
            commands: commands_where(|command| self.accepts(command)),
            job: self.sought.filter(|_| !self.is_stopped).map(|round| Job::Exercise(self.topic, round, self.seed)),
            speech: self.speech(session),
            chime: self.chime,
            path_stage: self.topic.stage(),
            phase: usize::from(self.is_practice()),
            takes_arrows: self.is_practice(),
            ..Status::default()
        }
    }
}

fn wording(exercise: &Exercise, session: &Session) -> Wording {
    session.look().under(exercise.digits().rules()).wording(exercise.digits().size())
}
