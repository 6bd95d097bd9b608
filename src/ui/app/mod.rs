//! The root: it routes each message, carries out what the screens ask for, and saves after every change.

mod actions;
mod aired;
mod available;
mod class;
mod class_link;
mod commands;
mod games_file;
mod guard;
mod hearing;
mod message;
mod navigation;
mod opening;
mod paths;
mod players;
mod reading;
mod replies;
mod results;
mod room;
mod stages;
mod tasks;
mod view;

use std::collections::HashMap;
use std::time::{Duration, Instant};

use iced::{Subscription, Task, event, time, window};

use crate::cli::Launch;
use crate::engine::{Puzzle, Seed};
use crate::ui::chrome::{Chrome, Context};
use crate::ui::desktop::{Desktop, arrange_window, reader};
use crate::ui::input::{Command, Key};
use crate::ui::screen::{Event, Screen, Screens, Status};
use crate::ui::state::{Action, Destination, Session};
use crate::ui::work::{Jobs, Request, StagePuzzle, Worker};
use crate::words::Language;
use aired::Aired;
use class_link::ClassLink;

pub(super) use message::Message;

const RETRY_EVERY: Duration = Duration::from_secs(5);

#[derive(Debug)]
pub(super) struct App {
    pub(super) session: Session,
    pub(super) screens: Screens,
    pub(super) chrome: Chrome,
    /// Where the player is going once the store has answered, and which of its saves to take.
    opening: Option<(Destination, usize)>,
    jobs: Jobs,
    /// Puzzles of the path that were made ahead.
    prepared: HashMap<StagePuzzle, Puzzle>,
    /// `None` until there is a configuration to open a store with.
    worker: Option<Worker>,
    has_heard_the_store: bool,
    pub(super) class: ClassLink,
    desktop: Desktop,
    aired: Aired,
    launch: Launch,
    now: Instant,
    /// Times presses. Tests put their own in its place.
    pub(super) clock: fn() -> Instant,
}

impl App {
    pub(super) fn new(launch: Launch, language: Language, seed: Seed, desktop: Desktop) -> (Self, Task<Message>) {
        let mut app = Self {
            session: Session::new(language, seed),
            screens: Screens::default(),
            chrome: Chrome::default(),
            opening: None,
            jobs: Jobs::default(),
            prepared: HashMap::new(),
            worker: None,
            has_heard_the_store: false,
            class: ClassLink::default(),
            desktop,
            aired: Aired::default(),
            launch,
            now: Instant::now(),
            clock: Instant::now,
        };
        let start = app.perform(Action::Configure { with_defaults: false });
        (app, start)
    }

    pub(super) fn update(&mut self, message: Message, now: Instant) -> Task<Message> {
        self.now = now;
        self.session.seed = self.session.seed.next();
        self.tell_screen(Event::Tick(now));
        // Without a window manager no event ever says that the focus came, but input proves it.
        self.desktop.has_focus |= matches!(message, Message::Key(_) | Message::Screen(_));
        let task = self.route(message);
        Task::batch([task, self.settle(), self.air()])
    }

    fn route(&mut self, message: Message) -> Task<Message> {
        let action = match message {
            Message::Action(action) => *action,
            Message::Key(Key::Window(key)) => return arrange_window(key),
            Message::Key(key) => self.key(key),
            Message::Screen(message) => self.screens.current.update(message, &self.session),
            Message::Chrome(message) => {
                let available = self.available();
                self.chrome
                    .update(message, Context { session: &self.session, applies: &|command| available.has(command) })
            }
            Message::Stored(reply) => return self.stored(*reply),
            Message::Class(news) => return self.class_told(*news),
            Message::Finished(ticket, done) if self.jobs.finish(ticket) => return self.finished(*done),
            Message::Chosen(choice) => self.chosen(*choice),
            Message::Pasted(text) => self.pasted(text.unwrap_or_default()),
            Message::Dropped(path) => self.dropped(path),
            Message::Focus(has_focus) => return self.focus_changed(has_focus),
            Message::Resized(size) => {
                self.session.window = size;
                return self.desktop.resized(size);
            }
            Message::SystemTheme(mode) => {
                self.session.system_theme = mode;
                Action::None
            }
            Message::Opened => return self.opened(),
            Message::Moved => return reader::measure().map(Message::Reader),
            Message::Reader(signal) => {
                self.reader_signalled(signal);
                Action::None
            }
            Message::ReaderLeads(is_leading) => {
                self.follow_reader(is_leading);
                Action::None
            }
            Message::Fitted => {
                self.desktop.is_fitting = false;
                Action::None
            }
            Message::Heard(channel, failure) => {
                self.session.hearing.set_failure(channel, failure);
                Action::None
            }
            Message::Tick | Message::Finished(..) => Action::None,
        };
        self.perform(action)
    }

