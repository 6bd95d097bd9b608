//! Removing, bringing back and erasing players, and the PIN that guards all three.

use std::time::Duration;

use iced::keyboard::key::Named;

use super::school::School;
use super::window::{GAMES, Window, computer_at, folder_with};
use crate::class::Edit;
use crate::class::samples::list;
use crate::game::Stage;
use crate::ui::input::Command;
use crate::ui::state::{Action, Prompt};
use crate::ui::work::ClassRequest;

/// Wilma, with a mark, a star and an unfinished game.
fn wilma(backend: &str) -> Window {
    let mut window = Window::open(folder_with(GAMES, backend));
    window.sign_in("Wilma");
    window.click("Game 2");
    window.win();
    window.send(Action::PlayStage(Stage::FIRST));
    window.win();
    window.send(Command::Games);
    window.click("Game 1");
    window.write("1");
    window
}

fn start_changing(window: &mut Window) {
    window.send(Command::SwitchPlayer);
    window.click("Change a player");
}

fn remove_wilma(window: &mut Window) {
    start_changing(window);
    ["player-Wilma", "profile-remove", "remove-yes"].into_iter().for_each(|id| window.click_id(id));
}

fn erase_wilma(window: &mut Window) {
    start_changing(window);
    ["removed-players", "erase-Wilma", "erase-for-good"].into_iter().for_each(|id| window.click_id(id));
}

pub(super) fn give(window: &mut Window, pin: &str) {
    window.write(pin);
    window.press(Named::Enter);
}

fn with_pin(pin: &str) -> Window {
    let mut window = Window::with(GAMES);
    start_changing(&mut window);
    window.click_id("pin-settings");
    window.expect("stops children, but not someone who can edit the files");
    window.expect(&window.path("data").join("pin.json").display().to_string());
    (0..2).for_each(|_| give(&mut window, pin));
    window.expect("The PIN is set.");
    Window::open(window.folder)
}

fn is_asked(window: &mut Window) -> bool {
    window.shows("Enter the PIN")
}

#[test]
fn a_removed_player_comes_back_whole_at_once_or_after_a_restart() {
    for (backend, restarts) in [("text", false), ("sqlite", true)] {
        let mut window = wilma(backend);
        let (history, card) = (window.app.session.history.clone(), window.app.session.players.clone());
        remove_wilma(&mut window);
        assert!(!window.has_control("player-Wilma") && window.app.session.history.is_empty());
        if restarts {
            window = Window::open(window.folder);
            assert!(!window.has_control("player-Wilma") && window.app.session.history.is_empty());
            ["welcome-change", "removed-players", "bring-back-Wilma"].into_iter().for_each(|id| window.click_id(id));
            window.click_id("welcome-changed");
        } else {
            window.click("Undo");
        }
        window.expect("Wilma is back.");
        window.click_id("player-Wilma");
        window.expect("1 of 3 done");
        let session = &window.app.session;
        assert_eq!((&session.history, &session.players), (&history, &card));
        assert_eq!((session.progress.stars(Stage::FIRST), session.saves.len()), (1, 1));
    }
}

#[test]
fn a_removed_players_name_is_taken_until_they_are_erased() {
    let mut window = wilma("sqlite");
    remove_wilma(&mut window);
    assert!(!window.has_control("avatar-star") && window.has_control("avatar-cat"), "and so is her picture");
    window.click_id("nickname");
    window.sign_in("wilma");
    window.expect("wilma was removed. Pick another nickname");
    let mut window = window.restart_as("Ben");
    window.send(Command::Scores);
    window.click_id("scores-ranking");
    assert!(!window.shows("Wilma"));
    start_changing(&mut window);
    window.click_id("player-Ben");
    window.answer("Wilma");
    window.press(Named::Enter);
    window.expect("Wilma was removed. Pick another nickname");
    window.press(Named::Escape);

    erase_wilma(&mut window);
    window.expect("Wilma has been erased for good.");
    assert!(!window.has_control("removed-players"));
    assert!(!(window.read("games.txt") + &window.read("data/history.jsonl")).contains("Wilma"));
    let mut window = window.restart_as("Wilma");
    window.expect("0 of 3 done");
    assert!(window.app.session.history.is_empty() && window.app.session.saves.is_empty());
}

