use super::*;
use crate::engine::logic::Evidence;
use crate::engine::rules::{Broken, Clash};
use crate::engine::{Candidate, DigitSet, House, Rule, Variant};
use crate::game::{Effect, Judgement, Move, Start};

const WORDING: Wording = Wording { language: Language::English, pictures: false };

fn exercise(lesson: Lesson, seed: u64) -> Exercise {
    Topic::Lesson(lesson).exercise(Round::FIRST, Seed::new(seed), &Cancel::new()).unwrap()
}

fn sitting(topic: Topic, seed: u64) -> Vec<Exercise> {
    let exercise = |round| topic.exercise(Round(round), Seed::new(seed), &Cancel::new()).unwrap();
    (0..=topic.last_round().0).map(exercise).collect()
}

fn assert_solvable(mut exercise: Exercise) {
    assert!(exercise.frames(WORDING).len() >= 2 && !exercise.task(WORDING).text.is_empty());
    let judged: Vec<_> = answer(&exercise).into_iter().map(|played| exercise.judge(played)).collect();
    assert_eq!(judged.last(), Some(&Judgement::Solved), "{exercise:?}");
    assert!(judged.iter().all(|judgement| [Judgement::Solved, Judgement::Progress].contains(judgement)));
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
fn every_technique_of_a_generated_puzzle_has_exactly_one_lesson() {
    use Technique::*;
    let untaught = [SumBounds, Dots, Lines, Sandwich, Trial];
    for &technique in Technique::ALL {
        let teaching = Lesson::ALL.iter().filter(|lesson| lesson.techniques().contains(&technique));
        assert_eq!(teaching.count(), usize::from(!untaught.contains(&technique)), "{technique:?}");
    }
}

#[test]
fn every_lesson_has_words_of_its_own() {
    let distinct = |say: fn(Lesson) -> String| std::collections::BTreeSet::from(Lesson::ALL.map(say)).len();
    assert_eq!(distinct(|lesson| lesson.title(Language::English)), Lesson::ALL.len());
    assert_eq!(distinct(|lesson| lesson.intro(WORDING)), Lesson::ALL.len());
}

#[test]
fn the_worked_answer_solves_every_lesson() {
    Lesson::ALL.into_iter().for_each(|lesson| assert_solvable(exercise(lesson, 1)));
}

#[test]
fn childrens_lessons_have_several_exercises_on_small_boards_that_are_begun_for_them() {
    let pictures = Wording { pictures: true, ..WORDING };
    for lesson in Lesson::ALL.into_iter().filter(|&lesson| lesson <= Lesson::LockedDigits) {
        let exercises = sitting(Topic::Lesson(lesson), 5);
        assert_eq!(exercises.len(), 4);
        for exercise in exercises {
            assert!(exercise.digits().size() <= Size::Six && exercise.start().is_some(), "{lesson:?}");
            assert!(!exercise.task(WORDING).figure.houses.is_empty(), "{lesson:?}");
            assert!(exercise.worked().is_none_or(|step| lesson.techniques().contains(&step.technique)));
            let frames = exercise.frames(pictures).into_iter().chain([exercise.task(pictures)]);
            let words: String = frames.map(|frame| frame.text).chain([lesson.intro(pictures)]).collect();
            assert!(!words.contains("number"), "{words}");
            assert_solvable(exercise);
        }
    }
}

#[test]
fn the_rules_are_shown_and_then_practised_on_a_row_a_column_and_a_box() {
    let are_of_each_kind = |houses: &[House]| matches!(houses, [row, column, square] if row.is_row() && column.is_column() && square.is_box());
    for (topic, seed) in
        (0..10).flat_map(|seed| [(Topic::Lesson(Lesson::Rules), seed), (Topic::Stage(Stage::FIRST), seed)])
    {
        let exercises = sitting(topic, seed);
        let figures: Vec<_> = exercises[0].frames(WORDING).into_iter().take(3).map(|frame| frame.figure).collect();
        assert!(are_of_each_kind(&figures.iter().map(|figure| figure.houses[0]).collect::<Vec<_>>()));
        for figure in figures {
            let ringed: DigitSet = figure.ringed.iter().filter_map(|&cell| exercises[0].digits().get(cell)).collect();
            assert_eq!(ringed, Size::Four.all_digits());
        }
        let practised = exercises[1..].iter().map(|exercise| match exercise.worked().unwrap().evidence {
            Evidence::LastCell(house) => house,
            _ => panic!("{exercise:?}"),
        });
        assert!(are_of_each_kind(&practised.collect::<Vec<_>>()));
    }
}

#[test]
fn every_stage_has_a_lesson_on_its_own_board_with_nothing_untaught() {
    for stage in Stage::all() {
        let topic = Topic::Stage(stage);
        // The later stages' puzzles are slow to make, and their rounds are all alike.
        let exercises = match stage.size() {
            Size::Nine => vec![topic.exercise(Round::EXAMPLE, Seed::new(3), &Cancel::new()).unwrap()],
            _ => sitting(topic, 3),
        };
        for exercise in exercises {
            let technique = exercise.worked().map(|step| step.technique);
            assert_eq!(exercise.digits().size(), stage.size());
            assert!(exercise.digits().empty_count() <= stage.gaps() || stage.land() >= crate::game::Land::Reef);
            assert!(exercise.is_guided() && technique.is_none_or(|technique| stage.taught().contains(technique)));
            assert!(stage.new_technique().is_none_or(|new| technique == Some(new)), "{stage:?}");
            let is_on_a_rule = stage.land().is_island() && stage.new_technique().is_none();
            assert_eq!(technique.is_none(), is_on_a_rule || stage.new_lesson() == Some(Lesson::Notes));
            assert_solvable(exercise);
        }
    }
}

#[test]
fn a_variants_lessons_are_guided_on_its_own_boards() {
    for (lesson, variant) in Lesson::ALL.into_iter().filter_map(|lesson| Some((lesson, lesson.variant()?))) {
        for exercise in sitting(Topic::Lesson(lesson), 2) {
            assert!(exercise.is_guided() && exercise.digits().rules().variant() == Some(variant), "{lesson:?}");
            assert!(exercise.worked().is_none_or(|step| lesson.techniques().contains(&step.technique)));
            assert_solvable(exercise);
        }
    }
}

#[test]
fn in_a_lesson_on_a_rule_only_that_rule_tells_two_digits_apart() {
    let lessons = Variant::ALL.map(Lesson::for_rule).into_iter().chain([Lesson::NoRepeats]);
    for (lesson, seed) in lessons.flat_map(|lesson| (0..5).map(move |seed| (lesson, seed))) {
        for mut exercise in sitting(Topic::Lesson(lesson), seed) {
            let (Effect::Place(right), grid) = (exercise.effect(), exercise.givens()) else { panic!("{lesson:?}") };
            let trying = |digit| {
                let mut tried = grid.clone();
                tried.set(right.cell, Some(digit));
                (digit, tried)
            };
            let is_usual = |clash: &Clash<'_>| match clash.broken {
                Broken::House(house) => lesson != Lesson::Regions || !house.is_box(),
                _ => false,
            };
            let tempting =
                grid.size().digits().map(trying).filter(|(_, tried)| !tried.broken_rules().iter().any(is_usual));
            let (fitting, decoys): (Vec<_>, Vec<_>) = tempting.partition(|(_, tried)| tried.clashes().is_empty());
            let ([(digit, _)], [(decoy, tried)]) = (&fitting[..], &decoys[..]) else { panic!("{grid}") };
            let repeats_in_a_cage = |clash: &Clash<'_>| matches!(clash.broken, Broken::Repeat(Rule::Cage(_)));
            assert_eq!(tried.broken_rules().iter().any(repeats_in_a_cage), lesson == Lesson::NoRepeats, "{grid}");
            assert_eq!(exercise.judge(place(Candidate { digit: *decoy, ..right })), Judgement::Wrong);
            assert_eq!(exercise.judge(place(Candidate { digit: *digit, ..right })), Judgement::Solved);
        }
    }
}

