//! Lists are answered as their lines arrive.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use super::{Home, NINE, PUZZLE, SOLUTION};

/// Only so that a program that never answers fails its test instead of hanging it.
const NEVER: Duration = Duration::from_secs(120);

/// A running program whose input stays open.
struct Talk {
    child: Child,
    input: ChildStdin,
    answers: Receiver<String>,
}

impl Talk {
    fn start(home: &Home, arguments: &str) -> Self {
        let mut child = home.command(arguments).spawn().unwrap();
        let (input, output) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
        let (sender, answers) = mpsc::channel();
        std::thread::spawn(move || output.lines().try_for_each(|line| sender.send(line.unwrap())));
        Self { child, input, answers }
    }

    fn ask(&mut self, lines: &str) -> String {
        self.input.write_all(lines.as_bytes()).unwrap();
        self.answers.recv_timeout(NEVER).expect(lines)
    }

    /// The exit status, and what was said on standard error.
    fn end(self) -> (Option<i32>, String) {
        drop(self.input);
        let ended = self.child.wait_with_output().unwrap();
        (ended.status.code(), String::from_utf8(ended.stderr).unwrap())
    }
}

#[test]
fn each_line_is_answered_before_the_next_is_written() {
    let home = Home::new();
    let commands = ["solve -", "grade -", "explain - --json"];
    let threaded = commands.iter().flat_map(|command| [1, 3].map(|threads| format!("{command} --threads {threads}")));
    for arguments in threaded.chain(["convert - --to line".into(), "convert - --to sdm".into()]) {
        let mut talk = Talk::start(&home, &arguments);
        for lines in [format!("\u{FEFF}# Mine\r\n{PUZZLE}\r\n"), format!("\n{NINE} 1.2 Ada\n"), format!("{PUZZLE}\r")] {
            assert_eq!(talk.ask(&lines) + "\n", home.ok(&arguments, &lines), "{arguments}");
        }
        assert_eq!(talk.end(), (Some(0), String::new()), "{arguments}");
    }
}

#[test]
fn a_line_that_could_be_a_row_is_answered_when_no_other_follows() {
    let home = Home::new();
    let mut talk = Talk::start(&home, "solve -");
    assert_eq!(talk.ask(".42.............\n"), "several");
    assert_eq!(talk.ask(&format!("{}\n{PUZZLE}\n", &PUZZLE[1..])), SOLUTION);
    let (code, errors) = talk.end();
    assert_eq!(code, Some(1));
    assert!(errors.starts_with("<stdin>: The puzzle on line 2 has 15 cells"), "{errors}");
}

#[test]
fn a_long_list_keeps_its_numbers_and_lines() {
    let home = Home::new();
    let comments = "# A comment that takes up room between the puzzles\n".repeat(2000);
    let list = format!("{PUZZLE}\n{comments}{}\n{comments}.42.............\n{comments}{PUZZLE}", &NINE[1..]);
    home.save("list.txt", &list);
    for (file, input, name) in [("list.txt", "", "list.txt"), ("-", list.as_str(), "<stdin>")] {
        for threads in [1, 3] {
            let run = home.run(&format!("explain {file} --threads {threads}"), input);
            let titles: Vec<_> = run.output.lines().filter(|line| line.starts_with("Puzzle")).collect();
            assert_eq!(titles, [format!("Puzzle 1: {PUZZLE}"), format!("Puzzle 4: {PUZZLE}")]);
            let errors: Vec<_> = run.errors.lines().collect();
            assert!(errors[0].starts_with(&format!("{name}: The puzzle on line 2002 has 80 cells")), "{errors:?}");
            assert_eq!(errors[1..], [format!("{name}:4003: This puzzle has more than one solution.")]);
            assert_eq!(run.code, 1);
        }
    }
}

#[test]
fn a_closed_output_ends_the_program_while_its_input_is_open() {
    for threads in [1, 3] {
        let home = Home::new();
        let mut child = home.command(&format!("solve - --threads {threads}")).spawn().unwrap();
        drop(child.stdout.take());
        let mut input = child.stdin.take().unwrap();
        writeln!(input, "{PUZZLE}").unwrap();
        let (sender, receiver) = mpsc::channel();
        std::thread::spawn(move || sender.send(child.wait_with_output().unwrap()));
        let ended = receiver.recv_timeout(NEVER).unwrap();
        assert_eq!((ended.status.code(), ended.stderr), (Some(0), Vec::new()));
    }
}
