//! What each command does.

use iced::{Task, clipboard};
use jiff::civil::Date;

use super::App;
use super::message::Message;
use crate::engine::Grid;
use crate::format;
use crate::game::Lesson;
use crate::record::Preferences;
use crate::ui::input::{Command, Key, Tool};
use crate::ui::screen::{Event, Screen, Status, learn, new_puzzle, path, print, scores, techniques, watch};
use crate::ui::state::{Action, Destination, Prompt, Purpose, Resume};
use crate::ui::work::{ExportedPuzzles, Job, Request};

impl App {
    pub(super) fn command(&mut self, command: Command) -> Task<Message> {
        let (session, Status { puzzle, kind, commands, .. }) = (&self.session, self.status());
        let action = match command {
            Command::Open => Action::Choose(Purpose::Open),
            Command::OpenFile(path) => Action::UsePath { purpose: Purpose::Open, path, confirmed: false },
            Command::Export => {
                let puzzles = puzzle.map(ExportedPuzzles::One).or(session.library().cloned().map(ExportedPuzzles::Of));
                puzzles.map_or(Action::None, |puzzles| Prompt::Export(puzzles).into())
            }
            Command::Keep => puzzle.map_or(Action::None, |givens| Prompt::Keep(givens).into()),
            Command::Today => Action::Run(Job::daily(kind.unwrap_or_else(|| session.usual_kind()), today())),
            Command::HowToPlay => Action::Study(Lesson::ALL[0]),
            Command::Rules => self.status().rules().map_or(Action::None, |rules| Prompt::Rules(rules.clone()).into()),
            Command::Keys => Prompt::Keys.into(),
            Command::About => Prompt::About.into(),
            Command::Switch(channel) => return self.flip(channel),
            Command::SayAgain => return self.say_again(),
            Command::Quit => return self.quit(),
            Command::Copy => return copy(puzzle),
            Command::Paste => return clipboard::read().map(Message::Pasted),
            Command::Back => return self.back(),
            Command::Task => return self.show_task(),
            Command::Games => return self.show_library(),
            Command::Path => return self.start_over(path::State::map(session, today())),
            Command::Calendar => return self.start_over(path::State::calendar(session, kind, today())),
            Command::NewPuzzle => return self.start_over(new_puzzle::State::new(session)),
            Command::Learn => return self.start_over(learn::State),
            Command::Tool(Tool::Practise) => return self.visit(techniques::State::to_practise()),
            Command::Tool(Tool::Order) => return self.visit(techniques::State::to_order()),
            Command::Scores => return self.start_over(scores::State::new(session)),
            Command::SwitchPlayer => return self.switch_player(),
            Command::TypeIn if matches!(self.screens.current, Screen::Editor(_)) => Action::None,
            Command::TypeIn => return self.open(Destination::Editor { pasted: None }, Resume::LATEST),
            Command::Print if matches!(self.screens.current, Screen::Print(_)) => {
                self.screens.current.react(Event::Key(Key::Enter), session)
            }
            Command::Print if commands.contains(&Command::Print) => {
                self.screens.current.react(Event::Command(command), session)
            }
            Command::Room => Action::guarded(Action::EnterRoom),
            Command::Print => return self.visit(print::State::new(session, puzzle)),
            Command::Watch => return self.watch(puzzle),
            // On a stage the choice is for that stage alone.
            Command::Symbols(symbols) if session.stage_symbols.is_some() => {
                self.session.stage_symbols.iter_mut().for_each(|(_, shown)| *shown = symbols);
                self.screens.current.react(Event::Reload, &self.session)
            }
            _ => match command.applied_to(session.preferences(), session.look().zoom) {
                Some(preferences) => return self.prefer(preferences),
                None => self.screens.current.react(Event::Command(command), session),
            },
        };
        self.perform(action)
    }

    pub(super) fn prefer(&mut self, preferences: Preferences) -> Task<Message> {
        if self.session.current.is_none() {
            self.session.guest = preferences;
        }
        let save = self.change_player(|player| player.preferences = preferences);
        self.tell_screen(Event::Reload);
        save
    }

    /// Waits for the worker, so that a failed write can still be told.
    fn quit(&mut self) -> Task<Message> {
        match self.worker {
            Some(_) => Task::batch([self.save_progress(false), self.ask(Request::Finish)]),
            None => iced::exit(),
        }
    }

    fn watch(&mut self, puzzle: Option<Grid>) -> Task<Message> {
        if let Screen::Play(play) = &mut self.screens.current {
            play.watched();
        }
        self.visit(watch::State::new(puzzle.unwrap_or_else(watch::example)))
    }
}

pub(super) fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}

fn copy(puzzle: Option<Grid>) -> Task<Message> {
    puzzle.map_or(Task::none(), |givens| clipboard::write(format::cells_or_link(&givens)))
}
