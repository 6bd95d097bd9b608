//! The size that the window opens at: the one that it was left at, as far as the screen has room.
//!
//! It is read before there is a window, and so before the store's worker. It is a convenience, and no failure is told.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::Duration;

use iced::futures::channel::oneshot;
use iced::{Size, Task, window};

use crate::store::{TextStore, WindowSize};
use crate::ui::style::{FIRST_SIZE, SMALLEST_SIZE};

/// An 8K screen. The window is drawn once before it can be fitted to the real one.
const LARGEST_SIZE: Size = Size::new(7680.0, 4320.0);
/// For a title bar and a panel.
const SCREEN_MARGIN: Size = Size::new(20.0, 80.0);
/// Dragging a corner gives many sizes a second, of which the last is written.
const REST: Duration = Duration::from_millis(300);
/// Between two questions for the size of the screen.
const FIRST_PAUSE: Duration = Duration::from_millis(10);
const LONGEST_PAUSE: Duration = Duration::from_secs(15);

#[derive(Debug, Clone, Copy, PartialEq)]
pub(in crate::ui) struct Extent {
    pub(in crate::ui) size: Size,
    pub(in crate::ui) is_maximised: bool,
}

impl Default for Extent {
    fn default() -> Self {
        Self { size: FIRST_SIZE, is_maximised: false }
    }
}

impl Extent {
    pub(in crate::ui) fn stored(store: &mut TextStore) -> Self {
        let Ok(Some(WindowSize { width, height, maximised })) = store.window_size() else { return Self::default() };
        Self {
            size: Size::new(width as f32, height as f32).max(SMALLEST_SIZE).min(LARGEST_SIZE),
            is_maximised: maximised,
        }
    }

    fn save(self, store: &mut TextStore) {
        let (width, height) = (self.size.width as u32, self.size.height as u32);
        drop(store.save_window_size(WindowSize { width, height, maximised: self.is_maximised }));
    }

    /// A maximised window keeps the size that it goes back to.
    fn followed_by(self, next: Self) -> Self {
        if next.is_maximised { Self { is_maximised: true, ..self } } else { next }
    }
}

/// Writes each change of size, on a thread of its own.
///
/// That starts with the first change. Once there are two threads, the C library locks for each byte of the keyboard
/// tables that Xlib reads, and the window would open a third later.
#[derive(Debug, Clone)]
pub(in crate::ui) struct SizeKeeper {
    first: Extent,
    sender: Arc<LazyLock<Sender<News>, StartThread>>,
}

type StartThread = Box<dyn FnOnce() -> Sender<News> + Send>;

enum News {
    Resized(Extent),
    /// It is dropped once the last size is written.
    Closed(Sender<()>),
}

impl SizeKeeper {
    pub(in crate::ui) fn new(store: TextStore, first: Extent) -> Self {
        let start: StartThread = Box::new(move || {
            let (sender, news) = mpsc::channel();
            thread::spawn(move || keep(store, first, &news));
            sender
        });
        Self { first, sender: Arc::new(LazyLock::new(start)) }
    }

    /// X11 ignores the wish to be maximised until the window is on the screen.
    pub(in crate::ui) fn opened<T: Send + 'static>(&self) -> Task<T> {
        match self.first.is_maximised {
            true => window::oldest().and_then(|id| window::maximize(id, true)),
            false => Task::none(),
        }
    }

    pub(in crate::ui) fn resized<T: Send + 'static>(&self, size: Size) -> Task<T> {
        let keeper = self.clone();
        window::oldest().and_then(window::is_maximized).then(move |is_maximised| {
            keeper.note(Extent { size, is_maximised });
            Task::none()
        })
    }

    fn note(&self, extent: Extent) {
        drop(self.sender.send(News::Resized(extent)));
    }

    /// Waits until the last size is written.
    pub(in crate::ui) fn finish(self) {
        let (pending, written) = mpsc::channel();
        drop(self.sender.send(News::Closed(pending)));
        let _ = written.recv();
    }
}

