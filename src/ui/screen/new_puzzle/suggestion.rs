//! Which puzzle is picked to begin with. Only winning a level that the player chose makes it their usual one.

use crate::engine::{Level, Size, Variant};
use crate::game::PuzzleKind;
use crate::record::{Attempt, Origin, Outcome};
use crate::ui::state::Session;

/// The current player's in one variant, the latest first.
fn wins(variant: Option<Variant>, session: &Session) -> impl Iterator<Item = &Attempt> {
    let is_own = |attempt: &&Attempt| Some(&attempt.player) == session.current.as_ref();
    let counts = move |win: &&Attempt| win.outcome == Outcome::Done && win.givens.rules().variant() == variant;
    session.history.iter().rev().filter(is_own).filter(counts)
}

/// The variant and size last played. The games file's hardest 4x4 puzzles lead on to the next size.
pub(super) fn at_first(session: &Session) -> PuzzleKind {
    let latest = session.usual_kind();
    let has_outgrown = latest == PuzzleKind::new(Size::Four, Level::Hard)
        && wins(None, session).next().is_some_and(|win| {
            matches!(win.origin, Origin::File { .. })
                && (win.givens.size(), win.level) == (latest.size, Some(latest.level))
        });
    at_the_usual_level(if has_outgrown { latest.with_size(Size::Six) } else { latest }, session)
}

fn at_the_usual_level(kind: PuzzleKind, session: &Session) -> PuzzleKind {
    let was_chosen = |win: &&Attempt| matches!(win.origin, Origin::Random | Origin::Daily { .. });
    let latest = wins(kind.variant, session).filter(was_chosen).find(|win| win.givens.size() == kind.size);
    kind.with_level(latest.and_then(|win| win.level).unwrap_or(Level::Easy))
}

/// A level that was won in one variant says little about another.
pub(super) fn varied(kind: PuzzleKind, variant: Option<Variant>, session: &Session) -> PuzzleKind {
    if variant == kind.variant { kind } else { at_the_usual_level(kind.with_variant(variant), session) }
}

/// The level stays, unless the player has never won on so large a board.
pub(super) fn resized(kind: PuzzleKind, size: Size, session: &Session) -> PuzzleKind {
    let is_new_ground = size != kind.size && wins(kind.variant, session).all(|win| win.givens.size() < size);
    kind.with_size(size).with_level(if is_new_ground { Level::Easy } else { kind.level })
}
