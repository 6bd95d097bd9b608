//! The solver, clashes and narrowing, against the plain statement of the rules.

use std::collections::BTreeSet;

use super::grid;
use super::mixture::Mixture;
use super::plain::Plain;
use crate::engine::rules::*;
use crate::engine::solver::solve_within;
use crate::engine::{Backtracking, Cancel, DigitSet, Grid, Size, Verdict, count_solutions, solve};

/// Each size, the most empty cells that the plain solver can manage, and how many mixtures to try.
const PLANS: [(Size, usize, u64); 5] = [
    (Size::Four, 16, 400),
    (Size::Six, 28, 300),
    (Size::Nine, 46, 120),
    (Size::Twelve, 66, 20),
    (Size::Sixteen, 96, 10),
];

fn agree_on_mixtures(times: u64) {
    let (mut kinds, mut counts) = (BTreeSet::new(), [0; 3]);
    for (size, gaps, samples) in PLANS {
        for seed in 0..samples * times {
            let mut mixture = Mixture::new(size, seed);
            let givens = mixture.with_gaps(gaps - seed as usize % 4);
            let count = Plain::new(&givens, &mixture.rules).count(30);
            assert_eq!(count_solutions(&givens, 30, &Cancel::new()), Some(count), "{givens}");
            let solutions = solutions(&givens, &mixture.rules);
            assert_eq!(solutions.len() as u64, count.min(2), "{givens}");
            counts[solutions.len()] += 1;
            kinds.extend(givens.rules().kinds().into_iter().filter(|_| count > 0));
        }
    }
    assert_eq!(kinds.len(), RuleKind::Minimum as usize + 1, "every kind of rule needs a sample: {kinds:?}");
    assert!(counts.iter().all(|&count| count >= 50), "every verdict needs samples: {counts:?}");
}

/// The solutions that the verdict shows, each checked.
fn solutions(givens: &Grid, rules: &[Rule]) -> Vec<Grid> {
    let solutions = match solve(givens, &Cancel::new()) {
        Verdict::NoSolution => vec![],
        Verdict::Unique(only) => vec![only],
        Verdict::Several(first, second) => vec![first, second],
        Verdict::GaveUp => panic!("gave up on {givens}"),
    };
    for solution in &solutions {
        assert!(solution.empty_count() == 0 && Plain::new(solution, rules).is_sound(), "{solution}");
        assert!(givens.cells().iter().zip(solution.cells()).all(|(given, digit)| given.is_none() || given == digit));
        assert_eq!(solution.rules(), givens.rules());
    }
    assert!(solutions.windows(2).all(|two| two[0] != two[1]), "{givens}");
    solutions
}

#[test]
fn the_solver_counts_as_the_plain_one_does() {
    agree_on_mixtures(1);
}

#[test]
#[ignore = "takes minutes"]
fn the_solver_counts_as_the_plain_one_does_on_many_more() {
    agree_on_mixtures(30);
}

/// The plain solver is too slow for these, but a grid that obeys the rules is known.
#[test]
fn a_sparse_grid_keeps_its_known_solution() {
    for seed in 0..100 {
        let mut mixture = Mixture::new(Size::Nine, seed);
        let givens = mixture.with_gaps(60 + seed as usize % 22);
        if Plain::new(&mixture.full, &mixture.rules).is_sound() {
            let solutions = solutions(&givens, &mixture.rules);
            assert!(solutions.len() == 2 || solutions == [mixture.full], "{givens}");
        }
    }
}

#[test]
fn a_grid_clashes_when_a_rule_is_broken_and_never_on_the_way_to_a_solution() {
    for (size, _, samples) in PLANS {
        for seed in 0..samples {
            let mut mixture = Mixture::new(size, seed);
            let is_sound = Plain::new(&mixture.full, &mixture.rules).is_sound();
            assert_eq!(mixture.full.is_solved(), is_sound, "{}", mixture.full);
            let mut grid = mixture.with_gaps(seed as usize % size.area());
            assert!(!is_sound || grid.clashes().is_empty(), "{grid}");
            let (cell, digit) = (mixture.cell(), mixture.digit());
            let (was_clear, fits) = (grid.clashes().is_empty(), grid.fitting(cell).contains(digit));
            grid.set(cell, Some(digit));
            assert!(!was_clear || fits == grid.clashes().is_empty(), "{cell:?} in {grid}");
            assert!(Plain::new(&grid, &mixture.rules).is_sound() || !grid.clashes().is_empty(), "{grid}");
        }
    }
}

