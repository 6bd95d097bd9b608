use std::rc::Rc;

use iced::{Size, Task};

use super::audio::Audio;
use super::clipboard::{PictureClipboard, SystemClipboard};
use super::display;
use super::file_dialog::{Chooser, FileDialog};
use super::reader::Bridge;
use super::window_size::{SizeKeeper, fit_to_screen};

/// The desktop as one window sees it.
#[derive(Debug)]
pub(in crate::ui) struct Desktop {
    pub(in crate::ui) file_dialog: FileDialog,
    pub(in crate::ui) audio: Rc<dyn Audio>,
    pub(in crate::ui) reader: Rc<Bridge>,
    pub(in crate::ui) clipboard: Box<dyn PictureClipboard>,
    /// `None` if there is no data folder to keep the size in.
    pub(in crate::ui) size_keeper: Option<SizeKeeper>,
    /// A real window is not zoomed until it has been fitted to the screen.
    pub(in crate::ui) is_fitting: bool,
    pub(in crate::ui) has_focus: bool,
}

impl Desktop {
    pub(in crate::ui) fn new(chooser: Chooser, size_keeper: Option<SizeKeeper>, audio: Rc<dyn Audio>) -> Self {
        let reader = Rc::new(Bridge::of_system());
        let clipboard = Box::new(SystemClipboard::default());
        Self {
            file_dialog: FileDialog::new(chooser),
            audio,
            reader,
            clipboard,
            size_keeper,
            is_fitting: false,
            has_focus: true,
        }
    }

    /// Gives the new window the size that it had, as far as the screen has room.
    pub(in crate::ui) fn opened<T: Send + 'static>(&self) -> Task<T> {
        display::window_opened();
        fit_to_screen().chain(self.size_keeper.as_ref().map_or(Task::none(), SizeKeeper::opened))
    }

    pub(in crate::ui) fn resized<T: Send + 'static>(&self, size: Size) -> Task<T> {
        self.size_keeper.as_ref().map_or(Task::none(), |keeper| keeper.resized(size))
    }
}
