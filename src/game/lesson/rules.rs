//! The rules, shown on one row, one column and one box of a board.

use crate::engine::{Cell, Grid, House};
use crate::words::{Wording, say};

pub(super) fn gaps_in(grid: &Grid, house: House) -> usize {
    grid.topology().cells_of(house).filter(|&cell| grid.get(cell).is_none()).count()
}

/// A row, a column and a box, each the fullest of its kind. Of several, one that holds `near` is taken.
pub(crate) fn fullest_houses(grid: &Grid, near: Cell) -> [House; 3] {
    let topology = grid.topology();
    let is_far = |house| !topology.houses_of(near).contains(&house);
    [House::is_row, House::is_column, House::is_box].map(|is_of_kind| {
        let houses = topology.houses().iter().copied().filter(|&house| is_of_kind(house));
        houses.min_by_key(|&house| (gaps_in(grid, house), is_far(house))).expect("a grid has houses of each kind")
    })
}

/// The rule for houses of this one's kind, in a short sentence.
pub(crate) fn rule(house: House, wording: Wording) -> String {
    let kind = match house {
        _ if house.is_row() => "row",
        _ if house.is_column() => "column",
        _ => "box",
    };
    say!(wording.language, "rule", house = kind, style = super::course::style(wording))
}
