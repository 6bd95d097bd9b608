//! Excel's and LibreOffice's workbooks. Each sheet is read as the CSV file that it would be saved as.

mod archive;
mod ods;
mod table;
mod xlsx;

use std::collections::BTreeMap;
use std::panic;

use self::archive::Archive;
pub(super) use self::table::Table;
use super::checks::Haul;
use super::layout::is_well_posed;
use super::{Collection, FormatError, Reading, Source, states};

pub(super) fn is_archive(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// The puzzles of every sheet that is not hidden. `read_csv` reads one of them.
pub(super) fn read(
    bytes: &[u8],
    read_csv: impl Fn(&str) -> Result<Collection, FormatError>,
) -> Result<Collection, FormatError> {
    let mut all = Collection::of(Source::Workbook, Vec::new());
    let mut haul = Haul::default();
    for table in sheets(bytes)? {
        let sheet = read_sheet(&table, &read_csv)?;
        sheet.entries.iter().for_each(|entry| haul.add(entry));
        haul.check()?;
        all.entries.extend(sheet.entries);
        all.caveats.extend(sheet.caveats);
        if all.reading == Reading::Boxes {
            all.reading = sheet.reading;
        }
    }
    // A second sheet may hold the answer.
    states::fold(&mut all.entries, &BTreeMap::new(), Source::Workbook);
    Ok(all)
}

/// Those that are not hidden.
pub(super) fn sheets(bytes: &[u8]) -> Result<Vec<Table>, FormatError> {
    // calamine trusts some of what a file says, and a damaged one must not end the app.
    panic::catch_unwind(|| tables(bytes)).unwrap_or(Err(FormatError::BadWorkbook))
}

fn tables(bytes: &[u8]) -> Result<Vec<Table>, FormatError> {
    match archive::open(bytes)? {
        Archive::Xlsx(archive) => xlsx::tables(&archive),
        Archive::Ods { archive, content } => ods::tables(&archive, &content),
    }
}

/// A sheet keeps nothing of a last row or column that is empty, so a grid that falls short is tried with them.
fn read_sheet(
    table: &Table,
    read_csv: impl Fn(&str) -> Result<Collection, FormatError>,
) -> Result<Collection, FormatError> {
    let sheet = read_csv(&table.csv())?;
    let has_puzzle = |sheet: &Collection| sheet.entries.iter().flat_map(|entry| &entry.grid).any(is_well_posed);
    if has_puzzle(&sheet) && sheet.entries.last().is_some_and(|entry| entry.grid.is_ok()) {
        return Ok(sheet);
    }
    let whole = read_csv(&table.csv_with_empty_edges())?;
    let ends_in_puzzle = whole.entries.last().is_some_and(|entry| entry.grid.as_ref().is_ok_and(is_well_posed));
    Ok(if ends_in_puzzle { whole } else { sheet })
}
