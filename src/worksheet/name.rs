//! Children's names on paper. One that cannot be printed leaves a line to write it on, and costs nobody a page.

use super::font;
use crate::words::{Language, Tell, say};

/// In ems. A wider name would be too small to read on its line.
const WIDEST: f32 = 40.0;
const MOST_BYTES: usize = 1024;
/// Of the names in a message, and of each one's characters.
const MOST_SHOWN: usize = 40;

pub(super) fn is_printable(name: &str) -> bool {
    name.len() <= MOST_BYTES && name.chars().all(font::has) && font::Weight::Bold.width(name) <= WIDEST
}

/// The names whose lines are left empty.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Unprinted(Vec<String>);

impl Unprinted {
    pub(crate) fn among<'a>(names: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        let names: Vec<String> = names.into_iter().filter(|name| !is_printable(name)).map(str::to_owned).collect();
        (!names.is_empty()).then_some(Self(names))
    }
}

impl Tell for Unprinted {
    fn tell(&self, language: Language) -> String {
        let shown =
            |name: &String| name.chars().take(MOST_SHOWN).collect::<String>().replace(char::is_control, "\u{FFFD}");
        let more = (self.0.len() > MOST_SHOWN).then(|| "…".to_owned());
        let names: Vec<String> = self.0.iter().take(MOST_SHOWN).map(shown).chain(more).collect();
        say!(language, "worksheet-unprinted-names", names = names.join("; "))
    }
}