#[test]
fn a_stage_completes_only_a_lesson_that_has_nothing_else_in_it() {
    let completed = |technique| {
        Topic::Stage(Stage::all().find(|stage| stage.new_technique() == Some(technique)).unwrap()).whole_lesson()
    };
    assert_eq!(completed(Technique::HiddenSingle), Some(Lesson::HiddenSingles));
    assert_eq!([Technique::Pointing, Technique::Claiming, Technique::XWing].map(completed), [None; 3]);
}

#[test]
fn seeds_give_different_positions_and_a_cancelled_search_none() {
    assert_ne!(exercise(Lesson::Wings, 1).digits(), exercise(Lesson::Wings, 2).digits());
    let cancel = Cancel::new();
    cancel.cancel();
    assert_eq!(Topic::Lesson(Lesson::Wings).exercise(Round::FIRST, Seed::new(1), &cancel), None);
}

#[test]
fn moves_that_are_wrong_or_beside_the_point_leave_the_board_alone() {
    let mut exercise = exercise(Lesson::LockedDigits, 2);
    let (before, puzzle) = (exercise.clone(), Puzzle::new(exercise.givens()).unwrap());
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
    let (size, puzzle) = (Size::Four, Puzzle::new(exercise.givens()).unwrap());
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
    let Some(Start::Cell(cell)) = exercise.start() else { panic!("no cell is marked") };
    let allowed = exercise.digits().allowed(cell);
    let mut note = |digit| exercise.judge(Move::ToggleNote(Candidate { cell, digit }));
    assert!((Size::Four.all_digits() - allowed).iter().all(|digit| note(digit) == Judgement::Wrong));
    let judged: Vec<_> = allowed.iter().map(note).collect();
    assert_eq!(judged, [Judgement::Progress, Judgement::Solved]);
}

#[test]
#[ignore = "prints timings"]
fn measure_how_long_an_exercise_takes() {
    let stages = Stage::all().filter(|stage| stage.new_lesson().is_some()).map(Topic::Stage);
    for topic in Lesson::ALL.map(Topic::Lesson).into_iter().chain(stages) {
        let time = |seed: usize| {
            let (start, round) = (std::time::Instant::now(), Round(seed % (topic.last_round().0 + 1)));
            topic.exercise(round, Seed::new(seed as u64).next(), &Cancel::new()).unwrap();
            start.elapsed()
        };
        println!("exercise: {topic:?} slowest of 20 {:.1?}", (0..20).map(time).max().unwrap());
    }
}

#[test]
#[ignore = "takes about a minute"]
fn every_technique_on_offer_can_be_practised() {
    for technique in Topic::practicable() {
        let start = std::time::Instant::now();
        let exercise = Topic::Technique(technique).exercise(Round::FIRST, Seed::new(1), &Cancel::new());
        println!("{}: {:.0?}", technique.name(), start.elapsed());
        assert_eq!(exercise.as_ref().and_then(Exercise::worked).map(|step| step.technique), Some(technique));
        exercise.into_iter().for_each(assert_solvable);
    }
}
