//! Files coming in and going out, and what the window says when they are bad.

use std::fs;

use iced::keyboard::key::Named;

use super::window::{GAMES, Window, folder_with};
use crate::ui::app::Message;
use crate::ui::desktop::Choice;
use crate::ui::input::Command;
use crate::ui::state::Purpose;

fn set_read_only(window: &Window, name: &str) {
    let mut permissions = fs::metadata(window.path(name)).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(window.path(name), permissions).unwrap();
}

#[test]
fn a_bad_config_names_the_key_and_can_be_mended() {
    let mut window = Window::open(folder_with(GAMES, "postgres"));
    window.expect("backend");
    window.expect("line 4");
    fs::write(window.path("config.toml"), window.read("config.toml").replace("postgres", "text")).unwrap();
    window.click("Try again");
    window.expect("Who is playing?");
}

#[test]
fn broken_and_ill_posed_games_keep_their_numbers_and_say_why() {
    let mut window = Window::with(
        "0 4 3 0\n2 0 0\n0 1 0 0\n0 0 0 4\n\n0 0 0 0\n0 0 0 0\n0 1 0 0\n0 0 0 4\n\n0 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 0\n",
    );
    window.click("Game 1");
    window.expect("Game 1 of games.txt cannot be played. Line 2");
    window.press(Named::Enter);
    window.click("Game 2");
    window.expect("Line 6: This puzzle has more than one solution");
    window.press(Named::Escape);
    window.click("Game 3");
    assert_eq!(window.game().board().empty_count(), 2);
}

#[test]
fn a_missing_games_file_is_named_and_the_built_in_games_are_offered() {
    let folder = folder_with(GAMES, "text");
    fs::remove_file(folder.path().join("games.txt")).unwrap();
    let mut window = Window::open(folder);
    window.sign_in("Ada");
    window.expect("games.txt");
    window.click("Play the built-in games");
    window.expect("0 of 10 done");
}

#[test]
fn a_missing_file_dialog_is_explained_and_a_bad_path_leaves_the_game_alone() {
    let mut window = Window::playing(1);
    window.send(Message::Chosen(Box::new(Choice::Unavailable(Purpose::Open))));
    window.expect("did not show a file dialog");
    window.give_path("nowhere.txt");
    window.expect("nowhere.txt");
    window.press(Named::Enter);
    window.expect("Game 1");
}

#[test]
fn a_mark_for_a_read_only_file_waits_and_goes_into_a_copy() {
    let mut window = Window::playing(2);
    set_read_only(&window, "games.txt");
    window.fill();
    window.click("Check it");
    window.expect("Not saved yet");
    window.press(Named::Escape);
    window.click("Use a copy");
    window.expect("1 of 3 done");
    assert!(!window.shows("Not saved yet"));
    assert_eq!(window.read("games.txt"), GAMES);
    window.restart_as("Ada").expect("1 of 3 done");
}

#[test]
fn a_failed_save_is_shown_kept_in_memory_and_tried_again() {
    let mut window = Window::playing(1);
    fs::rename(window.path("data"), window.path("away")).unwrap();
    fs::write(window.path("data"), "a file in the folder's place").unwrap();
    window.write("1");
    window.expect("Not saved yet");
    window.press(Named::Escape);
    window.expect("Not saved yet");
    window.ctrl("q");
    window.expect("Some of your play is not saved");
    window.press(Named::Enter);
    assert!(!window.has_exited);

    fs::remove_file(window.path("data")).unwrap();
    fs::rename(window.path("away"), window.path("data")).unwrap();
    window.click("Try again");
    assert!(!window.shows("Not saved yet"));
    let mut window = window.restart_as("Ada");
    window.click("Game 1");
    assert_eq!(window.digits(), "142.3....1.....4");
}

#[test]
fn a_dropped_file_of_another_app_is_copied_and_becomes_recent() {
    let mut window = Window::with(GAMES);
    let foreign =
        format!("<opensudoku><game data=\"{}\"/></opensudoku>", GAMES.lines().last().unwrap().replace('.', "0"));
    fs::write(window.path("theirs.xml"), &foreign).unwrap();
    window.send(Message::Dropped(window.path("theirs.xml")));
    window.expect("theirs.xml stays as it is");
    window.click("Game 1");
    window.fill();
    window.click("Check it");
    assert_eq!(window.read("theirs.xml"), foreign);
    window.click("File");
    window.click("Open recent");
    window.click("games.txt");
    window.expect("0 of 3 done");
}

#[test]
fn an_ambiguous_4x4_can_be_read_as_rows_and_stays_so() {
    let mut window = Window::with("0 4 3 0\n2 0 0 0\n0 1 0 0\n0 0 0 4\n");
    ["Read as rows", "Read as boxes", "Read as rows"].into_iter().for_each(|choice| window.click(choice));
    window.click("Game 1");
    window.fill();
    window.click("Check it");
    let mut window = window.restart_as("Ada");
    window.expect("1 of 1 done");
    window.click("Game 1");
    assert_eq!(window.digits(), ".43.2....1.....4");
}

