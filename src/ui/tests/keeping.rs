//! Nothing is lost between two windows, or when a file is out of reach.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use iced::keyboard::key::Named;

use super::window::{GAMES, Window};
use crate::record::{Appearance, Symbols};
use crate::ui::app::Message;
use crate::ui::input::Command;
use crate::ui::state::Action;
use crate::ui::work::Request;

fn beside(window: &Window) -> Window {
    let mut second = Window::open(window.folder.clone());
    second.sign_in("Ada");
    second
}

fn files_in(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let read =
        |path: PathBuf| if path.is_dir() { files_in(&path) } else { [(path.clone(), fs::read(path).unwrap())].into() };
    fs::read_dir(folder).unwrap().flat_map(|entry| read(entry.unwrap().path())).collect()
}

/// Puts a folder in the place of the only file below `folder`, so that it is there and cannot be read.
fn while_unreadable(window: &mut Window, folder: &str, act: impl FnOnce(&mut Window)) {
    let (file, bytes) = files_in(&window.path(folder)).pop_first().unwrap();
    fs::remove_file(&file).and_then(|()| fs::create_dir(&file)).unwrap();
    act(window);
    fs::remove_dir(&file).and_then(|()| fs::write(&file, bytes)).unwrap();
}

fn change_ada(window: &mut Window) {
    window.send(Command::SwitchPlayer);
    window.click("Change a player");
    window.click("Ada");
}

#[test]
fn a_game_is_read_when_it_is_opened() {
    let mut first = Window::playing(1);
    let mut second = beside(&first);
    first.write("1");
    second.click("Game 1");
    assert_eq!(second.digits(), "142.3....1.....4");
}

#[test]
fn a_window_with_no_new_move_writes_nothing() {
    for is_played_on in [false, true] {
        let mut first = Window::playing(1);
        first.write("1");
        let mut second = beside(&first);
        second.click("Game 1");
        if is_played_on {
            first.enter(1, 4, "3");
        }
        let before = files_in(&first.path("data"));
        second.wait(3);
        second.ctrl("q");
        assert!(second.has_exited && files_in(&first.path("data")) == before);
    }
}

#[test]
fn time_spent_only_looking_stays_on_the_clock_and_is_saved_with_the_next_move() {
    let mut window = Window::playing(1);
    window.write("1");
    for seconds in [2, 3] {
        window.wait(seconds);
        window.press(Named::Escape);
        window.click("Game 1");
    }
    window.enter(1, 4, "3");
    let mut window = window.restart_as("Ada");
    window.click("Game 1");
    assert_eq!(window.game().time().as_secs(), 5);
}

#[test]
fn an_open_game_takes_up_the_other_windows_moves_when_it_is_looked_at() {
    let mut first = Window::playing(1);
    first.write("1");
    let mut second = beside(&first);
    second.click("Game 1");
    first.enter(1, 4, "3");
    second.send(Message::Focus(true));
    second.enter(2, 2, "2");
    let mut window = second.restart_as("Ada");
    window.click("Game 1");
    assert_eq!((window.digits().as_str(), window.shows("Show the other")), ("142332...1.....4", false));
}

#[test]
fn when_both_windows_played_each_game_can_be_opened() {
    let mut first = Window::playing(1);
    let mut second = beside(&first);
    second.click("Game 1");
    first.write("1");
    second.enter(1, 4, "3");
    second.expect("Both are kept");
    let mut window = second.restart_as("Ada");
    window.click("Game 1");
    for digits in [".4233....1.....4", "142.3....1.....4", ".4233....1.....4"] {
        assert_eq!(window.digits(), digits);
        window.click("Show the other");
    }
}

#[test]
fn a_save_that_cannot_be_read_does_not_open_as_an_empty_board() {
    let mut window = Window::playing(1);
    window.write("1");
    window.press(Named::Escape);
    while_unreadable(&mut window, "data/saves", |window| window.click("Game 1"));
    window.expect("Your saved work did not open");
    window.click("Try again");
    assert_eq!(window.digits(), "142.3....1.....4");

    window.press(Named::Escape);
    while_unreadable(&mut window, "data/saves", |window| window.click("Game 1"));
    window.click("Start afresh");
    window.enter(1, 4, "3");
    assert_eq!(files_in(&window.path("data/saves")).len(), 2);
}

