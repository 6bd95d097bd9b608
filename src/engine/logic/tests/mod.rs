pub(crate) mod corpus;
mod evidence;
pub(crate) mod variant;

use std::sync::OnceLock;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::tutor::trial;
use super::*;
use crate::engine::{Cancel, Candidate, Grid, Level, Puzzle, Seed, Size, generate};

fn generated(size: Size, level: Level, seed: u64) -> Puzzle {
    generate(size, level, Seed::new(seed), &Cancel::new()).unwrap()
}

/// Some puzzles of every size and level, most of them hard 9x9s, where the variety is.
fn puzzles() -> &'static [Puzzle] {
    static PUZZLES: OnceLock<Vec<Puzzle>> = OnceLock::new();
    let of_kind = |size, level| {
        let count = match (size, level) {
            (Size::Nine, Level::Expert | Level::Master) => 60,
            (Size::Twelve | Size::Sixteen, _) => 2,
            _ => 8,
        };
        (0..count).map(move |seed| generated(size, level, seed))
    };
    let of_size = |size| Level::offered(size).iter().flat_map(move |&level| of_kind(size, level));
    PUZZLES.get_or_init(|| Size::ALL.into_iter().flat_map(of_size).collect())
}

/// One that takes nested chains.
pub(crate) fn fiend() -> &'static Puzzle {
    const GIVENS: &str = "..7.6..1....8..2...1.7........4.3.8......5.2.35......6..6......42.1...7...1.....9";
    static FIEND: OnceLock<Puzzle> = OnceLock::new();
    FIEND.get_or_init(|| Puzzle::new(GIVENS.parse().unwrap()).unwrap())
}

/// Fewer than one puzzle in a thousand has one.
fn with_an_avoidable_rectangle() -> Puzzle {
    Puzzle::new(".2.9.7.1...5.6.....3.5...6.6....13.22...3.694.5..9.1.....8......783.6....6...4.3.".parse().unwrap())
        .unwrap()
}

/// A spread of steps with their positions, in which every technique occurs.
pub(crate) fn solved_steps() -> &'static [(Position, Step)] {
    static STEPS: OnceLock<Vec<(Position, Step)>> = OnceLock::new();
    STEPS.get_or_init(|| {
        let cancel = Cancel::new();
        let classic = puzzles().iter().chain([fiend()]);
        let mut all: Vec<_> = classic.chain(variant::puzzles()).flat_map(|puzzle| steps(puzzle, &cancel)).collect();
        for &technique in Technique::ALL {
            if all.iter().all(|(_, step)| step.technique != technique) {
                let instance = |(position, _): &(Position, Step)| {
                    Some((position.clone(), instances(position, technique, &cancel).into_iter().next()?))
                };
                let guess = (Position::new(puzzles()[0].givens()), &puzzles()[0]);
                let found = match technique {
                    Technique::Trial => trial(&guess.0, guess.1).map(|step| (guess.0, step)),
                    Technique::AvoidableRectangle => {
                        steps(&with_an_avoidable_rectangle(), &cancel).find(|(_, step)| step.technique == technique)
                    }
                    _ => all.iter().filter(|(_, step)| step.place.is_none()).find_map(instance),
                };
                all.push(found.unwrap_or_else(|| panic!("no instance of {technique:?}")));
            }
        }
        all
    })
}

fn agrees(step: &Step, puzzle: &Puzzle) -> bool {
    let is_true = |candidate: &Candidate| puzzle.is_right(candidate.cell, candidate.digit);
    step.place.iter().all(is_true) && !step.remove.iter().any(is_true)
}

/// Panics if a step is idle, disagrees with the solution or does not follow from its evidence.
fn assert_sound(position: &Position, step: &Step, puzzle: &Puzzle) {
    let sound = agrees(step, puzzle);
    let useful = step.place.is_some() == step.remove.is_empty()
        && step.place.iter().chain(&step.remove).all(|&candidate| position.has(candidate));
    assert!(sound && useful && step.rating >= step.technique.base(), "{step:?} in {:?}", position.grid());
    let is_proved = step.technique == Technique::Trial || evidence::proves(position, step);
    assert!(is_proved, "{step:?} in {:?}", position.grid());
}

/// Checks every step of the tutor's solution, and gives the techniques that it takes.
fn checked_steps(puzzle: &Puzzle) -> TechniqueSet {
    let (mut end, mut used) = (Position::new(puzzle.givens()), TechniqueSet::default());
    for (position, step) in steps(puzzle, &Cancel::new()) {
        assert_sound(&position, &step, puzzle);
        end.apply(&step);
        used = used.with(step.technique);
    }
    assert_eq!(&end.grid(), puzzle.solution());
    used
}

/// Checks the tutor's steps too, and that the grade is that of the hardest step on the scale, if the scale is enough.
fn checked_grade(puzzle: &Puzzle) -> Grade {
    checked_steps(puzzle);
    let (mut position, mut hardest, cancel) = (Position::new(puzzle.givens()), (Rating::NONE, None), Cancel::new());
    while let Some(step) = ladder::scale(&position).easiest(&position, Technique::LastCell, Rating::TRIAL, &cancel) {
        assert!(agrees(&step, puzzle), "{step:?}");
        position.apply(&step);
        if step.rating > hardest.0 {
            hardest = (step.rating, Some(step.technique));
        }
    }
    let grade = grade(puzzle, &cancel).unwrap();
    assert!(!position.is_full() || (grade.rating(), grade.hardest()) == hardest, "{:?}", puzzle.givens());
    assert_eq!(level_of(puzzle, &cancel), Some(grade.level()));
    grade
}

