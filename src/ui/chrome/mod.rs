//! What stands around and over a screen: the menu bar, notices, dialogs and the page frame.

mod avatar;
pub(super) mod dialog;
pub(super) mod menu;
mod page;

pub(super) use avatar::avatar;
pub(super) use dialog::{Dialog, Profile, Question, avatars};
pub(super) use menu::Menu;
pub(super) use page::{Tab, home, page};
