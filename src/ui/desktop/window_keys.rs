//! What other desktops do by themselves, and a Mac leaves to each application.

use iced::Task;
use iced::window::{self, Mode};

use crate::ui::input::WindowKey;

pub(in crate::ui) fn arrange_window<T: Send + 'static>(key: WindowKey) -> Task<T> {
    window::oldest().and_then(move |id| match key {
        WindowKey::Minimise => window::minimize(id, true),
        WindowKey::FullScreen => window::mode(id).then(move |mode| {
            window::set_mode(id, if mode == Mode::Fullscreen { Mode::Windowed } else { Mode::Fullscreen })
        }),
    })
}