#[test]
fn narrowing_keeps_the_digits_of_a_solution() {
    for (size, _, samples) in PLANS {
        for mut mixture in (0..samples).map(|seed| Mixture::new(size, seed)).filter(|mixture| mixture.full.is_solved())
        {
            let full = mixture.full.clone();
            let with_noise = |cell| DigitSet::from_iter([full.get(cell).unwrap(), mixture.digit(), mixture.digit()]);
            let candidates: Vec<DigitSet> = size.cells().map(with_noise).collect();
            for (rule, condition) in full.rules().conditions() {
                let left = condition.narrowed(size, |cell| candidates[size.index(cell)]).unwrap();
                for (&cell, left) in condition.cells.iter().zip(left) {
                    assert!(left.contains(full.get(cell).unwrap()), "{rule:?} in {full}");
                    assert!((left - candidates[size.index(cell)]).is_empty(), "{rule:?} in {full}");
                }
            }
        }
    }
}

/// More groups and more sums than the solver's masks have bits for.
#[test]
fn rules_by_the_hundred_all_count() {
    let size = Size::Nine;
    let full = (0..).map(|seed| Mixture::new(size, seed).full).find(|full| full.without_rules().is_solved()).unwrap();
    let value = |cell| u16::from(full.get(cell).unwrap().get());
    let pairs = size.cells().flat_map(|a| size.cells().filter(move |&b| a < b).map(move |b| [a, b]));
    let unlike = pairs.filter(|&[a, b]| value(a) != value(b)).step_by(9);
    let cages: Vec<Cage> = unlike.map(|[a, b]| Cage { cells: vec![a, b], sum: Some(value(a) + value(b)) }).collect();
    assert!(cages.len() > 300);
    let verdict = |cages: Vec<Cage>| {
        let rules = Rules::new(size, cages.into_iter().map(Rule::from)).unwrap();
        solve(&Grid::under(rules), &Cancel::new())
    };
    assert!(matches!(verdict(cages.clone()), Verdict::Unique(found) if found.cells() == full.cells()));
    for wrong in (0..cages.len()).step_by(23) {
        let mut cages = cages.clone();
        cages[wrong].sum = cages[wrong].sum.map(|sum| if sum > 9 { sum - 1 } else { sum + 1 });
        assert_eq!(verdict(cages), Verdict::NoSolution, "cage {wrong}");
    }
}

#[test]
fn a_variant_gives_up_when_cancelled_or_out_of_guesses() {
    let (empty, cancel) = (grid("9+anti-knight()"), Cancel::new());
    assert_eq!(solve_within(&empty, 2, &cancel), Verdict::GaveUp);
    assert_eq!(solve(&empty, &cancel), solve(&empty, &cancel));
    std::thread::scope(|scope| {
        let count = scope.spawn(|| count_solutions(&empty, u64::MAX, &cancel));
        cancel.cancel();
        assert_eq!(count.join().unwrap(), None);
    });
    assert_eq!(solve(&empty, &cancel), Verdict::GaveUp);
}

#[test]
fn there_are_48_diagonal_4x4_grids_and_8640_of_6x6() {
    for (side, count) in [(4, 48), (6, 8640)] {
        let empty = grid(&format!("{side}+diagonal(falling)+diagonal(rising)"));
        assert_eq!(count_solutions(&empty, u64::MAX, &Cancel::new()), Some(count));
    }
}

#[test]
fn watched_backtracking_obeys_the_rules() {
    for seed in 0..100 {
        let givens = Mixture::new(Size::Four, seed).with_gaps(12);
        let mut watched = Backtracking::new(&givens);
        watched.by_ref().count();
        assert_eq!(watched.grid().is_solved(), solve(&givens, &Cancel::new()) != Verdict::NoSolution, "{givens}");
    }
}
