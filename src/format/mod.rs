//! Bytes to puzzles and back: the games file, and the files of other apps. Nothing here touches a disk.

mod apps;
mod blocks;
mod caveat;
mod checks;
mod collection;
mod edit;
mod error;
mod json;
mod layout;
mod limits;
mod lines;
mod list;
mod marks;
mod names;
mod position;
mod states;
#[cfg(test)]
mod tests;
mod text;
mod variants;
mod workbook;
mod write;

pub(crate) use caveat::Caveat;
pub(crate) use collection::{Collection, Entry, Kind, Source};
pub(crate) use edit::{append, remove_player, rename_player, set_mark};
pub(crate) use error::{EditError, Flaw, FormatError, WriteError};
pub use layout::Layout;
pub(crate) use layout::Reading;
pub(crate) use limits::{Limit, MOST_BYTES};
pub(crate) use list::List;
pub(crate) use marks::Marks;
pub(crate) use names::{Assumption, ClassList, read_class_list, read_name_lines};
pub(crate) use position::PositionForm;
pub(crate) use write::{Export, cells_or_json, cells_or_link, write, write_copy};

use self::variants::f_puzzles;
use crate::encoding::{self, Decoded};

/// Reads a file in any format, which it knows by its content. `layout` settles how plain four-line 4x4 games are read.
pub(crate) fn read(bytes: &[u8], layout: Option<Layout>) -> Result<Collection, FormatError> {
    if workbook::is_archive(bytes) {
        return with_puzzles(workbook::read(bytes, |csv| {
            checks::check_text(csv).and_then(|()| read_text(csv, layout))
        })?);
    }
    read_decoded(&decode(bytes)?, layout)
}

fn decode(bytes: &[u8]) -> Result<Decoded<'_>, FormatError> {
    if bytes.len() > MOST_BYTES {
        return Err(FormatError::TooLarge);
    }
    Some(encoding::decode(bytes)).filter(|file| file.is_text).ok_or(FormatError::NotText)
}

fn read_decoded(file: &Decoded<'_>, layout: Option<Layout>) -> Result<Collection, FormatError> {
    let text = &file.text;
    checks::check_text(text)?;
    // The other readers of JSON would find a grid in it, and leave its rules behind.
    let structured = if f_puzzles::is_in(text) { None } else { apps::read(text)?.or_else(|| json::read(text)) };
    let mut collection = structured.map_or_else(|| read_text(text, layout), Ok)?;
    checks::Haul::of(&collection.entries).check()?;
    collection.entries.shrink_to_fit();
    collection.note_spellings(file);
    with_puzzles(collection)
}

fn read_text(text: &str, layout: Option<Layout>) -> Result<Collection, FormatError> {
    let blocks = blocks::find(text);
    let has_blocks = !blocks.is_empty();
    let collection = text::read(text, blocks, layout)?;
    // A games file keeps its numbers and its comments, and has no games that could not take a mark.
    if has_blocks && collection.kind == Kind::Games {
        drop(collection);
        return text::read(text, Vec::new(), layout);
    }
    Ok(collection)
}

fn with_puzzles(collection: Collection) -> Result<Collection, FormatError> {
    if collection.entries.is_empty() && collection.kind != Kind::Games {
        return Err(FormatError::NoPuzzles);
    }
    Ok(collection)
}
