//! Every step of every write fails in turn, and so does each reading that the write rests on.

use std::collections::BTreeSet;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::erasure::files_naming;
use super::home::*;
use crate::config::Backend;
use crate::game::PAGE_LENGTH;
use crate::store::disk::fault::{self, Access, DiskCall, Fault};
use crate::store::*;

/// All that a new store and a text editor would show, in parts that each change all at once.
pub(super) fn state(home: &Home) -> Vec<String> {
    let mut store = home.store();
    let players = store.players().unwrap();
    let history = store.history().unwrap();
    let replays: Vec<_> = history.iter().map(|attempt| store.replay(attempt.id).unwrap().unwrap()).collect();
    let saves =
        ["Ada", "Ben", "Zoë"].map(name).map(|player| (store.unfinished(&player).unwrap(), home.text().draft(&player)));
    let is_text = |file: &&Path| file.extension().is_some_and(|extension| extension == "txt");
    let texts = files_in(home.root());
    let texts = texts.iter().map(AsRef::as_ref).filter(is_text).map(|file| (file, fs::read_to_string(file).unwrap()));
    let damage = store.take_warnings().into_iter().map(|warning| warning.to_string());
    assert_eq!(damage.filter(|told| told.contains("damaged")).collect::<Vec<_>>(), [""; 0]);
    let texts: BTreeSet<_> = texts.collect();
    // A draft that was never renamed into place is no change.
    let is_stored = |file: &PathBuf| file.starts_with(home.path("data")) && !file.to_string_lossy().contains("-draft-");
    let is_named = files_naming(home, &["Zoë"]).iter().any(is_stored);
    let parts = [format!("{players:?} {is_named}"), format!("{history:?} {replays:?}"), format!("{saves:?}")];
    parts.into_iter().chain([format!("{texts:?}"), format!("{:?}", store.recent_files().unwrap())]).collect()
}

#[derive(PartialEq)]
enum Whole {
    /// The parts may be found some old and some new.
    EachPart,
    Everything,
}

/// Returns the kinds of writing step that were struck.
fn fail_each_step(
    home: &Home,
    whole: Whole,
    write: impl Fn(&mut dyn Store) -> Result<(), StoreError>,
) -> Vec<DiskCall> {
    let backup = Home::new(home.backend);
    copy_folder(home.root(), backup.root());
    let old = state(home);
    write(&mut *home.store()).unwrap();
    let new = state(home);
    assert_ne!(old, new);

    let mut struck = BTreeSet::new();
    for (strikes, kind, lasting) in [
        (Access::Writing, ErrorKind::Other, false),
        (Access::Writing, ErrorKind::PermissionDenied, false),
        (Access::Writing, ErrorKind::StorageFull, true),
        (Access::Reading, ErrorKind::Other, false),
    ] {
        for after in 0.. {
            fs::remove_dir_all(home.root()).unwrap();
            copy_folder(backup.root(), home.root());
            let (fault, mut store) = (Fault { strikes, after, kind, lasting }, home.store());
            let (result, Some(step)) = fault::with(fault, || write(&mut *store)) else { break };
            struck.extend((strikes == Access::Writing).then_some(step));
            let warned = !store.take_warnings().is_empty();
            let context = format!("{fault:?} at {step:?} gave {result:?}");
            match &result {
                Err(error) => assert!(error.is_worth_retrying() || error.read_only_file().is_some(), "{context}"),
                // A reading that turns out not to matter need not be told of.
                Ok(()) => assert!(warned || strikes == Access::Reading && state(home) == new, "untold: {context}"),
            }
            let found = state(home);
            assert!((0..old.len()).all(|part| found[part] == old[part] || found[part] == new[part]), "{context}");
            assert!(whole == Whole::EachPart || warned || found == old || found == new, "{context}");

            write(&mut *store).unwrap();
            assert_eq!(state(home), new, "the second try after {context}");
        }
    }
    struck.into_iter().collect()
}

