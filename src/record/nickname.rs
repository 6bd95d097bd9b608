use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::lettering;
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
    /// A new player's name has nothing that can be seen.
    Invisible,
    /// A new player's name piles more accents on a letter than any script does.
    TooManyAccents,
}

impl Nickname {
    /// The name as the player typed it.
    pub fn as_str(&self) -> &str {
        &self.shown
    }

    /// The name that someone means who gives this one: a known player's if it looks the same, or else a tidy new one.
    ///
    /// This is stricter than parsing, which must take every name that was ever stored.
    pub(crate) fn among<'a>(self, known: impl Iterator<Item = &'a Self> + Clone) -> Result<Self, BadNickname> {
        if known.clone().any(|other| *other == self) {
            return Ok(self);
        }
        let seen = lettering::as_seen(&self.folded);
        if !lettering::has_ink(&seen) {
            return Err(BadNickname::Invisible);
        }
        match known.into_iter().find(|other| lettering::as_seen(&other.folded) == seen) {
            Some(twin) => Ok(twin.clone()),
            None if lettering::is_overloaded(&seen) => Err(BadNickname::TooManyAccents),
            None => lettering::tidied(&self.shown).parse(),
        }
    }

    /// This name, or if it is taken the first of "Ada 2", "Ada 3" and so on that is not.
    pub(crate) fn told_apart(&self, is_taken: impl Fn(&Self) -> bool) -> Self {
        let numbered = |number: usize| {
            let ending = format!(" {number}");
            let stems = (0..=MOST_CHARACTERS).rev().map(|length| self.shown.graphemes(true).take(length).collect());
            stems.into_iter().find_map(|stem: String| (stem + &ending).parse().ok())
        };
        let mut names = std::iter::once(self.clone()).chain((2..).filter_map(numbered));
        names.find(|name| !is_taken(name)).unwrap_or_else(|| self.clone())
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
            Self::Invisible => say!(language, "nickname-invisible"),
            Self::TooManyAccents => say!(language, "nickname-accents"),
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

    fn given(text: &str, known: &[&str]) -> Result<String, BadNickname> {
        let known: Vec<_> = known.iter().map(|name| nickname(name).unwrap()).collect();
        nickname(text)?.among(known.iter()).map(String::from)
    }

    #[test]
    fn a_new_name_can_be_seen_and_has_no_tower_of_accents() {
        for text in
            ["\u{200B}", "\u{FEFF}", "\u{200D} \u{2060}", "\u{3164}", "\u{2800}", "\u{AD}", "\u{FE0F}", "\u{301}"]
        {
            assert_eq!(given(text, &[]), Err(BadNickname::Invisible), "{text:?}");
        }
        for accents in ["\u{301}".repeat(400), "\u{301}".repeat(9), "\u{301}\u{200D}".repeat(9)] {
            assert_eq!(given(&format!("a{accents}"), &[]), Err(BadNickname::TooManyAccents));
        }
    }

    #[test]
    fn real_names_of_any_script_are_kept_as_they_are() {
        let scotland = "🏴\u{E0067}\u{E0062}\u{E0073}\u{E0063}\u{E0074}\u{E007F}";
        let england = "🏴\u{E0067}\u{E0062}\u{E0065}\u{E006E}\u{E0067}\u{E007F}";
        let words = [
            "Nguyễn Thị Ngọc",
            "लक्ष्मी",
            "น้ำผึ้ง",
            "علی\u{200C}رضا",
            "ශ්\u{200D}රී",
            "ကျော်",
            "བསྒྲུབས",
            "葛\u{E0100}城",
            "민준",
        ];
        let emoji = ["👩\u{200D}👩\u{200D}👧", "❤\u{FE0F}\u{200D}🔥", "1\u{FE0F}\u{20E3}", "👍🏽", scotland];
        for name in words.into_iter().chain(emoji) {
            assert_eq!(given(name, &["Ada", england]).as_deref(), Ok(name));
        }
    }

    #[test]
    fn what_cannot_be_seen_makes_no_second_player() {
        for text in ["Zoë B\u{200B}", "\u{FEFF}Zoë B", "Z\u{200D}oë B", "Zoe\u{2060}\u{308} B", "Zoë\u{A0} \u{3164}B"]
        {
            assert_eq!(given(text, &[]).as_deref(), Ok("Zoë B"), "{text:?}");
            assert_eq!(given(text, &["ZOË B"]).as_deref(), Ok("ZOË B"), "{text:?}");
            assert_eq!(given("zoë b", &[text]).unwrap(), nickname(text).unwrap().as_str());
        }
        assert_eq!(given("❤\u{FE0F}", &["❤"]).as_deref(), Ok("❤"));
    }

    #[test]
    fn a_player_who_has_such_a_name_keeps_it() {
        let tower = format!("á{}", "\u{301}".repeat(400));
        let known = ["Ada", "Ada\u{200B}", "\u{200B}", &tower];
        for name in known {
            assert_eq!(given(name, &known).as_deref(), Ok(name));
        }
    }

    #[test]
    fn control_characters_are_refused() {
        for text in ["a\tb", "a\nb", "a\u{2028}b", "a\u{202E}b"] {
            assert_eq!(nickname(text), Err(BadNickname::Control), "{text:?}");
        }
    }
}
