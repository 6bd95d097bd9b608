//! What stands around and over a screen: the menu bar, notices, dialogs and the page frame.

mod avatar;
mod board_page;
pub(super) mod dialog;
pub(super) mod menu;
mod notice;
mod overlay;
mod page;

pub(super) use avatar::{avatar, avatar_caption, avatars};
pub(super) use board_page::board_page;
#[cfg(test)]
pub(super) use dialog::Dialog;
pub(super) use menu::Context;
pub(super) use overlay::{Chrome, Message};
pub(super) use page::{Tab, home, page};
