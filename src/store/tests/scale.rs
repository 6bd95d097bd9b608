//! Prints the tables of time and memory in `docs/data-promises.md`. Each row is measured in a process of its own.

use std::fmt::Write;
use std::fs;
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::time::Instant;

use jiff::tz::TimeZone;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::home::*;
use super::process;
use crate::config::Backend;
use crate::engine::{Cancel, Candidate, Digit, Grid, Level, Seed, Size, generate};
use crate::game::PuzzleKind;
use crate::game::{Game, Move};
use crate::record::statistics;
use crate::store::*;

const ROW: &str = "| ";

/// Distinct 9x9 grids of 28 givens each. Opening a file solves none, so they need not be well posed.
fn grids(count: usize) -> impl Iterator<Item = Grid> {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut cells: Vec<_> = Size::Nine.cells().collect();
    (0..count).map(move |_| {
        let mut grid = Grid::empty(Size::Nine);
        cells.shuffle(&mut random);
        for &cell in &cells[..28] {
            grid.set(cell, Some(Digit::from_index((cell.row() * 3 + cell.row() / 3 + cell.column()) % 9)));
        }
        grid
    })
}

/// The median, in milliseconds.
fn timed<T>(repeats: usize, mut work: impl FnMut() -> T) -> String {
    let mut once = || {
        let start = Instant::now();
        let result = black_box(work());
        (start.elapsed(), result).0
    };
    let mut times: Vec<_> = (0..repeats).map(|_| once()).collect();
    times.sort();
    format!("{:.1}", times[repeats / 2].as_secs_f64() * 1e3)
}

fn peak_mib() -> String {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kib = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim_end_matches("kB").trim().parse().ok());
    kib.map_or_else(|| "?".into(), |kib: u64| (kib / 1024).to_string())
}

fn measure_in_a_child(home: &Home, label: &str) {
    let orders = serde_json::to_string(&(home.root(), home.backend as usize)).unwrap();
    let printed = process::passes(process::this_test(&orders));
    println!("| {label} {}", printed.lines().find(|line| line.starts_with(ROW)).unwrap());
}

/// If this is such a child, prints its row and returns true.
fn measured_as_a_child(measure: fn(&Path, &mut dyn Store) -> Vec<String>) -> bool {
    let Some(orders) = process::part() else { return false };
    let (root, backend): (PathBuf, usize) = serde_json::from_str(&orders).unwrap();
    println!("\n{ROW}{} |", measure(&root, &mut *open_in(&root, Backend::ALL[backend])).join(" | "));
    true
}

fn measure_puzzles(root: &Path, store: &mut dyn Store) -> Vec<String> {
    let (games, theirs) = (root.join("own/games.txt"), root.join("theirs.sdm"));
    let givens = grids(1).next().unwrap().to_string();
    let mut outcomes = [Outcome::Done, Outcome::Tried].into_iter().cycle();
    let mut attempt = || attempt_in(&games, "Ada", &givens, outcomes.next().unwrap());
    vec![
        timed(5, || store.library(Some(&games), None).unwrap()),
        peak_mib(),
        timed(1, || store.library(Some(&theirs), None).unwrap()),
        timed(5, || store.library(Some(&theirs), None).unwrap()),
        timed(5, || store.record(&attempt(), &journal(1)).unwrap()),
        peak_mib(),
    ]
}

#[test]
#[ignore = "measures"]
fn many_puzzles() {
    if measured_as_a_child(measure_puzzles) {
        return;
    }
    println!(
        "\n| Puzzles | Open, ms | Peak, MiB | Another app's file, ms | The same again, ms | Mark, ms | Peak, MiB |"
    );
    for count in [100_000, 1_000_000] {
        let home = Home::on_disk(Backend::Text);
        let lines: String = grids(count).map(|grid| format!("{grid}\n")).collect();
        home.write("own/games.txt", format!("# Sudoku Steps games\n{lines}"));
        home.write("theirs.sdm", lines);
        measure_in_a_child(&home, &count.to_string());
    }
}

