//! A puzzle's whole solution path, or all the steps that a position has now. The board shows the chosen one.

mod list;
mod view;

use super::audible::Speech;
use super::event::{Event, Status, commands_where};
use super::slides::{Slides, Turn};
use crate::engine::{Position, Puzzle, Step};
use crate::game::{Hint, Move, Standing};
use crate::ui::input::{Command, Direction, Key, Tool};
use crate::ui::state::{Action, Question, Session};
use crate::ui::work::{Done, Job};
use crate::words::{Language, Wording, say};
use list::{Line, List, Survey};

#[derive(Debug)]
pub(in crate::ui) struct State {
    puzzle: Puzzle,
    has_game: bool,
    list: List,
    is_stopped: bool,
    cursor: usize,
    offset: f64,
    /// Those of the step at the cursor.
    slides: Option<Slides>,
}

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum Message {
    Press(usize),
    Scroll(f64),
    Turn(Turn),
    AskAll,
    /// Takes the step, or the position before it, into the game.
    Take,
    Retry,
}

impl State {
    pub(in crate::ui) fn new(Question { puzzle, position, has_game }: Question) -> Self {
        let list = position.map_or(List::Path(None), |position| List::Now(Box::new(Survey::new(position))));
        Self { puzzle, has_game, list, is_stopped: false, cursor: 0, offset: 0.0, slides: None }
    }

    fn step(&self) -> Option<(&Position, &Step)> {
        if let Line::Step(position, step) = *self.list.lines().get(self.cursor)? {
            Some((position, step))
        } else {
            None
        }
    }

    fn hint(&self) -> Option<Hint> {
        self.step().map(|(position, step)| Hint::of_step(position.clone(), step.clone()))
    }

    fn position(&self) -> Position {
        match (&self.list, self.step()) {
            (_, Some((position, _))) => position.clone(),
            (List::Now(survey), _) => survey.position.clone(),
            (List::Path(_), _) => Position::new(self.puzzle.givens()),
        }
    }

    fn wording(&self, session: &Session) -> Wording {
        session.look().under(self.puzzle.givens().rules()).wording(self.puzzle.size())
    }

    /// A step opens on its conclusion, which has the whole drawing.
    fn point_at(&mut self, cursor: usize, session: &Session) {
        self.cursor = cursor.min(self.list.lines().len().saturating_sub(1));
        self.offset = self.scroll(session.look()).showing(self.cursor);
        self.slides =
            self.hint().map(|hint| Slides::new(hint.frames_in(self.wording(session), session.preferences().notation)));
        self.turn(Turn::Last);
    }

    fn turn(&mut self, turn: Turn) {
        self.slides.iter_mut().for_each(|slides| _ = slides.turn(turn));
    }

    fn press(&mut self, index: usize, session: &Session) {
        let pressed =
            if let Some(&Line::Technique(technique)) = self.list.lines().get(index) { Some(technique) } else { None };
        if let (Some(technique), List::Now(survey)) = (pressed, &mut self.list) {
            survey.press(technique);
            self.is_stopped = false;
        }
        // Another technique's steps may have closed above it.
        let moved =
            pressed.and_then(|technique| self.list.lines().iter().position(|line| *line == Line::Technique(technique)));
        self.point_at(moved.unwrap_or(index), session);
    }

    fn take(&self, session: &Session) -> Action {
        let play = match &self.list {
            List::Path(_) => self.step().map(|(position, _)| Move::Adopt(Standing::of_position(position))),
            List::Now(_) => self.hint().and_then(|hint| Move::of(hint.effect(), session.preferences().clear_notes)),
        };
        play.filter(|_| self.has_game).map_or(Action::None, |play| Action::TakeBack(Box::new(play)))
    }

    pub(super) fn update(&mut self, message: Message, session: &Session) -> Action {
        match message {
            Message::Press(index) => self.press(index, session),
            Message::Scroll(offset) => self.offset = offset,
            Message::Turn(turn) => self.turn(turn),
            Message::Take => return self.take(session),
            Message::Retry => self.is_stopped = false,
            Message::AskAll => {
                if let List::Now(survey) = &mut self.list {
                    survey.ask_all();
                }
                self.is_stopped = false;
                self.point_at(0, session);
            }
        }
        Action::None
    }

