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
        Self::of_environment(|name| std::env::var(name).ok())
            .or_else(|| sys_locale::get_locales().find_map(|locale| Self::from_locale(&locale)))
            .unwrap_or_default()
    }

    /// gettext's order, if a locale is set: only the first variable counts, and `LANGUAGE` outranks any locale but C.
    fn of_environment(variable: impl Fn(&str) -> Option<String>) -> Option<Self> {
        let is_set = |value: &String| !value.is_empty();
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(&variable).find(is_set)?;
        let wishes = variable("LANGUAGE").filter(|_| !is_untranslated(&locale)).unwrap_or_default();
        Some(wishes.split(':').chain([locale.as_str()]).find_map(Self::from_locale).unwrap_or_default())
    }

    fn from_locale(locale: &str) -> Option<Self> {
        let speaks = |language: &Self| language.code().eq_ignore_ascii_case(code_of(locale));
        if is_untranslated(locale) { Some(Self::English) } else { Self::ALL.into_iter().find(speaks) }
    }
}

fn code_of(locale: &str) -> &str {
    locale.split(['-', '_', '.', '@']).next().unwrap_or_default()
}

fn is_untranslated(locale: &str) -> bool {
    matches!(code_of(locale), "C" | "POSIX")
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
        assert_eq!(["pl_PL", "den", ""].map(Language::from_locale), [None; 3]);
    }

    #[test]
    fn the_environment_is_read_in_gettexts_order() {
        use Language::{English, French, German, Italian};
        for (environment, expected) in [
            ("LC_ALL=C LANG=de_DE.UTF-8", Some(English)),
            ("LC_ALL=C LANGUAGE=de", Some(English)),
            ("LC_ALL=POSIX LANGUAGE=fr LC_MESSAGES=it_IT", Some(English)),
            ("LC_ALL=C.UTF-8 LANGUAGE=de LANG=de_DE", Some(English)),
            ("LC_MESSAGES=C LANG=de_DE", Some(English)),
            ("LC_ALL=pl_PL LANG=de_DE", Some(English)),
            ("LANGUAGE=C:de LANG=de_DE", Some(English)),
            ("LC_ALL=de_DE@euro LANG=C", Some(German)),
            ("LC_ALL= LC_MESSAGES=it_IT LANG=de_DE", Some(Italian)),
            ("LANGUAGE=pl:fr:de LC_ALL=de_DE", Some(French)),
            ("LANGUAGE=pl LANG=de_DE", Some(German)),
            ("LANGUAGE=de", None),
        ] {
            let settings = || environment.split(' ').filter_map(|setting| setting.split_once('='));
            let variable =
                |wanted: &str| settings().find(|&(name, _)| name == wanted).map(|(_, value)| value.to_owned());
            assert_eq!(Language::of_environment(variable), expected, "{environment}");
        }
    }
}
