//! What the system provides: the display, the size of the window, file dialogs, sound, speech and the screen reader.

mod alert;
mod audio;
mod clipboard;
mod control_list;
pub(super) mod display;
pub(super) mod file_dialog;
#[cfg(target_os = "macos")]
pub(super) mod macos;
pub(super) mod reader;
mod services;
mod window_keys;
mod window_size;

pub(crate) use alert::alert;
#[cfg(test)]
pub(super) use audio::Audio;
pub(super) use audio::SystemAudio;
#[cfg(test)]
pub(super) use clipboard::PictureClipboard;
pub(super) use control_list::control_observer;
pub(super) use file_dialog::Choice;
#[cfg(test)]
pub(super) use file_dialog::Chooser;
pub(super) use services::Desktop;
pub(super) use window_keys::arrange_window;
pub(super) use window_size::{Extent, SizeKeeper};
