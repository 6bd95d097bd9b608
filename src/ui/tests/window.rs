//! A headless window. Unlike `iced_test`'s simulator it keeps widget state, such as the focus, between messages.

use std::any::Any;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::{Duration, Instant};

use iced::advanced::renderer::Headless;
use iced::advanced::widget::operation::{Focusable, Scrollable};
use iced::advanced::widget::{Id, Operation};
use iced::futures::StreamExt;
use iced::futures::executor::block_on;
use iced::keyboard::key::Named;
use iced::keyboard::{self, Modifiers};
use iced::{Color, Event, Point, Rectangle, Renderer, Size, Task, Vector, mouse, window};
use iced_test::runtime::user_interface::{Cache, UserInterface};
use iced_test::runtime::{self, clipboard};
use iced_test::simulator;
use tempfile::TempDir;

use super::ear::Ear;
use super::gesture::{self, Gesture, Limb};
use super::listener::Listener;
use crate::cli::Launch;
use crate::engine::{Cell, Seed};
use crate::game::{Game, Square};
use crate::ui::app::{App, Message};
use crate::ui::board::Snapshot;
use crate::ui::chrome::{self, dialog};
use crate::ui::desktop::{Choice, Chooser, Desktop, PictureClipboard};
use crate::ui::input::{Command, Habits};
use crate::ui::kit::{Description, Fitted, Inventory, Placed};
use crate::ui::screen::{self, Screen};
use crate::ui::state::Action;
use crate::ui::style::{DARK, FIRST_SIZE, font};
use crate::ui::work::{ClassRequest, ClassWorker};
use crate::words::Language;

/// Game 1 is `.42. / 3... / .1.. / ...4` row by row; game 2 lacks two digits; game 3 is a 9x9.
pub(super) const GAMES: &str = "# Sudoku Steps games
0 4 3 0
2 0 0 0
0 1 0 0
0 0 0 4

0 2 3 4
3 4 1 2
2 1 4 3
4 3 2 0

1.3.56.894.678.12..89.23.562.4.67.915.789.23..91.34.673.5.78.126.891.34..12.45.78
";

pub(super) struct Window {
    pub(super) app: App,
    pub(super) folder: Rc<TempDir>,
    pub(super) listener: Rc<Listener>,
    pub(super) ear: Rc<Ear>,
    pub(super) clipboard: Option<String>,
    pub(super) picture: CopiedPicture,
    pub(super) has_exited: bool,
    pub(super) size: Size,
    /// While set, tasks wait here instead of running, as slow work would.
    pub(super) held: Option<Vec<Task<Message>>>,
    /// While set, each message is followed by the exchanges that it sets off.
    pub(super) waits_for_the_class_folder: bool,
    pub(super) now: Instant,
    renderer: Renderer,
    cache: Cache,
    cursor: mouse::Cursor,
}

/// What the top layer shows.
#[derive(Default)]
pub(super) struct Sight {
    pub(super) texts: Vec<(String, Rectangle)>,
    pub(super) cut: Vec<String>,
    /// The controls that Tab reaches.
    pub(super) controls: Vec<Rectangle>,
    pub(super) focused: Option<Rectangle>,
    /// Each scrolling area's view and content.
    pub(super) scrolling: Vec<(Rectangle, Rectangle)>,
}

impl Operation for Sight {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        operate(self);
    }

    fn text(&mut self, _: Option<&Id>, bounds: Rectangle, text: &str) {
        self.texts.push((text.to_owned(), bounds));
    }

    fn focusable(&mut self, _: Option<&Id>, bounds: Rectangle, state: &mut dyn Focusable) {
        self.controls.push(bounds);
        self.focused = self.focused.or(state.is_focused().then_some(bounds));
    }

    fn scrollable(&mut self, _: Option<&Id>, view: Rectangle, content: Rectangle, _: Vector, _: &mut dyn Scrollable) {
        self.scrolling.push((view, content));
    }

    fn custom(&mut self, _: Option<&Id>, _: Rectangle, state: &mut dyn Any) {
        self.cut.extend(state.downcast_ref::<Fitted>().and_then(Fitted::cut_text).map(str::to_owned));
    }
}

#[derive(Debug, Clone, Default)]
pub(super) struct CopiedPicture(pub(super) Rc<RefCell<Option<Snapshot>>>);

impl PictureClipboard for CopiedPicture {
    fn put(&mut self, picture: &Snapshot) -> Result<(), String> {
        self.0.replace(Some(picture.clone()));
        Ok(())
    }
}

/// The clipboard, as text fields reach it.
struct Copied(Option<String>);

impl iced::advanced::Clipboard for Copied {
    fn read(&self, _: iced::advanced::clipboard::Kind) -> Option<String> {
        self.0.clone()
    }

