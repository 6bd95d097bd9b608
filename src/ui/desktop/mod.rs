//! What the system provides: the display, the size of the window, and file dialogs.

pub(super) mod display;
pub(super) mod file_dialog;
pub(super) mod window_size;

pub(super) use file_dialog::{Choice, Chooser, Choosing};
pub(super) use window_size::{Extent, Keeper};