/// Writes the files directly, since so many durable writes would take many minutes.
fn fill_history(home: &Home, count: usize) {
    // Not through the database, which would bring the model back into the history.
    let model = win("Ada", 1);
    home.text().record(&model, &journal(2)).unwrap();
    let (folder, mut lines) = (home.text().folder, String::new());
    let replay = fs::read(folder.replay(model.id)).unwrap();
    for (number, givens) in grids(count).enumerate() {
        let attempt = Attempt { givens, ..win(&format!("Child {}", number % 30), 60 + number as u64 % 600) };
        let json = serde_json::to_string(&attempt).unwrap();
        writeln!(lines, "{{\"version\":1,\"event\":\"attempt\",{}", &json[1..]).unwrap();
        fs::create_dir_all(folder.replay(attempt.id).parent().unwrap()).unwrap();
        fs::write(folder.replay(attempt.id), &replay).unwrap();
    }
    fs::write(folder.history(), lines).unwrap();
    assert_eq!(home.store().history().unwrap().len(), count);
}

fn measure_attempts(_: &Path, store: &mut dyn Store) -> Vec<String> {
    let reading = [timed(1, || store.history().unwrap()), timed(5, || store.history().unwrap())];
    let (history, child, easy) =
        (store.history().unwrap(), name("Child 1"), PuzzleKind::new(Size::Nine, Level::Easy).into());
    let figures = timed(5, || {
        let weeks = statistics::weekly(&history, &child, easy, &TimeZone::UTC);
        let board = statistics::scoreboard(&history, easy);
        (statistics::summary(&history, &child), weeks, board, statistics::best_times(&history, &child))
    });
    let game = saved("Ada", FIRST, 200);
    let saving = timed(101, || store.save_game(&game).unwrap());
    let recording = timed(101, || store.record(&win("Ada", 1), &game.journal).unwrap());
    reading.into_iter().chain([figures, saving, recording, peak_mib()]).collect()
}

#[test]
#[ignore = "measures"]
fn long_games() {
    println!("\n| Moves so far | Make and save a move, ms | Open the game, ms |");
    let puzzle = generate(Size::Sixteen, Level::Hard, Seed::new(1), &Cancel::new()).unwrap();
    let open: Vec<_> = Size::Sixteen.cells().filter(|&cell| puzzle.givens().get(cell).is_none()).collect();
    let mut notes =
        open.iter().cycle().zip(Size::Sixteen.digits().cycle()).map(|(&cell, digit)| Candidate { cell, digit });
    let (home, mut game) = (Home::on_disk(Backend::Text), Game::new(puzzle.clone()));
    let (mut store, model) = (home.text(), SavedGame { givens: puzzle.givens().clone(), ..saved("Ada", FIRST, 0) });
    for length in [500, 5_500, 50_500] {
        notes.by_ref().take(length - game.revision()).for_each(|note| game.play(Move::ToggleNote(note)));
        let moving = timed(101, || {
            game.play(Move::ToggleNote(notes.next().unwrap()));
            store.save_game(&SavedGame { journal: game.journal().clone(), ..model.clone() }).unwrap();
        });
        let opening = timed(1, || {
            let save = store.saves_of(&model.player, &model.givens).unwrap().remove(0);
            Game::restore(puzzle.clone(), save.journal)
        });
        println!("| {length} | {moving} | {opening} |");
    }
}

#[test]
#[ignore = "measures"]
fn many_attempts() {
    if measured_as_a_child(measure_attempts) {
        return;
    }
    println!(
        "\n| Attempts | Backend | History, ms | Again, ms | Figures, ms | Save a move, ms | Record, ms | Peak, MiB |"
    );
    for count in [100, 10_000, 100_000] {
        for home in Backend::ALL.map(Home::on_disk) {
            fill_history(&home, count);
            measure_in_a_child(&home, &format!("{count} | {:?}", home.backend));
        }
    }
}

#[test]
#[ignore = "measures"]
fn erasing_one_child_of_thirty() {
    println!("\n| Attempts | Backend | Erase, ms |");
    for count in [6_000, 60_000] {
        for home in Backend::ALL.map(Home::on_disk) {
            fill_history(&home, count);
            let erasing = timed(1, || home.store().erase_player(&name("Child 1"), None).unwrap());
            assert_eq!(home.store().history().unwrap().len(), count - count / 30);
            println!("| {count} | {:?} | {erasing} |", home.backend);
        }
    }
}
