//! Other windows, editors and links on the same files.

use std::fs;

use super::home::*;
use super::process;
use crate::config::Backend;
use crate::store::Mark::{Done, New};
use crate::store::*;

#[test]
fn windows_that_write_at_once_all_keep_their_marks_and_attempts() {
    let home = Home::new(Backend::Sqlite);
    let elsewhere = home.path("another user");
    let windows = [
        (home.root(), Backend::Sqlite),
        (home.root(), Backend::Sqlite),
        (home.root(), Backend::Text),
        (&elsewhere, Backend::Text),
    ];
    let nicknames = |window: usize| (0..15).map(move |count| format!("Child {window} {count}"));
    std::thread::scope(|threads| {
        for (window, (root, backend)) in windows.into_iter().enumerate() {
            let (home, mut store) = (&home, open_in(root, backend));
            threads.spawn(move || {
                for nickname in nicknames(window) {
                    store.save_player(&Player { lessons: [nickname.clone()].into(), ..player("Ada") }).unwrap();
                    store.record(&home.attempt(&nickname, FIRST, Outcome::Done), &journal(1)).unwrap();
                    assert!(store.history().unwrap().iter().any(|attempt| attempt.player == name(&nickname)));
                }
                // Whichever opens the database first may find that the others have played already.
                let warnings = store.take_warnings();
                assert!(warnings.iter().all(|warning| warning.to_string().contains("has been built")), "{warnings:?}");
            });
        }
    });
    assert!((0..4).flat_map(nicknames).all(|nickname| home.marks(&nickname) == [Done, New]));
    assert_eq!(home.store().history().unwrap().len(), 45);
    assert_eq!(home.store().history(), home.text().history());
    assert_eq!(home.store().players().unwrap()[0].lessons.len(), 45);
    assert_eq!(files_in(&home.path("own")), [home.games()]);
}

/// Each has a data folder and a temporary folder of their own, and only the games file in common.
#[test]
fn two_users_who_mark_one_file_at_once_keep_all_their_marks() {
    let nicknames = |user: &str| (0..40).map(|count| format!("{user} {count}")).collect::<Vec<_>>();
    if let Some(user) = process::part() {
        let root = std::env::current_dir().unwrap();
        let (mut store, games) = (open_in(&root.join(&user), Backend::Text), root.join("own/games.txt"));
        for nickname in nicknames(&user) {
            store.record(&attempt_in(&games, &nickname, FIRST, Outcome::Done), &journal(1)).unwrap();
        }
        return;
    }
    let (home, users) = (Home::new(Backend::Text), ["Ada", "Ben"]);
    std::thread::scope(|threads| {
        for user in users {
            fs::create_dir(home.path(user)).unwrap();
            let mut child = process::this_test(user);
            child.current_dir(home.root()).envs(["TMPDIR", "TMP"].map(|name| (name, home.path(user))));
            threads.spawn(|| process::passes(child));
        }
    });
    let library = home.store().library(Some(&home.games()), None).unwrap();
    assert!(users.into_iter().flat_map(nicknames).all(|nickname| marks(&library, &nickname) == [Done, New]));
    assert_eq!(files_in(&home.path("own")), [home.games()]);
}

#[test]
fn a_mark_finds_its_game_in_a_file_that_was_edited_and_reordered() {
    on_both_backends(|home| {
        let mut store = home.store();
        store.library(Some(&home.games()), None).unwrap();
        let edited = |mark: &str| {
            format!(
                "# Mum was here\r\n1,0,3,4 tried: Ben\r\n3,4,2,0\r\n4,0,2,1\r\n0,2,4,3\r\n0430{mark}\r\n2000\r\n0100\r\n0004"
            )
        };
        fs::write(home.games(), edited("")).unwrap();
        store.record(&home.attempt("Ada", FIRST, Outcome::Done), &journal(1)).unwrap();
        assert_eq!(home.games_text(), edited("   done: Ada"));
    });
}

