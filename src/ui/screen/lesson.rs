//! Any lesson: a worked example, then fresh positions until the player finds the move unaided.

use std::borrow::Cow;

use iced::Fill;
use iced::widget::{center, column};
use lucide_icons::Icon;

use super::entry::{self, DigitEntry, Intent};
use super::event::{Event, Status, commands_where};
use super::slides::{Slides, Turn};
use crate::engine::Seed;
use crate::game::{Board, Effect, Exercise, Judgement, Lesson, Move};
use crate::ui::board::{BoardLayout, Pad, Strip, board, strip, tool};
use crate::ui::chrome::page;
use crate::ui::input::{Command, Key, caption};
use crate::ui::kit::{ButtonStyle, button, card, icon, label};
use crate::ui::state::{Action, Output, Session, View};
use crate::ui::style::Look;
use crate::ui::work::{Done, Job};
use crate::words::{Tell, say};

#[derive(Debug)]
pub(in crate::ui) struct State {
    lesson: Lesson,
    phase: Phase,
    seed: Seed,
    /// `None` while the next position is being found.
    pub(in crate::ui) exercise: Option<Exercise>,
    is_stopped: bool,
    slides: Option<Slides>,
    entry: DigitEntry,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Phase {
    Example,
    ExampleShown,
    /// `latest` is how the last move was judged.
    Practice {
        is_aided: bool,
        latest: Option<Judgement>,
    },
    /// The hint made the move.
    Shown,
    Solved {
        is_aided: bool,
    },
}

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum Message {
    Entry(entry::Message),
    Turn(Turn),
    Practise,
}

impl State {
    pub(in crate::ui) fn new(lesson: Lesson, seed: Seed) -> Self {
        let entry = DigitEntry::default();
        Self { lesson, phase: Phase::Example, seed, exercise: None, is_stopped: false, slides: None, entry }
    }

    pub(super) fn update(&mut self, message: Message, _: &Session) -> Action {
        match message {
            Message::Entry(message) => {
                let intent = self.board().and_then(|board| self.entry.update(message, &board));
                return self.judge(intent);
            }
            Message::Turn(turn) => {
                if self.slides.as_mut().is_some_and(|slides| slides.turn(turn)) {
                    self.slides = None;
                    self.phase = if self.phase == Phase::Example { Phase::ExampleShown } else { Phase::Shown };
                }
            }
            Message::Practise => {
                *self = Self {
                    phase: Phase::Practice { is_aided: false, latest: None },
                    ..Self::new(self.lesson, self.seed.next())
                }
            }
        }
        Action::None
    }

    fn judge(&mut self, intent: Option<Intent>) -> Action {
        let (Some(exercise), Phase::Practice { is_aided, .. }) = (&mut self.exercise, self.phase) else {
            return Action::None;
        };
        let play = match intent.filter(|_| exercise.digits().get(self.entry.selected).is_none()) {
            Some(Intent::Digit(candidate)) => Move::Place { candidate, sweep: true },
            Some(Intent::Note(candidate)) => Move::ToggleNote(candidate),
            Some(Intent::Erase(_) | Intent::Shift { .. }) | None => return Action::None,
        };
        let judgement = exercise.judge(play);
        if judgement != Judgement::Solved {
            // Being told that a move is wrong is help too, or guessing would earn the tick.
            self.phase =
                Phase::Practice { is_aided: is_aided || judgement == Judgement::Wrong, latest: Some(judgement) };
            return Action::None;
        }
        (self.phase, self.slides) = (Phase::Solved { is_aided }, None);
        if is_aided { Action::None } else { Action::Learnt(self.lesson) }
    }

    fn board(&self) -> Option<Board> {
        let exercise = self.exercise.as_ref()?;
        let board = Board::showing(exercise.givens(), exercise.digits(), exercise.notes());
        let shown =
            Move::of(exercise.effect(), true).filter(|_| matches!(self.phase, Phase::ExampleShown | Phase::Shown));
        Some(shown.map_or_else(|| board.clone(), |play| board.after(&play)))
    }

