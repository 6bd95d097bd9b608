use super::*;
use crate::engine::{Cancel, Candidate, DigitSet, Puzzle, Seed, Size, Technique};
use crate::game::{Effect, Hint, Move, Taught};
use crate::words::{Language, Wording};

const WORDING: Wording = Wording { language: Language::English, pictures: false };

fn exercise(lesson: Lesson, seed: u64) -> Exercise {
    lesson.exercise(Seed::new(seed), &Cancel::new()).unwrap()
}

fn place(candidate: Candidate) -> Move {
    Move::Place { candidate, sweep: false }
}

/// The worked answer as the player would enter it.
fn answer(exercise: &Exercise) -> Vec<Move> {
    let toggles = |(cell, after): (_, DigitSet)| {
        let before = exercise.notes()[exercise.digits().size().index(cell)];
        ((before - after) | (after - before)).iter().map(move |digit| Move::ToggleNote(Candidate { cell, digit }))
    };
    match exercise.effect() {
        Effect::Place(candidate) => vec![place(candidate)],
        Effect::SetNotes(notes) => notes.into_iter().flat_map(toggles).collect(),
        effect => panic!("{effect:?}"),
    }
}

#[test]
fn every_technique_but_a_trial_has_exactly_one_lesson() {
    for &technique in Technique::ALL {
        let teaching = Lesson::ALL.iter().filter(|lesson| lesson.techniques().contains(&technique));
        assert_eq!(teaching.count(), usize::from(technique != Technique::Trial), "{technique:?}");
    }
}

#[test]
fn every_lesson_has_words_of_its_own() {
    let distinct = |say: fn(Lesson) -> String| std::collections::BTreeSet::from(Lesson::ALL.map(say)).len();
    assert_eq!(distinct(|lesson| lesson.title(Language::English)), Lesson::ALL.len());
    assert_eq!(distinct(|lesson| lesson.intro(WORDING)), Lesson::ALL.len());
    assert!(!Lesson::Rules.intro(Wording { pictures: true, ..WORDING }).contains("number"));
}

#[test]
fn the_worked_answer_solves_every_lesson() {
    for lesson in Lesson::ALL {
        let mut exercise = exercise(lesson, 1);
        assert!(exercise.frames(WORDING).len() >= 2 && !exercise.task(WORDING).is_empty());
        if (Lesson::HiddenSingles..=Lesson::NakedSingles).contains(&lesson) {
            let puzzle = Puzzle::new(exercise.givens().clone()).unwrap();
            let hint = Hint::find(
                &puzzle,
                exercise.digits(),
                exercise.notes(),
                Taught::default().with_lesson(lesson),
                &Cancel::new(),
            )
            .unwrap();
            assert_eq!(hint.technique().and_then(Lesson::for_technique), Some(lesson));
        }
        let judged: Vec<_> = answer(&exercise).into_iter().map(|played| exercise.judge(played)).collect();
        assert_eq!(judged.last(), Some(&Judgement::Solved), "{lesson:?}");
        assert!(judged.iter().all(|judgement| [Judgement::Solved, Judgement::Progress].contains(judgement)));
    }
}

#[test]
fn seeds_give_different_positions_and_a_cancelled_search_none() {
    assert_ne!(exercise(Lesson::Wings, 1).digits(), exercise(Lesson::Wings, 2).digits());
    let cancel = Cancel::new();
    cancel.cancel();
    assert_eq!(Lesson::Wings.exercise(Seed::new(1), &cancel), None);
}

#[test]
fn moves_that_are_wrong_or_beside_the_point_leave_the_board_alone() {
    let mut exercise = exercise(Lesson::LockedDigits, 2);
    let (before, puzzle) = (exercise.clone(), Puzzle::new(exercise.givens().clone()).unwrap());
    let cell = puzzle.size().cells().find(|&cell| exercise.digits().get(cell).is_none()).unwrap();
    let right = Candidate { cell, digit: puzzle.solution().get(cell).unwrap() };
    let wrong = Candidate { cell, digit: puzzle.size().digits().find(|&digit| digit != right.digit).unwrap() };
    assert_eq!(exercise.judge(place(right)), Judgement::TrueButNotThis);
    assert_eq!(exercise.judge(place(wrong)), Judgement::Wrong);
    assert_eq!(exercise.judge(Move::ToggleNote(right)), Judgement::Wrong);
    assert_eq!(exercise, before);
}

#[test]
fn any_last_cell_solves_the_first_lesson() {
    let exercise = exercise(Lesson::Rules, 3);
    let (size, puzzle) = (Size::Four, Puzzle::new(exercise.givens().clone()).unwrap());
    let topology = puzzle.givens().topology();
    let empty = |house| topology.cells_of(house).filter(|&cell| exercise.digits().get(cell).is_none()).count();
    let mut solving = 0;
    for cell in size.cells().filter(|&cell| exercise.digits().get(cell).is_none()) {
        let judged = exercise.clone().judge(place(Candidate { cell, digit: puzzle.solution().get(cell).unwrap() }));
        assert_eq!(judged == Judgement::Solved, topology.houses_of(cell).into_iter().any(|house| empty(house) == 1));
        solving += usize::from(judged == Judgement::Solved);
    }
    assert!(solving > 1);
}

#[test]
fn the_notes_lesson_wants_exactly_what_is_possible() {
    let mut exercise = exercise(Lesson::Notes, 4);
    let cell = exercise.focus().cells[0];
    let allowed = exercise.digits().allowed(cell);
    let mut note = |digit| exercise.judge(Move::ToggleNote(Candidate { cell, digit }));
    assert!((Size::Six.all_digits() - allowed).iter().all(|digit| note(digit) == Judgement::Wrong));
    let judged: Vec<_> = allowed.iter().map(note).collect();
    assert_eq!(judged, [Judgement::Progress, Judgement::Progress, Judgement::Solved]);
}

#[test]
#[ignore = "prints timings"]
fn measure_how_long_an_exercise_takes() {
    for lesson in Lesson::ALL {
        let time = |seed| {
            let start = std::time::Instant::now();
            exercise(lesson, seed);
            start.elapsed()
        };
        println!("exercise: {} slowest of 20 {:.1?}", lesson.name(), (0..20).map(time).max().unwrap());
    }
}
