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

/// Two killers with the same cages and no givens, which only their sums tell apart.
pub(crate) const KILLERS: [&str; 2] = [
    "variant(4+cage(r1c1r1c2r2c1,8)+cage(r1c3r1c4r2c4,9)+cage(r2c2r3c2r3c3,9)+cage(r2c3,1)+cage(r3c1r4c1,5)\
     +cage(r3c4r4c4,3)+cage(r4c2r4c3,5))",
    "variant(4+cage(r1c1r1c2r2c1,7)+cage(r1c3r1c4r2c4,8)+cage(r2c2r3c2r3c3,8)+cage(r2c3,2)+cage(r3c1r4c1,4)\
     +cage(r3c4r4c4,6)+cage(r4c2r4c3,5))",
];
pub(crate) const KILLERS_SOLVED: [&str; 2] = ["1324421324313142", "2143432134121234"];
