use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use crate::words::{Language, Tell, say};

const MOST_CHARACTERS: usize = 24;
/// One visible character can stack any number of accents, so the bytes need a limit of their own.
const MOST_BYTES: usize = 1024;

/// A player's name: trimmed, normalised, 1 to 24 characters, and compared without case.
///
/// ```
/// use sudoku_steps::store::Nickname;
///
/// let ada: Nickname = " Ada ".parse()?;
/// assert_eq!(ada.as_str(), "Ada");
/// assert_eq!(ada, "ADA".parse()?);
/// # Ok::<(), sudoku_steps::store::BadNickname>(())
/// ```
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Nickname {
    shown: String,
    folded: String,
}

/// Why some text is not a [`Nickname`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.tell(Language::English))]
#[non_exhaustive]
pub enum BadNickname {
    /// There is nothing but white space.
    Empty,
    /// There are more than 24 characters.
    TooLong,
    /// There is a control character or a line break.
    Control,
}

impl Nickname {
    /// The name as the player typed it.
    pub fn as_str(&self) -> &str {
        &self.shown
    }

    /// The form in which names are compared.
    pub(crate) fn folded(&self) -> &str {
        &self.folded
    }
}

impl FromStr for Nickname {
    type Err = BadNickname;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let shown: String = text.trim().nfc().collect();
        // Line separators and direction overrides would garble the line of a games file that names the player.
        let is_control = |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
        if shown.is_empty() {
            Err(BadNickname::Empty)
        } else if shown.chars().any(is_control) {
            Err(BadNickname::Control)
        } else if shown.len() > MOST_BYTES || shown.graphemes(true).count() > MOST_CHARACTERS {
            Err(BadNickname::TooLong)
        } else {
            let folded = caseless::default_case_fold_str(&shown.nfd().collect::<String>()).nfc().collect();
            Ok(Self { shown, folded })
        }
    }
}

impl TryFrom<String> for Nickname {
    type Error = BadNickname;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Nickname> for String {
    fn from(nickname: Nickname) -> Self {
        nickname.shown
    }
}

impl fmt::Display for Nickname {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.shown)
    }
}

impl PartialEq for Nickname {
    fn eq(&self, other: &Self) -> bool {
        self.folded == other.folded
    }
}

impl Eq for Nickname {}

impl PartialOrd for Nickname {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Nickname {
    fn cmp(&self, other: &Self) -> Ordering {
        // Decomposed, É sorts among the Es and not after Z.
        self.folded.nfd().cmp(other.folded.nfd())
    }
}

impl Hash for Nickname {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.folded.hash(state);
    }
}

impl Tell for BadNickname {
    fn tell(&self, language: Language) -> String {
        match self {
            Self::Empty => say!(language, "nickname-empty"),
            Self::TooLong => say!(language, "nickname-too-long", most = MOST_CHARACTERS),
            Self::Control => say!(language, "nickname-control"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn nickname(text: &str) -> Result<Nickname, BadNickname> {
        text.parse()
    }

    #[test]
    fn names_match_across_case_and_composition() {
        assert_eq!(nickname("Zoe\u{308}").unwrap(), nickname("ZOË").unwrap());
        assert_eq!(nickname("Strauß").unwrap(), nickname("STRAUSS").unwrap());
        assert_ne!(nickname("Zoe").unwrap(), nickname("Zoë").unwrap());
    }

    #[test]
    fn an_accent_does_not_send_a_name_to_the_end() {
        assert!(
            nickname("Dee").unwrap() < nickname("Émile").unwrap()
                && nickname("Émile").unwrap() < nickname("Farah").unwrap()
        );
    }

    #[test]
    fn length_counts_what_a_reader_sees() {
        assert!(nickname(&"नि".repeat(24)).is_ok());
        assert_eq!(nickname(&"a".repeat(25)), Err(BadNickname::TooLong));
        assert_eq!(nickname("  "), Err(BadNickname::Empty));
    }

    #[test]
    fn control_characters_are_refused() {
        for text in ["a\tb", "a\nb", "a\u{2028}b", "a\u{202E}b"] {
            assert_eq!(nickname(text), Err(BadNickname::Control), "{text:?}");
        }
    }
}