#[test]
fn other_windows_do_not_bring_an_erased_player_back() {
    let mut playing = wilma("text");
    let [mut waiting, mut other] = [(); 2].map(|()| Window::open(playing.folder.clone()));
    other.sign_in("Ben");
    remove_wilma(&mut other);
    erase_wilma(&mut other);
    playing.write("2");
    playing.expect("Wilma has been removed.");
    waiting.click_id("player-Wilma");
    for mut window in [waiting, Window::open(other.folder), playing] {
        assert!(!window.has_control("player-Wilma") && window.app.session.current.is_none());
        assert_eq!(std::fs::read_dir(window.path("data/saves")).unwrap().count(), 0);
    }
}

#[test]
fn only_the_right_pin_opens_by_keys_or_by_mouse_and_it_shows_nowhere() {
    let mut window = with_pin("00471");
    assert!(!window.read("data/pin.json").contains("00471"));
    window.click("Change a player");
    window.click_id("player-Ada");
    give(&mut window, "471");
    window.expect("That is not the PIN.");
    let before = (window.controls(), window.texts());
    ["pin-0", "pin-0", "pin-4", "pin-9", "pin-backspace", "pin-7"].into_iter().for_each(|id| window.click_id(id));
    window.write("1");
    let values = |controls: Vec<crate::ui::kit::Placed>| -> Vec<_> {
        controls.into_iter().map(|control| (control.description.name, control.description.state.value)).collect()
    };
    assert_eq!(values(window.controls()), values(before.0));
    assert!(window.texts().iter().all(|text| before.1.contains(text)));
    window.press(Named::Enter);
    window.expect("Change Ada");
}

#[test]
fn the_pin_is_asked_again_after_two_minutes_or_when_someone_signs_in() {
    let mut window = with_pin("1234");
    window.click("Change a player");
    window.click_id("player-Ada");
    give(&mut window, "1234");
    window.click_id("profile-remove");
    window.sleep(Duration::from_secs(119));
    window.click_id("remove-yes");
    window.sleep(Duration::from_secs(121));
    window.click("Undo");
    assert!(is_asked(&mut window));
    window.press(Named::Escape);
    assert_eq!(window.app.session.players, []);
    window.click("Undo");
    give(&mut window, "1234");
    window.click_id("welcome-changed");
    window.click_id("player-Ada");
    start_changing(&mut window);
    window.click_id("pin-settings");
    assert!(is_asked(&mut window));
}

#[test]
fn a_pin_is_changed_removed_or_reset_by_deleting_its_file() {
    let mut window = with_pin("1234");
    ["welcome-change", "pin-settings"].into_iter().for_each(|id| window.click_id(id));
    give(&mut window, "1234");
    window.click_id("pin-change");
    give(&mut window, "567");
    window.expect("at least 4 digits");
    ["8", "5679"].into_iter().for_each(|pin| give(&mut window, pin));
    window.expect("not the same");
    (0..2).for_each(|_| give(&mut window, "5678"));

    let [mut removing, mut forgetful] = [(); 2].map(|()| Window::open(window.folder.clone()));
    let stored = window.read("data/pin.json");
    ["welcome-change", "pin-settings"].into_iter().for_each(|id| removing.click_id(id));
    give(&mut removing, "1234");
    removing.expect("That is not the PIN.");
    give(&mut removing, "5678");
    removing.click_id("pin-remove");
    assert!(!window.path("data/pin.json").exists());

    std::fs::write(window.path("data/pin.json"), stored).unwrap();
    ["welcome-change", "player-Ada"].into_iter().for_each(|id| forgetful.click_id(id));
    assert!(is_asked(&mut forgetful));
    forgetful.press(Named::Escape);
    std::fs::remove_file(window.path("data/pin.json")).unwrap();
    forgetful.click_id("player-Ada");
    forgetful.expect("Change Ada");
}

