//! Making many puzzles at once.

use std::collections::HashSet;

use sudoku_steps::engine::{Cancel, Level, Seed, Size, generate};

use super::Home;

#[test]
fn a_batch_skips_repeats_and_keeps_the_order_of_first_appearances() {
    let draw = |index| generate(Size::Four, Level::Hard, Seed::new(1).nth(index), &Cancel::new()).unwrap();
    let mut seen = HashSet::new();
    let lines = (0..).map(|index| format!("{}\n", draw(index).givens())).filter(|line| seen.insert(line.clone()));
    let expected: String = lines.take(1000).collect();
    for threads in [1, 3] {
        let order = format!("generate --size 4 --level hard --count 1000 --seed 1 --threads {threads}");
        assert!(Home::new().ok(&order, "") == expected, "on {threads} threads");
    }
}

#[test]
fn a_kind_that_runs_out_gives_all_that_it_has_and_says_so() {
    let run = Home::new().run("generate --size 4 --level hard --count 1000000000 --seed 1", "");
    let count = run.output.lines().count();
    assert_eq!((run.code, run.output.lines().collect::<HashSet<_>>().len()), (1, count));
    assert!(run.errors.contains(&format!("only {count} different hard puzzles")), "{}", run.errors);
}

#[cfg(unix)]
#[test]
fn a_write_past_the_file_size_limit_is_an_error_and_leaves_the_old_file() {
    let home = Home::new();
    home.save("sheet.pdf", "last week's");
    for (command, words) in [("print --output sheet.pdf", "sheet.pdf"), ("generate --count 100 >out.txt", "too large")]
    {
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &format!("ulimit -f 1 && exec \"$0\" {command}"), env!("CARGO_BIN_EXE_sudoku")]);
        let ended = shell.current_dir(&home.0).env("LC_ALL", "C").output().unwrap();
        let errors = String::from_utf8_lossy(&ended.stderr);
        assert!(ended.status.code() == Some(2) && errors.contains(words), "{:?}: {errors}", ended.status);
    }
    assert_eq!(home.load("sheet.pdf"), b"last week's");
}
