//! Pictures on the clipboard. iced carries only text.

use std::borrow::Cow;
use std::fmt;

use crate::ui::board::Snapshot;

pub(in crate::ui) trait PictureClipboard: fmt::Debug {
    /// An error is in the system's words.
    fn put(&mut self, picture: &Snapshot) -> Result<(), String>;
}

/// Under X11 a picture can be pasted only for as long as its owner lives, so this is kept.
#[derive(Default)]
pub(super) struct SystemClipboard(Option<arboard::Clipboard>);

impl fmt::Debug for SystemClipboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("SystemClipboard")
    }
}

impl PictureClipboard for SystemClipboard {
    fn put(&mut self, picture: &Snapshot) -> Result<(), String> {
        let side = picture.side as usize;
        let image = arboard::ImageData { width: side, height: side, bytes: Cow::Borrowed(&picture.rgba) };
        let clipboard = self.0.take().map_or_else(arboard::Clipboard::new, Ok);
        clipboard.and_then(|clipboard| self.0.insert(clipboard).set_image(image)).map_err(|error| error.to_string())
    }
}
