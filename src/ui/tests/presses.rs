//! Double presses and slips do what one clean press does.

use iced::keyboard::key::Named;
use iced::{Point, Vector};

use super::gesture::{Gesture, Limb};
use super::tour::tour;
use super::window::{GAMES, Window, folder_with};
use crate::ui::input::Command;
use crate::ui::kit::{Description, Placed, Role};
use crate::words::Language;

/// Just inside a control's right edge, so that a slip leaves it.
fn edge_of(control: &Placed) -> Point {
    Point::new(control.bounds.x + control.bounds.width - 2.0, control.bounds.center_y())
}

const SLIP: Vector = Vector::new(8.0, 6.0);

#[test]
fn every_control_of_every_screen_takes_a_double_press_or_a_slip_as_one_clean_press() {
    let mut answered = 0;
    tour(Language::English, 960, 700, 0, &mut |stop, window| {
        // Beyond its first rows a large board has nothing new to show.
        let mut cells = 0..20;
        let controls = window.controls().into_iter();
        let controls: Vec<_> =
            controls.filter(|control| control.description.role != Role::Cell || cells.next().is_some()).collect();
        for limb in [Limb::Mouse, Limb::Finger] {
            let ways = |control: &Placed| {
                let (start, point) = (Gesture::by(limb), edge_of(control));
                let (clean, slipped) = (start.clone().press(point), start.down(point).to(point + SLIP).up());
                // The first takes whatever the pointer's arrival sets off.
                [clean.clone(), clean.clone(), slipped, clean.after(300).press(point)]
            };
            let sent = window.rehearse(controls.iter().flat_map(ways).collect());
            for (Placed { description, .. }, sent) in controls.iter().zip(sent.chunks(4)) {
                let [_, clean, slipped, doubled] = sent else { unreachable!() };
                let what = format!("{stop}: {} by {limb:?}", description.id.as_str());
                assert_eq!(slipped, clean, "{what}, slipping");
                assert_eq!(*doubled, clean.repeat(if description.repeats { 2 } else { 1 }), "{what}, twice");
                answered += usize::from(!clean.is_empty());
            }
        }
    });
    assert!(answered > 1000, "only {answered} presses did anything");
}

/// All that a player could tell two windows apart by.
fn outcome(window: &mut Window) -> (Vec<Description>, String) {
    let controls = window.controls().into_iter().map(|control| control.description);
    let is_lasting = |control: &Description| !control.id.as_str().starts_with("attempt-");
    (controls.filter(is_lasting).collect(), window.app.title())
}

/// Unlike a rehearsal, this lets the first half change the screen before the second comes.
fn assert_double_presses_count_once(open: fn() -> Window, ids: &[&str]) {
    for id in ids {
        let (mut once, mut twice) = (open(), open());
        let point = once.control(id).bounds.center();
        let before = outcome(&mut once);
        once.click_at(point);
        twice.click_at(point);
        let point = Point::new(point.x / twice.app.zoom(), point.y / twice.app.zoom());
        twice.perform(Gesture::by(Limb::Mouse).after(400).press(point + SLIP).after(400).press(point));
        assert_ne!(outcome(&mut once), before, "{id} did nothing");
        assert_eq!(outcome(&mut twice), outcome(&mut once), "{id}");
    }
}

fn full_board() -> Window {
    let mut window = Window::playing(2);
    window.fill();
    window
}

#[test]
fn a_double_press_does_not_land_on_what_takes_the_controls_place() {
    assert_double_presses_count_once(full_board, &["command-check", "back", "player", "menu-game", "command-pause"]);
    assert_double_presses_count_once(|| Window::with(GAMES), &["game-1", "game-2", "tab-learn"]);
    assert_double_presses_count_once(|| Window::open(folder_with(GAMES, "text")), &["avatar-cat"]);
    let menu = || {
        let mut window = Window::playing(1);
        window.click_id("menu-view");
        window
    };
    assert_double_presses_count_once(menu, &["command-pictures", "menu-theme", "command-larger"]);
    let dialog = || {
        let mut window = Window::playing(1);
        window.send(Command::About);
        window
    };
    assert_double_presses_count_once(dialog, &["ok"]);
}

#[test]
fn a_double_press_neither_starts_holding_nor_undoes_itself() {
    let aimed = || {
        let mut window = Window::playing(1);
        window.click_cell(1, 1);
        window
    };
    assert_double_presses_count_once(aimed, &["digit-1", "command-notes"]);
    let holding = || {
        let mut window = Window::playing(1);
        window.click_id("digit-1");
        window
    };
    assert_double_presses_count_once(holding, &["cell-1-1", "digit-1"]);
}

fn press_quickly(window: &mut Window, ids: &[&str]) {
    for id in ids {
        let point = window.control(id).bounds.center();
        window.perform(Gesture::by(Limb::Mouse).after(150).press(point));
    }
}

#[test]
fn quick_presses_count_on_different_controls_on_undo_and_after_a_key() {
    let mut window = Window::playing(1);
    let start = window.digits();
    press_quickly(&mut window, &["cell-1-1", "digit-1", "cell-1-4", "digit-3", "cell-2-2", "digit-2"]);
    assert_eq!(window.digits(), "142332...1.....4");
    press_quickly(&mut window, &["command-undo"; 3]);
    assert_eq!(window.digits(), start);
    press_quickly(&mut window, &["digit-2"]);
    window.press(Named::ArrowRight);
    press_quickly(&mut window, &["digit-2"]);
    assert_eq!(window.digits(), ".42.322..1.....4");
}

#[test]
fn quick_presses_turn_a_hints_pages_but_do_not_make_its_move() {
    let mut window = Window::playing(1);
    let start = window.digits();
    window.write("h");
    press_quickly(&mut window, &["hint-next"; 6]);
    assert_eq!((window.control("hint-next").description.name.as_str(), window.digits()), ("Show me", start.clone()));
    window.click_id("hint-next");
    assert_ne!(window.digits(), start);
}

#[test]
fn a_digit_pressed_again_after_a_pause_is_held_and_shows_at_the_pointer() {
    let mut window = Window::playing(1);
    let (key, empty) = (window.control("digit-1").bounds.center(), window.cell_bounds(3, 3));
    let is_marked = |window: &mut Window| {
        window.perform(Gesture::by(Limb::Mouse).to(empty.center() - Vector::new(30.0, 30.0)));
        let accent = window.app.session.look().palette.accent.ink.into_rgba8();
        window.colours_in(empty.shrink(20.0)).iter().any(|colour| colour.into_rgba8() == accent)
    };
    window.click_cell(1, 1);
    assert!(!is_marked(&mut window));
    window.perform(Gesture::by(Limb::Mouse).press(key).after(600).press(key));
    assert!(window.control("digit-1").description.state.is_chosen && is_marked(&mut window));
}