    fn write(&mut self, _: iced::advanced::clipboard::Kind, _: String) {}
}

pub(super) fn folder_with(games: &str, backend: &str) -> Rc<TempDir> {
    let folder = TempDir::new().unwrap();
    let config = format!("[sudoku]\ngames_file = 'games.txt'\ndata_dir = 'data'\nbackend = '{backend}'\n");
    std::fs::write(folder.path().join("config.toml"), config).unwrap();
    std::fs::write(folder.path().join("games.txt"), games).unwrap();
    Rc::new(folder)
}

/// A computer of its own, whose configuration names this class folder.
pub(super) fn computer_at(class_folder: &Path) -> Window {
    let folder = folder_with(GAMES, "text");
    let config = folder.path().join("config.toml");
    let text = format!("{}class_dir = '{}'\n", std::fs::read_to_string(&config).unwrap(), class_folder.display());
    std::fs::write(config, text).unwrap();
    Window::open(folder)
}

impl Window {
    pub(super) fn open(folder: Rc<TempDir>) -> Self {
        Self::launch(folder, Launch::default(), |purpose, _| Task::done(Choice::Unavailable(purpose)))
    }

    pub(super) fn launch(folder: Rc<TempDir>, launch: Launch, chooser: Chooser) -> Self {
        font::load();
        let launch = Launch { config: Some(folder.path().join("config.toml")), ..launch };
        let listener = Rc::new(Listener::default());
        let ear = Rc::new(Ear::default());
        let picture = CopiedPicture::default();
        let desktop = Desktop {
            reader: ear.bridge(),
            clipboard: Box::new(picture.clone()),
            ..Desktop::new(chooser, None, listener.clone())
        };
        let (mut app, start) = App::new(launch, Language::English, Seed::new(7), desktop);
        app.clock = gesture::clock;
        app.session.habits = Habits::Pc;
        let renderer = block_on(<Renderer as Headless>::new(font::REGULAR, 16.into(), None)).unwrap();
        let (cache, cursor, now) = (Cache::new(), mouse::Cursor::Unavailable, Instant::now());
        let mut window = Self {
            app,
            folder,
            listener,
            ear,
            clipboard: None,
            picture,
            has_exited: false,
            size: FIRST_SIZE,
            held: None,
            waits_for_the_class_folder: true,
            now,
            renderer,
            cache,
            cursor,
        };
        window.run(start);
        window
    }

    /// Ada, looking at the library of these games.
    pub(super) fn with(games: &str) -> Self {
        let mut window = Self::open(folder_with(games, "text"));
        window.sign_in("Ada");
        window
    }

    /// Ada, playing one of [`GAMES`].
    pub(super) fn playing(number: usize) -> Self {
        let mut window = Self::with(GAMES);
        window.click(&format!("Game {number}"));
        window
    }

    /// A new run of the program, without the old one having been told.
    pub(super) fn restart_as(self, nickname: &str) -> Self {
        let mut window = Self::open(self.folder);
        window.sign_in(nickname);
        window
    }

    pub(super) fn sign_in(&mut self, nickname: &str) {
        if self.has_control("welcome-guest") {
            return self.click_id(&format!("player-{nickname}"));
        }
        self.write(nickname);
        self.press(Named::Enter);
    }

    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(super) fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub(super) fn game(&self) -> &Game {
        let Screen::Play(play) = &self.app.screens.current else { panic!("no game is showing") };
        &play.game
    }

    pub(super) fn is_dark(&self) -> bool {
        *self.app.session.look().palette == DARK
    }

    pub(super) fn digits(&self) -> String {
        self.game().board().digits().to_string()
    }

    /// Rows and columns count from 1.
    pub(super) fn square(&self, row: usize, column: usize) -> Square {
        self.game().board().square(Cell::at(row - 1, column - 1))
    }

    pub(super) fn send(&mut self, message: impl Into<Message>) {
        let task = self.update(message.into());
        self.run(task);
    }

    fn update(&mut self, message: Message) -> Task<Message> {
        match &message {
            // A test must not start the desktop's PDF viewer.
            Message::Chrome(chrome::Message::Dialog(dialog::Message::Close(action)))
                if matches!(**action, Action::Launch(_)) =>
            {
                Task::none()
            }
            _ => self.app.update(message, self.now),
        }
    }

