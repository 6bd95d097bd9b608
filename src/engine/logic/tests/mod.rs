mod corpus;

use super::*;

/// Panics if a step is idle or disagrees with the solution.
fn assert_sound(position: &Position, step: &Step, puzzle: &Puzzle) {
    let is_true = |candidate: &Candidate| puzzle.is_right(candidate.cell, candidate.digit);
    let sound = step.place.iter().all(is_true) && !step.remove.iter().any(is_true);
    let useful = step.place.is_some() == step.remove.is_empty()
        && step.place.iter().chain(&step.remove).all(|&candidate| position.has(candidate));
    assert!(sound && useful && step.rating >= step.technique.base(), "{step:?} in {:?}", position.grid());
}

/// Checks every step of a solution, and that the grade is that of the hardest.
fn checked_grade(puzzle: &Puzzle) -> Grade {
    let (mut end, mut hardest) = (Position::new(puzzle.givens()), (Rating::NONE, None));
    for (position, step) in steps(puzzle, &Cancel::new()) {
        assert_sound(&position, &step, puzzle);
        end.apply(&step);
        if step.rating > hardest.0 {
            hardest = (step.rating, Some(step.technique));
        }
    }
    assert_eq!(&end.grid(), puzzle.solution());
    let grade = grade(puzzle, &Cancel::new()).unwrap();
    assert_eq!((grade.rating(), grade.hardest()), hardest, "{:?}", puzzle.givens());
    grade
}
