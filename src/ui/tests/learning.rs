//! The replay, and watching the computer solve.

use iced::keyboard::key::Named;

use super::window::{GAMES, Window};
use crate::ui::input::Command;

#[test]
fn a_replay_shows_the_mistake_the_think_and_the_help_and_links_to_a_lesson() {
    let mut window = Window::playing(1);
    window.enter(1, 4, "1");
    window.wait(42);
    window.write("hhh");
    window.fill();
    window.click("Check it");
    let mut window = window.restart_as("Ada");
    window.click("My scores");
    window.click("Game 1");
    window.click("First mistake");
    window.expect("Move 1 of");
    window.click("Longest think: 0:42");
    window.click("Help taken once");
    window.expect("You took help here, at 0:42");
    let link = window.texts().into_iter().find(|text| text.starts_with("Learn: ")).unwrap();
    window.click(&link);
    window.expect("Let me try");
}

#[test]
fn watching_shows_dead_ends_counts_as_help_and_can_be_skipped() {
    let mut window = Window::with(GAMES);
    window.click("Learn");
    window.click("Watch it solve");
    let has_seen = |window: &mut Window, words| (0..10).any(|_| (window.wait(1), window.shows(words)).1);
    assert!(has_seen(&mut window, "A dead end") && has_seen(&mut window, "It steps back"));
    window.click("Skip");
    window.expect("This is where it would end up");

    let mut window = Window::playing(1);
    window.menu("menu-game", Command::Watch);
    window.press(Named::Escape);
    assert_eq!((window.game().help(), window.game().board().empty_count()), (1, 11));
}

#[test]
fn replaying_a_wrong_check_of_an_unfinished_game_counts_as_help() {
    let mut window = Window::playing(2);
    window.write("2");
    window.fill();
    window.click("Check it");
    window.send(Command::Scores);
    window.click("Game 2");
    window.send(Command::Games);
    window.click("Game 2");
    assert_eq!(window.game().help(), 1);
}
