//! Which puzzle is picked to begin with. Only winning a level that the player chose makes it their usual one.

use crate::engine::{Level, Size};
use crate::record::{Attempt, Origin, Outcome};
use crate::ui::state::Session;
use crate::ui::work::PuzzleKind;

/// The current player's, the latest first.
fn wins(session: &Session) -> impl Iterator<Item = &Attempt> {
    let is_own = |attempt: &&Attempt| Some(&attempt.player) == session.current.as_ref();
    session.history.iter().rev().filter(is_own).filter(|attempt| attempt.outcome == Outcome::Done)
}

/// The size last played. The games file's hardest 4x4 puzzles lead on to the next size.
pub(super) fn at_first(session: &Session) -> PuzzleKind {
    let latest = session.usual_kind();
    let has_outgrown = latest == PuzzleKind::new(Size::Four, Level::Hard)
        && wins(session).next().is_some_and(|win| {
            matches!(win.origin, Origin::File { .. })
                && (win.givens.size(), win.level) == (latest.size, Some(latest.level))
        });
    let size = if has_outgrown { Size::Six } else { latest.size };
    let was_chosen = |win: &&Attempt| matches!(win.origin, Origin::Random | Origin::Daily { .. });
    let level = wins(session).filter(was_chosen).find(|win| win.givens.size() == size).and_then(|win| win.level);
    PuzzleKind::new(size, level.unwrap_or(Level::Easy))
}

/// The level stays, unless the player has never won on so large a board.
pub(super) fn resized(kind: PuzzleKind, size: Size, session: &Session) -> PuzzleKind {
    let is_new_ground = size != kind.size && wins(session).all(|win| win.givens.size() < size);
    PuzzleKind::new(size, if is_new_ground { Level::Easy } else { kind.level })
}