#[test]
fn a_puzzle_beyond_the_scale_is_rated_and_explained_without_a_trial() {
    assert_eq!(grade_within(fiend().givens(), Rating::TRIAL, &Cancel::new()), None);
    assert_eq!(grade(fiend(), &Cancel::new()).unwrap().hardest(), Some(Technique::NestedForcingChain));
    let used = checked_steps(fiend());
    assert!(used.contains(Technique::NestedForcingChain) && !used.contains(Technique::Trial));
}

#[test]
fn all_that_a_loop_removes_is_one_step() {
    let is_loop = |step: &Step| matches!(step.evidence, Evidence::Linked(Linked { is_loop: true, .. }));
    let plain = solved_steps().iter().filter(|(_, step)| step.technique == Technique::AlternatingChain);
    let chains = plain.flat_map(|(position, step)| {
        available(position, step.technique, &Cancel::new()).into_iter().map(move |step| (position, step))
    });
    let loops: Vec<_> = chains.filter(|(_, step)| is_loop(step)).collect();
    assert!(loops.iter().all(|(position, step)| step.remove.len() > 1 && evidence::proves(position, step)));
    assert!(!loops.is_empty());
}

#[test]
fn every_step_is_sound_and_the_grade_is_the_hardest() {
    for puzzle in puzzles() {
        checked_grade(puzzle);
    }
}

#[test]
fn every_instance_of_every_technique_is_sound_part_way_through_a_game() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let cancel = Cancel::new();
    for puzzle in puzzles().iter().step_by(3) {
        let mut digits = puzzle.givens().clone();
        for cell in puzzle.size().cells().filter(|_| random.random_ratio(1, 12)) {
            digits.set(cell, puzzle.solution().get(cell));
        }
        let mut stuck = steps_from(Position::new(&digits), puzzle, &cancel).filter(|(_, step)| step.place.is_none());
        let position = stuck.next().map_or_else(|| Position::new(&digits), |(position, _)| position);
        // Forcing chains come by the ten thousand on a large grid.
        let hardest = if position.empty > 45 { Technique::Nishio } else { Technique::DynamicForcingChain };
        for &technique in Technique::ALL.iter().filter(|&&technique| technique <= hardest) {
            instances(&position, technique, &cancel).iter().for_each(|step| assert_sound(&position, step, puzzle));
        }
    }
}

/// Most instances of a pattern are never the easiest step, and the rarer kinds show only in a large sample.
#[test]
fn every_instance_of_every_pattern_is_sound_wherever_singles_run_out() {
    let cancel = Cancel::new();
    let patterns = Technique::ALL.iter().filter(|&&technique| technique < Technique::XChain);
    for puzzle in puzzles().iter().filter(|puzzle| puzzle.size() <= Size::Nine) {
        for (position, _) in steps(puzzle, &cancel).filter(|(_, step)| step.place.is_none()) {
            let all = patterns.clone().flat_map(|&technique| instances(&position, technique, &cancel));
            all.for_each(|step| assert_sound(&position, &step, puzzle));
        }
    }
}

#[test]
fn no_instance_is_easier_than_the_step_taken() {
    let is_on_a_ladder = |step: &Step| step.place.is_none() && step.technique <= Technique::DynamicForcingChain;
    for (position, step) in solved_steps().iter().filter(|(_, step)| is_on_a_ladder(step)).step_by(9) {
        let taken =
            ladder::tutor(position).easiest(position, Technique::LastCell, step.rating, &Cancel::new()).unwrap();
        for &technique in Technique::ALL.iter().filter(|technique| technique.base() < taken.rating) {
            assert!(instances(position, technique, &Cancel::new()).iter().all(|other| other.rating >= taken.rating));
        }
    }
}

#[test]
fn a_ceiling_admits_exactly_the_puzzles_at_or_below_it() {
    let cancel = Cancel::new();
    for puzzle in puzzles().iter().step_by(4) {
        let grade = grade(puzzle, &cancel).unwrap();
        let below = Rating::from_tenths(grade.rating().tenths() - 1);
        assert_eq!(grade_within(puzzle.givens(), below, &cancel), None);
        let expected = (grade.rating() < Rating::TRIAL).then_some(grade);
        assert_eq!(grade_within(puzzle.givens(), grade.rating(), &cancel), expected);
    }
}

#[test]
fn a_grid_with_many_solutions_gets_no_grade() {
    for size in [Size::Four, Size::Six, Size::Nine] {
        assert_eq!(grade_within(&Grid::empty(size), Rating::TRIAL, &Cancel::new()), None);
    }
}

#[test]
fn a_full_grid_has_no_steps() {
    let puzzle = Puzzle::new(generated(Size::Six, Level::Easy, 1).solution().clone()).unwrap();
    let grade = checked_grade(&puzzle);
    assert_eq!((grade.rating().to_string().as_str(), grade.level(), grade.hardest()), ("0.0", Level::Easy, None));
}

#[test]
fn a_cancelled_search_is_neither_a_trial_nor_a_grade() {
    let (puzzle, cancel) = (generated(Size::Nine, Level::Master, 1), Cancel::new());
    cancel.cancel();
    assert_eq!(steps(&puzzle, &cancel).next(), None);
    assert_eq!(grade(&puzzle, &cancel), None);
}

#[test]
fn techniques_sort_by_rating() {
    assert!(Technique::ALL.is_sorted_by_key(|technique| technique.base()));
}
