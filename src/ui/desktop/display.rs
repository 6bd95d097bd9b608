//! Getting a window from the desktop, and saying plainly when there is none to be had.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};

use iced::window;

use crate::ui::style::LIGHT;
use crate::words::{Language, say};

static HAS_WINDOW: AtomicBool = AtomicBool::new(false);

pub(in crate::ui) fn check(language: Language) -> Result<(), String> {
    let is_set = |name: &str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let needs_server = cfg!(all(unix, not(target_os = "macos")));
    match needs_server && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set) {
        true => Err(say!(language, "display-missing")),
        false => Ok(()),
    }
}

pub(in crate::ui) fn window_opened() {
    HAS_WINDOW.store(true, Ordering::Relaxed);
}

/// iced panics when the display does not answer or one of its libraries is missing.
/// Until a window has opened, such a panic becomes a message; later ones are faults, and stay loud.
pub(in crate::ui) fn explaining_failure<T>(language: Language, run: impl FnOnce() -> T) -> Result<T, String> {
    let is_start_up = || !HAS_WINDOW.load(Ordering::Relaxed) && std::thread::current().name() == Some("main");
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if !is_start_up() {
            report(info);
        }
    }));
    panic::catch_unwind(AssertUnwindSafe(run)).map_err(|payload| {
        if !is_start_up() {
            panic::resume_unwind(payload);
        }
        let text = payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref::<&str>().copied());
        explain(language, text.unwrap_or_default())
    })
}

fn explain(language: Language, panic: &str) -> String {
    let mut words = panic.split(|c: char| !c.is_ascii_alphanumeric() && !".-".contains(c));
    if let Some(library) = words.find(|word| word.starts_with("lib") && word.contains(".so")) {
        return say!(language, "display-library", library = library);
    }
    let display = ["WAYLAND_DISPLAY", "DISPLAY"]
        .into_iter()
        .find_map(|name| std::env::var(name).ok().filter(|value| !value.is_empty()));
    match display {
        Some(display) if panic.starts_with("Create event loop") => say!(language, "display-silent", display = display),
        _ => say!(language, "display-failed", cause = panic),
    }
}

/// Three steps of cells on the accent colour, like `assets/desktop/sudoku-steps.svg`.
pub(in crate::ui) fn icon() -> Option<window::Icon> {
    const SIDE: u32 = 64;
    let pixel = |x: u32, y: u32| {
        let slot = |at: u32| at.checked_sub(8).filter(|at| at % 17 < 14).map(|at| at / 17).filter(|&slot| slot < 3);
        match slot(x).zip(slot(y)) {
            Some((2, 0)) => [0xF2, 0xB0, 0x1E, 0xFF],
            Some((column, row)) if column + row >= 2 => LIGHT.card.into_rgba8(),
            _ => LIGHT.accent.ink.into_rgba8(),
        }
    };
    window::icon::from_rgba((0..SIDE * SIDE).flat_map(|at| pixel(at % SIDE, at / SIDE)).collect(), SIDE, SIDE).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_library_is_named() {
        let message = explain(Language::English, "Library libxkbcommon-x11.so could not be loaded.");
        assert!(message.contains("needs the library libxkbcommon-x11.so"), "{message}");
    }
}
