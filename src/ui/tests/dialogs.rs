//! What the desktop's file dialog answers, and what is then saved.

use std::fs;

use iced::keyboard::key::Named;
use iced::keyboard::{self, Modifiers};
use iced::{Event, Task};

use super::window::{GAMES, Window, folder_with};
use crate::cli::Launch;
use crate::ui::app::Message;
use crate::ui::desktop::Choice;
use crate::ui::state::Purpose;
use crate::ui::work::Document;

const OFFER: &str = "Type the path";

/// Ada, on a desktop whose dialog answers only when a test makes it.
fn window() -> Window {
    let mut window = Window::launch(folder_with(GAMES, "text"), Launch::default(), |_, _| Task::none());
    window.sign_in("Ada");
    window
}

fn answer(window: &mut Window, choice: Choice) {
    window.send(Message::Chosen(Box::new(choice)));
}

#[test]
fn a_cancel_shows_nothing_however_soon_it_comes_and_the_dialog_is_asked_again() {
    let mut window = window();
    for _ in 0..3 {
        window.ctrl("o");
        window.send(Message::Focus(false));
        answer(&mut window, Choice::Nothing(Purpose::Open));
        assert!(window.app.chrome.dialog.is_none() && !window.shows(OFFER));
    }
}

#[test]
fn a_failure_asks_for_the_path_however_late_it_comes_and_only_that_once() {
    let mut window = window();
    window.ctrl("o");
    window.send(Message::Focus(false));
    window.wait(30);
    answer(&mut window, Choice::Unavailable(Purpose::Open));
    window.expect("did not show a file dialog");
    window.press(Named::Escape);
    window.ctrl("o");
    assert!(window.app.chrome.dialog.is_none() && !window.shows(OFFER));
}

#[test]
fn a_dialog_that_never_appears_or_never_answers_leaves_a_way_on() {
    let troubles: [fn(&mut Window); 2] =
        [|window| answer(window, Choice::Nothing(Purpose::Open)), |window| window.ctrl("o")];
    for trouble in troubles {
        let mut window = window();
        fs::write(window.path("other.txt"), ".42.3....1.....4  done: Ada\n").unwrap();
        window.ctrl("o");
        trouble(&mut window);
        window.click(OFFER);
        window.give_path("other.txt");
        window.expect("other.txt · 1 of 1 done");
        assert!(!window.shows(OFFER));
    }
}

#[test]
fn an_added_extension_replaces_no_file_unasked() {
    let mut window = window();
    fs::write(window.path("Week 1.2.xlsx"), "precious").unwrap();
    let choice = Choice::Path(Purpose::Save(Document::History(Default::default())), window.path("Week 1.2"));
    answer(&mut window, choice);
    assert_eq!(window.read("Week 1.2.xlsx"), "precious");
    window.click("Replace it");
    assert!(fs::read(window.path("Week 1.2.xlsx")).unwrap().starts_with(b"PK"));
    assert!(!window.path("Week 1.2").exists());
}

#[test]
fn a_worksheet_with_a_dot_in_its_name_is_a_pdf() {
    let mut window = Window::with(GAMES);
    window.ctrl("p");
    window.click("Save as PDF…");
    window.give_path("Week 1.2");
    assert!(fs::read(window.path("Week 1.2.pdf")).unwrap().starts_with(b"%PDF"));
}

#[test]
fn a_teachers_table_is_a_workbook_unless_it_is_named_as_csv() {
    for (button, heading) in [("Table…", "player,1,2,3\n"), ("History…", "player,puzzle,")] {
        let mut window = Window::with(GAMES);
        window.click("My scores");
        window.click("For teachers");
        for name in ["2b", "2b.CSV"] {
            window.click(button);
            window.give_path(name);
            window.click("OK");
        }
        assert!(fs::read(window.path("2b.xlsx")).unwrap().starts_with(b"PK"));
        assert!(window.read("2b.CSV").starts_with(&format!("\u{FEFF}{heading}")));
    }
}

#[test]
fn lines_pasted_into_a_field_stay_apart() {
    let mut window = Window::open(folder_with(GAMES, "text"));
    window.clipboard = Some("Ada\r\nB\tC\n".to_owned());
    window.events([Event::Keyboard(keyboard::Event::ModifiersChanged(Modifiers::COMMAND))]);
    window.ctrl("v");
    window.press(Named::Enter);
    assert_eq!(window.app.title(), "Ada B C · Sudoku Steps");
}