const REPLACING: [DiskCall; 5] =
    [DiskCall::Open, DiskCall::Write, DiskCall::Sync, DiskCall::Rename, DiskCall::SyncFolder];

pub(super) fn lived_in(backend: Backend) -> Home {
    let home = Home::new(backend);
    home.settle("Ada");
    home.settle("Ben");
    home
}

#[test]
fn saving_a_move_a_player_or_a_recent_file() {
    on_both_backends(|home| {
        let first = fail_each_step(home, Whole::Everything, |store| store.save_game(&saved("Ada", FIRST, 1)));
        assert!(first.contains(&DiskCall::MakeFolder));
        let later = fail_each_step(home, Whole::Everything, |store| store.save_game(&saved("Ada", FIRST, 2)));
        assert_eq!(later, REPLACING);
        let (long, other) =
            (saved("Ada", FIRST, 2 * PAGE_LENGTH + 1), saved_another_way("Ada", FIRST, PAGE_LENGTH + 1));
        fail_each_step(home, Whole::Everything, |store| store.save_game(&long));
        fail_each_step(home, Whole::Everything, |store| store.save_game(&other));
        home.store().discard_game(&name("Ada"), &grid(FIRST)).unwrap();
        home.store().save_game(&saved("Ada", FIRST, PAGE_LENGTH)).unwrap();
        fail_each_step(home, Whole::Everything, |store| store.text().save_draft(&name("Ada"), &grid(THIRD)));
        fail_each_step(home, Whole::Everything, |store| store.save_player(&player("Ada")));
        fail_each_step(home, Whole::Everything, |store| store.remember_file(&home.games()));
        let gone = fail_each_step(home, Whole::Everything, |store| store.discard_game(&name("Ada"), &grid(FIRST)));
        assert!(gone.contains(&DiskCall::Remove));
    });
}

#[test]
fn recording_an_attempt() {
    for home in Backend::ALL.map(lived_in) {
        let attempt = home.attempt("Ada", SECOND, Outcome::Done);
        let struck = fail_each_step(&home, Whole::EachPart, |store| store.record(&attempt, &journal(4)));
        assert!(REPLACING.iter().chain([&DiskCall::Remove]).all(|step| struck.contains(step)));
    }
}

#[test]
fn renaming_a_player() {
    for home in Backend::ALL.map(lived_in) {
        let (from, to) = (name("Ada"), name("Zoë"));
        home.store().save_game(&saved("Ada", THIRD, PAGE_LENGTH)).unwrap();
        fail_each_step(&home, Whole::Everything, |store| store.rename_player(&from, &to, Some(&home.games())));
    }
}

#[test]
fn removing_a_player() {
    for home in Backend::ALL.map(lived_in) {
        fail_each_step(&home, Whole::Everything, |store| store.remove_player(&name("Ada"), Some(&home.games())));
    }
}

#[test]
fn erasing_a_player() {
    for home in Backend::ALL.map(lived_in) {
        home.store().rename_player(&name("Ada"), &name("Zoë"), Some(&home.games())).unwrap();
        home.write("data/marks.json.damaged-1", "Zoë");
        fail_each_step(&home, Whole::Everything, |store| store.erase_player(&name("Zoë"), Some(&home.games())));
    }
}

#[test]
fn hiding_a_player_and_bringing_them_back() {
    for home in Backend::ALL.map(lived_in) {
        for is_removed in [true, false] {
            fail_each_step(&home, Whole::Everything, |store| store.text().set_removed(&name("Ada"), is_removed));
        }
    }
}

