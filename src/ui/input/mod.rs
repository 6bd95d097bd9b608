//! What keys mean, and the commands that keys, menus and buttons share.

mod caption;
mod command;
mod key;
mod reading;
mod setting;
mod shortcut;

pub(super) use caption::{Caption, ControlId, caption};
pub(super) use command::Command;
pub(super) use key::{Direction, Key};
pub(super) use reading::Reading;
pub(super) use shortcut::ctrl_name;
