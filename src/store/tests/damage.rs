//! Damaged files and files from a newer version: each is reported, none is overwritten, and play goes on.

use std::fs;

use super::home::*;
use crate::store::*;

const NEWER: &str = "{\"version\":99,\"shape\":\"unknown\"}\n";

#[test]
fn a_damaged_save_is_kept_aside_whether_reading_or_writing_meets_it() {
    on_both_backends(|home| {
        home.store().save_game(&saved("Ada", FIRST, 1)).unwrap();
        home.store().save_game(&saved("Ada", SECOND, 2)).unwrap();
        let file = home.text().folder.save(&name("Ada"), &grid(FIRST));
        let whole = fs::read(&file).unwrap();
        let deep = format!("{{\"version\":1,\"origin\":{{\"x\":{}", "[".repeat(100_000));
        let damages: [&[u8]; 5] = [&whole[..40], b"", &[0; 99], b"{\"version\":1}", deep.as_bytes()];
        for (number, damage) in (1..).zip(damages) {
            fs::write(&file, damage).unwrap();
            let mut store = home.store();
            if number % 2 == 1 {
                assert_eq!(store.unfinished(&name("Ada")), Ok(vec![saved("Ada", SECOND, 2)]));
            }
            store.save_game(&saved("Ada", FIRST, 3)).unwrap();
            assert_says(warning(&mut *store), &file, "was damaged");
            assert_eq!(fs::read(file.with_added_extension(format!("damaged-{number}"))).unwrap(), damage);
            assert_eq!(home.store().unfinished(&name("Ada")).unwrap()[0], saved("Ada", FIRST, 3));
        }
    });
}

#[test]
fn a_damaged_player_replay_or_list_of_files_costs_only_itself() {
    on_both_backends(|home| {
        let (ada, ben) = (home.settle("Ada"), home.settle("Ben"));
        let folder = home.text().folder;
        for file in [folder.player(&ada.player), folder.replay(ada.id), home.path("data/files.json")] {
            fs::write(file, "{").unwrap();
        }
        home.write("data/pending.json", "{");
        let mut store = home.store();
        assert_eq!(store.players(), Ok(vec![player("Ben")]));
        assert_eq!(store.replay(ada.id), Ok(None));
        assert_eq!(store.recent_files(), Ok(vec![]));
        assert_eq!(store.take_warnings().len(), 4);
        assert_eq!(store.unfinished(&ada.player).unwrap().len(), 1);
        assert_eq!(store.history(), Ok(vec![ada, ben]));
    });
}

#[test]
fn files_from_a_newer_version_survive_everything() {
    on_both_backends(|home| {
        let ada = home.settle("Ada");
        let folder = home.text().folder;
        let save = folder.save(&ada.player, &grid(SECOND));
        let files = [save.clone(), folder.player(&ada.player), folder.replay(ada.id), home.path("data/files.json")];
        for file in &files {
            fs::write(file, NEWER).unwrap();
        }
        let mut store = home.store();
        assert_eq!(store.unfinished(&ada.player), Ok(vec![]));
        assert_says(warning(&mut *store), &save, "newer version");
        for refusal in [
            store.save_game(&saved("Ada", SECOND, 1)),
            store.save_player(&player("Ada")),
            store.remember_file(&home.games()),
            store.rename_player(&ada.player, &name("Zoë"), None),
            store.remove_player(&ada.player, None),
        ] {
            assert!(refusal.is_err_and(|error| error.to_string().contains("newer") && !error.is_worth_retrying()));
        }
        store.discard_game(&ada.player, &grid(SECOND)).unwrap();
        store.save_game(&saved("Ada", FIRST, 1)).unwrap();
        home.record(home.attempt("Ada", SECOND, Outcome::Done));
        assert_eq!(home.marks("Ada"), [Mark::Done, Mark::Done]);
        assert_eq!(files.map(|file| fs::read_to_string(file).unwrap()), [NEWER; 4]);
    });
}

