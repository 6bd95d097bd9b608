use super::textbook::Textbook;
use super::*;
use crate::engine::generate::{Dice, full_grid};
use crate::engine::{Cell, Digit, Level, Seed, Size, generate};

type Search = nine::Build;

/// Every backtracking search that this machine can run on a size.
fn searches(size: Size) -> Vec<(&'static str, Search)> {
    nine::builds().filter(|_| size == Size::Nine).chain([("general", general::search as Search)]).collect()
}

fn count_by(search: &Search, grid: &Grid, limit: u64) -> Option<u64> {
    let cancel = Cancel::new();
    let mut tally = Tally::new(limit, GUESSES_FOR_A_COUNT, &cancel);
    let end = search(grid, &mut tally);
    tally.count(end)
}

fn verdict_by(search: &Search, grid: &Grid) -> Verdict {
    let cancel = Cancel::new();
    let mut tally = Tally::new(2, GUESSES_FOR_A_COUNT, &cancel);
    let end = search(grid, &mut tally);
    tally.verdict(end)
}

/// The number of solutions that a verdict shows, each checked by the textbook validator.
fn shown(verdict: &Verdict, givens: &Grid) -> u64 {
    let solutions = match verdict {
        Verdict::NoSolution => vec![],
        Verdict::Unique(only) => vec![only],
        Verdict::Several(first, second) => vec![first, second],
        Verdict::GaveUp => panic!("gave up on {givens}"),
    };
    for solution in &solutions {
        assert!(Textbook::new(&solution.to_string()).is_solved(), "{solution} for {givens}");
        let kept = |(given, digit): (&Option<Digit>, _)| given.is_none() || given == digit;
        assert!(givens.cells().iter().zip(solution.cells()).all(kept), "{solution} for {givens}");
    }
    assert!(solutions.windows(2).all(|two| two[0] != two[1]), "{givens}");
    solutions.len() as u64
}

fn dice(seed: u64, size: Size) -> Dice {
    Dice::new(Seed::new(seed), size, Level::Easy)
}

/// Part of a full grid. Every third has a digit added that fits but is not the full grid's; every tenth, any digit.
fn sample(size: Size, givens: usize, seed: u64) -> Grid {
    let mut dice = dice(seed, size);
    let full = full_grid(size, &mut dice);
    let mut cells: Vec<Cell> = size.cells().collect();
    dice.shuffle(&mut cells);
    let mut grid = Grid::empty(size);
    cells[..givens].iter().for_each(|&cell| assert!(grid.set(cell, full.get(cell))));
    let wrong = |&cell: &Cell| Some((cell, grid.allowed(cell).iter().find(|&digit| Some(digit) != full.get(cell))?));
    if let Some((cell, digit)) = cells[givens..].iter().find_map(wrong).filter(|_| seed.is_multiple_of(3)) {
        grid.set(cell, Some(digit));
    }
    if seed.is_multiple_of(10) {
        grid.set(cells[0], Some(Digit::from_index(dice.below(size.side()))));
    }
    grid
}

#[test]
fn every_path_agrees_with_the_textbook() {
    let plans = [
        (Size::Four, 2..14, 600),
        (Size::Six, 8..24, 600),
        (Size::Nine, 27..46, 900),
        (Size::Twelve, 70..95, 90),
        (Size::Sixteen, 145..175, 60),
    ];
    for (size, givens, samples) in plans {
        let mut seen = [0; 3];
        for seed in 0..samples {
            let grid = sample(size, givens.start + dice(seed, size).below(givens.len()), seed);
            let count = Textbook::new(&grid.to_string()).count(40);
            seen[count.min(2) as usize] += 1;
            for (name, search) in searches(size) {
                assert_eq!(count_by(&search, &grid, 40), Some(count), "{name} on {grid}");
                assert_eq!(shown(&verdict_by(&search, &grid), &grid), count.min(2), "{name} on {grid}");
            }
            assert_eq!(shown(&sat::solve(&grid, &Cancel::new()), &grid), count.min(2), "SAT on {grid}");
        }
        assert!(seen.iter().all(|&times| times >= samples / 12), "{size:?} needs every kind of sample: {seen:?}");
    }
}

/// The textbook is too slow for these, so SAT, which it vouches for above, stands in.
#[test]
fn sparse_and_empty_grids_get_a_verdict() {
    for size in Size::ALL {
        let samples = if size > Size::Nine { 12 } else { 200 };
        for seed in 1..=samples {
            let grid = sample(size, (seed - 1) * size.area() * 2 / 5 / samples, seed as u64);
            let expected = shown(&sat::solve(&grid, &Cancel::new()), &grid);
            assert_eq!(shown(&solve(&grid, &Cancel::new()), &grid), expected, "{grid}");
        }
    }
}