#[test]
fn an_attempt_is_kept_when_its_game_or_its_file_has_gone() {
    on_both_backends(|home| {
        let attempts = [home.attempt("Ada", THIRD, Outcome::Done), home.attempt("Ada", FIRST, Outcome::Done)];
        let game_gone = home.store().record(&attempts[0], &journal(1)).unwrap_err();
        assert_eq!(home.games_text(), GAMES);
        fs::remove_dir_all(home.path("own")).unwrap();
        let file_gone = home.store().record(&attempts[1], &journal(1)).unwrap_err();
        for (error, words) in [(game_gone, "no longer in"), (file_gone, "was not found")] {
            assert!(!error.is_worth_retrying() && error.read_only_file().is_none());
            assert_says(&error, &home.games(), words);
            assert_says(&error, &home.games(), "safe in your history");
        }
        assert_eq!(home.store().history().unwrap(), attempts);

        home.write("own/games.txt", GAMES);
        home.record(attempts[1].clone());
        assert_eq!(home.marks("Ada"), [Done, New]);
    });
}

#[test]
fn a_data_folder_deleted_during_play_is_made_again() {
    on_both_backends(|home| {
        let mut store = home.store();
        store.record(&win("Ada", 1), &journal(1)).unwrap();
        fs::remove_dir_all(home.path("data")).unwrap();
        let attempt = win("Ada", 2);
        store.record(&attempt, &journal(1)).unwrap();
        assert_eq!(home.store().history(), Ok(vec![attempt]));
    });
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link_and_the_file_keeps_its_mode() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    on_both_backends(|home| {
        let (link, dangling) = (home.path("link.txt"), home.path("dangling.txt"));
        symlink("own/games.txt", home.path("first link")).unwrap();
        symlink("first link", &link).unwrap();
        symlink("own/new.txt", &dangling).unwrap();
        fs::set_permissions(home.games(), fs::Permissions::from_mode(0o660)).unwrap();
        home.record(attempt_in(&link, "Ada", FIRST, Outcome::Done));
        home.store().keep(&dangling, &grid(THIRD)).unwrap();
        assert!(link.is_symlink() && dangling.is_symlink() && home.path("own/new.txt").is_file());
        assert_eq!(home.marks("Ada"), [Done, New]);
        assert_eq!(fs::metadata(home.games()).unwrap().permissions().mode() & 0o777, 0o660);

        let circle = home.path("circle");
        symlink("circle", &circle).unwrap();
        assert!(write_file(&circle, b"out").is_err() && circle.is_symlink());
    });
}

#[test]
fn a_player_who_is_renamed_in_another_window_stays_one_player() {
    on_both_backends(|home| {
        home.settle("Ada");
        let mut playing = home.store();
        playing.players().unwrap();
        for (from, to) in [("Ada", "Eve"), ("Eve", "Zoë")] {
            home.store().rename_player(&name(from), &name(to), Some(&home.games())).unwrap();
        }
        home.store().save_player(&player("Ada")).unwrap();

        playing.save_game(&saved("Ada", SECOND, 4)).unwrap();
        playing.save_player(&Player { lessons: ["rules".into()].into(), ..player("Ada") }).unwrap();
        playing.record(&home.attempt("Ada", SECOND, Outcome::Tried), &journal(4)).unwrap();
        assert_eq!(home.store().unfinished(&name("Zoë")), Ok(vec![saved("Zoë", SECOND, 4)]));
        assert_eq!((home.marks("Zoë"), home.marks("Ada")), (vec![Done, Mark::Tried], vec![New, New]));
        assert!(playing.history().unwrap().iter().all(|attempt| attempt.player == name("Zoë")));
        let lessons: Vec<_> = playing.players().unwrap().into_iter().map(|card| card.lessons.len()).collect();
        assert_eq!(lessons, [0, 1], "the new Ada is someone else");

        playing.save_game(&saved("Ada", FIRST, 1)).unwrap();
        assert_eq!(home.store().unfinished(&name("Ada")).unwrap().len(), 1, "it has seen the list, and means her now");
    });
}

#[test]
fn a_name_that_a_store_has_freed_itself_is_free_at_once() {
    on_both_backends(|home| {
        home.settle("Ada");
        let mut store = home.store();
        store.rename_player(&name("Ada"), &name("Zoë"), None).unwrap();
        store.record(&win("Ada", 1), &journal(1)).unwrap();
        assert_eq!(store.history().unwrap()[1].player, name("Ada"));
    });
}
