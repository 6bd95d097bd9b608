//! What is drawn can be made out.

use std::collections::HashSet;

use iced::{Rectangle, Vector};

use super::window::Window;
use crate::record::{Appearance, Symbols};
use crate::ui::input::Command;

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

#[test]
fn the_large_board_has_nine_tenths_of_the_room_and_is_played_by_mouse() {
    let mut window = Window::playing(2);
    window.menu("menu-view", Command::LargeBoard);
    for (width, height) in [(1366, 690), (1920, 1010), (3840, 2090), (960, 700)] {
        window.resize(width, height);
        let (side, room) = (window.cell_bounds(1, 1).height * 4.0, window.app.session.look().room());
        assert!(side >= room.height * 0.92, "{side} in {room:?}");
    }
    ["cell-1-1", "digit-1", "cell-4-4", "digit-1", "command-check"].into_iter().for_each(|id| window.click_id(id));
    window.expect("Well done");
    window.click_id("back");
    assert!(window.has_control("game-1") && window.restart_as("Ada").app.session.look().large_board);
}

#[test]
fn as_drawn_lines_and_the_star_reach_three_to_one_in_every_theme() {
    let mut window = Window::playing(1);
    window.send(Command::Symbols(Symbols::Pictures));
    for theme in [Appearance::Light, Appearance::Dark, Appearance::HighContrast] {
        window.send(Command::Appearance(theme));
        // The star is picked, which gives its cell and its neighbours the deepest fills.
        window.click_cell(1, 3);
        let (star, empty) = (window.cell_bounds(1, 3), window.cell_bounds(3, 3));
        let across_a_line = Rectangle { x: empty.x + empty.width - 8.0, y: empty.center_y(), width: 16.0, height: 1.0 };
        for area in [star.shrink(10.0), across_a_line] {
            let colours = window.colours_in(area);
            let contrast = colours.iter().map(|colour| colour.relative_contrast(colours[0])).fold(0.0, f32::max);
            assert!(contrast >= 3.0, "{theme:?} {area:?}: {contrast}");
        }
    }
}
