use crate::words::{Language, Tell, say};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum WorksheetError {
    NoPuzzles,
    NoCertificates,
    /// The embedded font lacks these characters.
    Unprintable(String),
    LongTitle,
    /// With the PDF library's own words.
    Failed(String),
}

impl Tell for WorksheetError {
    fn tell(&self, language: Language) -> String {
        match self {
            Self::NoPuzzles => say!(language, "worksheet-no-puzzles"),
            Self::NoCertificates => say!(language, "certificate-none"),
            Self::Unprintable(characters) => say!(language, "worksheet-unprintable", characters = characters),
            Self::LongTitle => say!(language, "worksheet-long-title"),
            Self::Failed(detail) => say!(language, "worksheet-failed", detail = detail),
        }
    }
}
