//! Erasing a player leaves nothing of them, and all of everyone else.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::home::*;
use super::process;
use crate::config::Backend;
use crate::game::PAGE_LENGTH;
use crate::store::Mark::{Done, New};
use crate::store::*;

/// The files that have one of these in their bytes, in any case.
pub(super) fn files_naming(home: &Home, words: &[&str]) -> Vec<PathBuf> {
    let has_one = |file: &PathBuf| {
        let text = String::from_utf8_lossy(&fs::read(file).unwrap()).to_lowercase();
        words.iter().any(|word| text.contains(&word.to_lowercase()))
    };
    files_in(home.root()).into_iter().filter(has_one).collect()
}

#[track_caller]
fn assert_gone(home: &Home, words: &[&str]) {
    assert_eq!(files_naming(home, words), [""; 0].map(PathBuf::from));
}

fn rename(home: &Home, from: &str, to: &str) {
    home.store().rename_player(&name(from), &name(to), Some(&home.games())).unwrap();
}

fn erase(home: &Home, player: &str) {
    let mut store = home.store();
    store.erase_player(&name(player), None).unwrap();
    assert_eq!(store.take_warnings(), []);
}

#[test]
fn no_name_attempt_or_file_of_the_player_is_left() {
    on_both_backends(|home| {
        let bens = home.settle("Ben");
        let built_in = home.store().library(None, None).unwrap();
        let before = files_in(&home.path("data"));

        home.store().save_player(&player("Xanthe")).unwrap();
        rename(home, "Xanthe", "Wilma");
        let first = home.settle("Wilma");
        rename(home, "Wilma", "Zoë");
        home.store().save_game(&saved("Zoë", THIRD, PAGE_LENGTH + 1)).unwrap();
        home.record(attempt_in(built_in.path(), "Zoë", &puzzles(&built_in)[0], Outcome::Done));
        let owed = attempt_in(&home.path("missing.txt"), "Zoë", FIRST, Outcome::Done);
        assert!(home.store().record(&owed, &journal(1)).unwrap_err().leaves_a_mark_owed());
        (0..80).for_each(|seconds| _ = home.record(win("Zoë", seconds)));

        for _ in 0..2 {
            erase(home, "ZOË");
            assert_eq!(home.store().history(), Ok(vec![bens.clone()]));
            assert_gone(home, &["Xanthe", "Wilma", "Zoë", &first.id.to_string()]);
            let mut added = files_in(&home.path("data"));
            added.retain(|file| !before.contains(file));
            assert_eq!(added, [home.path("data/names.json")]);
        }
        assert_eq!((home.marks("Ben"), home.store().unfinished(&name("Ben")).unwrap().len()), (vec![Done, New], 1));
    });
}

#[test]
fn a_namesake_keeps_all_that_is_theirs_whichever_of_the_two_is_erased() {
    for (erased, kept) in [("Zoë", "Wilma"), ("Wilma", "Zoë")] {
        on_both_backends(|home| {
            let older = home.settle("Wilma");
            rename(home, "Wilma", "Zoë");
            let newer = home.settle("Wilma");
            let (gone, left) = if erased == "Zoë" { (older, newer) } else { (newer, older) };
            erase(home, erased);
            assert_eq!(home.store().history(), Ok(vec![Attempt { player: name(kept), ..left.clone() }]));
            assert_eq!((home.marks(kept), home.marks(erased)), (vec![Done, New], vec![New, New]));
            assert_eq!(home.store().players(), Ok(vec![player(kept)]));
            assert_eq!(home.store().replay(left.id), Ok(Some(journal(2))));
            assert_eq!(home.store().unfinished(&name(kept)).unwrap().len(), 1);
            assert_gone(home, &[&gone.id.to_string()]);
        });
    }
}

#[test]
fn the_lines_that_a_removal_left_go_but_not_a_removed_bearer_of_an_earlier_name() {
    on_both_backends(|home| {
        let other = home.settle("Wilma");
        home.store().remove_player(&name("Wilma"), Some(&home.games())).unwrap();
        let hers = home.settle("Wilma");
        rename(home, "Wilma", "Zoë");
        home.store().remove_player(&name("Zoë"), Some(&home.games())).unwrap();
        erase(home, "Zoë");
        assert_gone(home, &["Zoë", &hers.id.to_string()]);
        assert_eq!(home.store().history(), Ok(vec![]));
        assert!(files_naming(home, &[&other.id.to_string()]).contains(&home.path("data/history.jsonl")));
    });
}

#[test]
fn damaged_and_newer_lines_and_files_go_if_they_name_the_player() {
    on_both_backends(|home| {
        home.settle("Wilma");
        let others = "{\"version\":9,\"player\":\"Ben\"}\n{\"player\":\"Wilmar\n";
        let hers =
            format!("{{\"version\":9,\"id\":\"{}\",\"player\":\"WILMA\"}}\n{{\"player\":\"Wilma", win("A", 1).id);
        let history = home.path("data/history.jsonl");
        fs::write(&history, fs::read_to_string(&history).unwrap() + others + &hers).unwrap();
        let card = home.text().folder.player(&name("Wilma"));
        fs::write(&card, "{\"version\":9,\"nickname\":\"Wilma\"}").unwrap();
        fs::write(card.with_added_extension("damaged-1"), "{\"nickname\":\"Wil").unwrap();
        home.write("data/marks.json.damaged-1", "{\"player\":\"Wilma\"");
        home.write("data/history.sqlite.damaged-2", "0002Wilmawilma.42.");
        home.write("data/class/class.json.damaged-1", "\"name\":\"Wilma\"");
        home.write("data/games/.sudoku-steps-draft-1", "done: Wilma");
        home.write("data/marks.json.damaged-2", "{\"player\":\"Wilmar\"");

        home.store().erase_player(&name("Wilma"), None).unwrap();
        assert_eq!(fs::read_to_string(&history).unwrap(), others);
        let mut left = files_naming(home, &["\"Wil", "Wilma"]);
        left.sort();
        assert_eq!(left, [history, home.path("data/marks.json.damaged-2")]);
    });
}

