//! The words that a screen reader gets for an entry.

use crate::ui::kit::{Description, Entry, Manner, Part, Role};

/// A voice would call the dot by its name, and D-Bus refuses a NUL.
pub(super) fn plain(text: &str) -> String {
    text.replace(" · ", ", ").replace(char::is_control, " ").trim().to_owned()
}

/// Every entry in reading order, but for the words on a control and whatever a text stands for.
pub(super) fn flattened(entries: &[Entry]) -> Vec<&Entry> {
    let with_children = |entry| {
        let Entry { part, children, .. }: &Entry = entry;
        std::iter::once(entry).chain(if matches!(part, Part::Group(..)) { flattened(children) } else { Vec::new() })
    };
    entries.iter().flat_map(with_children).collect()
}

pub(super) fn texts(entries: &[Entry]) -> impl Iterator<Item = (String, Manner)> {
    let text =
        |entry: &Entry| if let Part::Text(text, manner) = &entry.part { Some((plain(text), *manner)) } else { None };
    flattened(entries).into_iter().filter_map(text).filter(|(text, _)| !text.is_empty())
}

/// The first heading.
pub(super) fn title(entries: &[Entry]) -> Option<String> {
    texts(entries).find(|(_, manner)| manner.is_heading).map(|(text, _)| text)
}

/// A control's name, its value, and whatever else is written on it.
pub(super) fn of_control(description: &Description, written: &[Entry]) -> String {
    if let Some(words) = &description.unseen.words {
        return plain(words);
    }
    let has_own_value = matches!(description.role, Role::TextField | Role::Slider);
    let value = (!has_own_value).then(|| plain(&description.state.value));
    let more = value.into_iter().chain(texts(written).map(|(text, _)| text));
    more.fold(
        plain(&description.name),
        |words, more| if holds(&words, &more) { words } else { format!("{words}, {more}") },
    )
}

/// As whole words, since the key H is not told by "Hint".
fn holds(text: &str, part: &str) -> bool {
    let is_whole = |(at, _): (usize, &str)| {
        !text[..at].ends_with(char::is_alphanumeric) && !text[at + part.len()..].starts_with(char::is_alphanumeric)
    };
    part.is_empty() || text.match_indices(part).any(is_whole)
}

/// One after another, each with a stop for the voice to pause at.
pub(super) fn sentences(texts: impl IntoIterator<Item = String>) -> String {
    let stopped = |text: String| if text.ends_with(['.', '!', '?', '…', ':']) { text } else { text + "." };
    texts.into_iter().map(stopped).collect::<Vec<_>>().join(" ")
}
