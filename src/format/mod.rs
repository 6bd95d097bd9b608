//! Bytes to puzzles and back: the games file, and the files of other apps. Nothing here touches a disk.

mod apps;
mod collection;
mod edit;
mod encoding;
mod error;
mod layout;
mod limits;
mod list;
mod marks;
#[cfg(test)]
mod tests;
mod text;
mod write;

pub(crate) use collection::{Collection, Entry, Kind, Source};
pub(crate) use edit::{append, remove_player, rename_player, set_mark};
pub(crate) use error::{EditError, Flaw, FormatError, WriteError};
pub use layout::Layout;
pub(crate) use layout::Reading;
pub(crate) use limits::{Limit, MOST_BYTES};
pub(crate) use list::List;
pub(crate) use marks::Marks;
pub(crate) use write::{Export, write, write_copy};

/// The first line of a games file that we create.
const HEADER: &str = "# Sudoku Steps games";

/// Reads a file in any format, which it knows by its content. `layout` settles how plain four-line 4x4 games are read.
pub(crate) fn read(bytes: &[u8], layout: Option<Layout>) -> Result<Collection, FormatError> {
    read_text(&encoding::decode(bytes)?.0, layout)
}

fn read_text(text: &str, layout: Option<Layout>) -> Result<Collection, FormatError> {
    limits::check_text(text)?;
    let collection = apps::read(text)?.map_or_else(|| text::read(text, layout), Ok)?;
    limits::Haul::of(&collection.entries).check()?;
    if collection.entries.is_empty() && collection.kind != Kind::Games {
        return Err(FormatError::NoPuzzles);
    }
    Ok(collection)
}
