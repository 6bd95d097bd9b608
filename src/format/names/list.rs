//! What comes of reading a list of names.

use crate::class::NewChild;
use crate::format::FormatError;
use crate::record::BadNickname;
use crate::words::{Language, Tell, say};

pub(super) const MOST_NAMES: usize = 2000;
pub(super) const MOST_TEXT_BYTES: usize = 4 << 20;
pub(super) const MOST_LINES: usize = 20_000;
/// Of the names or lines that a message is about.
const MOST_SHOWN: usize = 8;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct ClassList {
    /// In the list's order. No two have the same nickname.
    pub(crate) children: Vec<NewChild>,
    /// To be shown before the children are added.
    pub(crate) assumptions: Vec<Assumption>,
}

/// Something that the list left open. Lines, columns and sheets count from 1.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Assumption {
    OnlySheet(usize),
    /// Several columns have the heading of a name.
    FirstColumnCalled(String),
    GivenNamesIn {
        column: usize,
        example: String,
    },
    GroupsIn {
        column: usize,
        example: String,
    },
    /// Commas part children, and not a surname from a given name.
    EachIsAChild,
    /// The first name whose words could be taken another way.
    GivenName {
        whole: String,
        given: String,
    },
    LeftOut(Vec<usize>),
    /// These stand in the list more than once, and were taken once.
    Repeated(Vec<String>),
    /// Nothing else tells these from a namesake.
    Numbered(Vec<String>),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum NamesError {
    NoNames,
    TooMany,
    TooManyLines,
    TooLarge,
    NotText,
    Workbook(FormatError),
    OpenQuote {
        line: usize,
    },
    MoreCellsThanHeadings {
        line: usize,
    },
    /// So many columns could hold names, and none has a heading.
    UnclearColumns(usize),
    BadName {
        line: usize,
        cause: BadNickname,
    },
}

impl From<FormatError> for NamesError {
    fn from(error: FormatError) -> Self {
        if error == FormatError::NotText { Self::NotText } else { Self::Workbook(error) }
    }
}

fn first_few(items: &[impl ToString]) -> String {
    let shown = items.iter().take(MOST_SHOWN).map(ToString::to_string);
    shown.chain((items.len() > MOST_SHOWN).then(|| "…".to_owned())).collect::<Vec<_>>().join(", ")
}

impl Tell for Assumption {
    fn tell(&self, language: Language) -> String {
        match self {
            Self::OnlySheet(number) => say!(language, "names-only-sheet", number = number),
            Self::FirstColumnCalled(heading) => say!(language, "names-first-column", heading = heading),
            Self::GivenNamesIn { column, example } => {
                say!(language, "names-given-column", column = column, example = example)
            }
            Self::GroupsIn { column, example } => {
                say!(language, "names-group-column", column = column, example = example)
            }
            Self::EachIsAChild => say!(language, "names-each-a-child"),
            Self::GivenName { whole, given } => say!(language, "names-given-name", whole = whole, given = given),
            Self::LeftOut(lines) => say!(language, "names-left-out", count = lines.len(), lines = first_few(lines)),
            Self::Repeated(names) => say!(language, "names-repeated", names = first_few(names)),
            Self::Numbered(names) => say!(language, "names-numbered", names = first_few(names)),
        }
    }
}

impl Tell for NamesError {
    fn tell(&self, language: Language) -> String {
        match self {
            Self::NoNames => say!(language, "names-none"),
            Self::TooMany => say!(language, "names-too-many", most = MOST_NAMES),
            Self::TooManyLines => say!(language, "format-many-lines", most = MOST_LINES),
            Self::TooLarge => say!(language, "format-too-large", most = MOST_TEXT_BYTES >> 20),
            Self::NotText => say!(language, "names-not-text"),
            Self::Workbook(error) => error.tell(language),
            Self::OpenQuote { line } => say!(language, "names-open-quote", line = line),
            Self::MoreCellsThanHeadings { line } => say!(language, "names-more-cells", line = line),
            Self::UnclearColumns(count) => say!(language, "names-unclear-columns", count = count),
            Self::BadName { line, cause } => {
                say!(language, "names-bad-name", line = line, cause = cause.tell(language))
            }
        }
    }
}