    fn explain(&mut self, session: &Session) {
        self.slides = self
            .exercise
            .as_ref()
            .map(|exercise| Slides::new(exercise.frames(session.look().wording(exercise.givens().size()))));
    }

    fn following(&self) -> Option<Lesson> {
        Lesson::ALL.into_iter().find(|&lesson| lesson > self.lesson)
    }

    fn next_lesson(&self) -> Action {
        self.following().map_or(Action::Command(Command::Learn), Action::Study)
    }

    fn strip<'a>(&self, look: Look, exercise: &Exercise) -> Strip<'a, Output<Message>> {
        let (language, palette) = (look.language, look.palette);
        if let Some(slides) = &self.slides {
            return slides.strip(look, caption!(language, "hint-show-me"), Message::Turn);
        }
        let task = exercise.task(look.wording(exercise.givens().size()));
        let (tone, text) = match self.phase {
            Phase::Practice { latest: None, .. } => (palette.accent, task),
            Phase::Practice { latest: Some(Judgement::Wrong), .. } => {
                (palette.hint, say!(language, "practice-wrong", task = task))
            }
            Phase::Practice { latest: Some(Judgement::TrueButNotThis), .. } => {
                (palette.hint, say!(language, "practice-other", task = task))
            }
            Phase::Practice { .. } => (palette.right, say!(language, "practice-more")),
            Phase::Example | Phase::ExampleShown => (palette.accent, say!(language, "practice-your-turn")),
            Phase::Shown | Phase::Solved { is_aided: true } => (palette.accent, say!(language, "practice-aided")),
            Phase::Solved { is_aided: false } => (palette.right, say!(language, "practice-solved")),
        };
        strip(Some(tone), text, Vec::new())
    }

    fn panel<'a>(&self, look: Look, layout: BoardLayout, board: &Board) -> View<'a, Message> {
        let language = look.language;
        let another = || {
            button(look, caption!(language, "practice-another"))
                .icon(Icon::Dices)
                .width(Fill)
                .on_press(Message::Practise)
        };
        let large = |caption| {
            button(look, caption)
                .icon(Icon::Play)
                .style(ButtonStyle::Primary)
                .text_size(look.pick(18.0, 15.0))
                .width(Fill)
                .on_press(Message::Practise)
        };
        let intro = label(self.lesson.intro(look.wording(board.size())), look.pick(20.0, 16.0)).wrapping();
        let content = match self.phase {
            Phase::Practice { .. } => {
                let notes = tool(look, Icon::Pencil, Command::Notes, true).switch(self.entry.notes);
                let tools = vec![
                    notes,
                    tool(look, Icon::Lightbulb, Command::Hint, true)
                        .repeats(self.slides.as_ref().is_some_and(Slides::has_more)),
                ];
                return Pad { tools, ..self.entry.pad(look, layout, board, Message::Entry) }.view(board);
            }
            Phase::Example => {
                column![center(intro), large(caption!(language, "practice-start")).style(ButtonStyle::Plain)]
            }
            Phase::ExampleShown => column![center(intro), large(caption!(language, "practice-start"))],
            Phase::Shown | Phase::Solved { is_aided: true } => {
                column![center(intro), large(caption!(language, "practice-another"))]
            }
            Phase::Solved { is_aided: false } => {
                let tick = icon(Icon::CircleCheck, look.pick(80.0, 48.0)).color(look.palette.right.ink);
                let praise = column![tick, label(say!(language, "practice-learnt"), 24.0).bold()]
                    .spacing(8)
                    .align_x(iced::Center);
                let next = if self.following().is_some() {
                    caption!(language, "practice-next")
                } else {
                    caption!(language, "practice-all")
                };
                column![center(praise), large(next).on_press(self.next_lesson()), another()]
            }
        };
        card(look, content.spacing(8)).padding(look.pick(20, 10)).into()
    }

