use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Language {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "de")]
    German,
    #[serde(rename = "es")]
    Spanish,
    #[serde(rename = "fr")]
    French,
    #[serde(rename = "it")]
    Italian,
}

impl Language {
    pub(crate) const ALL: [Self; 5] = [Self::English, Self::German, Self::Spanish, Self::French, Self::Italian];

    /// The two-letter code, which also names the catalogue's folder.
    pub(crate) const fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::German => "de",
            Self::Spanish => "es",
            Self::French => "fr",
            Self::Italian => "it",
        }
    }

    /// The language's name for itself, so that a reader finds it whatever is showing.
    pub(crate) const fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::German => "Deutsch",
            Self::Spanish => "Español",
            Self::French => "Français",
            Self::Italian => "Italiano",
        }
    }

    /// The first of the system's preferred languages that has a catalogue.
    pub(crate) fn of_system() -> Self {
        sys_locale::get_locales().find_map(|locale| Self::from_locale(&locale)).unwrap_or_default()
    }

    fn from_locale(locale: &str) -> Option<Self> {
        let code = locale.split(['-', '_', '.']).next()?;
        Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_locale_is_known_by_its_language_alone() {
        assert_eq!(
            ["de_AT.UTF-8", "FR-ca", "it"].map(Language::from_locale),
            [Language::German, Language::French, Language::Italian].map(Some)
        );
        assert_eq!(["C", "den", ""].map(Language::from_locale), [None; 3]);
    }
}
