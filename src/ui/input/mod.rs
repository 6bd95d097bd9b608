//! What keys mean, and the commands that keys, menus and buttons share.

mod caption;
mod command;
mod habits;
mod key;
mod reading;
mod setting;
mod shortcut;
mod tool;

pub(super) use caption::{Caption, ControlId, caption};
pub(super) use command::Command;
pub(super) use habits::Habits;
pub(super) use key::{Direction, Key, MenuKey, WindowKey};
pub(super) use reading::Reading;
pub(super) use shortcut::Shortcut;
pub(super) use tool::{Mode, Tool};
