//! A variant's rules are part of its identity, and version 0.1.0 must leave alone whatever holds one.

use std::fs;
use std::path::Path;

use super::database::query;
use super::home::*;
use crate::engine::rules::About;
use crate::record::samples::KILLERS;
use crate::store::Mark::{Done, New, Tried};
use crate::store::*;

fn with_both_killers(home: &Home) {
    for (number, killer) in (3..).zip(KILLERS) {
        assert_eq!(home.store().keep(&home.games(), &grid(killer)), Ok(number));
    }
}

fn title() -> About {
    About { title: "Zoë’s sums".to_owned(), ..About::default() }
}

#[test]
fn two_killers_with_no_givens_have_their_own_marks_saves_and_attempts() {
    on_both_backends(|home| {
        with_both_killers(home);
        let games = [saved("Ada", KILLERS[0], 2), saved("Ada", KILLERS[1], 1)];
        games.iter().for_each(|game| home.store().save_game(game).unwrap());
        assert_eq!(home.store().unfinished(&name("Ada")), Ok(games.to_vec()));

        let won = home.record(home.attempt("Ada", KILLERS[0], Outcome::Done));
        assert_eq!(home.marks("Ada"), [New, New, Done, New]);
        assert_eq!(home.store().unfinished(&name("Ada")), Ok(games[1..].to_vec()));
        let tried = home.record(home.attempt("Ada", KILLERS[1], Outcome::Tried));
        assert_eq!(home.marks("Ada"), [New, New, Done, Tried]);
        assert_eq!(home.store().history(), Ok(vec![won, tried]));
        if home.backend == crate::config::Backend::Sqlite {
            assert_eq!(query(home, "SELECT puzzle FROM attempts ORDER BY position"), KILLERS);
        }
    });
}

#[test]
fn another_apps_file_of_variants_keeps_its_marks_in_a_copy() {
    on_both_backends(|home| {
        let text = crate::format::write(&KILLERS.map(grid), crate::format::Export::Link).unwrap();
        let links = home.write("own/links.txt", &text);
        let copy = home.store().library(Some(&links), None).unwrap().path;
        home.record(attempt_in(&copy, "Ada", KILLERS[1], Outcome::Done));
        assert_eq!(marks(&home.store().library(Some(&links), None).unwrap(), "Ada"), [New, Done]);
        assert_eq!(fs::read_to_string(links).unwrap(), text);
    });
}

#[test]
fn whatever_holds_a_variant_is_of_the_second_version() {
    on_both_backends(|home| {
        with_both_killers(home);
        home.store().library(Some(&home.games()), Some(Layout::Boxes)).unwrap();
        home.store().save_game(&saved("Ada", KILLERS[0], 1)).unwrap();
        home.record(home.attempt("Ada", KILLERS[1], Outcome::Done));
        let texts = files_in(&home.path("data")).into_iter().filter_map(|file| fs::read_to_string(file).ok());
        let holders: Vec<_> = texts.filter(|text| text.contains("variant(")).collect();
        assert_eq!(holders.iter().map(|text| &text[..12]).collect::<Vec<_>>(), ["{\"version\":2"; 2]);
    });
}

#[test]
fn the_samples_of_the_second_version_open_whole() {
    on_both_backends(|home| {
        copy_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v2/variants"), home.root());
        let mut store = home.store();
        let library = store.library(Some(&home.games()), None).unwrap();
        assert_eq!(puzzles(&library), [FIRST, KILLERS[0], KILLERS[1]]);
        assert_eq!(marks(&library, "Ada"), [New, Done, New]);
        assert_eq!(store.history().unwrap().iter().map(|won| won.givens.to_string()).collect::<Vec<_>>(), KILLERS[..1]);
        let [unfinished] = &store.unfinished(&name("Ada")).unwrap()[..] else { panic!("one game") };
        assert_eq!(*unfinished, saved("Ada", KILLERS[1], 1));
        for givens in [&unfinished.givens, library.givens(3).unwrap()] {
            assert_eq!(givens.rules().about(), Some(&title()));
        }
        assert_eq!(store.take_warnings(), []);
    });
}

#[test]
fn a_save_keeps_the_title() {
    on_both_backends(|home| {
        let givens = grid(KILLERS[1]).described(&title());
        home.store().save_game(&SavedGame { givens, ..saved("Ada", KILLERS[1], 1) }).unwrap();
        assert_eq!(home.store().unfinished(&name("Ada")).unwrap()[0].givens.rules().about(), Some(&title()));
    });
}
