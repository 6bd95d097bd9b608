//! Every step of every reading fails in turn. A failure is never taken for "there is nothing".

use std::fmt::Debug;
use std::io::ErrorKind;

use super::faults::{lived_in, state};
use super::home::*;
use crate::config::Backend;
use crate::game::PAGE_LENGTH;
use crate::store::disk::fault::{self, Access, DiskCall, Fault};
use crate::store::*;

#[derive(Clone, Copy, PartialEq)]
enum Short {
    /// What will be written back is read whole or not at all.
    Never,
    /// A list may lack an entry, if it says so.
    WithAWarning,
}

fn fail_each_step<T: PartialEq + Debug>(
    home: &Home,
    short: Short,
    read: impl Fn(&mut dyn Store) -> Result<T, StoreError>,
) {
    let whole = read(&mut *home.store()).unwrap();
    let (before, mut struck) = (state(home), Vec::new());
    for after in 0.. {
        let fault = Fault { strikes: Access::Reading, after, kind: ErrorKind::Other, lasting: false };
        let mut store = home.store();
        let (result, Some(step)) = fault::with(fault, || read(&mut *store)) else { break };
        struck.push(step);
        let told: Vec<_> = store.take_warnings().iter().map(ToString::to_string).collect();
        let warned = told.iter().any(|warning| warning.contains("could not be read"));
        match result {
            Ok(found) => assert!(found == whole || short == Short::WithAWarning && warned, "{fault:?}: {found:?}"),
            Err(error) => assert!(error.is_worth_retrying(), "{fault:?}: {error}"),
        }
        assert_eq!(state(home), before, "{fault:?}");
    }
    assert!([DiskCall::Look, DiskCall::OpenToRead, DiskCall::Read].iter().all(|step| struck.contains(step)));
}

#[test]
fn a_game_a_draft_a_card_and_the_history_are_read_whole_or_not_at_all() {
    for home in Backend::ALL.map(lived_in) {
        let (ada, won) = (name("Ada"), home.record(win("Cy", 1)));
        home.store().save_game(&saved("Ada", THIRD, PAGE_LENGTH + 1)).unwrap();
        home.store().remember_file(&home.games()).unwrap();
        fail_each_step(&home, Short::Never, |store| store.text().saves_of(&ada, &grid(SECOND)));
        fail_each_step(&home, Short::Never, |store| store.text().saves_of(&ada, &grid(THIRD)));
        fail_each_step(&home, Short::Never, |store| store.text().draft(&ada));
        fail_each_step(&home, Short::Never, |store| store.text().player(&ada));
        fail_each_step(&home, Short::Never, |store| store.history());
        fail_each_step(&home, Short::Never, |store| store.replay(won.id));
        fail_each_step(&home, Short::Never, |store| store.recent_files());
    }
}

#[test]
fn a_list_says_what_it_lacks() {
    let home = lived_in(Backend::Text);
    fail_each_step(&home, Short::WithAWarning, |store| store.players());
    fail_each_step(&home, Short::WithAWarning, |store| store.unfinished(&name("Ada")));
}

#[test]
fn opening_a_file_never_replaces_the_copy_that_has_its_marks() {
    let home = lived_in(Backend::Text);
    let theirs = home.write("own/theirs.sdm", format!("{FIRST}\n{SECOND}\n"));
    for file in [None, Some(&*theirs), Some(&home.games())] {
        let marked = home.store().library(file, None).unwrap().path;
        home.record(attempt_in(&marked, "Ada", SECOND, Outcome::Done));
        fail_each_step(&home, Short::WithAWarning, |store| store.library(file, None));
    }
}
