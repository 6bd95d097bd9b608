//! `window.json`: how the window was left. It belongs to the computer, not to a player.

use serde::{Deserialize, Serialize};

use super::TextStore;
use super::document::{self, Document};
use crate::store::StoreError;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct WindowSize {
    /// In the desktop's own units, and as it was before it was maximised.
    pub(crate) width: u32,
    pub(crate) height: u32,
    pub(crate) maximised: bool,
}

impl Document for WindowSize {}

impl TextStore {
    pub(crate) fn window_size(&mut self) -> Result<Option<WindowSize>, StoreError> {
        document::read(&self.folder.window(), &mut self.warnings)
    }

    pub(crate) fn save_window_size(&mut self, size: WindowSize) -> Result<(), StoreError> {
        document::update(&self.folder.window(), &mut self.warnings, |_| size)
    }
}