fn keep(mut store: TextStore, first: Extent, news: &Receiver<News>) {
    let mut written = first;
    let mut closing = None;
    while closing.is_none()
        && let Ok(News::Resized(change)) = news.recv()
    {
        let mut latest = written.followed_by(change);
        while closing.is_none()
            && let Ok(next) = news.recv_timeout(REST)
        {
            match next {
                News::Resized(change) => latest = latest.followed_by(change),
                News::Closed(pending) => closing = Some(pending),
            }
        }
        if latest != written {
            latest.save(&mut store);
            written = latest;
        }
    }
}

/// Shrinks the new window if the screen is too small for it.
///
/// iced gives and takes sizes in the app's scale of the moment, so that must stay at 1 until this is done.
pub(in crate::ui) fn fit_to_screen<T: Send + 'static>() -> Task<T> {
    let fit = |id, size: Size| {
        let resize = move |screen| shrunk(size, screen).map_or(Task::none(), |size| window::resize(id, size));
        screen_size(id, FIRST_PAUSE).then(resize)
    };
    window::oldest().and_then(move |id| {
        window::is_maximized(id).then(move |is_maximised| match is_maximised {
            true => Task::none(),
            false => window::size(id).then(move |size| fit(id, size)),
        })
    })
}

/// Wayland tells which screen a window is on only once it has been drawn, and iced has no event for that.
fn screen_size(id: window::Id, pause: Duration) -> Task<Size> {
    window::monitor_size(id).then(move |screen| match screen {
        Some(screen) => Task::done(screen),
        None if pause > LONGEST_PAUSE => Task::none(),
        None => {
            let (sender, paused) = oneshot::channel();
            thread::spawn(move || {
                thread::sleep(pause);
                sender.send(())
            });
            Task::future(paused).then(move |_| screen_size(id, pause * 2))
        }
    })
}

fn shrunk(size: Size, screen: Size) -> Option<Size> {
    Some(size.min((screen - SCREEN_MARGIN).max(SMALLEST_SIZE))).filter(|&fitting| fitting != size)
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;

    fn extent(width: f32, height: f32, is_maximised: bool) -> Extent {
        Extent { size: Size::new(width, height), is_maximised }
    }

    /// One run of the program, and what the next one opens at.
    fn after(folder: &TempDir, changes: &[Extent]) -> Extent {
        let mut store = TextStore::new(folder);
        let first = Extent::stored(&mut store);
        let keeper = SizeKeeper::new(store, first);
        changes.iter().for_each(|&change| keeper.note(change));
        keeper.finish();
        Extent::stored(&mut TextStore::new(folder))
    }

    #[test]
    fn the_last_size_comes_back_and_outlives_being_maximised() {
        let folder = TempDir::new().unwrap();
        assert_eq!(after(&folder, &[]), Extent::default());
        assert!(!folder.path().join("window.json").exists());
        let (wide, full) = (extent(1200.0, 720.0, false), extent(1920.0, 1050.0, true));
        assert_eq!(after(&folder, &[extent(1000.0, 700.0, false), wide]), wide);
        for _ in 0..2 {
            assert_eq!(after(&folder, &[full]), extent(1200.0, 720.0, true));
        }
        assert_eq!(after(&folder, &[full, wide]), wide);
    }

    #[test]
    fn no_stored_size_makes_the_window_unusable() {
        for (stored, expected) in [
            (r#"{"version":1,"width":0,"height":4000000000,"maximised":false}"#, extent(640.0, 4320.0, false)),
            (r#"{"version":1,"width":-5"#, Extent::default()),
            (r#"{"version":99,"width":800,"height":600,"maximised":true}"#, Extent::default()),
        ] {
            let folder = TempDir::new().unwrap();
            std::fs::write(folder.path().join("window.json"), stored).unwrap();
            assert_eq!(after(&folder, &[]), expected, "{stored}");
        }
    }

    #[test]
    fn only_a_small_screen_shrinks_the_window() {
        assert_eq!(shrunk(FIRST_SIZE, Size::new(1920.0, 1080.0)), None);
        assert_eq!(shrunk(FIRST_SIZE, Size::new(960.0, 600.0)), Some(Size::new(940.0, 520.0)));
        assert_eq!(shrunk(Size::new(2400.0, 650.0), Size::new(1366.0, 768.0)), Some(Size::new(1346.0, 650.0)));
        assert_eq!(shrunk(FIRST_SIZE, Size::new(600.0, 400.0)), Some(SMALLEST_SIZE));
    }
}
