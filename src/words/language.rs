use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Language {
    #[default]
    #[serde(rename = "en")]
    English,
}

impl Language {
    pub(crate) const ALL: [Self; 1] = [Self::English];

    /// The two-letter code, which also names the catalogue's folder.
    pub(crate) const fn code(self) -> &'static str {
        match self {
            Self::English => "en",
        }
    }

    /// The language's name for itself, so that a reader finds it whatever is showing.
    pub(crate) const fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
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
