//! The rules of the game, and the faults that players of other apps report.

use std::time::Duration;

use iced::keyboard::key::Named;
use iced::keyboard::{Key, Modifiers};

use super::window::{GAMES, Window, folder_with};
use crate::engine::{Digit, Puzzle, Size};
use crate::game::Square;
use crate::record::Outcome;
use crate::ui::app::Message;
use crate::ui::input::Command;

const GIVENS: &str = ".42.3....1.....4";

fn notes(square: Square) -> Vec<u8> {
    square.notes.iter().map(Digit::get).collect()
}

fn outcomes(window: &Window) -> Vec<Outcome> {
    window.app.session.history.iter().map(|attempt| attempt.outcome).collect()
}

fn first_game_line(window: &Window) -> String {
    window.read("games.txt").lines().nth(1).unwrap().to_owned()
}

#[test]
fn the_nickname_is_asked_first_and_then_shown() {
    let mut window = Window::open(folder_with(GAMES, "text"));
    window.press(Named::Enter);
    window.expect("Please type a nickname");
    window.sign_in("  Ada ");
    window.click("Game 2");
    assert_eq!(window.app.title(), "Game 2 · Ada · Sudoku Steps");
    window.click("Ada");
    window.expect("Who is playing?");
}

#[test]
fn a_check_writes_tried_then_done_for_this_player_only_on_either_backend() {
    for backend in ["text", "sqlite"] {
        let mut window = Window::open(folder_with(GAMES, backend));
        window.sign_in("Ada");
        window.press(Named::Enter);
        window.write("2");
        window.fill();
        window.click("Check it");
        window.expect("One cell needs another look");
        assert!(first_game_line(&window).ends_with("tried: Ada"));
        window.click("Show which");
        assert!(window.square(1, 1).flagged);
        window.enter(1, 1, "1");
        window.chord(Modifiers::COMMAND, Named::Enter);
        window.expect("Well done, Ada!");
        assert!(first_game_line(&window).ends_with("done: Ada"));

        let mut window = window.restart_as("ADA");
        window.expect("1 of 3 done");
        assert_eq!(outcomes(&window), [Outcome::Tried, Outcome::Done]);
        let mut window = window.restart_as("Ben");
        window.expect("0 of 3 done");
        assert_eq!(window.texts().iter().filter(|text| *text == "New").count(), 3);
    }
}

#[test]
fn the_mark_follows_the_latest_check_and_the_best_time_stays() {
    let mut window = Window::playing(2);
    window.write("1");
    window.wait(12);
    window.fill();
    window.click("Check it");
    window.press(Named::Escape);
    window.expect("Done 0:12");
    window.click("Game 2");
    assert_eq!(window.game().board().empty_count(), 2, "a finished game starts afresh");
    window.write("4");
    window.fill();
    window.click("Check it");
    assert!(window.read("games.txt").contains("tried: Ada"));
    window.enter(1, 1, "1");
    window.wait(20);
    window.click("Check it");
    window.expect("Your best time is 0:12");
}

#[test]
fn checking_an_unfinished_board_counts_the_cells_and_changes_nothing() {
    let mut window = Window::playing(1);
    window.write("1");
    window.click("Check it");
    window.expect("10 cells are still empty");
    window.wait(2);
    window.expect("00:02");
    assert_eq!((window.read("games.txt").as_str(), outcomes(&window)), (GAMES, vec![]));
}

#[test]
fn the_clock_starts_at_a_digit_a_note_or_a_hint_but_not_at_a_selection() {
    for keys in ["1", "n1", "h"] {
        let mut window = Window::playing(1);
        window.click_cell(2, 2);
        window.wait(5);
        window.expect("00:00");
        window.write(keys);
        window.wait(3);
        window.expect("00:03");
        window.menu("menu-view", Command::ShowClock);
        assert!(!window.shows("00:03"));
    }
}

#[test]
fn no_input_changes_a_given() {
    let mut window = Window::playing(1);
    window.enter(1, 2, "10n3n");
    window.press(Named::Delete);
    window.click("Erase");
    window.click("3");
    window.click_cell(1, 2);
    assert_eq!((window.digits().as_str(), window.game().revision()), (GIVENS, 0));
}

#[test]
fn notes_can_be_edited_filled_and_kept_under_a_digit() {
    let mut window = Window::playing(1);
    window.enter(2, 2, "n124");
    window.write("4n");
    window.chord(Modifiers::SHIFT, Key::Character("3".into()));
    window.write("2");
    assert_eq!((window.square(2, 2).digit, notes(window.square(2, 2))), (Digit::new(2), vec![1, 2, 3]));
    window.write("00");
    assert_eq!(notes(window.square(2, 2)), [0; 0]);
    window.menu("menu-edit", Command::FillNotes);
    assert_eq!(notes(window.square(1, 4)), [1, 3]);
    window.menu("menu-view", Command::SweepNotes);
    window.enter(1, 1, "1");
    assert_eq!(notes(window.square(1, 4)), [1, 3]);
    window.menu("menu-edit", Command::ClearNotes);
    assert_eq!(notes(window.square(1, 4)), [0; 0]);
}

