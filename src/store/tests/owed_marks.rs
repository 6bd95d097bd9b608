//! A mark that its games file cannot take is written once it can, even by a later run.

use std::fs;

use super::home::*;
use crate::store::Mark::{Done, New, Tried};
use crate::store::*;

fn record_in_vain(home: &Home, player: &str, givens: &str, outcome: Outcome) {
    let error = home.store().record(&home.attempt(player, givens, outcome), &journal(1)).unwrap_err();
    assert_says(error, &home.games(), "as soon as it can be");
}

#[test]
fn a_file_that_comes_back_gets_the_marks_as_the_checks_left_them() {
    let absences: [fn(&Home); 3] = [
        |home| fs::remove_file(home.games()).unwrap(),
        |home| fs::remove_dir_all(home.path("own")).unwrap(),
        |home| fs::write(home.games(), "").unwrap(),
    ];
    for go_away in absences {
        on_both_backends(|home| {
            go_away(home);
            for outcome in [Outcome::Tried, Outcome::Done, Outcome::Revealed] {
                record_in_vain(home, "Ada", FIRST, outcome);
            }
            record_in_vain(home, "Ben", SECOND, Outcome::Tried);
            assert!(home.store().library(Some(&home.games()), None).is_err());

            home.write("own/games.txt", GAMES);
            assert_eq!((home.marks("Ada"), home.marks("Ben")), (vec![Done, New], vec![New, Tried]));
            fs::write(home.games(), GAMES).unwrap();
            assert_eq!(home.marks("Ada"), [New, New], "a mark is written once, and can be deleted");
        });
    }
}

#[test]
fn a_later_check_has_the_say() {
    on_both_backends(|home| {
        fs::remove_file(home.games()).unwrap();
        record_in_vain(home, "Ada", FIRST, Outcome::Tried);
        record_in_vain(home, "Ada", SECOND, Outcome::Done);
        fs::write(home.games(), GAMES).unwrap();
        home.record(home.attempt("Ada", FIRST, Outcome::Done));
        assert_eq!(home.games_text().matches("done: Ada").count(), 2);
        assert_eq!(home.marks("Ada"), [Done, Done]);
    });
}

#[test]
fn owed_marks_follow_their_player_and_go_into_a_copy() {
    on_both_backends(|home| {
        make_read_only(&home.games());
        for player in ["Ada", "Ben"] {
            record_in_vain(home, player, FIRST, Outcome::Done);
        }
        home.store().rename_player(&name("Ada"), &name("Zoë"), None).unwrap();
        home.store().remove_player(&name("Ben"), None).unwrap();
        let copy = home.store().copy_library(&home.games()).unwrap();
        assert_eq!(["Ada", "Ben", "Zoë"].map(|player| copy.mark(1, &name(player))), [New, New, Done]);
        assert_eq!(home.games_text(), GAMES);
    });
}

#[test]
fn a_mark_whose_game_does_not_come_back_is_given_up_and_told_of() {
    on_both_backends(|home| {
        fs::remove_file(home.games()).unwrap();
        record_in_vain(home, "Ada", THIRD, Outcome::Done);
        record_in_vain(home, "Ada", FIRST, Outcome::Done);
        fs::write(home.games(), GAMES).unwrap();
        let mut store = home.store();
        assert_eq!(marks(&store.library(Some(&home.games()), None).unwrap(), "Ada"), [Done, New]);
        assert_says(warning(&mut *store), &home.games(), "no longer in");
        assert!(!home.path("data/marks.json").exists());
    });
}

#[test]
fn trying_a_read_only_file_again_reads_neither_it_nor_the_history() {
    let home = Home::new(crate::config::Backend::Text);
    make_read_only(&home.games());
    record_in_vain(&home, "Ada", FIRST, Outcome::Done);
    // Reading either would now give another error.
    fs::remove_file(home.path("data/history.jsonl")).unwrap();
    fs::create_dir(home.path("data/history.jsonl")).unwrap();
    fs::rename(home.games(), home.path("own/old.txt")).unwrap();
    make_read_only(&home.write("own/games.txt", "Dear Ada,"));
    assert_eq!(home.text().pay_owed_marks(&home.games()).unwrap_err().read_only_file(), Some(&*home.games()));
}