#[test]
fn a_database_that_lags_or_is_locked_or_damaged_brings_nobody_back() {
    let troubles: [fn(&Home) -> Option<rusqlite::Connection>; 4] = [
        |_| None,
        |home| held(home, "BEGIN EXCLUSIVE"),
        |home| held(home, "PRAGMA journal_mode = WAL; UPDATE attempts SET help = 1").and(None),
        |home| held(home, "ALTER TABLE attempts RENAME TO old").and(None),
    ];
    fn held(home: &Home, sql: &str) -> Option<rusqlite::Connection> {
        let database = rusqlite::Connection::open(home.path("data/history.sqlite")).unwrap();
        database.execute_batch(sql).unwrap();
        Some(database)
    }
    // Windows does not let go of a file that is open.
    for trouble in troubles.into_iter().take(if cfg!(unix) { 4 } else { 1 }) {
        let home = Home::new(Backend::Sqlite);
        let (bens, _) = (home.settle("Ben"), home.settle("Wilma"));
        home.text().rename_player(&name("Wilma"), &name("Zoë"), Some(&home.games())).unwrap();
        let _other_program = trouble(&home);
        home.text().erase_player(&name("Zoë"), None).unwrap();
        assert_gone(&home, &["Wilma", "Zoë"]);
        assert_eq!(home.store().history(), Ok(vec![bens]));
    }
}

#[test]
fn a_window_that_still_has_the_player_writes_nothing_of_them() {
    on_both_backends(|home| {
        home.settle("Wilma");
        let [mut unaware, mut aware] = [(); 2].map(|()| home.store());
        unaware.players().unwrap();
        rename(home, "Wilma", "Zoë");
        aware.players().unwrap();
        erase(home, "Zoë");
        for (window, known) in [(&mut unaware, "Wilma"), (&mut aware, "Zoë")] {
            window.record(&home.attempt(known, SECOND, Outcome::Done), &journal(1)).unwrap();
            window.save_game(&saved(known, FIRST, 1)).unwrap();
            window.save_player(&player(known)).unwrap();
            window.text().save_draft(&name(known), &grid(FIRST)).unwrap();
            window.text().edit_player(&player(known), |_| {}).unwrap();
            window.rename_player(&name(known), &name("Xanthe"), None).unwrap();
            assert_eq!(home.store().unfinished(&name(known)), Ok(vec![]));
        }
        assert_gone(home, &["Wilma", "Zoë", "Xanthe"]);

        aware.players().unwrap();
        aware.save_player(&player("Zoë")).unwrap();
        assert_eq!(home.store().players(), Ok(vec![player("Zoë")]), "a newcomer may have the name");
    });
}

#[test]
fn an_erasure_under_way_is_too_new_for_the_first_release() {
    let home = Home::new(Backend::Text);
    home.settle("Wilma");
    make_read_only(&home.path("data/history.jsonl"));
    assert!(home.store().erase_player(&name("Wilma"), None).unwrap_err().is_worth_retrying());
    assert!(fs::read_to_string(home.path("data/pending.json")).unwrap().starts_with("{\"version\":2,"));
}

#[test]
fn a_killed_erasure_has_not_begun_or_is_finished_at_the_next_start() {
    let nickname = |number: usize| format!("Pupil {number:02}");
    if let Some(orders) = process::part() {
        let (root, backend, first): (PathBuf, usize, usize) = serde_json::from_str(&orders).unwrap();
        let mut store = open_in(&root, Backend::ALL[backend]);
        println!("\nready");
        (first..PUPILS).for_each(|number| store.erase_player(&name(&nickname(number)), None).unwrap());
        return;
    }
    const PUPILS: usize = 12;
    let mut random = ChaCha8Rng::seed_from_u64(7);
    for home in Backend::ALL.map(Home::on_disk) {
        let attempts: Vec<_> = (0..PUPILS).map(|number| home.settle(&nickname(number))).collect();
        let (mut erased, mut kills, mut cut_short) = (0, 0_u64, 0);
        while erased < PUPILS {
            let orders = serde_json::to_string(&(home.root(), home.backend as usize, erased)).unwrap();
            let mut eraser = process::this_test(&orders).spawn().unwrap();
            let mut lines = BufReader::new(eraser.stdout.take().unwrap()).lines();
            assert!(lines.any(|line| line.unwrap() == "ready"));
            kills += 1;
            // On a slow disk the erasers soon get much longer.
            let longest = (2_000 * kills) << (kills / 10);
            std::thread::sleep(Duration::from_micros(random.random_range(0..longest)));
            eraser.kill().unwrap();
            eraser.wait().unwrap();
            cut_short += usize::from(home.path("data/pending.json").exists());

            erased = PUPILS - home.store().players().unwrap().len();
            assert_eq!(home.store().history().unwrap(), attempts[erased..]);
            (0..erased).for_each(|number| assert_gone(&home, &[&nickname(number)]));
            for attempt in &attempts[erased..] {
                assert_eq!(home.marks(attempt.player.as_str()), [Done, New]);
                assert_eq!(home.store().unfinished(&attempt.player).unwrap().len(), 1);
            }
        }
        println!("{:?}: {kills} kills, {cut_short} in the middle of an erasure", home.backend);
    }
}
