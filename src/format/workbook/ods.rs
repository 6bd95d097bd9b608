//! LibreOffice's sheets. calamine expands every repeated row and cell as it opens them, so they are measured first.

use std::io::Cursor;

use calamine::{Ods, Reader};
use roxmltree::{Document, Node, ParsingOptions};

use super::archive::damaged;
use super::table::{Room, Table, shown};
use crate::format::FormatError;
use crate::format::apps::check_xml_depth;
use crate::format::limits::MOST_SHEET_CELLS;

pub(super) fn tables(archive: &[u8], content: &str) -> Result<Vec<Table>, FormatError> {
    measure(content)?;
    let mut workbook = Ods::new(Cursor::new(archive)).map_err(damaged)?;
    let (mut tables, mut room) = (Vec::new(), Room::new());
    for name in shown(workbook.sheets_metadata())? {
        let range = workbook.worksheet_range(&name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        let mut table = Table::default();
        for (row, column, value) in range.used_cells() {
            table.set(top as usize + row, left as usize + column, value, &mut room)?;
        }
        tables.push(table);
    }
    Ok(tables)
}

fn measure(content: &str) -> Result<(), FormatError> {
    check_xml_depth(content)?;
    let options = ParsingOptions { nodes_limit: MOST_SHEET_CELLS as u32 * 2, ..ParsingOptions::default() };
    let document = Document::parse_with_options(content, options).map_err(|error| match error {
        roxmltree::Error::NodesLimitReached => FormatError::LargeWorkbook,
        _ => FormatError::BadWorkbook,
    })?;
    let mut room = Room::new();
    named(document.root(), "table").try_for_each(|table| measure_table(table, &mut room))
}

fn measure_table(table: Node<'_, '_>, room: &mut Room) -> Result<(), FormatError> {
    let (mut rows, mut filled_rows, mut filled_columns, mut skipped_cells) = (0_usize, 0, 0, 0_usize);
    for row in named(table, "table-row") {
        let repeats = count(row, "number-rows-repeated");
        rows = rows.saturating_add(repeats);
        let (mut start, mut end) = (0, 0_usize);
        for cell in row.children().filter(Node::is_element) {
            let width = count(cell, "number-columns-repeated");
            (start, end) = (end, end.saturating_add(width));
            if let Some(bytes) = bytes_of(cell) {
                room.take(0, bytes.saturating_mul(width).saturating_mul(repeats))?;
                (filled_rows, filled_columns) = (rows, end.max(filled_columns));
            }
        }
        // Only the last run of empty cells in a row is never made.
        skipped_cells = skipped_cells.saturating_add(start);
    }
    room.take(filled_rows.saturating_mul(filled_columns).max(skipped_cells), 0)
}

/// The length of a cell's text and formula; `None` if it is empty.
fn bytes_of(cell: Node<'_, '_>) -> Option<usize> {
    let values =
        cell.attributes().filter(|attribute| attribute.name().contains("value") || attribute.name() == "formula");
    let values = values.map(|attribute| attribute.value().len()).reduce(usize::saturating_add)?;
    let text = cell.descendants().map(|node| match node.tag_name().name() {
        "s" => count(node, "c"),
        "" => node.text().map_or(0, str::len),
        _ => 1,
    });
    Some(text.fold(values, usize::saturating_add))
}

fn named<'a, 'b>(node: Node<'a, 'b>, name: &'static str) -> impl Iterator<Item = Node<'a, 'b>> {
    node.descendants().filter(move |node| node.tag_name().name() == name)
}

/// How often something stands, which is at least once.
fn count(node: Node<'_, '_>, name: &str) -> usize {
    let given = node.attributes().filter(|attribute| attribute.name() == name);
    given.filter_map(|attribute| attribute.value().parse().ok()).fold(1, usize::max)
}
