//! What is drawn can be made out.

use std::collections::HashSet;

use iced::{Rectangle, Vector};

use super::window::Window;

/// Whether anything is drawn just outside the board, beside its second row and above its last column.
fn labels(window: &mut Window) -> [bool; 2] {
    let (row, column) = (window.cell_bounds(2, 1), window.cell_bounds(1, 4));
    let beside = Rectangle { width: 10.0, ..row } - Vector::new(15.0, 0.0);
    let above = Rectangle { height: 10.0, ..column } - Vector::new(0.0, 15.0);
    [beside, above].map(|place| window.colours_in(place).windows(2).any(|pair| pair[0] != pair[1]))
}

#[test]
fn rows_and_columns_are_numbered_while_a_hint_names_one_and_the_board_stays_put() {
    let mut window = Window::playing(1);
    window.resize(640, 480);
    let (corner, mut seen) = (window.cell_bounds(4, 4), HashSet::new());
    while seen.len() < 2 {
        assert!(window.digits().contains('.'), "no hint named a row or a column");
        let is_named = (1..=4).any(|n| window.shows(&format!("row {n}")) || window.shows(&format!("column {n}")));
        assert_eq!((labels(&mut window), window.cell_bounds(4, 4)), ([is_named; 2], corner));
        seen.insert(is_named);
        window.write("h");
    }
}
