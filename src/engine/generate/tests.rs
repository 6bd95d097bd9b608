use std::collections::HashSet;

use super::*;
use crate::engine::solver::textbook::Textbook;
use crate::engine::{count_solutions, grade};

fn make(size: Size, level: Level, seed: Seed) -> Puzzle {
    generate(size, level, seed, &Cancel::new()).unwrap()
}

fn kinds() -> impl Iterator<Item = (Size, Level)> {
    Size::ALL.into_iter().flat_map(|size| Level::offered(size).iter().map(move |&level| (size, level)))
}

#[test]
fn every_puzzle_is_well_posed_symmetric_and_at_its_level() {
    let cancel = Cancel::new();
    for (size, level) in kinds() {
        for seed in 0..if size > Size::Nine { 4 } else { 20 } {
            let puzzle = make(size, level, Seed::new(seed));
            let givens = puzzle.givens();
            assert_eq!(Puzzle::new(givens.clone()).as_ref(), Ok(&puzzle));
            assert_eq!(grade(&puzzle, &cancel).unwrap().level(), level, "{givens}");
            let filled = || givens.cells().iter().map(Option::is_some);
            assert!(filled().eq(filled().rev()), "{givens}");
            if size <= Size::Six || seed == 0 && size == Size::Nine {
                assert_eq!(Textbook::new(&givens.to_string()).count(2), 1, "{givens}");
            }
        }
    }
}

#[test]
fn an_easy_9x9_has_at_least_36_givens() {
    assert!((0..200).all(|seed| 81 - make(Size::Nine, Level::Easy, Seed::new(seed)).givens().empty_count() >= 36));
}

#[test]
fn every_full_4x4_grid_comes_up() {
    let mut dice = Dice::new(Seed::new(0), Size::Four, Level::Easy);
    let grids: HashSet<Grid> = (0..5000).map(|_| full_grid(Size::Four, &mut dice)).collect();
    assert!(grids.iter().all(Grid::is_solved));
    assert_eq!(Some(grids.len() as u64), count_solutions(&Grid::empty(Size::Four), u64::MAX, &Cancel::new()));
}

#[test]
fn neighbouring_seeds_batches_days_and_levels_share_no_solution() {
    let batches = (0..10).flat_map(|seed| (0..10).map(move |index| Seed::new(seed).nth(index)));
    let days = (1..=12).flat_map(|month| (1..=12).map(move |day| Seed::daily(2027, month, day)));
    let seeds: Vec<Seed> =
        batches.chain(days).chain([Seed::daily(2028, 1, 1), Seed::random(), Seed::random()]).collect();
    let both = |&seed| [Level::Easy, Level::Medium].map(|level| make(Size::Nine, level, seed).solution().clone());
    assert_eq!(seeds.iter().flat_map(both).collect::<HashSet<_>>().len(), 2 * seeds.len());
}

#[test]
fn a_level_that_a_size_lacks_is_refused() {
    for (size, level) in [(Size::Four, Level::Expert), (Size::Six, Level::Expert), (Size::Sixteen, Level::Master)] {
        assert_eq!(generate(size, level, Seed::new(0), &Cancel::new()), Err(GenerateError::NotOffered { size, level }));
    }
}

#[test]
fn a_cancelled_generation_makes_nothing() {
    let cancel = Cancel::new();
    cancel.cancel();
    for (size, level) in kinds() {
        assert_eq!(generate(size, level, Seed::new(0), &cancel), Err(GenerateError::Cancelled));
    }
}

/// Any puzzle that some order of the pairs gives is also given by the order that has its own holes first.
#[test]
fn the_supply_of_4x4_puzzles_is_as_stated() {
    let mut dice = Dice::new(Seed::new(0), Size::Four, Level::Easy);
    let solutions: HashSet<Grid> = (0..5000).map(|_| full_grid(Size::Four, &mut dice)).collect();
    let with_some_first = |chosen: u8| {
        let mut pairs: Vec<Pair> = Pair::all(Size::Four).collect();
        pairs.sort_by_key(|pair| chosen >> pair.cells()[0] & 1 == 0);
        pairs
    };
    let orders: Vec<_> = (0..=u8::MAX).map(with_some_first).collect();
    let counted = Level::offered(Size::Four).iter().map(|&level| {
        let mut series = Series::new(Size::Four);
        let carved = |solution| orders.iter().filter_map(move |pairs| carve_by_singles(solution, pairs, level));
        (
            Some(solutions.iter().flat_map(carved).filter(|givens| series.is_new(givens)).count()),
            level.supply(Size::Four),
        )
    });
    let (counted, stated): (Vec<_>, Vec<_>) = counted.unzip();
    assert_eq!(counted, stated);
}

fn assert_gapped(size: Size, gaps: usize, level: Option<Level>) {
    let puzzle = Gapped::new(size, gaps, level).unwrap().puzzle(Seed::new(1), &Cancel::new()).unwrap();
    assert_eq!((puzzle.givens().empty_count(), Puzzle::new(puzzle.givens().clone()).as_ref()), (gaps, Ok(&puzzle)));
    let graded = grade(&puzzle, &Cancel::new()).unwrap().level();
    assert!(level.is_none_or(|level| level == graded), "{}", puzzle.givens());
}

fn levels_or_none(size: Size) -> impl Iterator<Item = Option<Level>> {
    Level::offered(size).iter().copied().map(Some).chain([None])
}

#[test]
fn a_puzzle_has_the_gaps_and_the_level_asked_for() {
    for size in Size::ALL {
        for level in levels_or_none(size) {
            let (least, most) = Gapped::offered(size, level).into_inner();
            assert_gapped(size, least.midpoint(most), level);
            assert_eq!(Gapped::new(size, most + 1, level), Err(least..=most));
        }
    }
}

#[test]
#[ignore = "takes half a minute"]
fn the_fewest_and_the_most_gaps_on_offer_can_be_made() {
    for size in Size::ALL {
        for level in levels_or_none(size) {
            let (least, most) = Gapped::offered(size, level).into_inner();
            assert_gapped(size, least, level);
            assert_gapped(size, most, level);
        }
    }
}

#[test]
fn counting_on_two_4x4_grids_agrees_with_counting_on_all() {
    let mut dice = Dice::new(Seed::new(0), Size::Four, Level::Easy);
    let solutions: HashSet<Grid> = (0..5000).map(|_| full_grid(Size::Four, &mut dice)).collect();
    let is_well_posed = |solution: &Grid, kept: u16| {
        let cells = (0..16).map(|index| solution.cells()[index].filter(|_| kept >> index & 1 == 1));
        Puzzle::new(Grid::from_cells(cells.collect()).unwrap()).is_ok()
    };
    let four_givens = (0..=u16::MAX).filter(|kept| kept.count_ones() == 4);
    let counted = four_givens.map(|kept| solutions.iter().filter(|solution| is_well_posed(solution, kept)).count());
    assert_eq!(Gapped::new(Size::Four, 12, None).unwrap().supply(), Some(counted.sum()));
}