#[test]
fn notes_are_drawn_in_the_upper_part_of_a_small_cell() {
    let mut window = Window::playing(1);
    window.click_cell(2, 2);
    let (before, cell) = (window.pixels(), window.cell_bounds(2, 2));
    window.write("n1234n");
    let after = window.pixels();
    let differs = |x: usize, y: usize| before[(y * 960 + x) * 4] != after[(y * 960 + x) * 4];
    let rows = cell.y as usize..(cell.y + cell.height) as usize;
    let inked: Vec<usize> =
        rows.filter(|&y| (cell.x as usize..(cell.x + cell.width) as usize).any(|x| differs(x, y))).collect();
    assert!(inked.len() > 8 && inked.iter().all(|&y| (y as f32) < cell.y + cell.height / 3.0), "{inked:?}");
}

#[test]
fn both_clashing_cells_are_marked_unless_that_is_switched_off() {
    let mut window = Window::playing(1);
    let is_red = |window: &mut Window, row, column| {
        let corner = window.cell_bounds(row, column).shrink(12.0);
        window.pixels()[(corner.y as usize * 960 + corner.x as usize) * 4..][..3] == [0xFD, 0xE0, 0xDE]
    };
    window.enter(1, 4, "1");
    assert!(!is_red(&mut window, 1, 4), "a wrong digit that clashes with nothing is not judged");
    window.write("2");
    assert!(is_red(&mut window, 1, 4) && is_red(&mut window, 1, 3));
    window.menu("menu-view", Command::ShowClashes);
    assert!(!is_red(&mut window, 1, 4));
}

#[test]
fn reset_discards_everything_and_undo_brings_it_back() {
    let mut window = Window::playing(1);
    window.write("1");
    window.press(Named::Enter);
    window.enter(2, 2, "n2");
    window.wait(9);
    let before = window.game().board().clone();
    window.click("Reset");
    window.expect("00:00");
    assert_eq!((window.digits().as_str(), window.square(1, 1).locked), (GIVENS, false));
    window.ctrl("z");
    window.expect("00:09");
    assert_eq!(window.game().board(), &before);
}

#[test]
fn enter_removes_a_wrong_digit_locks_a_right_one_and_can_finish_the_game() {
    let mut window = Window::playing(2);
    window.write("3");
    window.press(Named::Enter);
    assert_eq!(window.square(1, 1).digit, None);
    window.write("1");
    window.press(Named::Enter);
    window.write("20");
    window.ctrl("z");
    assert_eq!((window.square(1, 1).digit, window.square(1, 1).locked), (Digit::new(1), true));
    window.enter(4, 4, "1");
    window.press(Named::Enter);
    window.expect("Solve one all by yourself to set a best time");
    assert!(window.read("games.txt").contains("done: Ada"));
    assert_eq!(window.app.session.history[0].help, 3);
}

#[test]
fn a_hint_points_out_a_wrong_digit_first_and_hints_alone_fill_the_board() {
    let mut window = Window::playing(1);
    window.enter(1, 4, "1");
    window.write("hh");
    window.click("Show me");
    assert_eq!(window.digits(), GIVENS);
    window.ctrl("z");
    assert_eq!(window.square(1, 4).digit, Digit::new(1));
    window.write(&"h".repeat(3 * 12));
    assert_eq!(window.digits(), "1423324141322314");
}

#[test]
fn a_hint_that_arrives_after_the_board_has_changed_is_dropped() {
    let mut window = Window::playing(1);
    window.held = Some(Vec::new());
    window.write("h1");
    window.held.take().into_iter().flatten().for_each(|task| window.run(task));
    assert!(!window.shows("Why?"));
}

#[test]
fn solve_asks_first_and_never_marks_a_game_done() {
    let mut window = Window::playing(1);
    window.menu("menu-game", Command::Solve);
    window.press(Named::Escape);
    assert_eq!(window.digits(), GIVENS);
    window.menu("menu-game", Command::Solve);
    window.click("Show the answer");
    window.chord(Modifiers::COMMAND, Named::Enter);
    assert_eq!((window.digits().as_str(), outcomes(&window)), ("1423324141322314", vec![Outcome::Revealed]));
    assert!(first_game_line(&window).ends_with("tried: Ada"));
}