fn set_pin(window: &mut Window, pin: &str) {
    window.send(Action::Show(Prompt::NewPin));
    (0..2).for_each(|_| give(window, pin));
}

/// Whether a new run on this computer lets a guarded action pass: unasked with `None`, or else after this PIN.
fn passes(computer: &Window, pin: Option<&str>) -> bool {
    let mut window = Window::open(computer.folder.clone());
    window.send(Action::guarded(Prompt::Problem("Passed".into())));
    if let Some(pin) = pin {
        assert!(is_asked(&mut window));
        give(&mut window, pin);
    }
    window.shows("Passed")
}

#[test]
fn the_teachers_pin_guards_every_computer_until_its_file_is_deleted() {
    let mut school = School::new();
    let pupils = computer_at(school.folder.path());
    assert!(passes(&pupils, None));
    set_pin(&mut school.teacher, "2468");
    assert_eq!([None, Some("1357"), Some("2468")].map(|pin| passes(&pupils, pin)), [false, false, true]);

    std::fs::remove_file(school.teacher.path("data/pin.json")).unwrap();
    assert!(passes(&school.teacher, None) && passes(&pupils, None));
}

#[test]
fn a_pin_from_before_the_class_goes_out_with_it_and_outlasts_a_take_over() {
    let folder = tempfile::TempDir::new().unwrap();
    let mut teacher = computer_at(folder.path());
    set_pin(&mut teacher, "2468");
    teacher.edit(list(&["Ada"]));
    let mut heir = computer_at(folder.path());
    heir.send(Action::Class(ClassRequest::TakeOver));
    assert!(heir.app.session.classroom.is_teachers);
    for computer in [heir, computer_at(folder.path())] {
        assert_eq!([None, Some("2468")].map(|pin| passes(&computer, pin)), [false, true]);
    }
}

#[test]
fn joining_a_class_is_no_way_to_take_it_over_without_its_pin() {
    let mut school = School::new();
    set_pin(&mut school.teacher, "2468");
    let mut stranger = Window::with(GAMES);
    stranger.send(Command::Room);
    stranger.click_id("room-join");
    stranger.answer(&school.folder.path().display().to_string());
    stranger.press(Named::Enter);
    ["room-settings", "room-take-over"].into_iter().for_each(|id| stranger.click_id(id));
    give(&mut stranger, "1357");
    assert!(!stranger.has_control("confirm"));
    give(&mut stranger, "2468");
    stranger.click_id("confirm");
    assert!(stranger.app.session.classroom.is_teachers);
}

#[test]
fn a_child_of_the_class_cannot_be_changed_from_the_first_screen() {
    let mut school = School::new();
    let mut window = school.seat("Ada");
    window.send(Command::SwitchPlayer);
    window.sign_in("Ben");
    school.edit_child("Ada", Edit::Remove);
    window.exchange();
    window.send(Command::SwitchPlayer);
    ["welcome-guest", "avatar-rocket"].into_iter().for_each(|id| window.click_id(id));
    window.send(Command::SwitchPlayer);
    ["welcome-guest", "welcome-change"].into_iter().for_each(|id| window.click_id(id));
    assert_eq!(window.app.session.removed.len(), 1);
    assert!(!window.has_control("player-Ben") && !window.has_control("removed-players"));
    window.click_id("player-Rocket");
    window.answer("Cat");
    window.press(Named::Enter);
    window.expect("already called Cat");
}

#[test]
fn a_pin_that_cannot_be_read_lets_nothing_pass_then_or_later() {
    let mut teacher = School::new().teacher;
    std::fs::write(teacher.path("data/pin.json"), "{\"version\":2}").unwrap();
    teacher.send(Action::guarded(Prompt::Problem("Passed".into())));
    teacher.expect("pin.json comes from a newer version");
    std::fs::remove_file(teacher.path("data/pin.json")).unwrap();
    teacher.edit(list(&["Eve"]));
    assert!(!teacher.shows("Passed"));
}
