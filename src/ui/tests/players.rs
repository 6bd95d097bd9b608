//! Players, their preferences and their scores.

use std::collections::HashSet;

use iced::keyboard::key::Named;

use super::window::{GAMES, Window, folder_with};
use crate::record::{Appearance, Avatar, Symbols};
use crate::ui::input::Command;
use crate::ui::screen::{self, welcome};

fn win_game_two(window: &mut Window, seconds: u64) {
    window.click("Game 2");
    window.fill();
    window.wait(seconds);
    window.click("Check it");
    window.press(Named::Escape);
}

#[test]
fn a_child_who_cannot_type_gets_a_name_and_pictures() {
    let mut window = Window::open(folder_with(GAMES, "text"));
    for name in ["Cat", "Cat 2"] {
        window.tell_screen(screen::Message::Welcome(welcome::Message::Picture(Avatar::Cat)));
        assert_eq!(window.app.session.preferences().symbols, Symbols::Pictures);
        assert!(!window.app.session.spare_avatars().contains(&Avatar::Cat));
        window.click(name);
    }
}

#[test]
fn preferences_are_kept_for_each_player() {
    let mut window = Window::with(GAMES);
    window.click_id("menu-view");
    window.menu("menu-theme", Command::Appearance(Appearance::Dark));
    let mut window = window.restart_as("Ben");
    assert!(!window.is_dark());
    window.click("Ben");
    window.click("Ada");
    assert!(window.is_dark());
}

#[test]
fn a_renamed_player_keeps_marks_games_and_scores() {
    let mut window = Window::with(GAMES).restart_as("Ben").restart_as("Ada");
    win_game_two(&mut window, 7);
    window.click("Game 1");
    window.write("1");
    window.click("Ada");
    window.click("Change a player");
    window.click("Ada");
    window.answer("ben");
    window.press(Named::Enter);
    window.expect("already called ben");
    window.answer("Eve");
    window.press(Named::Enter);
    window.click("Back");
    window.expect("Done 0:07");
    window.expect("Continue");
    assert!(!window.read("games.txt").contains("Ada"));
}

#[test]
fn a_player_is_removed_only_after_a_question() {
    let mut window = Window::with(GAMES);
    win_game_two(&mut window, 1);
    window.click("Ada");
    window.click("Change a player");
    for answer in ["Cancel", "Remove"] {
        window.click("Ada");
        window.click("Remove");
        window.click(answer);
    }
    assert!(!window.has_control("player-Ada"));
    assert!(window.restart_as("Ben").app.session.history.is_empty());
}

#[test]
fn scores_show_own_times_a_ranking_and_the_class() {
    let mut window = Window::with(GAMES);
    [30, 10, 20].into_iter().for_each(|seconds| win_game_two(&mut window, seconds));
    let mut window = window.restart_as("=1+1");
    win_game_two(&mut window, 5);
    let mut window = window.restart_as("Ada");
    window.click("My scores");
    assert!(window.texts().windows(4).any(|line| line == ["4 × 4 · Easy", "3", "0:10", "0:20"]));
    window.click("Scoreboard");
    assert!(window.texts().ends_with(&["1", "=1+1", "0:05", "2", "Ada", "0:10"].map(String::from)));
    window.click("For teachers");
    window.click("Table…");
    window.give_path("class.csv");
    assert!(window.read("class.csv").contains("'=1+1,new,done,new"), "{}", window.read("class.csv"));
}

#[test]
fn thirty_children_each_get_a_picture_and_a_name_of_their_own() {
    let mut window = Window::open(folder_with(GAMES, "text"));
    for _ in 0..30 {
        window.tell_screen(screen::Message::Welcome(welcome::Message::Picture(window.app.session.spare_avatar())));
        window.send(Command::SwitchPlayer);
    }
    let players = &window.app.session.players;
    assert_eq!(players.iter().map(|player| player.avatar).collect::<HashSet<_>>().len(), 30);
    assert!(players.iter().all(|player| !player.nickname.as_str().ends_with(char::is_numeric)), "{players:?}");
}

#[test]
fn an_unfinished_puzzle_is_thrown_away_only_after_a_question() {
    let mut window = Window::with(GAMES);
    window.send(Command::Today);
    window.send(Command::FillNotes);
    window.send(Command::NewPuzzle);
    window.click("Throw away");
    window.press(Named::Enter);
    window.expect("Carry on with one of these");
    window.click("Throw away");
    window.press(Named::Tab);
    window.press(Named::Enter);
    assert!(!window.shows("Carry on with one of these"));
    window.press(Named::Escape);
    window.expect("Game 2");
    assert_eq!(window.restart_as("Ada").app.session.saves, []);
}