    pub(super) fn view<'a>(&'a self, session: &'a Session) -> View<'a, Message> {
        let look = session.look();
        let language = look.language;
        let body = match self.exercise.as_ref().zip(self.board()) {
            Some((exercise, cells)) => {
                let layout = BoardLayout::new(look, cells.size());
                let (panel, figure) = (
                    self.panel(look, layout, &cells),
                    self.slides.as_ref().and_then(Slides::figure).map(Cow::Borrowed),
                );
                let grid = match self.phase {
                    Phase::Practice { .. } => {
                        let focus = Some(exercise.focus()).filter(|focus| *focus != Default::default()).map(Cow::Owned);
                        self.entry
                            .board(look, Cow::Owned(cells), layout, Message::Entry)
                            .keeping_its_digits()
                            .figure(figure.or(focus))
                    }
                    _ => board(look, Cow::Owned(cells), layout.board).figure(figure),
                };
                let strip = self.strip(look, exercise);
                layout.arrange(grid.labelled(strip.names_a_line(look)), panel, strip)
            }
            None if self.is_stopped => {
                center(button(look, caption!(language, "try-again")).on_press(Message::Practise)).into()
            }
            None => center(label(say!(language, "practice-finding"), look.text_size()).color(look.palette.soft)).into(),
        };
        page(session, Command::Back.tell(language), self.lesson.title(language), None, body)
    }

    fn key(&mut self, key: Key, session: &Session) -> Action {
        match (&key, self.phase) {
            (Key::Enter | Key::PageDown, _) if self.slides.is_some() => {
                self.update(Message::Turn(Turn::Forward), session)
            }
            (Key::PageUp, _) => self.update(Message::Turn(Turn::Back), session),
            (_, Phase::Practice { .. }) => {
                let intent = self.board().and_then(|board| self.entry.key(&key, &board));
                self.judge(intent)
            }
            (Key::Enter, Phase::Solved { is_aided: false }) => self.next_lesson(),
            (Key::Enter, _) => self.update(Message::Practise, session),
            _ => Action::None,
        }
    }

    fn close(&mut self) -> bool {
        matches!(self.phase, Phase::Practice { .. })
            && (self.slides.take().is_some() || self.entry.held.take().is_some())
    }

    fn accepts(&self, command: &Command) -> bool {
        let is_practice = self.exercise.is_some() && matches!(self.phase, Phase::Practice { .. });
        match command {
            Command::Notes => is_practice,
            Command::Hint => is_practice || self.slides.is_some(),
            _ => false,
        }
    }

    fn command(&mut self, command: Command, session: &Session) -> Action {
        match command {
            Command::Notes => self.entry.notes ^= true,
            _ if self.slides.is_some() => return self.update(Message::Turn(Turn::Forward), session),
            _ => {
                self.phase = Phase::Practice { is_aided: true, latest: None };
                self.explain(session);
            }
        }
        Action::None
    }

    fn finished(&mut self, done: Done, session: &Session) {
        let Done::Exercise(exercise) = done else { return };
        self.entry.notes = !matches!(exercise.effect(), Effect::Place(_));
        exercise.focus().cells.into_iter().for_each(|cell| self.entry.aim(cell));
        self.exercise = Some(exercise);
        if self.phase == Phase::Example {
            self.explain(session);
        }
    }

    fn reword(&mut self, session: &Session) {
        if let Some((slides, exercise)) = self.slides.as_mut().zip(self.exercise.as_ref()) {
            slides.reword(exercise.frames(session.look().wording(exercise.givens().size())));
        }
    }

    pub(super) fn react(&mut self, event: Event, session: &Session) -> Action {
        match event {
            Event::Key(key) => return self.key(key, session),
            Event::Escape if self.close() => {}
            Event::Command(command) => return self.command(command, session),
            Event::Finished(done) => self.finished(done, session),
            Event::Stopped => self.is_stopped = true,
            Event::Reload => self.reword(session),
            other => return other.passed_over(),
        }
        Action::None
    }

    pub(super) fn status(&self, session: &Session) -> Status {
        let is_practice = matches!(self.phase, Phase::Practice { .. });
        Status {
            title: Some(self.lesson.title(session.language())),
            commands: commands_where(|command| self.accepts(command)),
            job: (self.exercise.is_none() && !self.is_stopped).then_some(Job::Exercise(self.lesson, self.seed)),
            phase: usize::from(is_practice),
            takes_arrows: is_practice,
            ..Status::default()
        }
    }
}
