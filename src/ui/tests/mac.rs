//! Keys and menus by the Mac's habits. `Modifiers::COMMAND` stands for Cmd on whichever system runs this.

use iced::futures::StreamExt;
use iced::futures::executor::block_on;
use iced::keyboard::{Key, Modifiers};
use iced::window::{Id, Mode};
use iced_test::runtime::{self, window};

use super::layout::faults;
use super::window::{GAMES, Window};
use crate::ui::input::{Command, Habits};
use crate::ui::screen::Screen;
use crate::words::Language;

fn on_a_mac(mut window: Window) -> Window {
    window.app.session.habits = Habits::Mac;
    window
}

fn letter(text: &str) -> Key {
    Key::Character(text.into())
}

#[test]
fn the_menus_stand_in_the_macs_order_and_leave_quit_to_the_system() {
    let mut window = on_a_mac(Window::playing(1));
    let mut titles = ["menu-game", "menu-help", "menu-view", "menu-edit", "menu-file"];
    titles.sort_by_key(|id| window.control(id).bounds.x as u32);
    assert_eq!(titles, ["menu-file", "menu-edit", "menu-view", "menu-game", "menu-help"]);
    window.click_id("menu-file");
    assert!(window.has_control("command-open") && !window.has_control("command-quit"));
    for first in ["command-undo", "command-numbers", "command-new-puzzle", "command-how-to-play", "command-open"] {
        window.press(iced::keyboard::key::Named::ArrowRight);
        assert!(window.has_control(first), "{first}");
    }
}

#[test]
fn shortcuts_are_shown_in_the_macs_signs_and_fit_in_every_language() {
    let mut window = on_a_mac(Window::playing(1));
    window.resize(640, 480);
    window.click_id("menu-edit");
    // The signs are icons, so only the letter is text.
    assert!(window.texts().join("|").contains("Undo|Z|Redo|Z"), "{:?}", window.texts());
    window.click_id("menu-edit");
    for language in Language::ALL {
        window.send(Command::Language(Some(language)));
        for title in ["menu-file", "menu-edit", "menu-view", "menu-game", "menu-help"] {
            window.click_id(title);
            assert_eq!(faults(&mut window), [""; 0], "{language:?} {title}");
            window.ctrl(".");
        }
        window.send(Command::Keys);
        assert!(window.shows("+Cmd+Z") && !["Ctrl", "Strg", "Alt "].iter().any(|key| window.shows(key)));
        assert_eq!(faults(&mut window), [""; 0], "{language:?}");
        window.ctrl(".");
    }
}

#[test]
fn option_opens_no_menu_and_redo_is_shift_cmd_z() {
    let mut window = on_a_mac(Window::playing(1));
    window.chord(Modifiers::ALT, letter("f"));
    assert!(!window.has_control("command-open"));
    window.write("1");
    window.ctrl("z");
    window.ctrl("y");
    assert!(window.digits().starts_with('.'));
    window.chord(Modifiers::COMMAND | Modifiers::SHIFT, letter("z"));
    assert!(window.digits().starts_with('1'));
}

#[test]
fn cmd_with_a_comma_a_full_stop_a_question_mark_and_w_work_on_a_mac_alone() {
    for habits in [Habits::Pc, Habits::Mac] {
        let (mut window, is_mac) = (Window::with(GAMES), habits == Habits::Mac);
        window.app.session.habits = habits;
        window.ctrl(",");
        assert_eq!(window.has_control("menu-language"), is_mac);
        window.ctrl(".");
        assert!(!window.has_control("menu-language"));
        window.ctrl("?");
        assert_eq!(matches!(window.app.screens.current, Screen::Lesson(_)), is_mac);
        window.ctrl("w");
        assert_eq!(window.has_exited, is_mac);
    }
}

/// What a key asks of a window that is in this mode.
fn orders(held: Modifiers, key: &str, mode: Mode) -> Vec<String> {
    // The nickname's field has the focus.
    let mut window = on_a_mac(Window::open(super::window::folder_with(GAMES, "text")));
    window.held = Some(Vec::new());
    window.chord(held, letter(key));
    let mut orders = Vec::new();
    for mut actions in window.held.take().into_iter().flatten().filter_map(runtime::task::into_stream) {
        while let Some(runtime::Action::Window(action)) = block_on(actions.next()) {
            match action {
                window::Action::GetOldest(answer) => answer.send(Some(Id::unique())).unwrap(),
                window::Action::GetMode(_, answer) => answer.send(mode).unwrap(),
                window::Action::SetMode(_, mode) => orders.push(format!("{mode:?}")),
                window::Action::Minimize(_, true) => orders.push("Minimised".to_owned()),
                _ => panic!("another order for the window"),
            }
        }
    }
    orders
}

#[test]
fn the_window_is_minimised_and_fills_the_screen_by_key() {
    let both = Modifiers::CTRL | Modifiers::LOGO;
    assert_eq!(orders(Modifiers::COMMAND, "m", Mode::Windowed), ["Minimised"]);
    assert_eq!(orders(both, "f", Mode::Windowed), ["Fullscreen"]);
    assert_eq!(orders(both, "f", Mode::Fullscreen), ["Windowed"]);
    assert_eq!(orders(Modifiers::COMMAND, "f", Mode::Windowed), [""; 0]);
}