#[test]
fn the_window_says_how_it_read_a_file_or_a_paste_and_offers_the_other_way() {
    let dots = ". 4 3 .\n2 . . .\n. 1 . .\n. . . 4\n";
    assert!(!Window::with(GAMES).shows("Each line was read"));
    let mut window = Window::with(dots);
    window.expect("Each line was read as a row");
    window.click("Read as boxes");
    assert!(!window.shows("Each line was read as a row"));
    window.click("Game 1");
    assert_eq!(window.digits(), ".42.3....1.....4");

    window.clipboard = Some(dots.to_owned());
    window.ctrl("v");
    for (digits, button) in [(".43.2....1.....4", "Read as boxes"), (".42.3....1.....4", "Read as rows")] {
        assert_eq!(window.digits(), digits);
        window.click(button);
    }
    window.clipboard = Some(include_str!("../../format/tests/files/notes.txt").to_owned());
    window.ctrl("v");
    window.expect("was taken as a given");
    fs::write(window.path("post.txt"), include_str!("../../format/tests/files/hodoku.txt")).unwrap();
    window.send(Message::Dropped(window.path("post.txt")));
    window.expect("post.txt: The grid on line 17 shows the same puzzle again");
}

#[test]
fn a_long_file_builds_only_the_cards_in_view_and_can_be_filtered_and_jumped_through() {
    let line = GAMES.lines().last().unwrap();
    let mut window = Window::with(&format!("{}.42.3....1.....4  tried: Ada\n", format!("{line}\n").repeat(20_000)));
    assert!(window.texts().len() < 100);
    window.write("12345");
    window.press(Named::Enter);
    assert_eq!(window.app.title(), "Game 12345 · Ada · Sudoku Steps");
    window.press(Named::Escape);
    window.expect("Game 12345");
    window.click("Tried");
    assert_eq!(window.texts().into_iter().filter(|text| text.starts_with("Game ")).collect::<Vec<_>>(), ["Game 20001"]);
}

#[test]
fn puzzles_are_copied_and_pasted() {
    let mut window = Window::playing(1);
    window.write("1");
    window.ctrl("c");
    assert_eq!(window.clipboard.as_deref(), Some(".42.3....1.....4"));
    window.ctrl("v");
    assert!(window.app.title().starts_with("Game 1") && window.digits().starts_with('1'));
    window.clipboard = Some("From the forum:\n. 4 | 3 .\n2 . | . .\n----+----\n. 1 | . .\n. . | . 4".to_owned());
    window.ctrl("v");
    assert_eq!(window.digits(), ".43.2....1.....4");
    window.clipboard = Some("44..............".to_owned());
    window.ctrl("v");
    window.expect("No solution");
    window.clipboard = Some("hello".to_owned());
    window.ctrl("v");
    window.expect("could not be read as a puzzle");
}

#[test]
fn a_parent_types_in_a_puzzle_and_starts_a_games_file() {
    let mut window = Window::with(GAMES);
    window.menu("menu-file", Command::TypeIn);
    window.click("4 × 4");
    window.write("04203");
    window.expect("Several solutions");
    window.press(Named::Escape);
    window.menu("menu-file", Command::TypeIn);
    window.enter(3, 2, "1000004");
    window.expect("One solution. This puzzle is ready to play. Level: Hard.");
    window.click("Keep");
    window.click("Start a new file…");
    window.give_path("ours.txt");
    assert!(window.read("ours.txt").contains("0 4 3 0\n2 0 0 0\n0 1 0 0\n0 0 0 4"));
    window.click("Open it");
    window.expect("ours.txt · 0 of 1 done");
}

#[test]
fn an_export_asks_before_it_replaces_a_file_at_a_typed_path() {
    let mut window = Window::playing(1);
    fs::write(window.path("out.txt"), "precious").unwrap();
    window.menu("menu-file", Command::Export);
    window.click("One puzzle a line (.txt)");
    window.give_path("out.txt");
    assert_eq!(window.read("out.txt"), "precious");
    window.click("Replace it");
    assert_eq!(window.read("out.txt"), ".42.3....1.....4\n");
}

#[test]
fn worksheets_are_previewed_saved_and_offered() {
    let mut window = Window::with(GAMES);
    window.ctrl("p");
    window.click("Games file");
    window.click("2");
    window.click("Answer key");
    window.expect("Page 1 of 3");
    window.click("Save as PDF…");
    window.give_path("sheet");
    window.expect("Open it");
    assert!(fs::read(window.path("sheet.pdf")).unwrap().starts_with(b"%PDF"));
}

#[test]
fn a_copied_file_keeps_its_broken_games_and_follows_the_original() {
    let line = GAMES.lines().last().unwrap();
    let mut window = Window::with(&format!("{line}\n{}\n{line}\n", &line[1..]));
    window.expect("Cannot play");
    fs::write(window.path("games.txt"), format!("{}.42.3....1.....4\n", window.read("games.txt"))).unwrap();
    window.click("Games");
    window.expect("0 of 4 done");
}

#[test]
fn next_game_passes_over_one_that_cannot_be_played() {
    let mut window = Window::with("# Sudoku Steps games\n.42.3....1.....4\n................\n.43.2....1.....4\n");
    window.click("Game 1");
    window.fill();
    window.click("Check it");
    window.click("Next game");
    assert!(window.app.title().starts_with("Game 3"));
}

#[test]
fn a_puzzle_kept_after_its_win_is_done_in_the_file_and_once_in_the_history() {
    let mut window = Window::with(GAMES);
    window.clipboard = Some(".43.2....1.....4".to_owned());
    window.ctrl("v");
    window.fill();
    window.click("Check it");
    window.click("Keep");
    window.click("Add it to games.txt");
    let mut window = window.restart_as("Ada");
    window.expect("1 of 4 done");
    assert_eq!(window.app.session.history.len(), 1);
}
