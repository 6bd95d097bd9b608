//! `tests/fixtures/v1` was written by the first release. Every later one must open it whole: never write it again.

use std::path::Path;
use std::time::Duration;

use jiff::civil::date;

use super::database::query;
use super::home::*;
use crate::config::Backend;
use crate::engine::{Cell, Level, Puzzle};
use crate::game::{Ending, Game};
use crate::record::{Appearance, Avatar, Preferences, Symbols, Zoom};
use crate::store::Mark::{Done, New, Tried};
use crate::store::*;
use crate::words::Language;

const ZOE: &str = "Zoë, 2b";
const SIX: &str = ".32...4......23.4..6.23......4...65.";

fn copied(backend: Backend) -> Home {
    let home = Home::new(backend);
    copy_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1"), home.root());
    home
}

fn on_a_copy(test: impl Fn(&Home, &mut dyn Store)) {
    for home in Backend::ALL.map(copied) {
        let mut store = home.store();
        test(&home, &mut *store);
        assert_eq!(store.take_warnings(), []);
    }
}

fn restored(givens: &crate::engine::Grid, journal: Journal) -> Game {
    Game::restore(Puzzle::new(givens.clone()).unwrap(), journal)
}

#[test]
fn players() {
    let preferences = Preferences {
        symbols: Symbols::Both,
        theme: Appearance::Dark,
        show_clock: false,
        show_clashes: false,
        clear_notes: false,
        zoom: Zoom::from(130),
        language: Some(Language::English),
        ..Preferences::default()
    };
    let lessons = ["notes".into(), "rules".into()].into();
    let ada = Player { nickname: name("Ada"), avatar: Avatar::Rocket, preferences, lessons, is_removed: false };
    on_a_copy(|home, store| {
        assert_eq!(store.players(), Ok(vec![ada.clone(), player(ZOE)]));
        assert!(home.text().folder.player(&name(ZOE)).is_file());
    });
}

#[test]
fn games_files_and_what_is_remembered_of_them() {
    on_a_copy(|home, store| {
        let library = store.library(Some(&home.path("games.txt")), None).unwrap();
        assert_eq!(puzzles(&library), [FIRST, SECOND, SIX]);
        assert_eq!([marks(&library, "Ada"), marks(&library, ZOE)], [[Done, New, New], [New, New, Tried]]);
        assert_eq!(store.library(None, None).unwrap().count(), 10);
        assert_eq!(store.recent_files().unwrap(), [Path::new("/nowhere/games.txt")]);
        if cfg!(unix) {
            let copy = home.text().folder.copy_of(Path::new("/nowhere/My puzzles.sdm"));
            assert_eq!(copy, home.path("data/games/My-puzzles-cffa59350e.txt"));
        }
    });
}

#[test]
fn an_unfinished_game_with_its_undo_history() {
    on_a_copy(|_, store| {
        let [save] = store.unfinished(&name("Ada")).unwrap().try_into().unwrap();
        assert_eq!((save.origin, save.level), (Origin::Random, Some(Level::Easy)));
        assert_eq!(save.saved_at.to_string(), "2026-03-02T10:09:00.5Z");
        let mut game = restored(&save.givens, save.journal);
        assert_eq!((game.time(), game.help()), (Duration::from_secs(4), 2));
        assert_eq!(game.board().digits(), grid("4231134.312.2.13"));
        assert!(game.board().square(Cell::at(1, 0)).locked);
        assert_eq!(game.board().square(Cell::at(1, 3)).notes.bits(), 0b10);
        game.redo();
        assert_eq!(game.board().digits(), grid("4231134.31242.13"));
        store.discard_game(&name("Ada"), &grid(THIRD)).unwrap();
        assert_eq!(store.unfinished(&name("Ada")), Ok(vec![]));
    });
}

#[test]
fn history_and_replays() {
    use Level::{Easy, Hard, Medium};
    let file = |number| Origin::File { path: "games.txt".into(), number };
    let expected = [
        (1, "Ada", file(1), FIRST, Some(Hard), Outcome::Tried, 11, 0, 0),
        (2, "Ada", file(1), FIRST, Some(Hard), Outcome::Done, 11, 1, 1),
        (3, ZOE, file(3), SIX, Some(Medium), Outcome::Revealed, 2, 2, 2),
        (5, ZOE, Origin::Daily { date: date(2026, 3, 2) }, SECOND, Some(Easy), Outcome::Done, 3, 0, 5),
        (6, ZOE, Origin::Typed, SECOND, None, Outcome::Done, 3, 0, 6),
        (7, "Ada", Origin::Random, SECOND, Some(Easy), Outcome::Done, 3, 0, 7),
    ];
    let expected = expected.map(|(id, player, origin, givens, level, outcome, seconds, help, minute)| {
        let id = serde_json::from_str(&format!("\"0{id}000000-0000-0000-0000-00000000000{id}\"")).unwrap();
        let finished_at = format!("2026-03-02T10:0{minute}:00.5Z").parse().unwrap();
        Attempt { id, origin, givens: grid(givens), level, outcome, help, finished_at, ..win(player, seconds) }
    });
    on_a_copy(|_, store| {
        assert_eq!(store.history().unwrap(), expected);
        for attempt in &expected {
            let game = restored(&attempt.givens, store.replay(attempt.id).unwrap().unwrap());
            assert_eq!((game.time(), game.help()), (attempt.time, attempt.help));
            assert_eq!(game.board().digits().is_solved(), attempt.outcome != Outcome::Tried);
            assert_eq!(game.ending() == Some(Ending::Revealed), attempt.outcome == Outcome::Revealed);
        }
    });
}

#[test]
fn the_database_takes_more_and_answers_the_same_query() {
    let home = copied(Backend::Sqlite);
    let sql = "SELECT player_key, size, level, outcome, milliseconds, help, finished_at, origin, file, number, day \
               FROM attempts ORDER BY position";
    let before = query(&home, sql);
    assert_eq!(before[2], "zoë, 2b 6 medium revealed 2000 2 2026-03-02T10:02:00.5Z file games.txt 3 -");
    let mut store = home.store();
    store.record(&win("Dee", 1), &journal(1)).unwrap();
    assert_eq!(store.take_warnings(), []);
    let after = query(&home, sql);
    assert_eq!((&after[..6], after.len()), (&before[..], 7));
}
