//! Thin readers for the formats that have a structure of their own.

mod gnome;
mod ksudoku;
pub(super) mod link;
mod open_sudoku;
pub(super) mod solo;
mod values;
mod walls;
mod xml;

pub(super) use xml::check_xml_depth;

use super::{Collection, FormatError, Source};

/// Reads a text that one of the apps saved; `None` if it is no such text.
pub(super) fn read(text: &str) -> Result<Option<Collection>, FormatError> {
    let found = match text.trim_start().as_bytes() {
        [b'<', ..] => xml::read(text)?,
        start if start.starts_with(br"{\rtf") => return Err(FormatError::NotText),
        [b'{' | b'[', ..] => gnome::read(text)?.map(|entry| (Source::Gnome, vec![entry])),
        start if start.starts_with(b"SAVEFILE:") => Some((Source::Solo, vec![solo::read_save(text)])),
        _ => None,
    };
    Ok(found.map(|(source, entries)| Collection::of(source, entries)))
}
