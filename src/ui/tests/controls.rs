//! Every control says what it is.

use std::collections::HashSet;

use iced::keyboard::key::Named;

use super::tour::tour;
use super::window::{GAMES, Window};
use crate::ui::input::Command;
use crate::ui::kit::{ControlState, Role};
use crate::words::Language;

/// The ids at each stop of the tour, but for those that hold a date or a random number.
fn ids_on_tour(language: Language) -> Vec<(String, Vec<String>)> {
    let mut stops = Vec::new();
    tour(language, 960, 700, 0, &mut |stop, window| {
        let controls = window.controls();
        let mut ids: Vec<_> = controls.iter().map(|control| control.description.id.as_str().to_owned()).collect();
        assert_eq!(ids.iter().collect::<HashSet<_>>().len(), ids.len(), "{stop}: {ids:?}");
        for control in &controls {
            assert!(!control.description.name.trim().is_empty(), "{stop}: {control:?}");
        }
        for focusable in window.sight().controls {
            assert!(controls.iter().any(|control| control.bounds.size() == focusable.size()), "{stop}: {focusable:?}");
        }
        ids.retain(|id| !id.starts_with("attempt-"));
        stops.push((stop.to_owned(), ids));
    });
    stops
}

#[test]
fn every_control_has_a_name_and_an_id_of_its_own_that_no_language_changes() {
    assert_eq!(ids_on_tour(Language::English), ids_on_tour(Language::Italian));
}

fn state(window: &mut Window, id: &str) -> ControlState {
    window.control(id).description.state
}

#[test]
fn roles_and_states_follow_the_game() {
    let mut window = Window::playing(1);
    let roles =
        ["menu-file", "command-notes", "command-undo", "cell-1-1"].map(|id| window.control(id).description.role);
    assert_eq!(roles, [Role::Menu, Role::Switch, Role::Button, Role::Cell]);
    assert_eq!(window.control("cell-1-2").description.name, "Row 1, column 2");
    assert_eq!(state(&mut window, "cell-1-2"), ControlState { value: "4".into(), ..ControlState::default() });
    assert!(!state(&mut window, "command-undo").is_enabled && !state(&mut window, "command-notes").is_chosen);

    window.write("1n");
    let entered = ControlState { is_enabled: true, is_chosen: true, is_focused: false, value: "1".into() };
    assert_eq!(state(&mut window, "cell-1-1"), entered);
    assert!(state(&mut window, "command-undo").is_enabled && state(&mut window, "command-notes").is_chosen);
    window.press(Named::Tab);
    assert!(state(&mut window, "back").is_focused);
    window.press(Named::Escape);
    assert_eq!(state(&mut window, "game-1").value, "Continue");
}

#[test]
fn a_field_gives_its_text_and_a_menu_its_ticks() {
    let mut window = Window::with(GAMES);
    window.send(Command::SwitchPlayer);
    window.write("Be");
    let typing = ControlState { is_enabled: true, is_chosen: false, is_focused: true, value: "Be".into() };
    assert_eq!(state(&mut window, "nickname"), typing);
    window.click_id("menu-view");
    assert_eq!(["command-numbers", "command-pictures"].map(|id| state(&mut window, id).is_chosen), [true, false]);
}

#[test]
fn a_control_that_was_scrolled_to_is_placed_where_it_shows() {
    let mut window = Window::with(GAMES);
    window.resize(640, 480);
    window.send(Command::Learn);
    let last = window.controls().pop().unwrap();
    assert!(last.bounds.y + last.bounds.height > 480.0, "{last:?}");
    window.chord(iced::keyboard::Modifiers::SHIFT, Named::Tab);
    let shown = window.control(last.description.id.as_str()).bounds;
    assert!(shown.y + shown.height <= 480.0, "{shown:?}");
    window.click_at(shown.center());
    assert!(window.app.title().starts_with(&last.description.name));
}
