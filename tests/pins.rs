//! What seeds, dates, stages and grades give. People share these, so the files in `pins` never change.

use std::process::Command;

use sha2::{Digest, Sha256};
use sudoku_steps::engine::{Cancel, Level, Puzzle, Seed, Size, generate, grade};

const DATES: [&str; 3] = ["2026-12-31", "2027-01-01", "2028-02-29"];
const SEEDS: [u64; 2] = [1, u64::MAX];

fn rows(table: &str) -> impl Iterator<Item = &str> {
    table.lines().filter(|line| !line.starts_with('#'))
}

fn digest(text: &str) -> String {
    Sha256::digest(text)[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// As `sudoku grade` prints it.
fn graded(puzzle: &Puzzle) -> String {
    let grade = grade(puzzle, &Cancel::new()).unwrap();
    format!("{}\t{}\t{}\t{}", puzzle.givens(), grade.rating(), grade.level().name(), grade.hardest().unwrap().name())
}

fn daily(size: Size, level: Level, date: &str) -> String {
    let order = ["generate", "--size", &size.side().to_string(), "--level", level.name(), "--daily", date];
    String::from_utf8(Command::new(env!("CARGO_BIN_EXE_sudoku")).args(order).output().unwrap().stdout).unwrap()
}

fn pin(size: Size, level: Level) -> String {
    let count = if size.side() > 9 { 8 } else { 50 };
    let seeds = SEEDS.into_iter().flat_map(|seed| (0..count).map(move |index| Seed::new(seed).nth(index)));
    let puzzles: Vec<_> = seeds.map(|seed| generate(size, level, seed, &Cancel::new()).unwrap()).collect();
    let lines: String = puzzles.iter().map(|puzzle| format!("{}\n", puzzle.givens())).collect();
    let grades: String = puzzles.iter().map(|puzzle| graded(puzzle) + "\n").collect();
    let days = DATES.map(|date| daily(size, level, date)).concat();
    [size.side().to_string(), level.name().to_owned(), digest(&lines), digest(&grades), digest(&days)].join("\t")
}

#[test]
fn seeds_and_dates_give_the_same_puzzles_at_all_19_sizes_and_levels() {
    let levels = [Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Master];
    let sizes = [(Size::Four, 3), (Size::Six, 3), (Size::Nine, 5), (Size::Twelve, 4), (Size::Sixteen, 4)];
    let kinds =
        sizes.into_iter().flat_map(|(size, offered)| levels.into_iter().take(offered).map(move |level| (size, level)));
    let found: Vec<_> = kinds.map(|(size, level)| pin(size, level)).collect();
    assert_eq!(found, Vec::from_iter(rows(include_str!("pins/seeds.tsv"))));
}

#[test]
fn puzzles_across_the_scale_have_the_same_grades() {
    for row in rows(include_str!("pins/grades.tsv")) {
        let givens = row.split('\t').next().unwrap().parse().unwrap();
        assert_eq!(graded(&Puzzle::new(givens).unwrap()), row);
    }
}

/// Each row is the options, and a digest of what they print.
#[test]
fn stages_gaps_and_variants_give_the_same_puzzles() {
    for row in rows(include_str!("pins/stages.tsv")) {
        let options = row.split('\t').next().unwrap();
        let order = format!("generate {options} --count 5 --seed 1");
        let printed = Command::new(env!("CARGO_BIN_EXE_sudoku")).args(order.split(' ')).output().unwrap().stdout;
        assert_eq!(format!("{options}\t{}", digest(&String::from_utf8(printed).unwrap())), row);
    }
}
