//! Built-in games, other apps' files, read-only files, layouts, and keeping a puzzle.

use std::fs;
use std::path::Path;

use super::home::*;
use crate::engine::{Grid, Size};
use crate::store::Mark::{Done, New, Tried};
use crate::store::*;

/// The first game's four lines, read as rows.
const FIRST_AS_ROWS: &str = ".43.2....1.....4";
const PLAIN: &str = "0 4 3 0\n2 0 0 0\n0 1 0 0\n0 0 0 4\n";

fn opened(home: &Home, file: &Path) -> Library {
    home.store().library(Some(file), None).unwrap()
}

#[test]
fn the_built_in_games_are_copied_once_and_never_overwritten() {
    on_both_backends(|home| {
        let library = home.store().library(None, None).unwrap();
        assert_eq!((library.count(), library.givens(1)), (10, Some(&grid(SECOND))));
        assert!(library.games.entries.iter().all(|entry| entry.marks.is_empty()));
        assert_eq!(library.path, home.path("data/games/kids-4x4.txt"));
        home.store().keep(&library.path, &grid(FIRST)).unwrap();
        home.record(attempt_in(&library.path, "Ada", FIRST, Outcome::Done));
        assert_eq!(home.store().library(None, None).unwrap().mark(11, &name("Ada")), Done);

        fs::remove_dir_all(home.path("data/games")).unwrap();
        home.record(attempt_in(&library.path, "Ada", SECOND, Outcome::Tried));
        assert_eq!(marks(&home.store().library(None, None).unwrap(), "Ada"), [&[Tried][..], &[New; 9]].concat());
    });
}

#[test]
fn another_apps_file_is_never_written_and_opening_it_again_finds_the_marks() {
    on_both_backends(|home| {
        let text = format!("{FIRST}\n{SECOND}\n");
        let original = home.write("own/theirs.sdm", &text);
        let library = opened(home, &original);
        assert_eq!(library.copied_from.as_ref(), Some(&original));
        assert!(library.path.starts_with(home.path("data/games")));
        assert_eq!(puzzles(&opened(home, &library.path)), [FIRST, SECOND]);
        home.record(attempt_in(&library.path, "Ada", SECOND, Outcome::Done));
        assert_eq!(marks(&opened(home, &home.path("own/../own/theirs.sdm")), "Ada"), [New, Done]);
        assert_eq!(marks(&opened(home, &home.write("elsewhere/theirs.sdm", &text)), "Ada"), [New, New]);

        let mut store = home.store();
        assert_says(store.keep(&original, &grid(THIRD)).unwrap_err(), &original, "not a games file");
        assert!(store.record(&attempt_in(&original, "Ada", FIRST, Outcome::Done), &journal(1)).is_err());
        store.rename_player(&name("Ada"), &name("Zoë"), Some(&original)).unwrap();
        assert_eq!(marks(&opened(home, &original), "Zoë"), [New, Done]);
        assert_eq!(fs::read_to_string(&original).unwrap(), text);
    });
}

#[test]
fn a_copy_follows_its_original_and_loses_no_mark() {
    on_both_backends(|home| {
        let original = home.write("theirs.sdm", format!("{FIRST}\n{SECOND}\n"));
        let copy = opened(home, &original).path;
        home.record(attempt_in(&copy, "Ada", FIRST, Outcome::Done));
        fs::write(&original, format!("{THIRD}\n{}\n{SECOND}\n", &FIRST[1..])).unwrap();
        assert_eq!(puzzles(&opened(home, &original)), [THIRD, "", SECOND, FIRST], "a broken one keeps its number");
        home.record(attempt_in(&copy, "Ada", THIRD, Outcome::Tried));
        assert_eq!(marks(&opened(home, &original), "Ada"), [Tried, New, New, Done]);

        fs::remove_file(&original).unwrap();
        let mut store = home.store();
        assert_eq!(marks(&store.library(Some(&original), None).unwrap(), "Ada"), [Done, New, Tried]);
        assert_says(warning(&mut *store), &original, "was not found");

        fs::remove_file(&copy).unwrap();
        home.record(attempt_in(&copy, "Ada", THIRD, Outcome::Revealed));
        assert_eq!(marks(&opened(home, &copy), "Ada"), [Tried]);
    });
}

#[test]
fn a_read_only_file_is_left_as_it_is_and_its_copy_takes_the_mark() {
    on_both_backends(|home| {
        let earlier = home.record(home.attempt("Ada", SECOND, Outcome::Tried));
        assert!(!opened(home, &home.games()).read_only);
        make_read_only(&home.games());
        assert!(opened(home, &home.games()).read_only);
        let (before, attempt) = (home.games_text(), home.attempt("Ada", FIRST, Outcome::Done));
        let error = home.store().record(&attempt, &journal(1)).unwrap_err();
        assert_eq!((error.read_only_file(), error.is_worth_retrying()), (Some(&*home.games()), false));

        let copy = home.store().copy_library(&home.games()).unwrap();
        home.record(Attempt { origin: Origin::File { path: copy.path.clone(), number: 1 }, ..attempt.clone() });
        let again = home.store().copy_library(&home.games()).unwrap();
        assert_eq!((&again.path, again.read_only, marks(&again, "Ada")), (&copy.path, false, vec![Done, Tried]));
        assert_eq!(opened(home, &home.games()), again);
        assert_eq!(home.store().history(), Ok(vec![earlier, attempt]));

        let mut store = home.store();
        store.rename_player(&name("Ada"), &name("Zoë"), Some(&home.games())).unwrap();
        assert_says(warning(&mut *store), &home.games(), "old nickname");
        assert_eq!((home.marks("Zoë"), home.games_text()), (vec![Done, Tried], before));
    });
}

