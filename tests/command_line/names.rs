//! `sudoku print --names`.

use super::{Home, NINE, PUZZLE};

const NAMES: &str = "Ada\r\n\r\nOkri, Ben\r\nAda\r\n";

fn pages(home: &Home, name: &str) -> usize {
    let pdf = String::from_utf8_lossy(&home.load(name)).replace(' ', "");
    pdf.matches("/Type/Page").count() - pdf.matches("/Type/Pages").count()
}

#[test]
fn each_name_has_a_page() {
    let home = Home::new();
    for (options, expected) in [
        ("--size 4", 3),
        ("--size 4 --count 6", 3),
        ("--stage 3 --count 2 --cut-outs --numerals", 3),
        ("--size 6 --per-page 4 --cut-outs --paper letter", 3),
        ("--size 4 --per-page 4 --answers", 5),
        ("--size 4 --per-page 2 --count 3", 6),
    ] {
        home.ok(&format!("print --names - --output a.pdf {options}"), NAMES);
        assert_eq!(pages(&home, "a.pdf"), expected, "{options}");
    }
}

#[test]
fn a_seed_gives_the_same_sheets_at_every_thread_count() {
    let home = Home::new();
    for threads in [1, 3] {
        home.ok(&format!("print --names - --size 4 --count 4 --seed 1 --threads {threads} -o {threads}.pdf"), NAMES);
    }
    assert!(home.load("1.pdf") == home.load("3.pdf"));
}

#[test]
fn too_few_puzzles_or_an_unprintable_name_is_said_and_costs_no_page() {
    let home = Home::new();
    home.save("games.txt", &format!("{PUZZLE}\n{NINE}\n{PUZZLE}\n"));
    for (options, names, cause) in [("games.txt", NAMES, "only 2 different"), ("--size 4", "Ada\n李明\nBen", "李明")]
    {
        let run = home.run(&format!("print --names - --output a.pdf {options}"), names);
        assert!(run.errors.contains(cause), "{}", run.errors);
        assert_eq!((run.code, pages(&home, "a.pdf")), (1, 3));
    }
}

#[test]
fn a_list_that_cannot_be_used_is_refused_and_kept() {
    let home = Home::new();
    home.save("names.txt", NAMES);
    home.save("empty.txt", "\n \n");
    for (arguments, cause) in [
        ("--names missing.txt -o a.pdf", "missing.txt"),
        ("--names empty.txt -o a.pdf", "empty.txt: No name"),
        ("--names names.txt -o names.txt", "would replace"),
        ("- --names - -o a.pdf", "standard input"),
        ("--names names.txt -o a.pdf --count 18446744073709551615", "10000 puzzles"),
        ("--names names.txt -o a.pdf --count 0", "no puzzle"),
    ] {
        let run = home.run(&format!("print {arguments}"), "");
        assert!(run.code == 2 && run.errors.contains(cause), "{arguments}: {}", run.errors);
    }
    assert_eq!(home.load("names.txt"), NAMES.as_bytes());
}
