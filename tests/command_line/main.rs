//! The real program, run as a user would, in a home folder of its own.

mod batches;
mod class;
mod desk;
#[cfg(target_os = "linux")]
mod limits;
mod names;
mod stages;
mod streams;
mod variants;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::Duration;

use sudoku_steps::store::{Attempt, GameStore, Journal, Origin, Outcome, TextStore};
use tempfile::TempDir;

const BOXES: &str = "0 4 3 0\n2 0 0 0\n0 1 0 0\n0 0 0 4\n";
const PUZZLE: &str = ".42.3....1.....4";
const SOLUTION: &str = "1423324141322314";
const NINE: &str = ".8..6....57............4.58..9..813.8.47.56.9.234..5..23.1............71....7..6.";

struct Home(TempDir);

struct Run {
    code: i32,
    output: String,
    errors: String,
}

impl Home {
    fn new() -> Self {
        let home = Self(TempDir::new().unwrap());
        home.save("config.toml", "[sudoku]\ndata_dir = \"data\"\n");
        home
    }

    fn save(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    fn load(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_sudoku"));
        command.args(arguments.split(' ')).current_dir(&self.0);
        command.envs(["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"].map(|name| (name, self.0.path())));
        command.env("LANGUAGE", "en").env("LC_ALL", "en_US.UTF-8").env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn run(&self, arguments: &str, input: &str) -> Run {
        let mut child = self.command(arguments).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let ended = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run { code: ended.status.code().unwrap(), output: text(ended.stdout), errors: text(ended.stderr) }
    }

    /// The output of a run that must go well and say nothing else.
    #[track_caller]
    fn ok(&self, arguments: &str, input: &str) -> String {
        let run = self.run(arguments, input);
        assert_eq!((run.code, run.errors.as_str()), (0, ""), "{arguments}");
        run.output
    }
}

#[test]
fn solve_answers_every_puzzle_that_it_can_read() {
    let home = Home::new();
    assert_eq!(home.ok("solve - --layout boxes", BOXES), format!("{SOLUTION}\n"));
    home.save("mixed.txt", &format!("44..............\n.42.3....1.....\n{PUZZLE}\n.42.............\n"));
    let run = home.run("solve mixed.txt", "");
    assert_eq!((run.code, run.output), (1, format!("none\n{SOLUTION}\nseveral\n")));
    assert!(run.errors.starts_with("mixed.txt: The puzzle on line 2 has 15 cells"), "{}", run.errors);
}

#[test]
fn a_wrong_call_or_an_unusable_file_ends_with_2_and_names_the_cause() {
    let home = Home::new();
    home.save("notes.txt", "No puzzles here.\n");
    home.save("games.txt", BOXES);
    home.save("bad.toml", "[sudoku]\nbackend = \"paper\"\n");
    for (arguments, cause) in [
        ("solve missing.txt", "missing.txt"),
        ("solve notes.txt", "notes.txt: No puzzle"),
        ("solve games.txt --threads 0", "a whole number from 1"),
        ("list games.txt", "--player"),
        ("history --config bad.toml", "backend"),
        ("generate --size 4 --level master", "easy, medium, hard"),
        ("generate --size 5", "4, 6, 9, 12, 16"),
        ("generate --daily 2031-02-30", "such as 2030-01-31"),
        ("convert games.txt --to opensudoku", "only 9 × 9"),
        ("print games.txt --output games.txt", "would replace"),
        ("print --output a.pdf --title 数独", "数 独"),
    ] {
        let run = home.run(arguments, "");
        assert_eq!((run.code, run.output.as_str()), (2, ""), "{arguments}");
        assert!(run.errors.contains(cause), "{arguments}: {}", run.errors);
    }
    assert_eq!(home.load("games.txt"), BOXES.as_bytes());
}

#[test]
fn output_is_the_same_at_every_thread_count() {
    let home = Home::new();
    let puzzles = home.ok("generate --size 6 --level medium --count 300 --seed 5 --threads 1", "");
    assert_eq!(puzzles, home.ok("generate --size 6 --level medium --count 300 --seed 5 --threads 3", ""));
    for command in ["solve", "grade"] {
        let alone = home.ok(&format!("{command} - --threads 1"), &puzzles);
        assert_eq!(alone.lines().count(), 300);
        assert_eq!(alone, home.ok(&format!("{command} - --threads 3"), &puzzles));
    }
    for (line, puzzle) in home.ok("grade -", &puzzles).lines().zip(puzzles.lines()) {
        assert!(matches!(line.split('\t').collect::<Vec<_>>()[..], [given, _, "medium", _] if given == puzzle));
    }
}

#[test]
fn a_date_fixes_the_puzzle() {
    let home = Home::new();
    let daily = |date| home.ok(&format!("generate --daily {date}"), "");
    assert_eq!(daily("2031-01-02"), daily("2031-01-02"));
    assert_ne!(daily("2031-01-02"), daily("2031-02-01"));
}

#[test]
fn the_explained_steps_fill_in_the_solution() {
    let home = Home::new();
    let explained: serde_json::Value =
        serde_json::from_str(&home.ok("explain - --json --layout boxes", BOXES)).unwrap();
    let mut board: Vec<_> = explained["puzzle"].as_str().unwrap().bytes().collect();
    let words = home.ok("explain - --layout boxes", BOXES);
    for step in explained["steps"].as_array().unwrap() {
        let [row, column, digit]: [u8; 3] = serde_json::from_value(step["place"][0].clone()).unwrap();
        board[usize::from((row - 1) * 4 + column - 1)] = b'0' + digit;
        assert!(step["rating"].is_f64() && step["technique"].is_string() && step["remove"].is_array());
        assert!(words.contains(step["text"].as_str().unwrap()));
    }
    assert_eq!(board, SOLUTION.as_bytes());
}

#[test]
fn convert_follows_the_layout_and_says_when_it_chose_rows() {
    let home = Home::new();
    let dots = BOXES.replace('0', ".");
    assert_eq!(home.ok("convert - --to line --layout boxes", &dots), format!("{PUZZLE}\n"));
    for (text, puzzle, remark) in
        [(BOXES, PUZZLE, "Add --layout rows"), (&dots, ".43.2....1.....4", "Add --layout boxes")]
    {
        let run = home.run("convert - --to line", text);
        assert_eq!((run.code, run.output.trim_end()), (0, puzzle));
        assert!(run.errors.contains(remark), "{}", run.errors);
    }
    assert_eq!(home.ok("convert - --to sdm --layout rows", BOXES), "0430200001000004\n");
    assert_eq!(home.ok("convert - --to games", PUZZLE), format!("# Sudoku Steps games\n\n{BOXES}"));
    let run = home.run("convert - --to line", "0 1 0 4\n4 0 1 0\n0 2 0 1\n1 0 2 0\n");
    assert_eq!((run.code, run.output.as_str()), (0, ".1.44.1..2.11.2.\n"));
    assert!(run.errors.contains("read as a row"));
}

#[test]
fn what_a_reader_assumed_goes_to_standard_error() {
    let run = Home::new().run("convert - --to line", include_str!("../../src/format/tests/files/notes.txt"));
    assert_eq!((run.code, run.output.lines().count()), (0, 1));
    assert!(run.errors.starts_with("<stdin>: The grid on line 2 holds notes"), "{}", run.errors);
}

#[test]
fn list_and_history_show_what_was_played() {
    let home = Home::new();
    assert_eq!(home.ok("list --player Ada", "").lines().count(), 10);
    home.save("other.sdm", "4003321014022001\n0420300001000004\n");
    let mut store = TextStore::new(home.0.path().join("data"));
    let path = store.library(Some(&home.0.path().join("other.sdm")), None).unwrap().path().to_owned();
    let (ada, origin) = ("Ada".parse().unwrap(), Origin::File { path, number: 2 });
    let attempt = Attempt::new(ada, origin, PUZZLE.parse().unwrap(), Outcome::Done, Duration::from_secs(42));
    store.record(&attempt, &Journal::default()).unwrap();

    assert_eq!(home.ok("list other.sdm --player ada", ""), "1\tnew\n2\tdone\n");
    assert_eq!(home.ok("list other.sdm --player Ben", ""), "1\tnew\n2\tnew\n");
    assert_eq!(home.ok("list - --player Cy", &format!("{PUZZLE} tried: Cy")), "1\ttried\n");
    let history = home.ok("history --player ADA", "");
    assert!(history.lines().nth(1).is_some_and(|row| row.contains(PUZZLE) && row.contains("done")), "{history}");
    assert_eq!(home.ok("history --player Ben", "").lines().count(), 1);
}

#[test]
fn print_leaves_out_what_cannot_be_played() {
    let home = Home::new();
    let run = home.run("print - --output a.pdf --answers --pictures", &format!("{PUZZLE}\n.42.............\n"));
    assert_eq!((run.code, run.errors.as_str()), (1, "<stdin>:2: This puzzle has more than one solution.\n"));
    home.ok("print --output b.pdf --size 6 --count 7 --per-page 2 --paper letter", "");
    for (name, pages) in [("a.pdf", "/Count2"), ("b.pdf", "/Count4")] {
        assert!(String::from_utf8_lossy(&home.load(name)).replace(' ', "").contains(pages), "{name}");
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for threads in [1, 2] {
        let home = Home::new();
        let mut child =
            home.command(&format!("generate --size 4 --count 4000000000 --threads {threads}")).spawn().unwrap();
        assert_eq!(BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap().len(), 16);
        let ended = child.wait_with_output().unwrap();
        assert_eq!((ended.status.code(), ended.stderr), (Some(0), Vec::new()));
    }
}

#[test]
fn help_completions_and_the_man_page_know_the_options() {
    let home = Home::new();
    assert!(home.ok("print --help", "").contains("Add an answer key"));
    assert!(home.ok("completions bash", "").contains("--per-page"));
    assert!(home.ok("manpage", "").contains("Add an answer key"));
}
