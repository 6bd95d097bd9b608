//! What is in the class folder is another computer's text.

use std::fs;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::school::*;
use crate::class::{Edit, Table};
use crate::engine::Cancel;
use crate::store::*;

const STRANGER: &str = "share/computers/00000000-0000-4000-8000-000000000001";

#[test]
fn a_bad_line_costs_only_itself_and_a_path_is_dropped() {
    let school = School::new();
    let attempt = school.win("one", school.ada);
    let line = fs::read_to_string(&school.logs()[0]).unwrap();
    let other = |digit: &str| line.replace(&attempt.id.to_string(), &digit.repeat(32));
    let lines = [
        other("1").replace(FIRST, "44.............."),
        other("2").replace("\"moves\":[", &format!("\"moves\":{}", "[".repeat(100_000))),
        other("3").replace("\"moves\":[", &format!("\"moves\":[{}", "[0,\"undo\"],".repeat(20_000))),
        format!("{}\n", " ".repeat(9 << 20)),
        other("4")
            .replace(r#"{"kind":"random"}"#, r#"{"kind":"file","path":"secret.txt","number":1}"#)
            .replace('\n', "\r\n"),
    ];
    school.home.write(&format!("{STRANGER}.sync-conflict-1.jsonl"), lines.concat());
    let origins: Vec<_> = school.seen(school.ada).into_iter().map(|attempt| attempt.origin).collect();
    assert!(origins.len() == 2 && origins.contains(&Origin::Typed) && origins.contains(&Origin::Random));
}

#[test]
fn what_is_too_large_or_too_new_is_named_and_the_rest_is_read() {
    let school = School::new();
    let attempt = school.win("one", school.ada);
    let log = school.home.write(&format!("{STRANGER}.jsonl"), "{\"version\":2}\n");
    assert_says(trouble(&school.room("two").exchange().unwrap()), &log, "newer");
    fs::File::create(&log).unwrap().set_len(1 << 29).unwrap();
    let state = school.room("three").exchange().unwrap();
    assert_says(trouble(&state), &log, "more than a class can have");
    assert_eq!(state.work.attempts(school.ada), [attempt]);

    let list = school.home.write("share/class.json", "{\"version\":2}");
    assert_says(trouble(&school.room("teacher").exchange().unwrap()), &list, "newer");
    assert_eq!(fs::read(list).unwrap(), b"{\"version\":2}");
}

#[test]
fn a_list_that_no_teacher_could_make_is_refused() {
    let school = School::new();
    let (file, known) = (school.share().join("class.json"), school.exchange("one").class);
    let later = fs::read_to_string(&file).unwrap().replace("\"revision\":1", "\"revision\":9");
    for (sound, unsound) in
        [("Ben", "ADA"), ("Ben", "a\\nb"), (&school.ben.to_string(), &school.ada.to_string()), ("}\n", "")]
    {
        fs::write(&file, later.replace(sound, unsound)).unwrap();
        assert_eq!(school.exchange("one").class, known);
        assert_says(trouble(&school.room("new").exchange().unwrap()), &file, "damaged");
    }
    school.exchange("teacher");
    assert_eq!(school.exchange("new").class, known);
}

#[cfg(unix)]
#[test]
fn no_link_is_followed_and_no_pipe_opened() {
    use std::os::unix::fs::symlink;
    let school = School::new();
    school.win("one", school.ada);
    let (log, outside) = (school.logs().remove(0), school.home.path("outside.jsonl"));
    fs::rename(&log, &outside).unwrap();
    symlink(&outside, &log).unwrap();
    for ending in ["json", "jsonl"] {
        let pipe = school.home.path(&format!("{STRANGER}.{ending}"));
        assert!(std::process::Command::new("mkfifo").arg(pipe).status().unwrap().success());
    }
    assert_eq!(school.seen(school.ada), []);
    let before = fs::read(&outside).unwrap();
    school.win("one", school.ada);
    assert_eq!((fs::read(&outside).unwrap(), school.seen(school.ada).len()), (before, 2));

    let computers = school.share().join("computers");
    fs::rename(&computers, school.home.path("moved")).unwrap();
    symlink(school.home.path("moved"), &computers).unwrap();
    assert_says(trouble(&school.room("one").exchange().unwrap()), &computers, "damaged");
}

#[test]
fn mangled_files_stop_nobody() {
    const SCRAPS: [&str; 10] = ["0", "4294967295", "18446744073709551615", "-1", "99", "[", "\"", "null", "\n", "."];
    let (home, mut dice) = (Home::new(crate::config::Backend::Text), ChaCha8Rng::seed_from_u64(1));
    let samples = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v2/classroom/share");
    let rounds = std::env::var("SUDOKU_ROUNDS").map_or(150, |rounds| rounds.parse().unwrap());
    let mut classes = 0;
    for round in 0..rounds {
        copy_folder(&samples, &home.path("share"));
        let mut files = files_in(&samples);
        files.sort();
        let file = home.path("share").join(files[round % files.len()].strip_prefix(&samples).unwrap());
        let mut bytes = fs::read(&file).unwrap();
        // Most changes are to a number, which leaves the file legible.
        let is_number = |&at: &usize| bytes[at].is_ascii_digit() && b":[,".contains(&bytes[at - 1]);
        let places: Vec<_> = (1..bytes.len()).filter(|at| round % 3 == 0 || is_number(at)).collect();
        let at = places[dice.random_range(0..places.len())];
        let digits = bytes[at..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        bytes.splice(at..at + digits, SCRAPS[dice.random_range(0..SCRAPS.len())].bytes());
        fs::write(file, bytes).unwrap();

        let mut room = Classroom::open(&config(&home.path("reader"), &home.path("share"), home.backend));
        let state = room.exchange().unwrap();
        if let Some(class) = state.class {
            classes += 1;
            assert!(table_csv(&Table::of(&class, &state.work)).starts_with("player,"));
            for child in &class.children {
                room.admit(child.id).unwrap();
                state.work.difficulties(child.id, &Cancel::new());
            }
            room.take_over().unwrap();
            room.change(vec![crate::class::samples::list(&["Dee/Red"]), Edit::NameClass("4b".into())]).unwrap();
            fs::remove_dir_all(home.path("reader")).unwrap();
        }
        fs::remove_dir_all(home.path("share")).unwrap();
    }
    assert!(classes > rounds / 2, "{classes}");
}
