//! Learners who know only what has been taught, on every stage.

use super::curve::{self, Means};
use super::learner;
use crate::engine::logic::steps_among;
use crate::engine::{Cancel, DigitSet, Puzzle, Seed, Technique, grade};
use crate::game::{Effect, Hint, Land, Stage};

/// In the order of teaching.
fn taught_by(stage: Stage) -> Vec<Technique> {
    let mut taught: Vec<Technique> = stage.techniques().collect();
    taught.reverse();
    taught
}

/// Presses Hint and *Show me* until the board is full, and gives the techniques that the hints name.
fn hinted(puzzle: &Puzzle, stage: Stage) -> Vec<Technique> {
    let (mut digits, mut notes) = (puzzle.givens().clone(), vec![DigitSet::EMPTY; puzzle.size().area()]);
    let mut named = Vec::new();
    while digits != *puzzle.solution() {
        let hint = Hint::find(puzzle, &digits, &notes, stage.taught(), &Cancel::new()).unwrap();
        named.push(hint.technique().expect("no hint leads to a mistake"));
        match hint.effect() {
            Effect::Place(place) => assert!(digits.set(place.cell, Some(place.digit))),
            Effect::SetNotes(lists) => lists.into_iter().for_each(|(cell, own)| notes[puzzle.size().index(cell)] = own),
            effect => panic!("{effect:?}"),
        }
    }
    named
}

/// Checks all that a stage promises of a puzzle, and gives the number of hints that solve it.
fn examine(puzzle: &Puzzle, stage: Stage, seed: u64) -> usize {
    let case = format!("stage {} {}", stage.number(), puzzle.givens());
    assert_eq!((Puzzle::new(puzzle.givens().clone()).as_ref(), puzzle.size()), (Ok(puzzle), stage.size()), "{case}");
    let (taught, hints) = (taught_by(stage), hinted(puzzle, stage));
    assert!(learner::finishes(puzzle, &taught, seed), "stuck on {case}");
    assert!(hints.iter().all(|named| taught.contains(named)), "{case}: {hints:?}");
    if let Some(new) = stage.new_technique() {
        assert!(hints.contains(&new), "{case}");
        let is_needless = new.is_on_the_scale() && learner::finishes(puzzle, &taught[..taught.len() - 1], seed);
        assert!(!is_needless, "{new:?} is needless in {case}");
    }
    assert_eq!(puzzle.givens().rules().variant(), stage.route().variant());
    // The tutor's chains remove more than the scale's, so after one the two part ways.
    if stage.level().is_some() && !stage.technique().is_chain() {
        let scale = Technique::ALL.iter().copied().filter(|technique| technique.is_on_the_scale()).collect();
        let explained: Vec<Technique> =
            steps_among(puzzle, scale, &Cancel::new()).map(|(_, step)| step.technique).collect();
        let is_known = |named: &Technique| taught.contains(named) && named.base() <= stage.technique().base();
        assert!(explained.iter().all(is_known), "{case}: {explained:?}");
        assert!(stage.new_technique().is_none_or(|new| explained.contains(&new)), "{case}");
    }
    hints.len()
}

fn simulate(stage: Stage, puzzles: u64) -> Means {
    let (cancel, mut means) = (Cancel::new(), Means::default());
    for seed in 0..puzzles {
        let puzzle = stage.puzzle(Seed::new(seed), &cancel).unwrap();
        let (gaps, grade) = (puzzle.givens().empty_count(), grade(&puzzle, &cancel).unwrap());
        let level = stage.level().unwrap_or(grade.level());
        assert_eq!((gaps, grade.level()), (stage.gaps(), level), "{}", puzzle.givens());
        means.gaps += gaps as f64 / puzzles as f64;
        means.steps += examine(&puzzle, stage, seed) as f64 / puzzles as f64;
        means.rating += f64::from(grade.rating().tenths()) / 10.0 / puzzles as f64;
    }
    means
}

#[test]
fn no_learner_is_stuck_or_told_something_untaught() {
    for stage in Stage::all().filter(|stage| !stage.land().is_island()) {
        simulate(stage, if stage.land() > Land::Space { 1 } else { 4 });
    }
}

#[test]
fn no_learner_is_stuck_or_told_something_untaught_on_an_island() {
    for stage in Stage::all().filter(|stage| stage.land().is_island()) {
        simulate(stage, 4);
    }
}

#[test]
fn a_gentler_puzzle_has_fewer_gaps_and_teaches_the_same() {
    for stage in Stage::all() {
        let puzzle = stage.gentler_puzzle(Seed::new(1), &Cancel::new()).unwrap();
        let has_the_fewest = stage == stage.route().first();
        assert!((1..stage.gaps() + usize::from(has_the_fewest)).contains(&puzzle.givens().empty_count()), "{stage:?}");
        examine(&puzzle, stage, 1);
    }
}

/// Writes the curve to the file that `SUDOKU_CURVE` names, if it names one.
#[test]
#[ignore = "takes about a minute"]
fn two_hundred_learners_a_stage() {
    let means: Vec<Means> = curve::stages().map(|stage| simulate(stage, 200)).collect();
    if let Some(path) = std::env::var_os("SUDOKU_CURVE") {
        std::fs::write(path, curve::svg(&means)).unwrap();
    }
}

#[test]
#[ignore = "takes minutes"]
fn two_hundred_learners_on_each_later_stage() {
    for stage in Stage::all().filter(|stage| stage.land() > Land::Space) {
        let Means { steps, rating, .. } = simulate(stage, 200);
        println!("stage {}: {steps:.1} steps, rating {rating:.1}", stage.number());
    }
}