#[test]
fn a_new_puzzle_has_the_chosen_size_resumes_and_can_be_kept() {
    let mut window = Window::playing(1);
    window.write("1");
    window.ctrl("n");
    window.click("6 × 6");
    window.click("Medium");
    window.click("Start");
    let givens = window.game().puzzle().givens().clone();
    assert!(givens.size() == Size::Six && Puzzle::new(givens.clone()).is_ok());
    window.fill();

    let mut window = window.restart_as("Ada");
    window.expect("Continue");
    window.click("New puzzle");
    window.click("6 × 6 · Medium");
    window.menu("menu-game", Command::Keep);
    window.click("Add it to games.txt");
    window.click("Check it");
    let last_line = window.read("games.txt").lines().last().unwrap().replace('0', ".");
    assert!(last_line.starts_with(&givens.to_string()) && last_line.ends_with("done: Ada"), "{last_line}");
}

#[test]
fn digits_notes_and_undo_history_survive_a_crash() {
    let mut window = Window::playing(1);
    window.write("1");
    window.wait(4);
    window.enter(2, 2, "n2");
    let mut window = window.restart_as("Ada");
    window.click("Game 2");
    window.ctrl("z");
    assert!(!window.game().can_undo(), "undo never crosses into another puzzle");
    window.press(Named::Escape);
    window.click("Game 1");
    window.expect("00:04");
    assert_eq!(notes(window.square(2, 2)), [2]);
    window.ctrl("z");
    window.ctrl("z");
    assert_eq!(window.digits(), GIVENS);
}

#[test]
fn pause_hides_the_board_while_other_stops_only_hold_the_clock() {
    let mut window = Window::playing(1);
    window.write("1");
    window.wait(1);
    window.write("p2");
    assert_eq!((window.has_control("cell-1-1"), window.square(1, 1).digit), (false, Digit::new(1)));
    window.send(Message::Focus(false));
    window.send(Message::Focus(true));
    window.wait(5);
    window.click("Resume");
    window.send(Message::Focus(false));
    window.wait(5);
    assert!(window.has_control("cell-1-1"));
    window.send(Message::Focus(true));
    window.sleep(Duration::from_secs(3600));
    window.press(Named::F1);
    window.wait(5);
    window.press(Named::Escape);
    window.wait(1);
    window.expect("00:02");
}

#[test]
fn nothing_wakes_the_program_without_a_running_clock() {
    assert_eq!(Window::playing(3).app.status().pace, None);
    let mut window = Window::playing(2);
    window.fill();
    assert_eq!(window.app.status().pace, Some(Duration::from_secs(1)));
    window.click("Check it");
    window.wait(3);
    window.expect("00:00");
    assert_eq!(window.app.status().pace, None);
}

#[test]
fn going_back_to_the_last_correct_position_is_always_on_offer() {
    let mut window = Window::playing(1);
    window.menu("menu-edit", Command::BackToCorrect);
    window.expect("nothing to take back");
    window.enter(1, 4, "1");
    window.enter(4, 1, "2");
    window.menu("menu-edit", Command::BackToCorrect);
    assert_eq!(window.digits(), GIVENS);
}

#[test]
fn the_mouse_works_in_either_order() {
    let mut window = Window::playing(1);
    window.click("3");
    window.click_cell(1, 4);
    window.click_cell(1, 1);
    window.click_cell(1, 1);
    window.click_cell(3, 3);
    window.click("3");
    assert_eq!(window.digits(), ".4233....13....4");
    window.click_cell(1, 1);
    window.click("2");
    window.click("1");
    assert_eq!(window.digits(), "14233....13....4");
    window.click("1");
    window.click_cell(2, 4);
    assert_eq!(window.digits(), "14233..1.13....4");
    window.menu("menu-game", Command::CheckCell);
    assert!(window.square(2, 4).locked);
}

#[test]
fn arrows_stop_at_the_edge_and_next_game_skips_what_is_done() {
    let mut window =
        Window::with(&GAMES.replace("0 4 3 0\n", "0 4 3 0  done: Ada\n").replace(".78\n", ".78  done: Ada\n"));
    window.press(Named::Enter);
    [Named::ArrowUp, Named::ArrowLeft].into_iter().chain([Named::ArrowRight; 9]).for_each(|key| window.press(key));
    window.write("3");
    assert_eq!(window.digits(), ".4233....1.....4");
    window.fill();
    window.click("Check it");
    window.press(Named::Enter);
    window.expect("Game 2");
    window.fill();
    window.click("Check it");
    window.click("Next game");
    assert!(window.has_control("path-play"));
}

#[test]
fn a_hint_selects_the_cell_that_it_asks_about() {
    let mut window = Window::playing(2);
    window.click_cell(3, 3);
    window.write("hh");
    window.click("1");
    assert_eq!(window.game().board().empty_count(), 1);
}