#[test]
fn reading_as_rows_sticks_to_the_file_and_not_to_its_name() {
    on_both_backends(|home| {
        let file = home.write("plain.txt", PLAIN);
        assert_eq!(puzzles(&opened(home, &file)), [FIRST]);
        for (layout, reading) in [(Layout::Rows, FIRST_AS_ROWS), (Layout::Boxes, FIRST), (Layout::Rows, FIRST_AS_ROWS)]
        {
            home.store().library(Some(&file), Some(layout)).unwrap();
            assert_eq!(puzzles(&opened(home, &file)), [reading]);
        }
        assert_eq!(fs::read_to_string(&file).unwrap(), PLAIN);
        assert_eq!(home.store().keep(&file, &grid(THIRD)), Ok(2));
        home.record(attempt_in(&file, "Ada", FIRST_AS_ROWS, Outcome::Done));
        let elsewhere = TextStore::new(home.path("other data")).library(Some(&file), None).unwrap();
        assert_eq!(puzzles(&elsewhere), [FIRST_AS_ROWS, THIRD]);
        assert_eq!(marks(&elsewhere, "Ada"), [Done, New]);

        fs::write(&file, GAMES.replace(PLAIN, "")).unwrap();
        assert_eq!(puzzles(&opened(home, &file)), [SECOND]);
    });
}

#[test]
fn the_copy_of_a_file_read_as_rows_is_read_as_rows() {
    on_both_backends(|home| {
        let file = home.write("plain.txt", PLAIN);
        home.store().library(Some(&file), Some(Layout::Rows)).unwrap();
        let copy = home.store().copy_library(&file).unwrap().path;
        home.record(attempt_in(&copy, "Ada", FIRST_AS_ROWS, Outcome::Done));
        let library = opened(home, &file);
        assert_eq!((puzzles(&library), marks(&library, "Ada")), (vec![FIRST_AS_ROWS.to_owned()], vec![Done]));
    });
}

#[test]
fn keeping_makes_the_file_and_adds_each_puzzle_once() {
    on_both_backends(|home| {
        let file = home.path("own/kept.txt");
        let numbers = [FIRST, SECOND, FIRST].map(|givens| home.store().keep(&file, &grid(givens)).unwrap());
        assert_eq!((numbers, puzzles(&opened(home, &file))), ([1, 2, 1], vec![FIRST.into(), SECOND.into()]));
        assert!(fs::read_to_string(&file).unwrap().starts_with("# Sudoku Steps games\n"));

        let letter = home.write("letter.txt", "Dear Ada,");
        assert!(home.store().keep(&letter, &grid(FIRST)).is_err());
        assert_eq!(fs::read(&letter).unwrap(), b"Dear Ada,");
    });
}

#[test]
fn a_games_file_without_our_first_line_stays_a_games_file() {
    on_both_backends(|home| {
        let (plain, marked) = (home.write("plain.txt", PLAIN), home.write("marked.txt", format!("{FIRST} done: Ben")));
        home.store().keep(&plain, &Grid::empty(Size::Nine)).unwrap();
        home.store().remove_player(&name("Ben"), Some(&marked)).unwrap();
        for file in [plain, marked] {
            home.record(attempt_in(&file, "Ada", FIRST, Outcome::Done));
            assert_eq!(opened(home, &file).copied_from, None);
        }
    });
}

#[test]
fn a_game_is_not_kept_where_it_would_be_misread() {
    on_both_backends(|home| {
        home.store().library(Some(&home.games()), Some(Layout::Rows)).unwrap();
        assert!(home.store().keep(&home.games(), &grid(THIRD)).is_err());
        assert_eq!(home.games_text(), GAMES);
    });
}

#[test]
fn what_cannot_be_opened_is_named() {
    on_both_backends(|home| {
        let letter = home.write("letter.txt", "Dear Ada,");
        for (file, words) in [(home.path("no.txt"), "not found"), (home.path("own"), "a folder"), (letter, "puzzle")] {
            assert_says(home.store().library(Some(&file), None).unwrap_err(), &file, words);
        }
    });
}

#[test]
fn a_copy_that_was_marked_as_boxes_keeps_its_original_so() {
    on_both_backends(|home| {
        let file = home.write("dots.txt", PLAIN.replace('0', "."));
        assert_eq!(puzzles(&opened(home, &file)), [FIRST_AS_ROWS]);
        let copy = home.store().copy_library(&file).unwrap().path;
        fs::write(copy, PLAIN.replace('0', ".").replacen('\n', "   done: Ada\n", 1)).unwrap();
        let library = opened(home, &file);
        assert_eq!((puzzles(&library), marks(&library, "Ada")), (vec![FIRST.to_owned()], vec![Done]));
    });
}

#[test]
fn the_layout_of_another_apps_file_can_be_changed_both_ways() {
    on_both_backends(|home| {
        let file = home.write("sheet.csv", ",A,B,C,D\n1,,4,3,\n2,2,,,\n3,,1,,\n4,,,,4\n");
        assert_eq!(puzzles(&opened(home, &file)), [FIRST_AS_ROWS]);
        for (layout, reading) in [(Layout::Boxes, FIRST), (Layout::Rows, FIRST_AS_ROWS), (Layout::Boxes, FIRST)] {
            home.store().library(Some(&file), Some(layout)).unwrap();
            assert_eq!(puzzles(&opened(home, &file)), [reading]);
        }
        home.record(attempt_in(&opened(home, &file).path, "Ada", FIRST, Outcome::Done));
        assert_eq!(marks(&opened(home, &file), "Ada"), [Done]);
    });
}