    pub(super) fn run(&mut self, task: Task<Message>) {
        if let Some(held) = &mut self.held {
            return held.push(task);
        }
        let mut tasks = VecDeque::from([task]);
        while let Some(task) = tasks.pop_front() {
            let Some(mut actions) = runtime::task::into_stream(task) else { continue };
            while let Some(action) = block_on(actions.next()) {
                match action {
                    runtime::Action::Output(message) => tasks.push_back(self.update(message)),
                    runtime::Action::Clipboard(clipboard::Action::Read { channel, .. }) => {
                        channel.send(self.clipboard.clone()).unwrap()
                    }
                    runtime::Action::Clipboard(clipboard::Action::Write { contents, .. }) => {
                        self.clipboard = Some(contents)
                    }
                    runtime::Action::Exit => self.has_exited = true,
                    other => panic!("unexpected {other:?}"),
                }
            }
        }
        let class = self.app.class.worker.as_ref().filter(|_| self.waits_for_the_class_folder);
        class.map(ClassWorker::drain).into_iter().flatten().for_each(|news| self.send(news));
    }

    /// What the class's thread does every few seconds.
    pub(super) fn exchange(&mut self) {
        self.send(Action::Class(ClassRequest::Exchange));
    }

    fn with_interface<T>(
        &mut self,
        act: impl FnOnce(&mut UserInterface<'_, Message, iced::Theme, Renderer>, &mut Renderer) -> T,
    ) -> T {
        let size = self.size * self.app.zoom().recip();
        let mut interface =
            UserInterface::build(self.app.view(), size, std::mem::take(&mut self.cache), &mut self.renderer);
        let result = act(&mut interface, &mut self.renderer);
        self.cache = interface.into_cache();
        result
    }

    pub(super) fn events(&mut self, events: impl IntoIterator<Item = Event>) {
        for event in events {
            let (cursor, mut messages) = (self.cursor, Vec::new());
            let mut copied = Copied(self.clipboard.clone());
            self.with_interface(|interface, renderer| {
                interface.update(&[event], cursor, renderer, &mut copied, &mut messages)
            });
            messages.into_iter().for_each(|message| self.send(message));
        }
    }

    pub(super) fn resize(&mut self, width: u16, height: u16) {
        self.size = Size::new(width.into(), height.into());
        self.events([Event::Window(window::Event::RedrawRequested(self.now))]);
    }

    /// Draws a frame and returns its pixels, four bytes each.
    pub(super) fn pixels(&mut self) -> Vec<u8> {
        let (theme, zoom) = (iced::Theme::Light, self.app.zoom());
        let (style, redraw) = (self.app.style(&theme), Event::Window(window::Event::RedrawRequested(self.now)));
        let cursor = self.cursor;
        self.with_interface(|interface, renderer| {
            interface.update(&[redraw], cursor, renderer, &mut iced::advanced::clipboard::Null, &mut Vec::new());
            interface.draw(renderer, &theme, &iced::advanced::renderer::Style { text_color: style.text_color }, cursor);
        });
        self.renderer.screenshot(
            Size::new(self.size.width as u32, self.size.height as u32),
            zoom,
            style.background_color,
        )
    }

    /// The colours of the pixels within some bounds.
    pub(super) fn colours_in(&mut self, bounds: Rectangle) -> Vec<Color> {
        let (pixels, width, area) = (self.pixels(), self.size.width as u32, (bounds * self.app.zoom()).snap().unwrap());
        let row = |y| (area.x..area.x + area.width).map(move |x| 4 * (y * width + x) as usize);
        let colour = |at: usize| Color::from_rgb8(pixels[at], pixels[at + 1], pixels[at + 2]);
        (area.y..area.y + area.height).flat_map(row).map(colour).collect()
    }

    pub(super) fn wait(&mut self, seconds: u64) {
        for _ in 0..seconds {
            self.sleep(Duration::from_secs(1));
        }
    }

    /// Lets time pass in one leap.
    pub(super) fn sleep(&mut self, time: Duration) {
        self.now += time;
        self.send(Message::Tick);
    }

    pub(super) fn sight(&mut self) -> Sight {
        let mut sight = Sight::default();
        self.with_interface(|interface, renderer| interface.operate(renderer, &mut sight));
        sight
    }

    pub(super) fn texts(&mut self) -> Vec<String> {
        self.sight().texts.into_iter().map(|(text, _)| text).collect()
    }

    pub(super) fn shows(&mut self, part: &str) -> bool {
        self.texts().iter().any(|text| text.contains(part))
    }

    #[track_caller]
    pub(super) fn expect(&mut self, part: &str) {
        assert!(self.shows(part), "{part:?} is not among {:?}", self.texts());
    }

    pub(super) fn perform(&mut self, gesture: Gesture) {
        gesture.play(|event, cursor| {
            self.cursor = cursor;
            self.events([event]);
        });
    }

    /// The messages that each gesture would send. The app hears none of them, and the widgets' state is put back.
    pub(super) fn rehearse(&mut self, gestures: Vec<Gesture>) -> Vec<String> {
        let cache = std::mem::take(&mut self.cache);
        let sent = self.with_interface(|interface, renderer| {
            let rehearse = |gesture: Gesture| {
                let mut messages = Vec::new();
                gesture.play(|event, cursor| {
                    interface.update(&[event], cursor, renderer, &mut Copied(None), &mut messages);
                });
                messages.iter().map(|message| format!("{message:?};")).collect()
            };
            gestures.into_iter().map(rehearse).collect()
        });
        self.cache = cache;
        sent
    }

    pub(super) fn click_at(&mut self, point: Point) {
        self.perform(Gesture::by(Limb::Mouse).press(point));
    }

    pub(super) fn touch(&mut self, from: Point, to: Point) {
        self.perform(Gesture::by(Limb::Finger).down(from).to(to).up());
    }

    pub(super) fn controls(&mut self) -> Vec<Placed> {
        let mut inventory = Inventory::default();
        self.with_interface(|interface, renderer| interface.operate(renderer, &mut inventory));
        inventory.controls
    }

    /// The last such control, so that the page comes before the menu bar.
    #[track_caller]
    fn control_where(&mut self, wanted: &str, key: fn(&Description) -> &str) -> Placed {
        let controls = self.controls();
        let keys: Vec<_> = controls.iter().map(|control| key(&control.description)).collect();
        let Some(place) = keys.iter().rposition(|key| *key == wanted) else {
            panic!("{wanted:?} is not among {keys:?}")
        };
        controls[place].clone()
    }

    #[track_caller]
    pub(super) fn control(&mut self, id: &str) -> Placed {
        self.control_where(id, |control| control.id.as_str())
    }

    /// Clicks the control of this name.
    #[track_caller]
    pub(super) fn click(&mut self, name: &str) {
        let centre = self.control_where(name, |control| &control.name).bounds.center();
        self.click_at(centre);
    }

    #[track_caller]
    pub(super) fn click_id(&mut self, id: &str) {
        let centre = self.control(id).bounds.center();
        self.click_at(centre);
    }

    pub(super) fn has_control(&mut self, id: &str) -> bool {
        self.controls().iter().any(|control| control.description.id.as_str() == id)
    }

    /// Rows and columns count from 1.
    pub(super) fn cell_bounds(&mut self, row: usize, column: usize) -> Rectangle {
        self.control(&format!("cell-{row}-{column}")).bounds
    }

    pub(super) fn click_cell(&mut self, row: usize, column: usize) {
        self.click_id(&format!("cell-{row}-{column}"));
    }

    pub(super) fn menu(&mut self, id: &str, command: Command) {
        self.click_id(id);
        self.click_id(command.caption(Language::English).id.as_str());
    }

    /// Replaces the text of a dialog's field.
    pub(super) fn answer(&mut self, text: &str) {
        self.send(Message::Chrome(chrome::Message::Dialog(dialog::Message::Type(text.to_owned()))));
    }

    pub(super) fn tell_screen(&mut self, message: screen::Message) {
        self.send(Message::Screen(message));
    }

    pub(super) fn press(&mut self, key: Named) {
        self.events([simulator::press_key(key, None)]);
    }

    pub(super) fn chord(&mut self, held: Modifiers, key: impl Into<keyboard::Key>) {
        let mut event = simulator::press_key(key, None);
        if let Event::Keyboard(keyboard::Event::KeyPressed { modifiers, .. }) = &mut event {
            *modifiers = held;
        }
        self.events([event]);
    }

    pub(super) fn ctrl(&mut self, letter: &str) {
        self.chord(Modifiers::COMMAND, keyboard::Key::Character(letter.into()));
    }

    pub(super) fn write(&mut self, text: &str) {
        self.events(simulator::typewrite(text).step_by(2));
    }

    pub(super) fn enter(&mut self, row: usize, column: usize, keys: &str) {
        self.click_cell(row, column);
        self.write(keys);
    }

    /// Types the solution into every empty cell.
    pub(super) fn fill(&mut self) {
        let (digits, solution) = (self.game().board().digits(), self.game().puzzle().solution().clone());
        for cell in digits.size().cells().filter(|&cell| digits.get(cell).is_none()) {
            self.enter(cell.row() + 1, cell.column() + 1, &solution.get(cell).unwrap().to_string());
        }
    }

    pub(super) fn win(&mut self) {
        self.fill();
        self.send(Command::Check);
        self.wait(2);
    }

    /// Answers the dialog that asks for a path with a file in the temporary folder.
    pub(super) fn give_path(&mut self, name: &str) {
        self.answer(&self.path(name).display().to_string());
        self.press(Named::Enter);
    }
}
