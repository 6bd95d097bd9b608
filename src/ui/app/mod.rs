//! The root: it routes each message, carries out what the screens ask for, and saves after every change.

mod actions;
mod commands;
mod games_file;
mod message;
mod navigation;
mod opening;
mod paths;
mod players;
mod replies;
mod results;
mod view;

use std::time::{Duration, Instant};

use iced::{Event, Subscription, Task, event, time, window};

use crate::cli::Launch;
use crate::engine::Seed;
use crate::ui::chrome::{Dialog, Menu, menu};
use crate::ui::desktop::{Chooser, Choosing, Keeper, display, window_size};
use crate::ui::input::{Command, Key};
use crate::ui::screen::{Screen, welcome};
use crate::ui::state::{Action, Destination, Session};
use crate::ui::work::{Job, Jobs, Request, Worker};
use crate::words::Language;

pub(super) use message::{Message, ScreenMessage};

const RETRY_EVERY: Duration = Duration::from_secs(5);

#[derive(Debug)]
pub(super) struct App {
    pub(super) session: Session,
    pub(super) screen: Screen,
    /// The screens that Back returns to, the nearest last.
    trail: Vec<Screen>,
    /// Where the player is going once the store has answered, and which of its saves to take.
    opening: Option<(Destination, usize)>,
    menu: Menu,
    pub(super) dialog: Option<Dialog>,
    jobs: Jobs,
    /// `None` until there is a configuration to open a store with.
    worker: Option<Worker>,
    pub(super) size_keeper: Option<Keeper>,
    /// A real window is not zoomed until it has been fitted to the screen.
    pub(super) is_fitting: bool,
    launch: Launch,
    chooser: Chooser,
    choosing: Choosing,
    has_focus: bool,
    now: Instant,
}

impl App {
    pub(super) fn new(launch: Launch, language: Language, seed: Seed, chooser: Chooser) -> (Self, Task<Message>) {
        let mut app = Self {
            session: Session::new(language, seed),
            screen: welcome::State::default().into(),
            trail: Vec::new(),
            opening: None,
            menu: Menu::default(),
            dialog: None,
            jobs: Jobs::default(),
            worker: None,
            size_keeper: None,
            is_fitting: false,
            launch,
            chooser,
            choosing: Choosing::No,
            has_focus: true,
            now: Instant::now(),
        };
        let start = app.perform(Action::Configure { with_defaults: false });
        (app, start)
    }

    pub(super) fn update(&mut self, message: Message, now: Instant) -> Task<Message> {
        self.now = now;
        self.session.seed = self.session.seed.next();
        self.screen.tick(now);
        // Without a window manager no event ever says that the focus came, but input proves it.
        self.has_focus |= matches!(message, Message::Key(_) | Message::Screen(_));
        let task = self.route(message);
        Task::batch([task, self.settle()])
    }

    fn route(&mut self, message: Message) -> Task<Message> {
        let action = match message {
            Message::Command(command) => Action::Command(command),
            Message::Action(action) => *action,
            Message::Key(key) => self.key(key),
            Message::Screen(message) => self.screen.update(message, &self.session),
            Message::Menu(message) => self.with_menu(|menu, context| menu.update(message, context)),
            Message::Dialog(message) => {
                let action = self.dialog.as_mut().and_then(|dialog| dialog.update(message, &self.session));
                self.dialog.take_if(|_| action.is_some());
                action.unwrap_or(Action::None)
            }
            Message::Stored(reply) => return self.stored(*reply),
            Message::Finished(ticket, done) if self.jobs.finish(ticket) => return self.finished(*done),
            Message::Chosen(choice) => self.chosen(*choice),
            Message::Pasted(text) => Action::Run(Job::Read(text.unwrap_or_default(), None)),
            Message::Dropped(path) => Action::Command(Command::OpenFile(path)),
            Message::Focus(has_focus) => return self.focus_changed(has_focus),
            Message::Resized(size) => {
                self.session.window = size;
                return self.size_keeper.as_ref().map_or(Task::none(), |keeper| keeper.resized(size));
            }
            Message::SystemTheme(mode) => {
                self.session.system_theme = mode;
                Action::None
            }
            Message::Opened => {
                display::window_opened();
                let restore = self.size_keeper.as_ref().map_or(Task::none(), Keeper::opened);
                return window_size::fit_to_screen().chain(restore).chain(Task::done(Message::Fitted));
            }
            Message::Fitted => {
                self.is_fitting = false;
                Action::None
            }
            Message::Tick | Message::Finished(..) => Action::None,
        };
        self.perform(action)
    }

    /// Meanwhile another window may have played, or a parent may have edited the games file.
    fn focus_changed(&mut self, has_focus: bool) -> Task<Message> {
        self.has_focus = has_focus;
        if !has_focus {
            self.focus_lost();
            return Task::none();
        }
        let games = if matches!(self.screen, Screen::Library(_)) { self.refresh() } else { Action::None };
        Task::batch([self.refresh_saves(), self.perform(games)])
    }

    fn key(&mut self, key: Key) -> Action {
        match key {
            Key::Command(Command::Quit) => Action::Command(Command::Quit),
            Key::Escape if self.dialog.take().is_some() => Action::None,
            _ if self.dialog.is_some() => Action::None,
            _ if self.menu.is_open() || matches!(key, Key::Menu(_)) => {
                self.with_menu(|menu, context| menu.key(key, context))
            }
            Key::Command(command) => Action::Command(command),
            Key::Escape if self.jobs.waited(self.now).is_some() => Action::Stop,
            Key::Escape if self.screen.close() => Action::None,
            Key::Escape => Action::Command(Command::Back),
            _ => self.screen.key(key, &self.session),
        }
    }

    fn with_menu(&mut self, step: impl FnOnce(&mut Menu, menu::Context<'_>) -> Option<Command>) -> Action {
        let mut menu = std::mem::take(&mut self.menu);
        let command =
            step(&mut menu, menu::Context { session: &self.session, applies: &|command| self.applies(command) });
        self.menu = menu;
        command.map_or(Action::None, Action::Command)
    }

    /// After every message: holds or frees the clock, saves what changed, and starts what the screen now needs.
    fn settle(&mut self) -> Task<Message> {
        self.screen.tick(self.now);
        let save = self.attend(self.has_focus);
        let wanted = self.screen.wants(&self.session).filter(|job| !self.jobs.is_running(job));
        Task::batch([save, self.perform(wanted.map_or(Action::None, Action::Run))])
    }

    pub(super) fn subscription(&self) -> Subscription<Message> {
        let events = event::listen_with(|event, _, _| match event {
            Event::Window(window::Event::Opened { .. }) => Some(Message::Opened),
            Event::Window(window::Event::Focused) => Some(Message::Focus(true)),
            Event::Window(window::Event::Unfocused) => Some(Message::Focus(false)),
            Event::Window(window::Event::FileDropped(path)) => Some(Message::Dropped(path)),
            Event::Window(window::Event::CloseRequested) => Some(Command::Quit.into()),
            _ => None,
        });
        let pace =
            [self.screen.pace(), self.jobs.is_busy().then_some(Duration::from_millis(60))].into_iter().flatten().min();
        let ticks = pace.map(|pace| time::every(pace).map(|_| Message::Tick));
        let retries = self
            .session
            .notices
            .unsaved()
            .map(|_| time::every(RETRY_EVERY).map(|_| Action::Ask(Request::Retry).into()));
        let theme = iced::system::theme_changes().map(Message::SystemTheme);
        Subscription::batch([events, theme].into_iter().chain(ticks).chain(retries))
    }
}
