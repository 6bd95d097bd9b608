//! AccessKit's adapter for this system. There is one window, and its adapter lives on the window's thread.

#[cfg(target_os = "macos")]
mod macos;
#[cfg(not(any(windows, target_os = "macos")))]
mod unix;
#[cfg(windows)]
mod windows;

use std::cell::RefCell;

use accesskit::{Rect, TreeUpdate};
use iced::futures::channel::mpsc;
use iced::{Task, window};

use super::signal::{Post, Signal};
#[cfg(target_os = "macos")]
use macos::Adapter;
#[cfg(not(any(windows, target_os = "macos")))]
use unix::Adapter;
#[cfg(windows)]
use windows::Adapter;

/// Windows and macOS ask a window what it holds as it first shows, so it stays hidden until it can answer.
pub(in crate::ui) const OPENS_HIDDEN: bool = cfg!(any(windows, target_os = "macos"));

thread_local! {
    /// Never dropped: by the time that the thread ends, the window that it would unhook is gone.
    static ADAPTER: RefCell<Option<&'static mut Adapter>> = const { RefCell::new(None) };
}

fn with(act: impl FnOnce(&mut Adapter)) {
    ADAPTER.with_borrow_mut(|adapter| adapter.as_deref_mut().map(act));
}

/// Attaches to the new window and shows it. The first task ends there; the second brings the signals, for good.
pub(in crate::ui) fn attach<T: Send + 'static>() -> (Task<T>, Task<Signal>) {
    let (sender, signals) = mpsc::unbounded();
    let attached = window::oldest().and_then(move |id| {
        let post = Post(sender.clone());
        let attach = move |window: &dyn window::Window| {
            ADAPTER.set(Adapter::new(window, post).map(|adapter| Box::leak(Box::new(adapter))));
        };
        let shown = if OPENS_HIDDEN { window::set_mode(id, window::Mode::Windowed) } else { Task::none() };
        window::run(id, attach).discard().chain(shown)
    });
    (attached, Task::stream(signals))
}

pub(super) fn publish(update: TreeUpdate) {
    with(|adapter| adapter.publish(update));
}

pub(super) fn set_focus(has_focus: bool) {
    with(|adapter| adapter.set_focus(has_focus));
}

/// Where the window is on the screen, in pixels.
pub(super) fn set_bounds(bounds: Rect) {
    with(|adapter| adapter.set_bounds(bounds));
}
