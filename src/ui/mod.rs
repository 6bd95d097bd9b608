//! The window: an iced application whose root owns the screens, the store's worker and every task.

mod app;
mod board;
mod chrome;
mod desktop;
mod input;
mod kit;
mod screen;
mod state;
mod style;
#[cfg(test)]
mod tests;
mod work;

use std::path::Path;

use iced::{Size, window};

use crate::cli::Launch;
use crate::config::Config;
use crate::engine::Seed;
use crate::store::TextStore;
use crate::words::{Language, say};
use app::{App, Message};
use desktop::{Extent, Keeper, display, file_dialog};
use style::font;

type Element<'a> = iced::Element<'a, Message>;

const FIRST_SIZE: Size = Size::new(960.0, 700.0);
const SMALLEST_SIZE: Size = Size::new(640.0, 480.0);

/// Opens the window and returns when it closes, or says why there can be none.
pub(crate) fn run(launch: Launch) -> Result<(), String> {
    let language = Language::of_system();
    display::check(language)?;
    font::load();
    // What is wrong with the configuration is told in the window.
    let Ok(config) = Config::load(launch.config.as_deref()) else {
        return show(launch, language, Extent::default(), None);
    };
    let mut store = TextStore::new(&config.data_dir);
    let extent = Extent::stored(&mut store);
    let (keeper, thread) = Keeper::start(store, extent);
    let outcome = show(launch, language, extent, Some(keeper.clone()));
    keeper.finish(thread);
    outcome
}

fn show(launch: Launch, language: Language, extent: Extent, keeper: Option<Keeper>) -> Result<(), String> {
    let window = window::Settings {
        size: extent.size,
        maximized: extent.is_maximised,
        min_size: Some(SMALLEST_SIZE),
        exit_on_close_request: false,
        icon: display::icon(),
        #[cfg(target_os = "linux")]
        platform_specific: window::settings::PlatformSpecific {
            application_id: "sudoku-steps".to_owned(),
            ..Default::default()
        },
        ..window::Settings::default()
    };
    let boot = move || {
        let (mut app, start) = App::new(launch.clone(), language, Seed::random(), file_dialog::choose);
        (app.size_keeper, app.is_fitting) = (keeper.clone(), true);
        (app, iced::Task::batch([start, iced::system::theme().map(Message::SystemTheme)]))
    };
    let application = iced::application::timed(boot, App::update, App::subscription, App::view)
        .title(App::title)
        .theme(App::theme)
        .style(App::style)
        .scale_factor(App::zoom)
        .default_font(font::REGULAR)
        .window(window);
    display::explaining_failure(language, || application.run())?
        .map_err(|error| say!(language, "display-failed", cause = error.to_string()))
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}
