//! The rows that call the library directly.

use std::hint::black_box;
use std::path::Path;

use sudoku_steps::engine::{Cancel, Grid, Level, Puzzle, Seed, Size, generate, grade, solve};

use crate::harness::{Outcome, mean_and_slowest, race};
use crate::table::Table;
use crate::textbook::Textbook;

const SEED: Seed = Seed::new(1);

/// Every size and level on offer.
pub(crate) fn kinds() -> impl Iterator<Item = (Size, Level)> {
    let sizes = (1..=16).filter_map(Size::from_side);
    sizes.flat_map(|size| Level::offered(size).iter().map(move |&level| (size, level)))
}

pub(crate) fn name(work: &str, size: Size, level: Level) -> String {
    format!("{work} {0}x{0} {1}", size.side(), level.name())
}

pub(crate) fn seeded(size: Size, level: Level, count: u64) -> Outcome<Vec<Puzzle>> {
    (0..count).map(|index| Ok(generate(size, level, SEED.nth(index), &Cancel::new())?)).collect()
}

pub(crate) fn read(file: &Path) -> Outcome<Vec<Grid>> {
    let path = file.display();
    let text = std::fs::read_to_string(file).map_err(|error| format!("{path}: {error}"))?;
    let lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
    let grids = lines.map(|(number, line)| line.parse().map_err(|error| format!("{path}, line {number}: {error}")));
    let grids: Vec<Grid> = grids.collect::<Result<_, _>>()?;
    if grids.is_empty() { Err(format!("{path} holds no puzzles").into()) } else { Ok(grids) }
}

fn each<T, R>(items: &[T], work: impl Fn(&T) -> R) -> impl Fn() {
    move || items.iter().for_each(|item| drop(black_box(work(black_box(item)))))
}

/// Both solvers go on until they know that there is no second solution.
pub(crate) fn solving(table: &Table) -> Outcome {
    let cancel = Cancel::new();
    for (size, level) in kinds().filter(|&(size, level)| is_easiest_or_hardest(size, level)) {
        let puzzles = seeded(size, level, if size <= Size::Nine { 200 } else { 20 })?;
        let lines: Vec<String> = puzzles.iter().map(|puzzle| puzzle.givens().to_string()).collect();
        let ours = each(&puzzles, |puzzle| solve(puzzle.givens(), &cancel));
        let textbook = each(&lines, |line| Textbook::new(line).count(2));
        let work = name("solve", size, level);
        // The textbook can take hours on a hard large grid.
        if size > Size::Nine && level > Level::Easy {
            table.alone(&work, race(&[&ours])[0].per(puzzles.len()));
        } else {
            let times = race(&[&ours, &textbook]);
            table.beside(&work, times[0].per(puzzles.len()), "textbook", times[1].per(puzzles.len()));
        }
    }
    Ok(())
}

fn is_easiest_or_hardest(size: Size, level: Level) -> bool {
    level == Level::Easy || Level::offered(size).last() == Some(&level)
}

pub(crate) fn slowest_solve(table: &Table, puzzles: &[Grid]) {
    let cancel = Cancel::new();
    table.alone("  its slowest puzzle", mean_and_slowest(puzzles, |grid| solve(grid, &cancel)).1);
}

pub(crate) fn validating(table: &Table) -> Outcome {
    let puzzles = seeded(Size::Nine, Level::Easy, 2000)?;
    let copies: Vec<_> = puzzles.iter().map(|puzzle| Textbook::new(&puzzle.solution().to_string())).collect();
    let times = race(&[&each(&puzzles, |puzzle| puzzle.solution().is_solved()), &each(&copies, Textbook::is_solved)]);
    table.beside("validate a full 9x9", times[0].per(puzzles.len()), "textbook", times[1].per(puzzles.len()));
    Ok(())
}

pub(crate) fn grading(table: &Table) -> Outcome {
    let cancel = Cancel::new();
    for &level in Level::offered(Size::Nine) {
        let puzzles = seeded(Size::Nine, level, 100)?;
        let times = race(&[&each(&puzzles, |puzzle| grade(puzzle, &cancel))]);
        table.alone(&name("grade", Size::Nine, level), times[0].per(puzzles.len()));
    }
    Ok(())
}

pub(crate) fn generating(table: &Table) {
    let cancel = Cancel::new();
    let seeds: Vec<Seed> = (0..200).map(|index| SEED.nth(index)).collect();
    for (size, level) in kinds() {
        let (mean, slowest) = mean_and_slowest(&seeds, |&seed| generate(size, level, seed, &cancel));
        table.alone(&name("generate", size, level), mean);
        table.alone(&format!("  slowest of {}", seeds.len()), slowest);
    }
}