/// An almost empty grid in which `crowd` digits have one cell too few in the last row, which no single shows.
///
/// Each of them stands in every box that holds the row's other cells, or else another digit fills the cell.
fn crowded(size: Size, crowd: usize) -> Grid {
    let (side, wide) = (size.side(), size.box_width());
    let mut grid = Grid::empty(size);
    let closed_boxes = (side - (crowd - 1)) / wide;
    for (stack, index) in (0..closed_boxes).flat_map(|stack| (0..crowd).map(move |index| (stack, index))) {
        let row = side - 2 - (index / wide + stack) % (size.box_height() - 1);
        grid.set(Cell::at(row, stack * wide + index % wide), Some(Digit::from_index(index)));
    }
    for (column, index) in (closed_boxes * wide..side - (crowd - 1)).zip(crowd..) {
        grid.set(Cell::at(side - 1, column), Some(Digit::from_index(index)));
    }
    grid
}

#[test]
fn a_contradiction_that_lies_deep_is_found() {
    for (size, crowds) in [(Size::Nine, 3..=4), (Size::Twelve, 3..=5), (Size::Sixteen, 3..=9)] {
        for grid in crowds.map(|crowd| crowded(size, crowd)) {
            assert!(Cover::new(&grid).is_some(), "singles alone refute {grid}");
            assert_eq!(solve(&grid, &Cancel::new()), Verdict::NoSolution, "{grid}");
        }
    }
}

/// The generator passes over a grid that takes too many guesses, so other guesses would give seeds other puzzles.
#[test]
fn every_search_guesses_as_the_first_release_did() {
    let digests = [
        (Size::Six, 0x39e9_7d83_5fef_f5ea),
        (Size::Nine, 0x66a7_f9c5_28f1_3b6c),
        (Size::Twelve, 0x9ae9_9213_1a10_b672),
        (Size::Sixteen, 0xad8a_d4b8_491a_afe8),
    ];
    for (size, digest) in digests {
        let level = Level::offered(size)[Level::offered(size).len() - 1];
        let loosened = |seed: u64| {
            let mut givens = generate(size, level, Seed::new(seed), &Cancel::new()).unwrap().givens().clone();
            givens
                .cells_mut()
                .iter_mut()
                .filter(|cell| cell.is_some())
                .take(seed as usize % 4)
                .for_each(|cell| *cell = None);
            givens
        };
        let grids: Vec<Grid> = (0..if size > Size::Nine { 12 } else { 200 }).map(loosened).collect();
        // The generator never uses the general search on a 9x9.
        for (name, search) in searches(size).into_iter().filter(|(name, _)| size != Size::Nine || *name != "general") {
            let guesses: Vec<u64> = grids.iter().map(|grid| least_allowance(&search, grid)).collect();
            let found = guesses.iter().fold(0_u64, |digest, &count| digest.wrapping_mul(1009).wrapping_add(count));
            assert_eq!(found, digest, "{size:?} by {name}: {guesses:?}");
        }
    }
}

/// The fewest guesses with which a search reaches its verdict.
fn least_allowance(search: &Search, grid: &Grid) -> u64 {
    let gives_up = |&allowance: &u64| search(grid, &mut Tally::new(2, allowance, &Cancel::new())) == Err(Stop::GaveUp);
    Vec::from_iter(0..1000).partition_point(gives_up) as u64
}

#[test]
#[ignore = "a measurement for docs/performance.md; wants --release and --nocapture"]
fn time_each_9x9_search() {
    let master = |seed| generate(Size::Nine, Level::Master, Seed::new(seed), &Cancel::new()).unwrap();
    let puzzles: Vec<_> = (0..200).map(master).collect();
    for (name, search) in searches(Size::Nine) {
        let pass = |_| {
            let start = std::time::Instant::now();
            let solved =
                puzzles.iter().filter(|puzzle| matches!(verdict_by(&search, puzzle.givens()), Verdict::Unique(_)));
            assert_eq!(solved.count(), puzzles.len());
            start.elapsed() / puzzles.len() as u32
        };
        println!("{name}: {:?} a puzzle", (0..200).map(pass).min().unwrap());
    }
}

#[test]
fn there_are_288_full_4x4_grids() {
    assert_eq!(count_solutions(&Grid::empty(Size::Four), u64::MAX, &Cancel::new()), Some(288));
    assert_eq!(Textbook::new(&".".repeat(16)).count(u64::MAX), 288);
}

#[test]
fn there_are_28_200_960_full_6x6_grids() {
    let first_row_fixed: Grid = format!("123456{}", ".".repeat(30)).parse().unwrap();
    assert_eq!(count_solutions(&first_row_fixed, u64::MAX, &Cancel::new()), Some(28_200_960 / 720));
}

