//! Who played what, and how it went.

mod mark;
mod nickname;

pub use mark::Mark;
pub use nickname::{BadNickname, Nickname};
