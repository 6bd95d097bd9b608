//! Unfinished games: two windows at one puzzle, long journals, and a save that outlived its game.

use std::fs;
use std::io::ErrorKind;

use jiff::Timestamp;

use super::home::*;
use crate::config::Backend;
use crate::game::PAGE_LENGTH;
use crate::store::disk::fault::{self, Access, Fault};
use crate::store::*;

const LENGTHS: [usize; 4] = [2, PAGE_LENGTH - 1, PAGE_LENGTH, 2 * PAGE_LENGTH + 3];

fn games(home: &Home) -> Vec<SavedGame> {
    home.store().unfinished(&name("Ada")).unwrap()
}

fn save_files(home: &Home) -> Vec<std::path::PathBuf> {
    files_in(&home.text().folder.saves(&name("Ada")))
}

#[test]
fn a_window_that_is_behind_writes_nothing() {
    for (behind, ahead) in LENGTHS.into_iter().zip(&LENGTHS[1..]) {
        let home = Home::new(Backend::Text);
        home.store().save_game(&saved("Ada", FIRST, *ahead)).unwrap();
        home.store().save_game(&SavedGame { saved_at: Timestamp::now(), ..saved("Ada", FIRST, behind) }).unwrap();
        assert_eq!(games(&home), [saved("Ada", FIRST, *ahead)]);
    }
}

#[test]
fn two_windows_that_both_played_keep_both_journals_and_each_finishes_its_own() {
    for shared in LENGTHS {
        let home = Home::new(Backend::Text);
        let (other, mut store) = (saved_another_way("Ada", FIRST, shared), home.store());
        for game in [saved("Ada", FIRST, shared + 1), other.clone(), saved("Ada", FIRST, shared + 2), other.clone()] {
            store.save_game(&game).unwrap();
        }
        assert!(warning(&mut *store).contains("Both are kept"));
        assert_eq!(games(&home), [saved("Ada", FIRST, shared + 2), other.clone()]);

        store.record(&home.attempt("Ada", FIRST, Outcome::Done), &journal(shared + 3)).unwrap();
        assert_eq!(games(&home), [other]);
        store.discard_game(&name("Ada"), &grid(FIRST)).unwrap();
        assert_eq!(save_files(&home).len(), 0, "no page is left");
    }
}

#[test]
fn an_attempt_without_a_journal_ends_the_game() {
    on_both_backends(|home| {
        home.store().save_game(&saved("Ada", FIRST, 3)).unwrap();
        home.store().record(&home.attempt("Ada", FIRST, Outcome::Done), &Journal::default()).unwrap();
        assert_eq!(games(home), []);
    });
}

#[test]
fn a_move_reads_and_writes_as_much_in_a_long_game_as_in_a_short_one() {
    let effort = |pages: usize| {
        let (home, length) = (Home::new(Backend::Text), pages * PAGE_LENGTH + 7);
        home.store().save_game(&saved("Ada", FIRST, length)).unwrap();
        let next = saved("Ada", FIRST, length + 1);
        let steps = [Access::Reading, Access::Writing].map(|strikes| {
            let strikes_at = |&after: &usize| {
                let fault = Fault { strikes, after, kind: ErrorKind::Other, lasting: false };
                fault::with(fault, || home.store().save_game(&next)).1.is_some()
            };
            (0..).take_while(strikes_at).count()
        });
        assert_eq!(games(&home), [next]);
        assert!(fs::read(home.text().folder.save(&name("Ada"), &grid(FIRST))).unwrap().len() < 2000);
        steps
    };
    assert_eq!(effort(1), effort(20));
}

#[test]
fn a_long_game_of_the_first_version_plays_on() {
    let home = Home::new(Backend::Text);
    home.store().save_game(&saved("Ada", FIRST, 1)).unwrap();
    let (file, long) = (home.text().folder.save(&name("Ada"), &grid(FIRST)), journal(2 * PAGE_LENGTH + 3));
    let mut document: serde_json::Value = serde_json::from_slice(&fs::read(&file).unwrap()).unwrap();
    document["journal"] = serde_json::json!(long);
    fs::write(&file, document.to_string()).unwrap();
    assert_eq!(games(&home)[0].journal, long);
    home.store().save_game(&saved("Ada", FIRST, 2 * PAGE_LENGTH + 4)).unwrap();
    assert_eq!(games(&home), [saved("Ada", FIRST, 2 * PAGE_LENGTH + 4)]);
}

#[test]
fn a_game_that_lacks_a_page_is_reported_and_then_kept_aside() {
    let home = Home::new(Backend::Text);
    home.store().save_game(&saved("Ada", FIRST, PAGE_LENGTH + 1)).unwrap();
    let file = home.text().folder.save(&name("Ada"), &grid(FIRST));
    let page = save_files(&home).into_iter().find(|other| *other != file).unwrap();
    fs::write(&page, fs::read_to_string(&page).unwrap().replacen("[1000,", "[1001,", 1)).unwrap();
    assert_says(home.text().saves_of(&name("Ada"), &grid(FIRST)).unwrap_err(), &file, "missing or damaged");

    let mut store = home.store();
    store.save_game(&saved("Ada", FIRST, 1)).unwrap();
    assert_says(warning(&mut *store), &file, "was damaged");
    assert_eq!(games(&home), [saved("Ada", FIRST, 1)]);
}

#[test]
fn a_win_whose_save_outlived_it_cannot_be_won_again() {
    on_both_backends(|home| {
        let file = home.text().folder.save(&name("Ada"), &grid(FIRST));
        for player in ["Ada", "Ben"] {
            home.store().save_game(&saved(player, FIRST, 2)).unwrap();
        }
        let left_by_a_crash = fs::read(&file).unwrap();
        home.record(home.attempt("Ada", FIRST, Outcome::Done));
        home.record(win("Cy", 1));

        fs::write(&file, &left_by_a_crash).unwrap();
        assert_eq!((games(home), file.exists()), (vec![], false));
        fs::write(&file, &left_by_a_crash).unwrap();
        assert_eq!(home.text().saves_of(&name("Ada"), &grid(FIRST)), Ok(vec![]));
        assert_eq!(home.store().unfinished(&name("Ben")).unwrap().len(), 1, "the same moves, but not his win");

        let afresh = SavedGame { saved_at: Timestamp::now(), ..saved("Ada", FIRST, 1) };
        home.store().save_game(&afresh).unwrap();
        assert_eq!(games(home), [afresh]);
    });
}

#[test]
fn wherever_a_recording_stops_the_game_is_either_won_or_unfinished() {
    for after in 0.. {
        let home = Home::new(Backend::Text);
        home.store().save_game(&saved("Ada", FIRST, 2)).unwrap();
        let crash = Fault { strikes: Access::Writing, after, kind: ErrorKind::Other, lasting: true };
        let record = || home.store().record(&home.attempt("Ada", FIRST, Outcome::Done), &journal(3));
        let has_crashed = fault::with(crash, record).1.is_some();
        assert_eq!(home.store().history().unwrap().len() + games(&home).len(), 1, "after {after} steps");
        if !has_crashed {
            break;
        }
    }
}
