//! How Solo spells regions and cages: by the walls between cells.

use crate::engine::{Cell, Size};

/// The longest run that one letter spells. After `y` comes a wall, and after `z` more of the run.
const LONGEST_RUN: usize = 25;

/// The areas that the walls enclose; `None` if the text does not fit the size.
///
/// The sides between cells come row by row, then column by column, and then one last wall. Each letter counts the
/// open sides before a wall, and `_` stands for none.
pub(super) fn areas(text: &str, size: Size) -> Option<Vec<Vec<Cell>>> {
    let side = size.side();
    let places = (0..side).flat_map(|line| (1..side).map(move |place| (line, place)));
    let across = places.clone().map(|(row, column)| [Cell::at(row, column - 1), Cell::at(row, column)]);
    let down = places.map(|(column, row)| [Cell::at(row - 1, column), Cell::at(row, column)]);
    let mut sides = across.chain(down).map(Some).chain([None]);

    let mut labels: Vec<usize> = (0..size.area()).collect();
    for symbol in text.bytes() {
        let open = match symbol {
            b'_' => 0,
            b'a'..=b'z' => LONGEST_RUN.min(usize::from(symbol - b'a') + 1),
            _ => return None,
        };
        for _ in 0..open {
            let [kept, joined] = sides.next()??.map(|cell| labels[size.index(cell)]);
            labels.iter_mut().filter(|label| **label == joined).for_each(|label| *label = kept);
        }
        if symbol != b'z' {
            sides.next()?;
        }
    }
    let mut areas = vec![Vec::new(); size.area()];
    size.cells().zip(labels).for_each(|(cell, label)| areas[label].push(cell));
    areas.retain(|area| !area.is_empty());
    sides.next().is_none().then_some(areas)
}
