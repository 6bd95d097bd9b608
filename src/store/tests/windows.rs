//! Files that other programs have open, and the names and paths that Windows treats its own way.

use std::fs::{self, File};
use std::io::Read;
use std::os::windows::fs::OpenOptionsExt;
use std::path::Path;
use std::time::Duration;

use super::home::*;
use crate::config::Backend;
use crate::store::Mark::{Done, New};
use crate::store::*;

const SHARED_WITH_NOBODY: u32 = 0;
const SHARED_WITH_READERS: u32 = 1;
/// As C's `fopen` does, and so most programs: the file can be neither deleted nor replaced.
const SHARED_WITH_WRITERS: u32 = 3;
const SHARINGS: [u32; 3] = [SHARED_WITH_NOBODY, SHARED_WITH_READERS, SHARED_WITH_WRITERS];

fn hold(file: &Path, sharing: u32) -> File {
    File::options().read(true).share_mode(sharing).open(file).unwrap()
}

#[test]
fn a_scanner_that_holds_every_file_for_a_moment_costs_nothing() {
    for sharing in SHARINGS {
        let home = Home::new(Backend::Text);
        let first = home.settle("Ada");
        let (second, mut store) = (home.attempt("Ada", SECOND, Outcome::Done), home.store());
        let held: Vec<_> = files_in(home.root()).iter().map(|file| hold(file, sharing)).collect();
        std::thread::scope(|threads| {
            threads.spawn(|| {
                std::thread::sleep(Duration::from_millis(100));
                drop(held);
            });
            store.record(&second, &journal(3)).unwrap();
        });
        assert_eq!((store.take_warnings(), store.unfinished(&name("Ada"))), (vec![], Ok(vec![])));
        assert_eq!((home.marks("Ada"), store.history()), (vec![Done, Done], Ok(vec![first, second])));
    }
}

#[test]
fn a_games_file_that_stays_open_elsewhere_is_named_and_gets_its_mark_later() {
    for sharing in SHARINGS {
        let home = Home::new(Backend::Text);
        let (held, attempt) = (hold(&home.games(), sharing), home.attempt("Ada", FIRST, Outcome::Done));
        let error = home.store().record(&attempt, &journal(1)).unwrap_err();
        assert!(error.leaves_a_mark_owed() && error.read_only_file().is_none(), "{error}");
        assert_says(error, &home.games(), "open in another program");
        drop(held);
        assert_eq!((home.games_text().as_str(), files_in(&home.path("own"))), (GAMES, vec![home.games()]));
        assert_eq!((home.marks("Ada"), home.store().history()), (vec![Done, New], Ok(vec![attempt])));
    }
}

#[test]
fn an_export_that_a_spreadsheet_has_open_stays_as_it_was() {
    let home = Home::new(Backend::Text);
    let (table, mut seen) = (home.write("class.csv", "old"), String::new());
    let mut held = hold(&table, SHARED_WITH_READERS);
    assert_says(write_file(&table, b"new").unwrap_err(), &table, "open in another program");
    held.read_to_string(&mut seen).unwrap();
    assert_eq!(seen, "old");
}

#[test]
fn a_name_that_windows_reserves_is_refused_and_nothing_is_written() {
    let home = Home::new(Backend::Text);
    for name in
        ["con.pdf", "NUL.tar.gz", "Aux .txt", "com1.csv", "LPT².txt", "Week 1: easy.pdf", "why?.pdf", "games.txt:x"]
    {
        let error = write_file(&home.path("own").join(name), b"out").unwrap_err();
        assert!(!error.is_worth_retrying() && error.to_string().contains("Choose another name"), "{name}: {error}");
    }
    write_file(Path::new("nul"), b"out").unwrap();
    assert_eq!((files_in(home.root()), home.games_text().as_str()), (vec![home.games()], GAMES));
    for name in ["console.pdf", "com10.csv", "my.con", "Conny.txt"] {
        write_file(&home.path(name), b"out").unwrap();
        assert_eq!(fs::read(home.path(name)).unwrap(), b"out");
    }
}

#[test]
fn a_player_may_bear_a_reserved_name() {
    on_both_backends(|home| {
        for nickname in ["Con", "nul", "A:B?", "Jo."] {
            home.settle(nickname);
            assert_eq!(home.store().unfinished(&name(nickname)), Ok(vec![saved(nickname, SECOND, 3)]));
        }
    });
}

#[test]
fn a_data_folder_may_lie_deeper_than_260_characters() {
    on_both_backends(|home| {
        let deep = (0..4).fold(home.root().to_owned(), |path, _| path.join("Klasse 2b ü ".repeat(6) + "x"));
        let (attempt, mut store) = (home.attempt("Ada", FIRST, Outcome::Done), open_in(&deep, home.backend));
        store.record(&attempt, &journal(1)).unwrap();
        assert_eq!((store.history(), store.take_warnings()), (Ok(vec![attempt]), vec![]));
        assert_eq!(deep.join("data/history.sqlite").exists(), home.backend == Backend::Sqlite);
    });
}
