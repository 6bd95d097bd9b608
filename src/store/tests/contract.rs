//! What every backend does when nothing goes wrong. Each assertion is made on a store opened afresh.

use std::fs;

use jiff::civil::date;

use super::home::*;
use crate::config::Backend;
use crate::engine::Level;
use crate::record::{Appearance, Preferences, Symbols, Zoom};
use crate::store::Mark::{Done, New, Tried};
use crate::store::*;

#[test]
fn reading_an_unused_store_finds_nothing_and_writes_nothing() {
    on_both_backends(|home| {
        let mut store = home.store();
        assert_eq!(store.players(), Ok(vec![]));
        assert_eq!(store.history(), Ok(vec![]));
        assert_eq!(store.recent_files(), Ok(vec![]));
        assert_eq!(store.unfinished(&name("Ada")), Ok(vec![]));
        assert_eq!(store.replay(AttemptId::random()), Ok(None));
        assert_eq!(home.marks("Ada"), [New, New]);
        assert_eq!(store.take_warnings(), []);
        assert!(!home.path("data").exists());
    });
}

#[test]
fn a_player_keeps_preferences_and_every_lesson_ever_ticked() {
    on_both_backends(|home| {
        let zoom = Zoom::default().larger().unwrap();
        let preferences = Preferences { symbols: Symbols::Both, theme: Appearance::Dark, zoom, ..Default::default() };
        for saved in [
            player("Ben"),
            Player { lessons: ["rules".into()].into(), ..player("ada") },
            Player { lessons: ["notes".into()].into(), preferences, ..player("Ada") },
        ] {
            home.store().save_player(&saved).unwrap();
        }
        let ada = Player { lessons: ["notes".into(), "rules".into()].into(), preferences, ..player("Ada") };
        assert_eq!(home.store().players(), Ok(vec![ada, player("Ben")]));
    });
}

#[test]
fn any_nickname_stays_text_and_inside_the_data_folder() {
    on_both_backends(|home| {
        let long = format!("a{}", "\u{301}".repeat(400));
        let names = ["../../x", "CON", "a/b\\c", ".", "'; DROP TABLE attempts", "\"; tried: Ben #", "小明", &long];
        let attempts = names.map(|nickname| home.settle(nickname));
        assert_eq!(home.store().history().unwrap(), attempts);
        assert_eq!(home.store().players().unwrap().len(), names.len());
        for nickname in names {
            assert_eq!(home.marks(nickname), [Done, New], "{nickname}");
            assert_eq!(home.store().unfinished(&name(nickname)), Ok(vec![saved(nickname, SECOND, 3)]));
        }
        assert_eq!(home.marks("Ben"), [New, New]);
        assert_eq!(fs::read_dir(home.root()).unwrap().count(), 2);
    });
}

#[test]
fn there_is_one_save_for_each_player_and_puzzle() {
    on_both_backends(|home| {
        for game in [saved("Ada", FIRST, 1), saved("Ada", SECOND, 2), saved("Ben", FIRST, 3), saved("ADA", FIRST, 4)] {
            home.store().save_game(&game).unwrap();
        }
        assert_eq!(home.store().unfinished(&name("Ada")), Ok(vec![saved("Ada", FIRST, 4), saved("Ada", SECOND, 2)]));
        for _ in 0..2 {
            home.store().discard_game(&name("Ada"), &grid(FIRST)).unwrap();
        }
        assert_eq!(home.store().unfinished(&name("Ada")), Ok(vec![saved("Ada", SECOND, 2)]));
        assert_eq!(home.store().unfinished(&name("Ben")), Ok(vec![saved("Ben", FIRST, 3)]));
    });
}

