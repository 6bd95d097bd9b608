//! The path's stages, and puzzles with a given number of gaps.

use std::collections::HashSet;

use super::Home;

fn gaps(line: &str) -> usize {
    line.matches('.').count()
}

#[test]
fn each_stage_of_the_mainland_has_puzzles_of_its_size_that_grade_at_its_new_technique() {
    let home = Home::new();
    let listing = home.ok("stages", "");
    assert!(listing.starts_with("1\t4\tlast-cell\tOne gap\n2\t4\tlast-cell\t2 gaps\n"), "{listing}");
    let mut taught = HashSet::new();
    for (number, line) in (1..).zip(listing.lines().take(48)) {
        let [listed, side, technique, _title] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let graded = home.ok("grade -", &home.ok(&format!("generate --stage {number} --seed 1"), ""));
        let [puzzle, _, _, hardest] = graded.trim_end().split('\t').collect::<Vec<_>>()[..] else { panic!("{graded}") };
        assert_eq!((listed.parse(), side.parse()), (Ok(number), Ok(puzzle.len().isqrt())));
        let is_new = taught.insert(technique);
        assert!(if is_new { hardest == technique } else { taught.contains(hardest) }, "{line}: {graded}");
    }
}

#[test]
fn each_stage_of_an_island_is_listed_with_its_variant_and_can_be_generated_solved_and_printed() {
    let home = Home::new();
    let listing = home.ok("stages", "");
    assert!(listing.contains("\n81\t4\thidden-single\tKiller · Adding up\n"), "{listing}");
    for line in listing.lines().take(92).skip(48) {
        let [number, side, ..] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let puzzle = home.ok(&format!("generate --stage {number} --seed 1"), "");
        assert!(puzzle.starts_with('{'), "{puzzle}");
        assert_eq!(side.parse(), Ok(home.ok("solve -", &puzzle).trim_end().len().isqrt()));
    }
    home.ok("print --stage 81 --output sheet.pdf", "");
    assert!(home.load("sheet.pdf").starts_with(b"%PDF"));
}

#[test]
fn a_stage_or_a_number_of_gaps_that_runs_out_gives_all_that_it_has() {
    for (kind, supply) in [("--stage 1", 4608), ("--size 4 --empty 0", 288)] {
        let run = Home::new().run(&format!("generate {kind} --count 100000"), "");
        let different = run.output.lines().collect::<HashSet<_>>().len();
        assert_eq!((run.code, run.output.lines().count(), different), (1, supply, supply));
        assert!(run.errors.contains(&format!("only {supply} different")), "{}", run.errors);
    }
}

#[test]
fn empty_gives_exactly_that_many_gaps() {
    let home = Home::new();
    for (options, expected) in [("--size 4 --empty 12", 12), ("--empty 1", 1), ("--empty 40 --level hard", 40)] {
        let puzzles = home.ok(&format!("generate {options} --count 3 --seed 1"), "");
        assert_eq!(puzzles.lines().map(gaps).collect::<Vec<_>>(), [expected; 3]);
        let graded = home.ok("grade -", &puzzles);
        assert!(!options.contains("hard") || graded.lines().all(|line| line.contains("\thard\t")), "{graded}");
    }
}

#[test]
fn what_cannot_be_made_is_refused_with_its_cause() {
    let home = Home::new();
    let cases = [
        ("--stage 0", "from 1 to 108"),
        ("--stage 109", "from 1 to 108"),
        ("--stage -1", "from 1 to 108"),
        ("--stage two", "from 1 to 108"),
        ("--stage 3 --size 4", "--size"),
        ("--stage 3 --level easy", "--level"),
        ("--stage 3 --empty 3", "--empty"),
        ("--empty -1", "whole number"),
        ("--size 4 --empty 13", "0 to 12"),
        ("--empty 64", "0 to 60"),
        ("--size 4 --empty 3 --level hard", "10 to 12"),
        ("--empty 5 --level master", "24 to 58"),
        ("--size 6 --empty 20 --level master", "no master puzzles"),
    ];
    for command in ["generate", "print --output sheet.pdf"] {
        for (options, cause) in cases {
            let run = home.run(&format!("{command} {options}"), "");
            assert!(run.code == 2 && run.output.is_empty() && run.errors.contains(cause), "{options}: {}", run.errors);
        }
    }
}

#[test]
fn a_picture_stage_prints_pictures_unless_told_otherwise() {
    let home = Home::new();
    let sheet = |options: &str| {
        home.ok(&format!("print --output sheet.pdf --count 2 --seed 1 {options}"), "");
        home.load("sheet.pdf")
    };
    assert!(sheet("--stage 2") == sheet("--stage 2 --pictures"));
    assert!(sheet("--stage 2") != sheet("--stage 2 --no-pictures"));
    assert!(sheet("--stage 2 --numerals") == sheet("--stage 2 --pictures --numerals"));
    assert!(sheet("--stage 10") == sheet("--stage 10 --no-pictures"));
}
