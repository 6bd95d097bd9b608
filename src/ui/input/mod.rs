//! What keys mean, and the commands that keys, menus and buttons share.

mod command;
mod key;

pub(super) use command::{Command, ctrl_name};
pub(super) use key::{Direction, Key};
