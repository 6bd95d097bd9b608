//! The menu bar, the focus, and work that can be stopped.

use iced::keyboard::key::Named;
use iced::keyboard::{Key, Modifiers};

use super::window::{GAMES, Window};
use crate::ui::input::Command;

#[test]
fn the_keyboard_walks_the_menus_and_passes_over_dimmed_items() {
    let mut window = Window::playing(1);
    window.write("1");
    window.press(Named::F10);
    window.expect("Ctrl+O");
    [Named::ArrowRight, Named::ArrowDown, Named::ArrowDown, Named::ArrowDown, Named::Enter]
        .into_iter()
        .for_each(|key| window.press(key));
    window.expect("A fresh start");
    window.chord(Modifiers::ALT, Key::Character("f".into()));
    [Named::ArrowUp, Named::Enter].into_iter().for_each(|key| window.press(key));
    assert!(window.has_exited);
}

#[test]
fn an_open_menu_or_dialog_keeps_keys_and_clicks_from_the_board() {
    let mut window = Window::playing(1);
    let cell = window.cell_bounds(4, 3).center();
    window.click("File");
    window.write("1");
    window.click_at(cell);
    window.menu("menu-help", Command::Keys);
    window.write("1h");
    window.click_at(cell);
    window.press(Named::Escape);
    assert_eq!(window.game().revision(), 0);
}

#[test]
fn a_dimmed_item_does_nothing() {
    let mut window = Window::with(GAMES);
    window.menu("menu-game", Command::Solve);
    assert!(window.app.chrome.dialog.is_none());
    window.expect("Watch it solve");
}

#[test]
fn tab_reaches_a_button_and_an_arrow_returns_to_the_board() {
    let mut window = Window::playing(1);
    window.chord(Modifiers::SHIFT, Named::Tab);
    window.press(Named::Enter);
    window.expect("11 cells are still empty");
    window.press(Named::ArrowUp);
    window.press(Named::Enter);
    window.expect("This cell is empty");
}

#[test]
fn slow_work_shows_progress_and_a_stopped_result_is_dropped() {
    let mut window = Window::with(GAMES);
    window.ctrl("n");
    window.held = Some(Vec::new());
    window.click("Start");
    window.wait(1);
    window.click("Stop");
    window.held.take().into_iter().flatten().for_each(|task| window.run(task));
    window.expect("A new puzzle");
    assert!(!window.shows("Working"));
}

#[test]
fn todays_puzzle_is_the_same_for_everyone() {
    let mut window = Window::with(GAMES);
    window.menu("menu-game", Command::Today);
    let adas = window.digits();
    let mut window = window.restart_as("Ben");
    window.wait(3);
    window.menu("menu-game", Command::Today);
    assert_eq!(window.digits(), adas);
}

#[test]
fn every_new_puzzle_is_another_one() {
    let mut window = Window::with(GAMES);
    let mut start = || {
        window.ctrl("n");
        window.click("9 × 9");
        window.click("Start");
        window.digits()
    };
    assert_eq!((0..8).map(|_| start()).collect::<std::collections::HashSet<_>>().len(), 8);
}

#[test]
fn a_held_enter_acts_once() {
    let mut window = Window::playing(2);
    window.fill();
    let mut held = iced_test::simulator::press_key(Named::Enter, None);
    if let iced::Event::Keyboard(iced::keyboard::Event::KeyPressed { repeat, .. }) = &mut held {
        *repeat = true;
    }
    window.chord(Modifiers::COMMAND, Named::Enter);
    window.events([held]);
    window.expect("Well done");
}

#[test]
fn typing_a_number_picks_that_game_of_a_short_library() {
    let mut window = Window::with(GAMES);
    window.write("32");
    window.press(Named::Enter);
    assert!(window.app.title().starts_with("Game 2"));
}

#[test]
fn a_finger_drags_the_library_and_plays_a_game() {
    let mut window = Window::with(&GAMES.repeat(20));
    let place = |window: &mut Window, wanted: &str| {
        window.sight().texts.into_iter().rfind(|(text, _)| text == wanted).unwrap().1.center()
    };
    let (top, low) = (place(&mut window, "Game 1"), place(&mut window, "Game 6"));
    window.touch(low, top);
    assert_eq!(place(&mut window, "Game 6"), top);
    let card = place(&mut window, "Game 7");
    window.touch(card, card);
    for point in [window.cell_bounds(2, 2).center(), place(&mut window, "2")] {
        window.touch(point, point);
    }
    assert_eq!(window.digits(), ".42.32...1.....4");
}