#[test]
fn a_card_that_cannot_be_read_is_not_replaced_by_a_newcomers() {
    let mut window = Window::with(GAMES);
    window.send(Command::Appearance(Appearance::Dark));
    let mut second = None;
    while_unreadable(&mut window, "data/players", |window| second = Some(beside(window)));
    second.unwrap().send(Command::Symbols(Symbols::Both));
    let preferences = window.restart_as("Ada").app.session.preferences();
    assert_eq!((preferences.theme, preferences.symbols), (Appearance::Dark, Symbols::Both));
}

#[test]
fn a_player_renamed_in_another_window_plays_on_under_the_new_name() {
    let mut playing = Window::playing(2);
    playing.write("1");
    let mut other = beside(&playing);
    change_ada(&mut other);
    other.answer("Eve");
    other.press(Named::Enter);
    other.sign_in("Ada");

    playing.fill();
    playing.expect("Ada is now called Eve.");
    playing.send(Command::Appearance(Appearance::Dark));
    playing.click("Check it");
    assert_eq!(playing.app.title(), "Game 2 · Eve · Sudoku Steps");
    let mut window = playing.restart_as("Eve");
    window.expect("1 of 3 done");
    assert!(window.is_dark() && window.app.session.saves.is_empty());
    let mut newcomer = window.restart_as("Ada");
    newcomer.expect("0 of 3 done");
    assert!(!newcomer.is_dark() && newcomer.app.session.saves.is_empty());
}

#[test]
fn a_player_removed_in_another_window_stays_removed() {
    let mut playing = Window::playing(1);
    let mut other = beside(&playing);
    change_ada(&mut other);
    other.click("Remove");
    other.click("Remove");
    playing.write("1");
    playing.expect("Ada has been removed.");
    assert_eq!(beside(&playing).app.session.players, []);
    other.click("Undo");
    assert_eq!(playing.restart_as("Ada").app.session.saves.len(), 1, "her last move was kept");
}

#[test]
fn a_mark_for_a_missing_file_is_written_when_it_comes_back() {
    for is_next_run in [false, true] {
        let mut window = Window::playing(2);
        fs::rename(window.path("games.txt"), window.path("away.txt")).unwrap();
        window.fill();
        window.click("Check it");
        window.expect("as soon as it can be");
        if is_next_run {
            window.ctrl("q");
            assert!(window.has_exited, "nothing is at risk");
        }
        fs::rename(window.path("away.txt"), window.path("games.txt")).unwrap();
        if is_next_run {
            window = window.restart_as("Ada");
        } else {
            window.send(Action::Ask(Request::Retry));
        }
        assert!(window.read("games.txt").contains("done: Ada") && !window.shows("as soon as it can be"));
        assert!(!window.shows("was not found"));
    }
}

#[test]
fn a_half_typed_puzzle_is_there_next_time_and_a_paste_can_be_undone() {
    let draft = |window: &Window| window.app.status().puzzle.map(|grid| grid.to_string());
    let mut window = Window::with(GAMES);
    window.send(Command::TypeIn);
    window.click("4 × 4");
    window.write("04203");
    let mut window = window.restart_as("Ben");
    window.send(Command::TypeIn);
    assert_eq!(draft(&window), None);

    let mut window = window.restart_as("Ada");
    window.clipboard = Some("44..............".to_owned());
    window.ctrl("v");
    window.send(Command::Undo);
    assert_eq!(draft(&window).as_deref(), Some(".42.3..........."));
}

#[test]
fn a_puzzle_whose_answer_was_shown_sets_no_best_time() {
    let mut window = Window::playing(2);
    window.send(Action::Reveal);
    for _ in 0..2 {
        window.send(Command::Reset);
        window.fill();
        window.click("Check it");
        window.expect("Solve one all by yourself");
    }
    assert!(window.restart_as("Ada").app.session.history.iter().all(|attempt| !attempt.is_unaided_win()));
}
