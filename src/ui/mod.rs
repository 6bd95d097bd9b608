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

use std::rc::Rc;

use iced::window;

use crate::cli::Launch;
use crate::config::Config;
use crate::engine::Seed;
use crate::store::TextStore;
use crate::words::{Language, say};
use app::{App, Message};
use desktop::{Desktop, Extent, SizeKeeper, SystemAudio, display, file_dialog, reader};
use style::{SMALLEST_SIZE, font};

pub(crate) use desktop::alert;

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
    let keeper = SizeKeeper::new(store, extent);
    let outcome = show(launch, language, extent, Some(keeper.clone()));
    keeper.finish();
    outcome
}

fn show(launch: Launch, language: Language, extent: Extent, keeper: Option<SizeKeeper>) -> Result<(), String> {
    let window = window::Settings {
        size: extent.size,
        maximized: extent.is_maximised,
        min_size: Some(SMALLEST_SIZE),
        visible: !reader::OPENS_HIDDEN,
        exit_on_close_request: false,
        icon: display::icon(),
        #[cfg(target_os = "linux")]
        platform_specific: window::settings::PlatformSpecific {
            application_id: "sudoku-steps".to_owned(),
            ..Default::default()
        },
        ..window::Settings::default()
    };
    let audio = Rc::new(SystemAudio::new());
    let lent = audio.clone();
    let boot = move || {
        let desktop = Desktop { is_fitting: true, ..Desktop::new(file_dialog::choose, keeper.clone(), lent.clone()) };
        let (app, start) = App::new(launch.clone(), language, Seed::random(), desktop);
        #[cfg(target_os = "macos")]
        let start = iced::Task::batch([start, desktop::macos::attend(&say!(language, "app-name")).map(Message::from)]);
        (app, iced::Task::batch([start, iced::system::theme().map(Message::SystemTheme)]))
    };
    let application = iced::application::timed(boot, App::update, App::subscription, App::view)
        .title(App::title)
        .theme(App::theme)
        .style(App::style)
        .scale_factor(App::zoom)
        .default_font(font::REGULAR)
        .window(window);
    let outcome = display::explaining_failure(language, || application.run());
    audio.finish();
    outcome?.map_err(|error| say!(language, "display-failed", cause = error.to_string()))
}