    fn key(&mut self, key: Key, session: &Session) -> Action {
        match key {
            Key::Arrow(Direction::Up) => self.point_at(self.cursor.saturating_sub(1), session),
            Key::Arrow(Direction::Down) => self.point_at(self.cursor + 1, session),
            Key::Home => self.point_at(0, session),
            Key::End => self.point_at(usize::MAX, session),
            Key::Arrow(Direction::Left) | Key::PageUp => self.turn(Turn::Back),
            Key::Arrow(Direction::Right) | Key::PageDown => self.turn(Turn::Page),
            Key::Enter if self.step().is_some() => return self.take(session),
            Key::Enter | Key::Space => self.press(self.cursor, session),
            _ => {}
        }
        Action::None
    }

    fn accepts(&self, command: &Command) -> bool {
        match command {
            Command::Tool(Tool::CopyPosition(form)) => form.holds(self.puzzle.givens()),
            Command::Tool(Tool::CopyPicture) => true,
            Command::Tool(Tool::StepsNow) => matches!(self.list, List::Now(_)),
            Command::Tool(Tool::CopyHint) | Command::Part | Command::Hint => self.slides.is_some(),
            _ => false,
        }
    }

    /// Goes on through the explanation, and from its end to its start.
    fn onward(&self) -> Turn {
        if self.slides.as_ref().is_some_and(Slides::has_more) { Turn::Page } else { Turn::First }
    }

    fn command(&mut self, command: Command, session: &Session) -> Action {
        match command {
            Command::Tool(Tool::CopyPosition(form)) => {
                Action::CopyText(form.write(self.puzzle.givens(), &Standing::of_position(&self.position())))
            }
            Command::Tool(Tool::CopyPicture) => self.snapshot(session).map_or(Action::None, Action::CopyPicture),
            Command::Tool(Tool::CopyHint) => {
                let text = self.hint().map(|hint| hint.text(self.wording(session), session.preferences().notation));
                text.map_or(Action::None, Action::CopyText)
            }
            Command::Tool(Tool::StepsNow) => self.update(Message::AskAll, session),
            Command::Part => self.update(Message::Turn(Turn::Part), session),
            _ => self.update(Message::Turn(self.onward()), session),
        }
    }

    pub(super) fn react(&mut self, event: Event, session: &Session) -> Action {
        match (event, &mut self.list) {
            (Event::Key(key), _) => return self.key(key, session),
            (Event::Command(command), _) => return self.command(command, session),
            (Event::Finished(Done::Path(found)), List::Path(path)) => {
                *path = Some(found);
                self.point_at(0, session);
            }
            (Event::Finished(Done::Available(technique, steps)), List::Now(survey)) => {
                _ = survey.asked.insert(technique, Some(steps))
            }
            (Event::Stopped, _) => self.is_stopped = true,
            (Event::Reload, _) => {
                let frames =
                    self.hint().map(|hint| hint.frames_in(self.wording(session), session.preferences().notation));
                self.slides.iter_mut().zip(frames).for_each(|(slides, frames)| slides.reword(frames));
            }
            (other, _) => return other.passed_over(),
        }
        Action::None
    }

    fn title(&self, language: Language) -> String {
        match self.list {
            List::Path(_) => say!(language, "analysis-path"),
            List::Now(_) => say!(language, "analysis-now"),
        }
    }

    pub(super) fn status(&self, session: &Session) -> Status {
        let job = match &self.list {
            List::Path(path) => path.is_none().then(|| Job::Path(self.puzzle.clone())),
            List::Now(survey) => {
                survey.sought().map(|technique| Job::Available(Box::new(survey.position.clone()), technique))
            }
        };
        Status {
            title: Some(self.title(session.language())),
            commands: commands_where(|command| self.accepts(command)),
            has_tools: true,
            job: job.filter(|_| !self.is_stopped),
            puzzle: Some(self.puzzle.givens().clone()),
            speech: self.slides.as_ref().map(|slides| Speech::OnRequest(slides.text())),
            takes_arrows: true,
            ..Status::default()
        }
    }
}