#[test]
fn the_mark_follows_the_latest_check_and_a_revealed_answer_never_changes_done() {
    on_both_backends(|home| {
        for (outcome, mark, is_still_saved) in [
            (Outcome::Revealed, Tried, false),
            (Outcome::Done, Done, false),
            (Outcome::Revealed, Done, false),
            (Outcome::Tried, Tried, true),
        ] {
            home.store().save_game(&SavedGame { saved_at: jiff::Timestamp::now(), ..saved("Ada", SECOND, 1) }).unwrap();
            home.record(home.attempt("Ada", SECOND, outcome));
            assert_eq!(home.marks("Ada"), [New, mark]);
            assert_eq!(home.store().unfinished(&name("Ada")).unwrap().len(), usize::from(is_still_saved));
        }
        assert_eq!(home.games_text(), GAMES.replace("1 0 3 4", "1 0 3 4   tried: Ada"));
        assert_eq!(home.store().history().unwrap().len(), 4);
    });
}

#[test]
fn history_keeps_every_field_and_is_in_finishing_order() {
    on_both_backends(|home| {
        let attempts = [
            home.attempt("Ada", FIRST, Outcome::Tried),
            Attempt { origin: Origin::Daily { date: date(2026, 2, 28) }, help: 7, ..win("Ben", 1) },
            Attempt { origin: Origin::Typed, level: None, outcome: Outcome::Revealed, ..win("Ben", 0) },
            Attempt { level: Some(Level::Master), ..win("Cy", u64::MAX) },
        ];
        let attempts = (0..).zip(attempts).map(|(nanosecond, attempt)| Attempt {
            finished_at: jiff::Timestamp::new(1_700_000_000, nanosecond).unwrap(),
            ..attempt
        });
        let attempts: Vec<_> = attempts.collect();
        for index in [2, 0, 3, 1] {
            home.store().record(&attempts[index], &journal(index)).unwrap();
        }
        assert_eq!(home.store().history().unwrap(), attempts);
        assert_eq!(home.store().replay(attempts[3].id), Ok(Some(journal(3))));
    });
}

#[test]
fn a_late_repeat_doubles_nothing_and_undoes_nothing() {
    on_both_backends(|home| {
        let won = home.record(home.attempt("Ada", FIRST, Outcome::Done));
        let tried = home.record(home.attempt("Ada", FIRST, Outcome::Tried));
        let afresh = SavedGame { saved_at: jiff::Timestamp::MAX, ..saved("Ada", FIRST, 1) };
        home.store().save_game(&afresh).unwrap();
        let lines = fs::read(home.path("data/history.jsonl")).unwrap();
        home.record(won.clone());
        assert_eq!(fs::read(home.path("data/history.jsonl")).unwrap(), lines);
        assert_eq!(home.store().history(), Ok(vec![won, tried]));
        assert_eq!(home.marks("Ada"), [Tried, New]);
        assert_eq!(home.store().unfinished(&name("Ada")), Ok(vec![afresh]));
    });
}

#[test]
fn everything_follows_a_new_nickname_and_the_old_one_is_free() {
    on_both_backends(|home| {
        let (ada, ben) = (home.settle("Ada"), home.settle("Ben"));
        let built_in = home.store().library(None, None).unwrap();
        let other = home.record(attempt_in(built_in.path(), "Ada", SECOND, Outcome::Tried));
        let lines = fs::read(home.path("data/history.jsonl")).unwrap();
        for _ in 0..2 {
            home.store().rename_player(&name("Ada"), &name("Zoë"), Some(&home.games())).unwrap();
        }
        assert_eq!(home.store().players(), Ok(vec![player("Ben"), player("Zoë")]));
        assert_eq!(home.store().unfinished(&name("Zoë")), Ok(vec![saved("Zoë", SECOND, 3)]));
        assert_eq!(home.store().unfinished(&name("Ada")), Ok(vec![]));
        assert_eq!(["Ada", "Zoë"].map(|player| home.text().draft(&name(player))), [Ok(None), Ok(Some(grid(THIRD)))]);
        assert_eq!(home.store().library(None, None).unwrap().mark(1, &name("Zoë")), Tried);
        home.record(ada.clone());
        assert_eq!((home.marks("Zoë"), home.marks("Ada")), (vec![Done, New], vec![New, New]));

        let newcomer = home.settle("Ada");
        let renamed = |attempt| Attempt { player: name("Zoë"), ..attempt };
        assert_eq!(home.store().history(), Ok(vec![renamed(ada), ben, renamed(other), newcomer]));
        assert!(fs::read(home.path("data/history.jsonl")).unwrap().starts_with(&lines));
    });
}

