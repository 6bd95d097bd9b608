use serde::{Deserialize, Serialize};

/// What a setter wrote about a puzzle. Any part may be empty.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct About {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) title: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) author: String,
    /// The rules in the setter's words, which may name one that the puzzle does not carry.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) prose: String,
}

impl About {
    const LONGEST_NAME: usize = 200;
    const LONGEST_PROSE: usize = 10_000;

    /// Fit to show: of a bounded length, and with no control character but the prose's line breaks.
    pub(super) fn tidied(&self) -> Self {
        let prose: Vec<String> = self.prose.lines().map(one_line).collect();
        Self {
            title: shortened(&one_line(&self.title), Self::LONGEST_NAME),
            author: shortened(&one_line(&self.author), Self::LONGEST_NAME),
            prose: shortened(&prose.join("\n"), Self::LONGEST_PROSE),
        }
    }
}

fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}

fn shortened(text: &str, most: usize) -> String {
    let text = text.trim();
    match text.chars().count() > most {
        true => text.chars().take(most - 1).chain(['…']).collect(),
        false => text.to_owned(),
    }
}
