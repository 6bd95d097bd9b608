//! Excel's sheets, cell by cell, since calamine's ranges hold every empty cell up to the farthest one.

use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};

use super::archive::damaged;
use super::table::{Room, Table, shown};
use crate::format::FormatError;

pub(super) fn tables(archive: &[u8]) -> Result<Vec<Table>, FormatError> {
    let mut workbook = Xlsx::new(Cursor::new(archive)).map_err(damaged)?;
    let (mut tables, mut room) = (Vec::new(), Room::new());
    for name in shown(workbook.sheets_metadata())? {
        let mut cells = workbook.worksheet_cells_reader(&name).map_err(damaged)?;
        let mut table = Table::default();
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            table.set(row as usize, column as usize, &Data::from(cell.get_value().clone()), &mut room)?;
        }
        tables.push(table);
    }
    Ok(tables)
}
