//! What games, stages and days are called on screen.

use crate::engine::{Grid, Level};
use crate::game::Stage;
use crate::record::{Category, Origin};
use crate::words::{Language, Tell, say};

/// What a game is called, by where it came from.
pub(super) fn game_name(origin: &Origin, givens: &Grid, level: Option<Level>, language: Language) -> String {
    let kind = || Category::of(givens, level).tell(language);
    match origin {
        Origin::File { number, .. } => say!(language, "game-number", number = *number),
        Origin::Daily { date } => {
            say!(language, "game-daily", date = day(*date, language), kind = kind())
        }
        Origin::Stage { number } => say!(language, "stage-number", number = *number),
        Origin::Random | Origin::Typed => kind(),
    }
}

pub(super) fn stage_name(stage: Stage, language: Language) -> String {
    say!(language, "path-signpost", number = stage.number(), title = stage.title(language))
}

pub(super) fn day(date: jiff::civil::Date, language: Language) -> String {
    say!(language, "day", day = date.day(), month = date.month())
}
