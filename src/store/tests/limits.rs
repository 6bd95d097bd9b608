//! Input at the limits is read, and input past them is refused, within 2 GiB of memory.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::process::Command;

use super::home::*;
use super::process;
use crate::config::Backend;
use crate::format::{Limit, MOST_BYTES};
use crate::store::*;

/// Runs the calling test again under the cap, unless this is that run. The window takes 0.5 of the 2 GiB itself.
fn ran_under_the_cap() -> bool {
    let is_parent = cfg!(target_os = "linux") && process::part().is_none();
    if is_parent {
        let mut capped = Command::new("sh");
        capped.args(["-c", "ulimit -v 1572864 && exec \"$@\"", "sh"]).arg(std::env::current_exe().unwrap());
        process::passes(process::this_test_through(capped, "capped"));
    }
    is_parent
}

/// Opens a file, marks a game and opens it again, all while holding the first reading, as the window does.
fn open_and_mark(file: Vec<u8>, games: usize) {
    let home = Home::new(Backend::Text);
    let (file, mut store) = (home.write("long.txt", file), home.store());
    let before = store.library(Some(&file), None).unwrap();
    store.record(&attempt_in(before.path(), "Ada", FIRST, Outcome::Done), &journal(1)).unwrap();
    let after = store.library(Some(&file), None).unwrap();
    assert_eq!((before.count(), after.count()), (games, games));
    assert_eq!([&before, &after].map(|library| library.mark(1, &name("Ada"))), [Mark::New, Mark::Done]);
    assert_eq!(store.take_warnings(), []);
}

#[test]
fn a_games_file_at_the_limits_is_opened_and_marked() {
    if ran_under_the_cap() {
        return;
    }
    let (marked, plain) = (Limit::Marks.most() - 1, Limit::Puzzles.most() - Limit::Marks.most());
    // One byte that is no UTF-8 makes each reading decode all of them.
    let mut file = [&b"# Sudoku Steps games\n# F\xFCr Ada\n"[..], FIRST.as_bytes(), b"\n"].concat();
    let nine = "1".to_owned() + &".".repeat(80);
    file.extend(format!("{nine} done: Ben\n").repeat(marked).bytes());
    file.extend(format!("{nine}\n").repeat(plain).bytes());
    open_and_mark(file, Limit::Puzzles.most());
}

#[test]
fn the_copy_of_a_long_list_of_small_puzzles_is_within_the_limits_too() {
    if ran_under_the_cap() {
        return;
    }
    // In four lines each, they would be too many.
    let games = Limit::Lines.most() / 4;
    open_and_mark(format!("{FIRST}\n{}", format!("{SECOND}\n").repeat(games)).into_bytes(), games + 1);
}

#[test]
fn endless_oversized_and_deeply_nested_input_is_refused() {
    if ran_under_the_cap() {
        return;
    }
    assert_says(read_stream(io::repeat(b'1'), Path::new("input")).unwrap_err(), Path::new("input"), "100 MiB");
    let at_the_limit = read_stream(io::repeat(b'1').take(MOST_BYTES as u64), Path::new("input"));
    assert_eq!(at_the_limit.map(|bytes| bytes.len()), Ok(MOST_BYTES));

    on_both_backends(|home| {
        let refusal = |file: &Path| home.store().library(Some(file), None).unwrap_err();
        let oversized = home.path("oversized.txt");
        File::create(&oversized).unwrap().set_len(MOST_BYTES as u64 + 1).unwrap();
        assert_says(refusal(&oversized), &oversized, "100 MiB");
        assert_says(read_file(&oversized).unwrap_err(), &oversized, "100 MiB");
        assert_says(home.store().keep(&oversized, &grid(FIRST)).unwrap_err(), &oversized, "100 MiB");
        if cfg!(unix) {
            assert_says(refusal(Path::new("/dev/zero")), Path::new("zero"), "100 MiB");
        }
        for nested in [format!("<opensudoku>{}", "<a>".repeat(100_000)), "{\"cells\":[".repeat(100_000)] {
            let file = home.write("nested", nested);
            assert_says(refusal(&file), &file, "64");
        }
    });
}

#[cfg(unix)]
#[test]
fn a_pipe_never_holds_up_the_store_and_is_never_replaced() {
    let home = Home::new(Backend::Text);
    let pipe = home.path("pipe");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    assert_says(home.store().library(Some(&pipe), None).unwrap_err(), &pipe, "pipe");
    assert_says(home.store().keep(&pipe, &grid(FIRST)).unwrap_err(), &pipe, "pipe");
    std::thread::scope(|threads| {
        threads.spawn(|| write_file(&pipe, b"worksheet").unwrap());
        assert_eq!(read_file(&pipe).unwrap(), b"worksheet");
    });
    assert!(!pipe.is_file());
}
