//! Variants coming into the window and going out.

use std::fs;

use super::window::{GAMES, Window};
use crate::format::{self, Export};
use crate::record::samples::{KILLERS, KILLERS_SOLVED, grid};
use crate::ui::app::Message;
use crate::ui::input::Command;

fn both(export: Export) -> String {
    format::write(&KILLERS.map(grid), export).unwrap()
}

#[test]
fn a_pasted_link_is_played_and_copied_and_exported_only_with_its_rules() {
    let mut window = Window::with(GAMES);
    let link = both(Export::Link).lines().next().unwrap().to_owned();
    window.clipboard = Some(format!("Try this: {link}"));
    window.ctrl("v");
    assert_eq!(window.app.status().puzzle, Some(grid(KILLERS[0])));
    window.ctrl("c");
    assert_eq!(window.clipboard, Some(link));

    window.menu("menu-file", Command::Export);
    assert!(window.shows("Sudoku Steps games file") && !window.shows("One puzzle a line"));
    window.click("f-puzzles (.json)");
    window.give_path("out");
    assert_eq!(window.read("out.json").lines().next(), both(Export::FPuzzles).lines().next());
}

#[test]
fn a_file_of_variants_opens_and_each_is_its_own_game() {
    let mut window = Window::with(GAMES);
    fs::write(window.path("killers.json"), both(Export::FPuzzles)).unwrap();
    window.send(Message::Dropped(window.path("killers.json")));
    window.click("Game 2");
    assert_eq!(
        *window.game().puzzle().solution(),
        grid(KILLERS_SOLVED[1]).with_rules(grid(KILLERS[1]).rules().clone())
    );
}

#[test]
fn several_solutions_are_put_down_to_a_rule_in_the_prose() {
    let json = r#"{"size":4,"ruleset":"Grey cells are prime.","grid":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]]}"#;
    let mut window = Window::with(json);
    window.click("Game 1");
    window.expect("The likely cause is a rule that stands only in its text");

    let mut window = Window::with(GAMES);
    window.clipboard = Some(json.to_owned());
    window.ctrl("v");
    window.expect("The likely cause is a rule that stands only in its text");
}
