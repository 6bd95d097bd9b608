//! What sizes, levels, games and days are called on screen.

use crate::engine::{Level, Size};
use crate::game::Stage;
use crate::record::Origin;
use crate::words::{Language, Tell, say};

/// Such as "9 × 9 · Hard".
pub(super) fn kind_name(size: Size, level: Option<Level>, language: Language) -> String {
    let size = size.tell(language);
    level.map_or(size.clone(), |level| say!(language, "size-and-level", size = size, level = level.tell(language)))
}

/// What a game is called, by where it came from.
pub(super) fn game_name(origin: &Origin, size: Size, level: Option<Level>, language: Language) -> String {
    match origin {
        Origin::File { number, .. } => say!(language, "game-number", number = *number),
        Origin::Daily { date } => {
            say!(language, "game-daily", date = day(*date, language), kind = kind_name(size, level, language))
        }
        Origin::Stage { number } => say!(language, "stage-number", number = *number),
        Origin::Random | Origin::Typed => kind_name(size, level, language),
    }
}

pub(super) fn stage_name(stage: Stage, language: Language) -> String {
    say!(language, "path-signpost", number = stage.number(), title = stage.title(language))
}

pub(super) fn day(date: jiff::civil::Date, language: Language) -> String {
    say!(language, "day", day = date.day(), month = date.month())
}