#[test]
fn a_history_line_torn_at_any_byte_costs_only_itself() {
    on_both_backends(|home| {
        let (first, later) = (home.record(win("Ada", 1)), win("Cy", 3));
        let file = home.path("data/history.jsonl");
        let start = fs::read(&file).unwrap().len();
        home.record(win("Zoë", 2));
        let whole = fs::read(&file).unwrap();
        for end in start + 1..whole.len() - 1 {
            fs::write(&file, &whole[..end]).unwrap();
            // A line that a crash tore never reached the database.
            _ = fs::write(home.path("data/history.sqlite"), "");
            let mut store = home.store();
            assert_eq!(store.history(), Ok(vec![first.clone()]));
            assert_says(warning(&mut *store), &file, "cut short");
            store.record(&later, &journal(1)).unwrap();

            let mut store = home.store();
            assert_eq!(store.history(), Ok(vec![first.clone(), later.clone()]));
            assert_eq!(store.take_warnings(), [], "a torn line is not brought up for ever");
            assert!(fs::read(&file).unwrap().starts_with(&whole[..end]));
        }
    });
}

#[test]
fn damaged_and_newer_history_lines_are_reported_and_stay() {
    on_both_backends(|home| {
        let first = home.record(win("Ada", 1));
        let file = home.path("data/history.jsonl");
        let line = fs::read_to_string(&file).unwrap();
        let edited = format!("\u{FEFF}{}\r\n\r\n{}\n{NEWER}{}", line.trim(), "x".repeat(5 << 20), line.trim());
        fs::write(&file, &edited).unwrap();
        let second = home.record(win("Ben", 2));
        let mut store = home.store();
        assert_eq!(store.history(), Ok(vec![first, second]));
        let [damaged, newer] = store.take_warnings().try_into().unwrap();
        assert_says(damaged, &file, "Line 3 of the history");
        assert_says(newer, &file, "newer version");
        assert!(fs::read_to_string(&file).unwrap().starts_with(&edited));
    });
}

#[test]
fn an_unusable_data_folder_is_an_error_that_does_not_hold_up_the_mark() {
    on_both_backends(|home| {
        let file = home.write("data", "a file where the folder should be");
        let mut store = home.store();
        assert!(store.players().is_err() && store.history().is_err());
        assert_eq!(store.library(None, None).map(|library| library.count()), Ok(10));
        let error = store.record(&home.attempt("Ada", FIRST, Outcome::Done), &journal(1)).unwrap_err();
        assert!(error.is_worth_retrying());
        assert_says(error, &file, "could not be written");
        assert_eq!(home.marks("Ada"), [Mark::Done, Mark::New]);
    });
}

#[test]
fn each_kind_of_document_has_versions_of_its_own() {
    let home = Home::new(crate::config::Backend::Text);
    home.settle("Ada");
    home.store().save_game(&saved("Ada", FIRST, crate::game::PAGE_LENGTH)).unwrap();
    let is_first_version = |file: &&std::path::PathBuf| fs::read(file).unwrap().starts_with(b"{\"version\":1,");
    let mut files = files_in(&home.path("data"));
    files.retain(|file| file.extension().is_some_and(|extension| extension == "json" || extension == "jsonl"));
    let (first, later): (Vec<_>, Vec<_>) = files.iter().partition(is_first_version);
    assert_eq!((first.len(), later.len()), (5, 2), "only the long game and its page need more: {later:?}");

    let card = home.text().folder.player(&name("Ada"));
    fs::write(&card, fs::read_to_string(&card).unwrap().replace("\"version\":1", "\"version\":99")).unwrap();
    let mut store = home.store();
    assert_eq!((store.players(), store.unfinished(&name("Ada")).unwrap().len()), (Ok(vec![]), 2));
    assert_says(warning(&mut *store), &card, "newer version");
}
