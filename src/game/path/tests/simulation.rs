//! Learners who know only what has been taught, on every stage.

use super::curve::{self, Means};
use super::learner;
use crate::engine::{Cancel, DigitSet, Puzzle, Seed, Technique, grade, steps};
use crate::game::{Effect, Hint, Stage};

/// In the order of teaching.
fn taught_by(stage: Stage) -> Vec<Technique> {
    Stage::all().take(stage.number()).filter_map(Stage::new_technique).collect()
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
    let explained: Vec<Technique> = steps(puzzle, &Cancel::new()).map(|(_, step)| step.technique).collect();
    assert!(learner::finishes(puzzle, &taught, seed), "stuck on {case}");
    assert!(hints.iter().chain(&explained).all(|named| taught.contains(named)), "{case}: {hints:?} {explained:?}");
    assert!(explained.iter().all(|named| named.base() <= stage.technique().base()), "{case}");
    if let Some(new) = stage.new_technique() {
        assert!(hints.contains(&new) && explained.contains(&new), "{case}");
        assert!(!learner::finishes(puzzle, &taught[..taught.len() - 1], seed), "{new:?} is needless in {case}");
    }
    hints.len()
}

fn simulate(stage: Stage, puzzles: u64) -> Means {
    let (cancel, mut means) = (Cancel::new(), Means::default());
    for seed in 0..puzzles {
        let puzzle = stage.puzzle(Seed::new(seed), &cancel).unwrap();
        let (gaps, grade) = (puzzle.givens().empty_count(), grade(&puzzle, &cancel).unwrap());
        assert_eq!((gaps, Some(grade.level())), (stage.gaps(), stage.level()), "{}", puzzle.givens());
        means.gaps += gaps as f64 / puzzles as f64;
        means.steps += examine(&puzzle, stage, seed) as f64 / puzzles as f64;
        means.rating += f64::from(grade.rating().tenths()) / 10.0 / puzzles as f64;
    }
    means
}

#[test]
fn no_learner_is_stuck_or_told_something_untaught() {
    for stage in Stage::all() {
        simulate(stage, 4);
    }
}

#[test]
fn a_gentler_puzzle_has_fewer_gaps_and_teaches_the_same() {
    for stage in Stage::all() {
        let puzzle = stage.gentler_puzzle(Seed::new(1), &Cancel::new()).unwrap();
        assert!((1..stage.gaps().max(2)).contains(&puzzle.givens().empty_count()), "{stage:?}");
        examine(&puzzle, stage, 1);
    }
}

/// Writes the curve to the file that `SUDOKU_CURVE` names, if it names one.
#[test]
#[ignore = "takes about a minute"]
fn two_hundred_learners_a_stage() {
    let means: Vec<Means> = Stage::all().map(|stage| simulate(stage, 200)).collect();
    if let Some(path) = std::env::var_os("SUDOKU_CURVE") {
        std::fs::write(path, curve::svg(&means)).unwrap();
    }
}
