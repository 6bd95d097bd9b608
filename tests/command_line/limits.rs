//! Whatever the input, the program stays within its memory or refuses it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use super::{Home, NINE, PUZZLE};

const MIB: usize = 1 << 20;

/// What a run under a cap gave.
#[derive(Debug)]
struct Capped {
    code: Option<i32>,
    lines: usize,
    /// The last line on standard error.
    error: String,
}

impl Home {
    /// Runs with so many MiB of address space, on `start` and then `count` times `repeated`.
    fn capped(&self, mib: usize, arguments: &str, start: &str, repeated: &[u8], count: usize) -> Capped {
        let program = self.command(arguments);
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("ulimit -v {} && exec \"$@\"", mib * 1024), "sh"]);
        shell.arg(program.get_program()).args(program.get_args()).current_dir(&self.0);
        shell.envs(program.get_envs().filter_map(|(name, value)| Some((name, value?))));
        let mut child = shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut input = std::io::BufWriter::new(child.stdin.take().unwrap());
        let (output, errors) = (child.stdout.take().unwrap(), child.stderr.take().unwrap());
        std::thread::scope(|threads| {
            // A refusal closes the pipe early.
            threads.spawn(move || {
                input.write_all(start.as_bytes()).and_then(|()| (0..count).try_for_each(|_| input.write_all(repeated)))
            });
            let error = threads.spawn(|| BufReader::new(errors).lines().last().transpose().unwrap());
            let lines = BufReader::new(output).split(b'\n').count();
            Capped { code: child.wait().unwrap().code(), lines, error: error.join().unwrap().unwrap_or_default() }
        })
    }
}

#[test]
fn a_list_that_is_larger_than_the_memory_is_answered() {
    let home = Home::new();
    let lines = format!("{NINE}\r\n# {}\r\n{PUZZLE}\r\n", "A long comment. ".repeat(250));
    let count = 300 * MIB / lines.len();
    for arguments in ["convert - --to line", "solve - --threads 1"] {
        let run = home.capped(256, arguments, "", lines.as_bytes(), count);
        assert_eq!((run.code, run.lines), (Some(0), 2 * count), "{arguments}: {run:?}");
    }
}

#[test]
fn a_list_may_have_more_puzzles_than_a_file_that_is_read_whole() {
    let run = Home::new().capped(256, "convert - --to sdm", "", format!("{PUZZLE}\n").as_bytes(), 3_000_000);
    assert_eq!((run.code, run.lines), (Some(0), 3_000_000), "{run:?}");
}

#[test]
fn endless_input_that_is_no_list_is_refused() {
    let home = Home::new();
    let first = format!("{NINE}\n");
    for (start, repeated, answers) in [("", "1234", 0), (first.as_str(), "1234", 1), ("", "\n", 0), ("", "Hello\n", 0)]
    {
        let run = home.capped(2048, "solve - --threads 2", start, repeated.repeat(1000).as_bytes(), usize::MAX);
        assert_eq!((run.code, run.lines), (Some(2), answers), "{run:?}");
        assert!(run.error.contains("100 MiB"), "{run:?}");
    }
}

#[test]
fn each_limit_on_a_whole_file_is_named() {
    let home = Home::new();
    let line_of_puzzles = format!("{PUZZLE} {} ", PUZZLE.replace('4', "3")).repeat(500);
    let names: Vec<_> = (0..1001).map(|number| format!("Child {number}")).collect();
    for (start, repeated, count, cause) in [
        ("", "1\n".into(), 2_000_001, "2000000 lines"),
        ("", "1234".into(), 4 * MIB + 1, "line longer than 16 MiB"),
        ("<opensudoku>", "<a/>\n".repeat(1000), 3400, "larger than 16 MiB"),
        ("", format!("{PUZZLE}\n"), 1_200_001, "1200000 puzzles"),
        ("", format!("{line_of_puzzles}\n"), 5000, "1200000 puzzles"),
        ("", format!("{line_of_puzzles} done: {}\n", names.join(", ")), 100, "500000 marks"),
        ("", "4x4:1zzzzzzzzzu\n".into(), 400_000, "100000000 cells"),
    ] {
        let run = home.capped(2048, "convert - --to sdk", start, repeated.as_bytes(), count);
        assert_eq!((run.code, run.lines), (Some(2), 0), "{run:?}");
        assert!(run.error.contains(cause), "{cause}: {run:?}");
    }
}

#[test]
fn a_worksheet_has_a_limit_too() {
    let home = Home::new();
    let from_file = home.run("print - --output a.pdf", &format!("{PUZZLE}\n").repeat(10_001));
    for run in [from_file, home.run("print --output a.pdf --count 4000000000", "")] {
        assert_eq!(run.code, 2);
        assert!(run.errors.contains("10000 puzzles"), "{}", run.errors);
    }
}
