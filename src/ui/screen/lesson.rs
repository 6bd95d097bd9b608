//! Any lesson: a worked example, then fresh positions until the player finds the move unaided.

use std::borrow::Cow;

use iced::Fill;
use iced::widget::{center, column};
use lucide_icons::Icon;

use super::Face;
use super::entry::{self, Entry, Intent};
use super::slides::{Slides, Turn};
use crate::engine::Seed;
use crate::game::{Board, Effect, Exercise, Judgement, Lesson, Move};
use crate::ui::Element;
use crate::ui::board::{Strip, Table, board, strip, tool};
use crate::ui::chrome::page;
use crate::ui::input::{Command, Key};
use crate::ui::kit::{Kind, button, card, icon, label};
use crate::ui::state::{Action, Session};
use crate::ui::style::Look;
use crate::ui::work::{Done, Job};
use crate::words::{Language, Tell, say};

#[derive(Debug)]
pub(in crate::ui) struct State {
    lesson: Lesson,
    phase: Phase,
    seed: Seed,
    /// `None` while the next position is being found.
    pub(in crate::ui) exercise: Option<Exercise>,
    is_stopped: bool,
    slides: Option<Slides>,
    entry: Entry,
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
    Turn(Turn),
    Practise,
}

impl State {
    pub(in crate::ui) fn new(lesson: Lesson, seed: Seed) -> Self {
        let entry = Entry::default();
        Self { lesson, phase: Phase::Example, seed, exercise: None, is_stopped: false, slides: None, entry }
    }

