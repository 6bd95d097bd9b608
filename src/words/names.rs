//! Names of the things that every part of the app mentions.

use std::path::Path;
use std::time::Duration;

use super::{Language, Tell, say};
use crate::engine::{Digit, IllPosed, Level, Size, Variant};

/// How to speak to one player about one board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Wording {
    pub(crate) language: Language,
    /// Digits are called by their pictures.
    pub(crate) pictures: bool,
}

impl Wording {
    /// A digit as a sentence names it, article and all where the language needs one: "3" or "the star".
    pub(crate) fn digit(self, digit: Digit) -> String {
        if self.pictures {
            say!(self.language, "picture", digit = digit.get())
        } else {
            say!(self.language, "numeral", digit = digit.to_string())
        }
    }
}

/// Whether a text names a row or a column by its number.
pub(crate) fn names_a_line(text: &str, language: Language) -> bool {
    let (line_words, text) = (say!(language, "line-words"), text.to_lowercase());
    let is_line_word = |word: &str| line_words.split(' ').any(|line_word| line_word == word);
    let words = text.split_whitespace();
    words.clone().zip(words.skip(1)).any(|(word, next)| is_line_word(word) && next.starts_with(char::is_numeric))
}

/// A time on the game's clock, such as `1:05` or `1:02:03`.
pub(crate) fn duration(time: Duration) -> String {
    let seconds = time.as_secs();
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// A day with its month in words, which no country can read as another day.
pub(crate) fn date(date: jiff::civil::Date, language: Language) -> String {
    say!(language, "date-in-words", day = date.day(), month = date.month(), year = date.year())
}

impl Tell for Size {
    fn tell(&self, language: Language) -> String {
        say!(language, "size", side = self.side())
    }
}

impl Tell for Level {
    fn tell(&self, language: Language) -> String {
        say!(language, "level", level = self.name())
    }
}

impl Tell for Variant {
    fn tell(&self, language: Language) -> String {
        say!(language, "variant", variant = self.name())
    }
}

impl Tell for IllPosed {
    fn tell(&self, language: Language) -> String {
        match self {
            Self::NoSolution => say!(language, "ill-posed-none"),
            Self::Several => say!(language, "ill-posed-several"),
            Self::GaveUp => say!(language, "ill-posed-gave-up"),
        }
    }
}

/// A file as the player knows it, without its folder.
pub(crate) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}
