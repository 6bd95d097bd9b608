//! Unpacks a workbook within a limit, and packs it again so that calamine meets nothing that was not measured.

use std::io::{Cursor, Read, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::format::FormatError;
use crate::format::limits::MOST_UNPACKED_BYTES;

/// Styles only tell dates from numbers, and calamine copies a font for each style that has it.
const MOST_STYLE_BYTES: usize = 32 << 10;

pub(super) enum Archive {
    Xlsx(Vec<u8>),
    Ods { archive: Vec<u8>, content: String },
}

pub(super) fn open(bytes: &[u8]) -> Result<Archive, FormatError> {
    let mut packed = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut plain = ZipWriter::new(Cursor::new(Vec::new()));
    let (mut room, mut is_xlsx, mut is_ods, mut content) = (MOST_UNPACKED_BYTES, false, false, Vec::new());
    for index in 0..packed.len() {
        let part = packed.by_index(index).map_err(damaged)?;
        let name = String::from_utf8_lossy(part.name_raw()).into_owned();
        let kind = name.to_ascii_lowercase();
        // Pictures may be large, and hold no cells.
        if !kind.ends_with(".xml") && !kind.ends_with(".rels") && kind != "mimetype" {
            continue;
        }
        let mut text = Vec::new();
        part.take(room as u64 + 1).read_to_end(&mut text).map_err(damaged)?;
        room = room.checked_sub(text.len()).ok_or(FormatError::LargeWorkbook)?;
        if kind.ends_with("styles.xml") && text.len() > MOST_STYLE_BYTES {
            continue;
        }
        let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        plain.start_file(&name, stored).map_err(damaged)?;
        plain.write_all(&text).map_err(damaged)?;
        is_xlsx |= kind.ends_with("workbook.xml");
        is_ods |= kind == "mimetype" && text.starts_with(b"application/vnd.oasis.opendocument.spreadsheet");
        if name == "content.xml" {
            content = text;
        }
    }
    let archive = plain.finish().map_err(damaged)?.into_inner();
    match (is_xlsx, is_ods) {
        (true, _) => Ok(Archive::Xlsx(archive)),
        (_, true) => Ok(Archive::Ods { archive, content: String::from_utf8(content).map_err(damaged)? }),
        _ => Err(FormatError::NotText),
    }
}

/// Whatever a library says of a workbook, the player can only save it again.
pub(super) fn damaged<E>(_: E) -> FormatError {
    FormatError::BadWorkbook
}
