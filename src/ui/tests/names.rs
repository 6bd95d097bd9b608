//! Nicknames with what cannot be seen in them.

use iced::Task;
use iced::keyboard::key::Named;

use super::window::{GAMES, Window, folder_with};
use crate::cli::Launch;
use crate::record::samples::{name, win};
use crate::record::{Avatar, Player};
use crate::store::{GameStore, Journal, TextStore};
use crate::ui::screen::{self, welcome};

fn give_name(window: &mut Window, name: &str) {
    window.tell_screen(screen::Message::Welcome(welcome::Message::Type(name.to_owned())));
    window.tell_screen(screen::Message::Welcome(welcome::Message::Submit));
}

#[test]
fn no_way_in_makes_an_invisible_player_or_a_look_alike() {
    let mut window = Window::with(GAMES).restart_as("Ben");
    window.click("Ben");
    give_name(&mut window, "\u{FEFF}");
    window.expect("cannot be seen");
    window.click("Change a player");
    window.click("Ben");
    for (typed, problem) in [("\u{200B}", "cannot be seen"), ("A\u{200B}da", "already called Ada")] {
        window.answer(typed);
        window.press(Named::Enter);
        window.expect(problem);
    }
    let launched_as = |player| {
        let launch = Launch { player: Some(name(player)), ..Launch::default() };
        Window::launch(window.folder.clone(), launch, |_, _| Task::none())
    };
    launched_as("\u{200B}").expect("cannot be seen");
    let window = launched_as("Ada\u{200B}");
    assert_eq!(window.app.title(), "Ada · Sudoku Steps");
    assert_eq!(window.app.session.players.len(), 2);
}

#[test]
fn players_who_were_stored_under_such_names_open_whole() {
    for stored in ["\u{200B}".to_owned(), "Ada\u{200B}".to_owned(), format!("a{}", "\u{301}".repeat(400))] {
        let folder = folder_with(&format!("# Sudoku Steps games\n.42.3....1.....4  done: \"{stored}\"\n"), "text");
        let mut store = TextStore::new(folder.path().join("data"));
        for player in ["Ada", &stored] {
            store.save_player(&Player::new(name(player), Avatar::Cat)).unwrap();
        }
        store.record(&win(&stored, 7), &Journal::default()).unwrap();
        let mut window = Window::open(folder);
        give_name(&mut window, &stored);
        window.expect("1 of 1 done");
        window.expect("Done 0:07");
        assert_eq!(window.app.session.players.len(), 2);
    }
}
