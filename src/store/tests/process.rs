//! Running a test again in a process of its own, which can be killed, limited or given to another user.

use std::ffi::OsStr;
use std::process::{Command, Stdio};

const PART: &str = "SUDOKU_TEST_PART";

/// What the parent asked of this process, if it is such a child.
pub(super) fn part() -> Option<String> {
    std::env::var(PART).ok()
}

/// The calling test, which will find `part` and must then play it.
pub(super) fn this_test(part: &str) -> Command {
    this_test_through(Command::new(std::env::current_exe().unwrap()), part)
}

pub(super) fn this_test_through(mut launcher: Command, part: impl AsRef<OsStr>) -> Command {
    let test = std::thread::current().name().unwrap().to_owned();
    launcher.args(["--exact", &test, "--include-ignored", "--nocapture", "--quiet"]).env(PART, part);
    launcher.stdout(Stdio::piped());
    launcher
}

/// Runs a child to its end, and returns what it printed.
#[track_caller]
pub(super) fn passes(mut child: Command) -> String {
    let output = child.output().unwrap();
    let printed = String::from_utf8_lossy(&output.stdout).into_owned();
    assert!(printed.contains(" 1 passed"), "{printed}{}", String::from_utf8_lossy(&output.stderr));
    printed
}
