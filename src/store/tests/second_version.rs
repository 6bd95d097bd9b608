//! `tests/fixtures/v2` holds what the second version of the data folder added. Never write it again.

use std::path::Path;

use super::home::*;
use crate::config::Backend;
use crate::engine::{Candidate, Cell, Digit, DigitSet, Puzzle};
use crate::game::{Colour, Filter, Game, PAGE_LENGTH, Stage};
use crate::record::{Appearance, PathProgress, Player, Preferences};
use crate::store::*;

#[test]
fn pages_second_saves_drafts_owed_marks_and_name_changes() {
    let home = Home::new(Backend::Text);
    copy_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v2"), home.root());
    let (mut store, zoe) = (home.text(), name("Zoë"));
    let games = [saved("Zoë", FIRST, PAGE_LENGTH + 2), saved_another_way("Zoë", FIRST, PAGE_LENGTH + 1)];
    assert_eq!(store.unfinished(&zoe), Ok(games.into()));
    assert_eq!(store.draft(&zoe), Ok(Some(grid(THIRD))));
    if cfg!(unix) {
        let still_owed = store.pay_owed_marks(Path::new("/nowhere/games.txt")).unwrap_err();
        assert!(still_owed.leaves_a_mark_owed());
    }
    assert_eq!(store.take_warnings(), []);
}

#[test]
fn a_card_with_the_later_preferences() {
    let home = Home::new(Backend::Text);
    copy_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v2"), home.root());
    let theme = Appearance::HighContrast;
    let bens = Preferences { theme, large_board: true, sound: false, speech: false, ..Preferences::default() };
    assert_eq!(home.text().player(&name("Ben")).unwrap().unwrap().preferences, bens);
}

#[test]
fn a_pin_a_removed_player_and_an_erasure() {
    let home = Home::new(Backend::Text);
    let mut store = home.text();
    store.players().unwrap();
    copy_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v2"), home.root());
    let mut pin = Pin::default();
    [0, 4, 7, 1].into_iter().for_each(|digit| pin.push(digit));
    assert!(pin.matches(&store.pin().unwrap().unwrap()));
    assert!(store.player(&name("Cy")).unwrap().unwrap().is_removed);
    assert_eq!(["Cy", "Dee"].map(|player| store.names.was_erased(&name(player))), [false, true]);
    assert!(store.players().unwrap().iter().all(|player| player.nickname != name("Cy")));
}

#[test]
fn a_card_is_of_the_second_version_only_while_it_needs_to_be() {
    let (home, usual) = (Home::new(Backend::Text), Preferences::default());
    let mut store = home.text();
    let mut card_with = |preferences: Preferences| {
        store.edit_player(&player("Ada"), |ada: &mut Player| ada.preferences = preferences).unwrap();
        assert_eq!(store.player(&name("Ada")).unwrap().unwrap().preferences, preferences);
        let cards = files_in(&home.path("data/players"));
        let card = cards.iter().find(|file| file.extension().is_some_and(|extension| extension == "json"));
        serde_json::from_slice::<serde_json::Value>(&std::fs::read(card.unwrap()).unwrap()).unwrap()
    };
    for later in [
        Preferences { theme: Appearance::HighContrast, ..usual },
        Preferences { large_board: true, ..usual },
        Preferences { sound: false, ..usual },
        Preferences { speech: false, ..usual },
        Preferences { tools: true, ..usual },
        Preferences { automatic_notes: true, ..usual },
        Preferences { labels: true, ..usual },
        Preferences { notation: true, ..usual },
    ] {
        assert_eq!(card_with(later)["version"], 2, "{later:?}");
    }
    let card = card_with(Preferences { theme: Appearance::Dark, show_clock: false, ..usual });
    let as_first_released = serde_json::json!({
        "symbols": "numbers", "theme": "dark", "show_clock": false, "show_clashes": true, "clear_notes": true,
        "zoom": 100, "language": null,
    });
    assert_eq!((&card["version"], &card["preferences"]), (&1.into(), &as_first_released));
}

#[test]
fn a_stages_win_and_unfinished_game_on_both_backends() {
    for backend in Backend::ALL {
        let home = Home::new(backend);
        copy_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v2"), home.root());
        let (mut store, ben) = (home.store(), name("Ben"));
        assert_eq!(PathProgress::of(&store.history().unwrap(), &ben).stars(Stage::FIRST), 1);
        let [unfinished] = &store.unfinished(&ben).unwrap()[..] else { panic!("one game") };
        assert_eq!((&unfinished.origin, unfinished.journal.is_empty()), (&Origin::Stage { number: 2 }, false));
    }
}

#[test]
fn only_what_was_played_on_the_path_needs_the_second_version() {
    let home = Home::new(Backend::Text);
    let version_of = |json: &str| serde_json::from_str::<serde_json::Value>(json).unwrap()["version"].clone();
    for (origin, version) in [(Origin::Stage { number: 3 }, 2), (Origin::Random, 1)] {
        home.store().save_game(&SavedGame { origin: origin.clone(), ..saved("Ada", FIRST, 1) }).unwrap();
        let save = files_in(&home.path("data/saves")).remove(0);
        assert_eq!(version_of(&std::fs::read_to_string(save).unwrap()), version);
        home.record(Attempt { origin, ..home.attempt("Ada", FIRST, Outcome::Done) });
        let history = std::fs::read_to_string(home.path("data/history.jsonl")).unwrap();
        assert_eq!(version_of(history.lines().last().unwrap()), version);
    }
}

#[test]
fn a_save_with_every_kind_of_mark() {
    let home = Home::new(Backend::Text);
    copy_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v2/marks"), home.root());
    let save = home.text().unfinished(&name("Ada")).unwrap().remove(0);
    let mut game = Game::restore(Puzzle::new(save.givens).unwrap(), save.journal);
    let (markup, cell, digit) = (game.board().markup().clone(), Cell::at(0, 0), Digit::from_index);
    assert_eq!((markup.corner(cell), markup.cell_colour(cell)), (DigitSet::only(digit(1)), Colour::of_key(digit(2))));
    assert_eq!(markup.note_colour(Candidate { cell, digit: digit(0) }), Colour::of_key(digit(0)));
    assert_eq!(Vec::from_iter(markup.links().map(|(_, is_strong)| is_strong)), [false]);
    assert_eq!(markup.filter(), Some(Filter::Digit(digit(3))));
    let checkpoint = markup.checkpoints().next().unwrap();
    game.return_to(checkpoint);
    assert_eq!((checkpoint.name.as_str(), game.board().markup().iter().count()), ("Zoë's idea", 1));
}