#[test]
fn a_taken_nickname_is_refused_but_a_change_of_case_is_not() {
    on_both_backends(|home| {
        home.settle("ada");
        home.settle("Ben");
        let refusal = home.store().rename_player(&name("ada"), &name("BEN"), Some(&home.games())).unwrap_err();
        assert!(refusal.to_string().contains("already a player called BEN") && !refusal.is_worth_retrying());
        home.store().rename_player(&name("ada"), &name("Ada"), Some(&home.games())).unwrap();
        assert_eq!(home.store().players().unwrap()[0].nickname.as_str(), "Ada");
        assert_eq!(home.store().history().unwrap()[0].player.as_str(), "Ada");
        assert_eq!(home.store().unfinished(&name("Ada")).unwrap().len(), 1);
        assert!(home.games_text().contains("done: Ada, Ben"));
    });
}

#[test]
fn a_removed_player_leaves_nothing_to_a_namesake_and_takes_nothing_from_others() {
    on_both_backends(|home| {
        let (ada, ben) = (home.settle("Ada"), home.settle("Ben"));
        for _ in 0..2 {
            home.store().remove_player(&name("ADA"), Some(&home.games())).unwrap();
        }
        assert_eq!(home.store().players(), Ok(vec![player("Ben")]));
        assert_eq!(home.store().unfinished(&name("Ada")), Ok(vec![]));
        assert_eq!((home.store().replay(ada.id), home.text().draft(&ada.player)), (Ok(None), Ok(None)));
        assert_eq!((home.marks("Ada"), home.marks("Ben")), (vec![New, New], vec![Done, New]));
        let namesake = home.settle("Ada");
        assert_eq!(home.store().history(), Ok(vec![ben, namesake]));
    });
}

#[test]
fn the_last_ten_files_are_remembered_once_each() {
    on_both_backends(|home| {
        let file = |number: usize| home.path(&format!("{number}.txt"));
        for number in (0..12).chain([5]) {
            home.store().remember_file(&file(number)).unwrap();
        }
        assert_eq!(home.store().recent_files().unwrap(), [5, 11, 10, 9, 8, 7, 6, 4, 3, 2].map(file));
    });
}

#[test]
fn switching_backend_either_way_loses_nothing() {
    let mut home = Home::new(Backend::Text);
    let mut expected = Vec::new();
    for (nickname, backend) in ["Ada", "Ben", "Cy", "Dee"].into_iter().zip(Backend::ALL.into_iter().cycle()) {
        home.backend = backend;
        assert_eq!(home.store().history().unwrap(), expected);
        let new_name = name(&format!("{nickname} 2"));
        expected.push(Attempt { player: new_name.clone(), ..home.settle(nickname) });
        home.store().rename_player(&name(nickname), &new_name, Some(&home.games())).unwrap();
    }
    home.backend = Backend::Text;
    home.store().remove_player(&expected.remove(1).player, Some(&home.games())).unwrap();
    home.backend = Backend::Sqlite;
    assert_eq!(home.store().history().unwrap(), expected);
    for Attempt { player, .. } in expected {
        assert_eq!(home.marks(player.as_str()), [Done, New]);
        assert_eq!(home.store().unfinished(&player).unwrap().len(), 1);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_path_that_is_not_unicode_is_kept_exactly() {
    use std::os::unix::ffi::OsStrExt;
    on_both_backends(|home| {
        let file = home.root().join(std::ffi::OsStr::from_bytes(b"R\xE4tsel.txt"));
        fs::write(&file, GAMES).unwrap();
        let attempt = home.record(attempt_in(&file, "Ada", FIRST, Outcome::Done));
        home.store().remember_file(&file).unwrap();
        let mut store = home.store();
        assert_eq!((store.history(), store.recent_files()), (Ok(vec![attempt]), Ok(vec![file])));
        assert_eq!(store.take_warnings(), []);
    });
}
