//! Dragging digits from the pad, between cells and off the board.

use iced::keyboard::key::Named;
use iced::{Event, Vector, touch};

use super::gesture::{Gesture, Limb};
use super::window::{GAMES, Window};
use crate::game::Lesson;
use crate::ui::input::Command;
use crate::ui::kit::Role;
use crate::ui::state::Action;

const START: &str = ".42.3....1.....4";

/// The gesture, short of letting go.
fn carry(window: &mut Window, limb: Limb, from: &str, to: &str) -> Gesture {
    let [from, to] = [from, to].map(|id| window.control(id).bounds.center());
    Gesture::by(limb).down(from).to(from + (to - from) * 0.5).to(to)
}

fn drag(window: &mut Window, limb: Limb, from: &str, to: &str) {
    let gesture = carry(window, limb, from, to).up();
    window.perform(gesture);
}

fn value(window: &mut Window, id: &str) -> String {
    window.control(id).description.state.value
}

#[test]
fn a_digit_goes_from_the_pad_between_cells_and_off_the_board_in_one_move_each() {
    for limb in [Limb::Mouse, Limb::Finger] {
        let mut window = Window::playing(1);
        let boards = [START, "142.3....1.....4", ".42.3.1..1.....4", START];
        let drags = [("digit-1", "cell-1-1"), ("cell-1-1", "cell-2-3"), ("cell-2-3", "command-reset")];
        for ((from, to), board) in drags.into_iter().zip(&boards[1..]) {
            drag(&mut window, limb, from, to);
            assert_eq!(window.digits(), *board, "{from} to {to} by {limb:?}");
        }
        for board in boards[..3].iter().rev() {
            window.send(Command::Undo);
            assert_eq!(window.digits(), *board);
        }
        assert!(!window.game().can_undo() && !window.shows("holding"));
    }
}

#[test]
fn givens_stay_and_a_drop_on_one_or_on_nothing_does_no_harm() {
    let mut window = Window::playing(1);
    window.enter(1, 1, "1");
    for (from, to) in [
        ("cell-1-2", "cell-2-2"),
        ("cell-1-2", "back"),
        ("cell-1-1", "cell-1-2"),
        ("cell-2-2", "cell-1-1"),
        ("digit-3", "cell-1-2"),
        ("digit-3", "back"),
        ("digit-3", "digit-2"),
        ("command-erase", "cell-1-1"),
    ] {
        drag(&mut window, Limb::Mouse, from, to);
        assert_eq!((window.game().revision(), window.shows("holding")), (1, false), "{from} to {to}");
    }
    window.send(Command::Pause);
    let pause = window.control("resume").bounds.center();
    let key = window.control("digit-3").bounds.center();
    window.perform(Gesture::by(Limb::Mouse).down(key).to(pause).up());
    assert_eq!(window.game().revision(), 1);
}

#[test]
fn a_drag_that_stays_on_its_key_is_a_press_and_one_just_past_the_edge_is_no_erasing() {
    let mut window = Window::playing(1);
    window.click_cell(1, 1);
    let key = window.control("digit-1").bounds.center();
    window.perform(Gesture::by(Limb::Mouse).down(key).to(key + Vector::new(40.0, 0.0)).up());
    let cell = window.cell_bounds(1, 1);
    let past_the_edge = cell.center() - Vector::new(cell.width / 2.0 + 8.0, 0.0);
    window.perform(Gesture::by(Limb::Mouse).down(cell.center()).to(past_the_edge).up());
    assert_eq!(window.digits(), "142.3....1.....4");
}

#[test]
fn a_held_digit_does_not_overwrite_one_that_is_dragged() {
    let mut window = Window::playing(1);
    window.write("1");
    window.click_id("digit-3");
    drag(&mut window, Limb::Mouse, "cell-1-1", "cell-1-4");
    assert_eq!(window.digits(), ".4213....1.....4");
}

#[test]
fn a_digit_can_be_dragged_straight_after_it_was_pressed() {
    let mut window = Window::playing(1);
    window.write("1");
    let [from, to] = [window.cell_bounds(1, 1).center(), window.cell_bounds(1, 4).center()];
    window.perform(Gesture::by(Limb::Finger).press(from).after(100).down(from).to(to).up());
    assert_eq!(window.digits(), ".4213....1.....4");
}

