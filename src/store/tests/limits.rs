//! Input past the limits is refused within 2 GiB of memory.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::process::Command;

use super::home::*;
use super::process;
use crate::format::MOST_BYTES;
use crate::store::*;

#[test]
fn endless_oversized_and_deeply_nested_input_is_refused() {
    if cfg!(target_os = "linux") && process::part().is_none() {
        let mut capped = Command::new("sh");
        capped.args(["-c", "ulimit -v 2097152 && exec \"$@\"", "sh"]).arg(std::env::current_exe().unwrap());
        process::passes(process::this_test_through(capped, "capped"));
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
    let home = Home::new(crate::config::Backend::Text);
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
