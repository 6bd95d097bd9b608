//! Who played what, and how it went.

mod attempt;
mod category;
mod lettering;
mod mark;
mod nickname;
mod origin;
mod path;
mod player;
mod preferences;
#[cfg(test)]
pub(crate) mod samples;
mod saved_game;
pub(crate) mod statistics;

pub use attempt::{Attempt, AttemptId, Outcome};
pub(crate) use category::Category;
pub(crate) use lettering::tidied;
pub use mark::Mark;
pub use nickname::{BadNickname, Nickname};
pub use origin::Origin;
pub(crate) use origin::exact_path;
pub(crate) use path::{PathProgress, STARS_A_STAGE};
pub(crate) use player::Avatar;
pub use player::Player;
pub(crate) use preferences::{Appearance, Preferences, Symbols, Zoom};
pub use saved_game::SavedGame;