#[test]
fn writing_games_files_and_exports() {
    on_both_backends(|home| {
        let foreign = home.write("own/other.sdm", FIRST.replace('.', "0") + ",1423324141322314\n");
        fail_each_step(home, Whole::Everything, |store| store.library(None, None).map(drop));
        fail_each_step(home, Whole::Everything, |store| store.library(Some(&foreign), None).map(drop));
        fail_each_step(home, Whole::Everything, |store| store.keep(&home.games(), &grid(THIRD)).map(drop));
        fail_each_step(home, Whole::Everything, |store| store.keep(&home.path("new.txt"), &grid(THIRD)).map(drop));
        fail_each_step(home, Whole::Everything, |store| store.copy_library(&home.games()).map(drop));
        assert_eq!(fail_each_step(home, Whole::Everything, |_| write_file(&home.path("new.txt"), b"out")), REPLACING);
    });
}

#[test]
fn a_draft_left_by_a_crash_goes_at_the_next_write() {
    let home = Home::new(Backend::Text);
    let litter = || files_in(&home.path("own")).len() - 1;
    for (lasting, left) in [(false, 0), (true, 1)] {
        let fault = Fault { strikes: Access::Writing, after: 1, kind: ErrorKind::StorageFull, lasting };
        let (result, _) = fault::with(fault, || home.store().keep(&home.games(), &grid(THIRD)));
        assert_says(result.unwrap_err(), &home.games(), "disk is full");
        assert_eq!(litter(), left);
    }
    home.record(home.attempt("Ada", FIRST, Outcome::Done));
    assert_eq!(litter(), 0);
}

/// Root may write anywhere, so it hands the test to the user `nobody`.
#[cfg(unix)]
#[test]
fn real_lack_of_permission() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;

    use super::process;

    const NOBODY: u32 = 65534;
    if tempfile::tempfile().unwrap().metadata().unwrap().uid() == 0 {
        // This name reaches the program even in a folder that is closed to that user.
        let program =
            if cfg!(target_os = "linux") { "/proc/self/exe".into() } else { std::env::current_exe().unwrap() };
        let mut child = process::this_test_through(std::process::Command::new(program), "user");
        child.uid(NOBODY).gid(NOBODY).current_dir("/").env_remove("TMPDIR");
        process::passes(child);
        return;
    }
    let set_mode = |path: &Path, mode| fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
    on_both_backends(|home| {
        let mut expected = vec![home.settle("Ben")];
        for (closed, mode, words) in [
            ("own", 0o555, "read-only, so it cannot be changed"),
            ("own/games.txt", 0o446, "read-only, so it cannot be changed"),
            ("own/games.txt", 0o000, "could not be read"),
            ("data/history.jsonl", 0o444, "no permission"),
            ("data/replays", 0o000, "could not be read"),
            ("data", 0o000, "no permission"),
        ] {
            let nickname = format!("Ada {}", expected.len());
            let (attempt, mut store) = (home.attempt(&nickname, FIRST, Outcome::Done), home.store());
            set_mode(&home.path(closed), mode);
            let error = store.record(&attempt, &journal(1)).unwrap_err();
            assert!(error.to_string().contains(words), "{closed}: {error}");
            if error.read_only_file().is_some() {
                assert!(store.library(Some(&home.games()), None).unwrap().read_only);
            }
            set_mode(&home.path(closed), 0o755);
            store.record(&attempt, &journal(1)).unwrap();
            expected.push(attempt);
            assert_eq!(home.store().history().unwrap(), expected);
            assert_eq!(home.marks(&nickname), [Mark::Done, Mark::New]);
        }

        let save = home.text().folder.save(&name("Ben"), &grid(SECOND));
        set_mode(&save, 0o200);
        assert_says(home.store().save_game(&saved("Ben", SECOND, 9)).unwrap_err(), &save, "could not be read");
        set_mode(&save, 0o644);
        set_mode(&home.path("data"), 0o555);
        assert_eq!(home.store().unfinished(&name("Ben")), Ok(vec![saved("Ben", SECOND, 3)]));
        assert_eq!(home.store().history().unwrap(), expected);
        set_mode(&home.path("data"), 0o755);
    });
}