    pub(super) fn update(&mut self, message: Message) -> Action {
        match message {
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

    pub(super) fn enter(&mut self, message: entry::Message) -> Action {
        let intent = self.board().and_then(|board| self.entry.update(message, &board));
        self.judge(intent)
    }

    fn judge(&mut self, intent: Option<Intent>) -> Action {
        let (Some(exercise), Phase::Practice { is_aided, .. }) = (&mut self.exercise, self.phase) else {
            return Action::None;
        };
        let play = match intent.filter(|_| exercise.digits().get(self.entry.selected).is_none()) {
            Some(Intent::Digit(candidate)) => Move::Place { candidate, sweep: true },
            Some(Intent::Note(candidate)) => Move::ToggleNote(candidate),
            Some(Intent::Erase(_)) | None => return Action::None,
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
            .map(|exercise| Slides::new(exercise.frames(session.look().voice(exercise.givens().size()))));
    }

    fn following(&self) -> Option<Lesson> {
        Lesson::ALL.into_iter().find(|&lesson| lesson > self.lesson)
    }

    fn next_lesson(&self) -> Action {
        self.following().map_or(Action::Command(Command::Learn), Action::Study)
    }

    fn strip<'a>(&self, look: Look, exercise: &Exercise) -> Strip<'a> {
        let (language, palette) = (look.language, look.palette);
        if let Some(slides) = &self.slides {
            return slides.strip(look, say!(language, "hint-show-me"), |turn| Message::Turn(turn).into());
        }
        let task = exercise.task(look.voice(exercise.givens().size()));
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

    fn panel<'a>(&self, look: Look, table: Table, board: &Board) -> Element<'a> {
        let language = look.language;
        let another = || {
            button(look, say!(language, "practice-another")).icon(Icon::Dices).width(Fill).on_press(Message::Practise)
        };
        let large = |text| {
            button(look, text)
                .icon(Icon::Play)
                .kind(Kind::Primary)
                .text_size(look.pick(18.0, 15.0))
                .width(Fill)
                .on_press(Message::Practise)
        };
        let intro = label(self.lesson.intro(look.voice(board.size())), look.pick(20.0, 16.0)).wrapping();
        let content = match self.phase {
            Phase::Practice { .. } => {
                let notes = tool(look, Icon::Pencil, Command::Notes, true).kind(Kind::chosen_if(self.entry.notes));
                return self
                    .entry
                    .pad(look, table, board, vec![notes, tool(look, Icon::Lightbulb, Command::Hint, true)], Vec::new())
                    .view(board);
            }
            Phase::Example => column![center(intro), large(say!(language, "practice-start")).kind(Kind::Plain)],
            Phase::ExampleShown => column![center(intro), large(say!(language, "practice-start"))],
            Phase::Shown | Phase::Solved { is_aided: true } => {
                column![center(intro), large(say!(language, "practice-another"))]
            }
            Phase::Solved { is_aided: false } => {
                let tick = icon(Icon::CircleCheck, look.pick(80.0, 48.0)).color(look.palette.right.ink);
                let praise = column![tick, label(say!(language, "practice-learnt"), 24.0).bold()]
                    .spacing(8)
                    .align_x(iced::Center);
                let next = if self.following().is_some() {
                    say!(language, "practice-next")
                } else {
                    say!(language, "practice-all")
                };
                column![center(praise), large(next).on_press(self.next_lesson()), another()]
            }
        };
        card(look, content.spacing(8)).padding(look.pick(20, 10)).into()
    }
}

impl Face for State {
    fn view<'a>(&'a self, session: &'a Session) -> Element<'a> {
        let look = session.look();
        let language = look.language;
        let body = match self.exercise.as_ref().zip(self.board()) {
            Some((exercise, cells)) => {
                let table = Table::new(look, cells.size());
                let (panel, figure) =
                    (self.panel(look, table, &cells), self.slides.as_ref().and_then(Slides::figure).map(Cow::Borrowed));
                let grid = match self.phase {
                    Phase::Practice { .. } => {
                        let focus = Some(exercise.focus()).filter(|focus| *focus != Default::default()).map(Cow::Owned);
                        self.entry.board(look, Cow::Owned(cells), table).figure(figure.or(focus))
                    }
                    _ => board(look, Cow::Owned(cells), table.board).figure(figure),
                };
                table.arrange(grid, panel, self.strip(look, exercise))
            }
            None if self.is_stopped => {
                center(button(look, say!(language, "try-again")).on_press(Message::Practise)).into()
            }
            None => center(label(say!(language, "practice-finding"), look.text_size()).color(look.palette.soft)).into(),
        };
        page(session, Command::Back.tell(language), self.lesson.title(language), None, body)
    }

    fn title(&self, language: Language) -> Option<String> {
        Some(self.lesson.title(language))
    }

    fn key(&mut self, key: Key, _: &Session) -> Action {
        match (&key, self.phase) {
            (Key::Enter | Key::PageDown, _) if self.slides.is_some() => self.update(Message::Turn(Turn::Forward)),
            (Key::PageUp, _) => self.update(Message::Turn(Turn::Back)),
            (_, Phase::Practice { .. }) => {
                let intent = self.board().and_then(|board| self.entry.key(&key, &board));
                self.judge(intent)
            }
            (Key::Enter, Phase::Solved { is_aided: false }) => self.next_lesson(),
            (Key::Enter, _) => self.update(Message::Practise),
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
            _ if self.slides.is_some() => return self.update(Message::Turn(Turn::Forward)),
            _ => {
                self.phase = Phase::Practice { is_aided: true, latest: None };
                self.explain(session);
            }
        }
        Action::None
    }

    fn wants(&self, _: &Session) -> Option<Job> {
        (self.exercise.is_none() && !self.is_stopped).then_some(Job::Exercise(self.lesson, self.seed))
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

    fn stopped(&mut self) {
        self.is_stopped = true;
    }

    fn reload(&mut self, session: &Session) {
        if let Some((slides, exercise)) = self.slides.as_mut().zip(self.exercise.as_ref()) {
            slides.reword(exercise.frames(session.look().voice(exercise.givens().size())));
        }
    }

    fn stage(&self) -> usize {
        usize::from(matches!(self.phase, Phase::Practice { .. }))
    }

    fn takes_arrows(&self) -> bool {
        matches!(self.phase, Phase::Practice { .. })
    }
}