#[test]
fn a_count_stops_at_its_limit() {
    for limit in [0, 1, 2, 287] {
        assert_eq!(count_solutions(&Grid::empty(Size::Four), limit, &Cancel::new()), Some(limit));
    }
}

#[test]
fn a_cancelled_search_gives_up() {
    let cancel = Cancel::new();
    cancel.cancel();
    for grid in Size::ALL.map(Grid::empty) {
        assert_eq!(solve(&grid, &cancel), Verdict::GaveUp);
        assert_eq!(sat::solve(&grid, &cancel), Verdict::GaveUp);
        assert_eq!(count_solutions(&grid, u64::MAX, &cancel), None);
    }
}

#[test]
fn an_endless_count_can_be_cancelled_from_another_thread() {
    for size in [Size::Nine, Size::Sixteen] {
        let cancel = Cancel::new();
        std::thread::scope(|scope| {
            let count = scope.spawn(|| count_solutions(&Grid::empty(size), u64::MAX, &cancel));
            std::thread::sleep(std::time::Duration::from_millis(20));
            cancel.cancel();
            assert_eq!(count.join().unwrap(), None);
        });
    }
}

#[test]
fn a_search_gives_up_at_its_work_limit() {
    for size in Size::ALL {
        assert_eq!(solve_within(&Grid::empty(size), 2, &Cancel::new()), Verdict::GaveUp);
    }
}

#[test]
fn watched_backtracking_tries_meets_a_dead_end_and_steps_back() {
    let mut watched = Backtracking::new(&"...4..2.........".parse().unwrap());
    let try_at = |column, digit| {
        Trace::Try(crate::engine::Candidate { cell: Cell::at(0, column), digit: Digit::new(digit).unwrap() })
    };
    assert_eq!(watched.by_ref().take(3).collect::<Vec<_>>(), [try_at(0, 1), try_at(1, 2), try_at(2, 3)]);

    let mut watched = Backtracking::new(&"...4..3.........".parse().unwrap());
    let expected =
        [try_at(0, 1), try_at(1, 2), Trace::DeadEnd(Cell::at(0, 2)), Trace::Back(Cell::at(0, 1)), try_at(1, 3)];
    assert_eq!(watched.by_ref().take(5).collect::<Vec<_>>(), expected);
    assert_eq!((watched.steps(), watched.grid().to_string().as_str()), (5, "13.4..3........."));
}

#[test]
fn watched_backtracking_ends_on_a_solution_or_where_it_began() {
    for seed in 0..60 {
        let givens = sample(Size::Six, 14, seed);
        let mut watched = Backtracking::new(&givens);
        assert_eq!(watched.by_ref().count() as u64, watched.steps());
        assert_eq!(watched.next(), None);
        match solve(&givens, &Cancel::new()) {
            Verdict::NoSolution => assert_eq!(watched.grid(), &givens),
            _ => assert_eq!(shown(&Verdict::Unique(watched.grid().clone()), &givens), 1),
        }
    }
}

fn corpus(file: &str) -> String {
    let folder = std::env::var_os("SUDOKU_CORPUS").expect("SUDOKU_CORPUS names the folder of public puzzles");
    std::fs::read_to_string(std::path::Path::new(&folder).join("puzzles").join(file)).unwrap()
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn corpus_solution_counts_are_matched() {
    let text = corpus("solution-counts.txt");
    assert!(!text.is_empty());
    for line in text.lines() {
        let fields: Vec<&str> = line.split(':').collect();
        let grid: Grid = fields[0].parse().unwrap();
        for (name, search) in searches(grid.size()) {
            assert_eq!(count_by(&search, &grid, u64::MAX), fields[1].parse().ok(), "{name} on {line}");
        }
        if fields[1] == "1" {
            assert_eq!(solve(&grid, &Cancel::new()), Verdict::Unique(fields[2].parse().unwrap()));
        }
    }
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn corpus_puzzles_have_the_stated_number_of_solutions() {
    let unique =
        ["4x4", "6x6", "newspaper", "random", "17-clue", "top1465", "hardest-11plus", "12x12", "16x16", "16x16-tough"];
    for (set, expected) in unique.map(|set| (set, 1)).into_iter().chain([("several-solutions", 2)]) {
        let grids: Vec<Grid> = corpus(&format!("{set}.txt")).lines().map(|line| line.parse().unwrap()).collect();
        assert!(!grids.is_empty());
        for (index, grid) in grids.iter().enumerate() {
            assert_eq!(shown(&solve(grid, &Cancel::new()), grid), expected, "{grid}");
            for (name, search) in searches(grid.size()).iter().filter(|_| grid.size() == Size::Nine && index % 8 == 0) {
                assert_eq!(shown(&verdict_by(search, grid), grid), expected, "{name} on {grid}");
            }
        }
    }
}
