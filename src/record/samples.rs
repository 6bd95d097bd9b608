//! Records for tests.

use std::time::Duration;

use super::{Attempt, Nickname, Origin, Outcome};
use crate::engine::{Grid, Level};

pub(crate) fn name(text: &str) -> Nickname {
    text.parse().unwrap()
}

pub(crate) fn grid(line: &str) -> Grid {
    line.parse().unwrap()
}

/// An easy 4x4, won without help.
pub(crate) fn win(player: &str, seconds: u64) -> Attempt {
    let (givens, time) = (grid(".42.3....1.....4"), Duration::from_secs(seconds));
    Attempt { level: Some(Level::Easy), ..Attempt::new(name(player), Origin::Random, givens, Outcome::Done, time) }
}
