//! Where each command applies, and what it does.

use iced::{Task, clipboard};

use super::App;
use super::message::Message;
use crate::format::{self, Export};
use crate::game::Lesson;
use crate::record::{Preferences, Zoom};
use crate::ui::board::seating;
use crate::ui::chrome::{Dialog, Question};
use crate::ui::input::{Command, Key};
use crate::ui::screen::{Screen, Sort, learn, new_puzzle, print, scores, watch, welcome};
use crate::ui::state::{Action, Destination, Purpose, Resume};
use crate::ui::work::{Puzzles, Request};

impl App {
    pub(in crate::ui) fn applies(&self, command: &Command) -> bool {
        use Command as C;
        let has_player = self.session.current.is_some();
        let look = self.session.look();
        match command {
            C::Quit | C::Keys | C::About | C::Symbols(_) | C::Appearance(_) | C::Language(_) => true,
            C::ShowClock | C::ShowClashes | C::SweepNotes => true,
            C::Larger => look.zoom < seating::most_zoom(look),
            C::Smaller => look.zoom.smaller().is_some(),
            C::Open | C::OpenFile(_) | C::Print => self.worker.is_some(),
            C::Back => !self.trail.is_empty() || (has_player && !matches!(self.screen, Screen::Library(_))),
            C::TypeIn | C::SwitchPlayer | C::Games | C::NewPuzzle | C::Learn | C::Scores => has_player,
            C::Today | C::Paste | C::HowToPlay => has_player,
            C::Export => self.screen.puzzle().is_some() || self.session.library().is_some(),
            C::Copy => self.screen.puzzle().is_some(),
            _ => self.screen.accepts(command),
        }
    }

    pub(super) fn command(&mut self, command: Command) -> Task<Message> {
        let (session, language) = (&self.session, self.session.language());
        let action = match command {
            Command::Open => Action::Choose(Purpose::Open),
            Command::OpenFile(path) => Action::UsePath { purpose: Purpose::Open, path, confirmed: false },
            Command::Export => {
                let puzzles = self.screen.puzzle().map(Puzzles::One).or(session.library().cloned().map(Puzzles::Of));
                puzzles.map_or(Action::None, |puzzles| Question::export(language, &puzzles))
            }
            Command::Keep => self.screen.puzzle().map_or(Action::None, |givens| Question::keep(session, givens)),
            Command::Today => Action::Run(self.screen.sort().unwrap_or_else(|| Sort::usual(session)).daily()),
            Command::HowToPlay => Action::Study(Lesson::ALL[0]),
            Command::Keys => Dialog::Keys.into(),
            Command::About => Question::about(language),
            Command::Quit => return self.quit(),
            Command::Copy => return self.copy(),
            Command::Paste => return clipboard::read().map(Message::Pasted),
            Command::Back => return self.back(),
            Command::Games => return self.show_library(),
            Command::NewPuzzle => return self.start_over(new_puzzle::State::new(session)),
            Command::Learn => return self.start_over(learn::State),
            Command::Scores => return self.start_over(scores::State::new(session)),
            Command::SwitchPlayer => return self.visit(welcome::State::default()),
            Command::TypeIn if matches!(self.screen, Screen::Editor(_)) => Action::None,
            Command::TypeIn => return self.open(Destination::Editor { pasted: None }, Resume::LATEST),
            Command::Print if matches!(self.screen, Screen::Print(_)) => self.screen.key(Key::Enter, session),
            Command::Print => return self.visit(print::State::new(session, self.screen.puzzle())),
            Command::Watch => return self.watch(),
            _ => match changed(session.preferences(), session.look().zoom, &command) {
                Some(preferences) => return self.prefer(preferences),
                None => self.screen.command(command, session),
            },
        };
        self.perform(action)
    }

    fn prefer(&mut self, preferences: Preferences) -> Task<Message> {
        if self.session.current.is_none() {
            self.session.guest = preferences;
        }
        let save = self.change_player(|player| player.preferences = preferences);
        self.screen.reload(&self.session);
        save
    }

    /// Waits for the worker, so that a failed write can still be told.
    fn quit(&mut self) -> Task<Message> {
        match self.worker {
            Some(_) => Task::batch([self.attend(false), self.ask(Request::Finish)]),
            None => iced::exit(),
        }
    }

    fn copy(&self) -> Task<Message> {
        let line = self.screen.puzzle().and_then(|givens| format::write([&givens], Export::Line).ok());
        line.map_or(Task::none(), |line| clipboard::write(line.trim_end().to_owned()))
    }

    fn watch(&mut self) -> Task<Message> {
        if let Screen::Play(play) = &mut self.screen {
            play.watched();
        }
        let givens = self.screen.puzzle().unwrap_or_else(watch::example);
        self.visit(watch::State::new(givens))
    }
}

/// The preferences after a command of the View menu. The zoom steps from the one in force, which may be less.
fn changed(mut preferences: Preferences, zoom: Zoom, command: &Command) -> Option<Preferences> {
    match *command {
        Command::Symbols(symbols) => preferences.symbols = symbols,
        Command::Appearance(theme) => preferences.theme = theme,
        Command::Language(language) => preferences.language = language,
        Command::ShowClock => preferences.show_clock ^= true,
        Command::ShowClashes => preferences.show_clashes ^= true,
        Command::SweepNotes => preferences.clear_notes ^= true,
        Command::Larger => preferences.zoom = zoom.larger()?,
        Command::Smaller => preferences.zoom = zoom.smaller()?,
        _ => return None,
    }
    Some(preferences)
}