    /// Meanwhile another window may have played, or a parent may have edited the games file.
    fn focus_changed(&mut self, has_focus: bool) -> Task<Message> {
        self.desktop.has_focus = has_focus;
        self.desktop.reader.set_focus(has_focus);
        if !has_focus {
            self.desktop.file_dialog.window_lost_focus();
            return Task::none();
        }
        let games = if matches!(self.screens.current, Screen::Library(_)) { self.refresh() } else { Action::None };
        Task::batch([self.refresh_saves(), self.perform(games)])
    }

    fn key(&mut self, key: Key) -> Action {
        match key {
            Key::Command(Command::Quit) => return Command::Quit.into(),
            // A dialog has words too.
            Key::Command(Command::SayAgain) if self.is_read() => return Command::SayAgain.into(),
            _ => {}
        }
        let available = self.available();
        let context = Context { session: &self.session, applies: &|command| available.has(command) };
        self.chrome.key(&key, context).unwrap_or_else(|| match key {
            Key::Command(command) if available.has(&command) => command.into(),
            Key::Escape if self.jobs.waited(self.now).is_some() => Action::Stop,
            Key::Escape => self.screens.current.react(Event::Escape, &self.session),
            key => self.screens.current.react(Event::Key(key), &self.session),
        })
    }

    /// For the events that ask for no answer.
    fn tell_screen(&mut self, event: Event) {
        self.screens.current.react(event, &self.session);
    }

    pub(super) fn status(&self) -> Status {
        self.screens.current.status(&self.session)
    }

    /// After every message: holds or frees the clock, saves what changed, and starts what the screen now needs.
    fn settle(&mut self) -> Task<Message> {
        self.tell_screen(Event::Tick(self.now));
        let save = self.save_progress(self.desktop.has_focus);
        let Status { job, path_stage, is_for_teacher, has_tools, tools_in_use, .. } = self.status();
        self.session.shows_tools = has_tools || self.session.preferences().tools;
        self.session.tools_in_use = tools_in_use;
        self.attend_class(is_for_teacher);
        self.session.show_stage(path_stage);
        let wanted = job.filter(|job| !self.jobs.is_running(job)).or_else(|| self.puzzle_to_prepare(path_stage));
        Task::batch([save, self.perform(wanted.map_or(Action::None, Action::Run))])
    }

    pub(super) fn subscription(&self) -> Subscription<Message> {
        let events = event::listen_with(|event, _, _| match event {
            iced::Event::Window(window::Event::Opened { .. }) => Some(Message::Opened),
            iced::Event::Window(window::Event::Focused) => Some(Message::Focus(true)),
            iced::Event::Window(window::Event::Unfocused) => Some(Message::Focus(false)),
            iced::Event::Window(window::Event::FileDropped(path)) => Some(Message::Dropped(path)),
            iced::Event::Window(window::Event::CloseRequested) => Some(Command::Quit.into()),
            _ => None,
        });
        let pace =
            [self.status().pace, self.jobs.is_busy().then_some(Duration::from_millis(60))].into_iter().flatten().min();
        let ticks = pace.map(|pace| time::every(pace).map(|_| Message::Tick));
        let retries = self
            .session
            .notices
            .unsaved()
            .map(|_| time::every(RETRY_EVERY).map(|_| Action::Ask(Request::Retry).into()));
        let theme = iced::system::theme_changes().map(Message::SystemTheme);
        let class = self.class.worker.as_ref().map(|worker| worker.news().map(Message::from));
        Subscription::batch(
            [events, theme].into_iter().chain(ticks).chain(retries).chain(class).chain(self.reader_events()),
        )
    }
}
