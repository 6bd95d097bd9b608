//! Where games, marks, players and history are kept.

pub use crate::record::{BadNickname, Mark, Nickname};