#[test]
fn notes_are_dropped_as_notes_and_follow_a_moved_digit() {
    let mut window = Window::playing(1);
    window.send(Command::Notes);
    ["cell-1-4", "cell-4-3"].into_iter().for_each(|cell| drag(&mut window, Limb::Mouse, "digit-1", cell));
    window.send(Command::Notes);
    let notes = |window: &Window| [window.square(1, 4).notes.len(), window.square(4, 3).notes.len()];
    drag(&mut window, Limb::Mouse, "digit-1", "cell-1-1");
    assert_eq!(notes(&window), [0, 1]);
    drag(&mut window, Limb::Mouse, "cell-1-1", "cell-4-1");
    assert_eq!(notes(&window), [1, 0]);
}

#[test]
fn escape_calls_a_drag_off_and_a_second_finger_does_not_disturb_one() {
    let mut window = Window::playing(1);
    let target = window.cell_bounds(2, 2).center();
    let gesture = carry(&mut window, Limb::Mouse, "digit-2", "cell-2-2");
    window.perform(gesture);
    window.press(Named::Escape);
    window.perform(Gesture::by(Limb::Mouse).to(target).up());
    assert_eq!(window.digits(), START);

    let gesture = carry(&mut window, Limb::Finger, "digit-2", "cell-2-2");
    window.perform(gesture);
    let (id, position) = (touch::Finger(1), window.control("back").bounds.center());
    window.events(
        [touch::Event::FingerPressed { id, position }, touch::Event::FingerLifted { id, position }].map(Event::Touch),
    );
    window.perform(Gesture::by(Limb::Finger).to(target).up());
    assert_eq!(window.digits(), ".42.32...1.....4");
}

#[test]
fn the_digit_and_its_target_show_on_the_way() {
    let mut window = Window::playing(1);
    window.write("1");
    let (cell, accent) = (window.cell_bounds(3, 3), window.app.session.look().palette.accent.ink.into_rgba8());
    let marks = |window: &mut Window| {
        let rim = iced::Rectangle { width: 2.0, ..cell.shrink(20.0) } - Vector::new(20.0, 0.0);
        [cell.shrink(40.0), rim].map(|area| window.colours_in(area).iter().any(|colour| colour.into_rgba8() == accent))
    };
    assert_eq!(marks(&mut window), [false; 2]);
    let gesture = carry(&mut window, Limb::Finger, "digit-2", "cell-3-3");
    window.perform(gesture);
    assert_eq!(marks(&mut window), [true; 2]);
    window.events([Event::Window(iced::window::Event::Unfocused)]);
    assert_eq!(marks(&mut window), [false; 2]);
}

#[test]
fn the_editor_takes_drags() {
    let mut window = Window::with(GAMES);
    window.send(Command::TypeIn);
    let cells = |window: &mut Window| ["cell-1-1", "cell-2-2"].map(|id| value(window, id));
    drag(&mut window, Limb::Mouse, "digit-3", "cell-1-1");
    drag(&mut window, Limb::Mouse, "cell-1-1", "cell-2-2");
    assert_eq!(cells(&mut window), ["", "3"]);
    window.send(Command::Undo);
    assert_eq!(cells(&mut window), ["3", ""]);
    drag(&mut window, Limb::Mouse, "cell-1-1", "back");
    assert_eq!(cells(&mut window), ["", ""]);
}

#[test]
fn a_lesson_takes_a_dropped_digit_as_it_takes_a_pressed_one() {
    let practice = || {
        let mut window = Window::with(GAMES);
        window.send(Action::Study(Lesson::ALL[0]));
        window.click_id("practice-start");
        window
    };
    let (mut dragged, mut pressed) = (practice(), practice());
    let mut controls = dragged.controls().into_iter().map(|control| control.description);
    let gap = controls.find(|control| control.role == Role::Cell && control.state.value.is_empty()).unwrap().id;
    let before = dragged.texts();
    drag(&mut dragged, Limb::Finger, "digit-1", gap.as_str());
    [gap.as_str(), "digit-1"].into_iter().for_each(|id| pressed.click_id(id));
    assert_ne!(dragged.texts(), before);
    assert_eq!(dragged.texts(), pressed.texts());
}
