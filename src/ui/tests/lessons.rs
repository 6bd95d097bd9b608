//! Lessons, from the ladder and before a stage.

use iced::keyboard::key::Named;

use super::window::{GAMES, Window};
use crate::engine::{Candidate, Cell, Digit, Seed, Technique};
use crate::game::{Effect, Exercise, Lesson, Stage, Start};
use crate::record::Symbols;
use crate::sound::Cue;
use crate::ui::input::Command;
use crate::ui::screen::{Screen, lesson};
use crate::ui::state::Action;

fn exercise(window: &Window) -> Exercise {
    let Screen::Lesson(lesson) = &window.app.screens.current else { panic!("no lesson is showing") };
    lesson.exercise.clone().unwrap()
}

fn press_cell(window: &mut Window, cell: Cell) {
    window.click_cell(cell.row() + 1, cell.column() + 1);
}

fn press_digit(window: &mut Window, digit: Digit) {
    window.click_id(&format!("digit-{digit}"));
}

/// Makes the move that the exercise asks for, by mouse, and with one press for each part if it has been begun.
pub(super) fn answer(window: &mut Window) {
    let exercise = exercise(window);
    let changes = |(cell, after)| {
        let before = exercise.notes()[exercise.digits().size().index(cell)];
        ((before - after) | (after - before)).iter().map(move |digit| Candidate { cell, digit })
    };
    let parts = match exercise.effect() {
        Effect::Place(place) => vec![place],
        Effect::SetNotes(lists) => lists.into_iter().flat_map(changes).collect(),
        other => panic!("{other:?}"),
    };
    for Candidate { cell, digit } in parts {
        match exercise.start() {
            Some(Start::Cell(_)) => press_digit(window, digit),
            Some(Start::Digit(_)) => press_cell(window, cell),
            None => window.enter(cell.row() + 1, cell.column() + 1, &digit.to_string()),
        }
    }
}

fn can_go_on(window: &mut Window) -> bool {
    window.control("lesson-forward").description.state.is_enabled
}

pub(super) fn watch_the_example(window: &mut Window) {
    while can_go_on(window) {
        window.click_id("lesson-forward");
    }
}

pub(super) fn open_before(window: &mut Window, stage: Stage) {
    window.app.screens.visit(lesson::State::before(stage, Seed::new(1)));
    window.wait(1);
}

fn ticked(window: &Window) -> Vec<&str> {
    window.app.session.player().unwrap().lessons.iter().map(String::as_str).collect()
}

fn stage_of(technique: Technique) -> Stage {
    Stage::all().find(|stage| stage.new_technique() == Some(technique)).unwrap()
}

#[test]
fn one_button_that_never_moves_leads_through_the_childrens_lessons() {
    let mut window = Window::with(GAMES);
    window.menu("menu-help", Command::HowToPlay);
    let place = window.control("lesson-forward").bounds;
    for done in 0..6 {
        watch_the_example(&mut window);
        for _ in 0..3 {
            assert!(!can_go_on(&mut window) && ticked(&window).len() == done);
            assert!(window.control("lesson-forward").bounds.contains(place.center()));
            answer(&mut window);
            window.click_at(place.center());
            window.wait(1);
        }
    }
    let mut window = window.restart_as("Ada");
    let names = ["hidden-singles", "locked-digits", "looking-ahead", "naked-singles", "notes", "rules"];
    assert_eq!(ticked(&window), names);
    window.click("Learn");
    window.expect(&format!("6 of {} lessons done", Lesson::ALL.len()));
}

#[test]
fn a_child_who_is_helped_every_time_gets_through_with_the_same_words() {
    let mut window = Window::with(GAMES);
    window.send(Action::Study(Lesson::HiddenSingles));
    watch_the_example(&mut window);
    for praise in ["Yes, that is it!", "Yes, that is it!", "Lesson done"] {
        window.click_id("command-hint");
        window.click("Show me");
        window.expect(praise);
        window.press(Named::Enter);
    }
    assert_eq!(ticked(&window), ["hidden-singles"]);
}

#[test]
fn a_wrong_try_is_shown_and_a_second_brings_the_explanation() {
    let mut window = Window::with(GAMES);
    window.send(Action::Study(Lesson::Rules));
    watch_the_example(&mut window);
    let Effect::Place(right) = exercise(&window).effect() else { panic!("nothing to place") };
    let wrong: Vec<_> = exercise(&window).digits().size().digits().filter(|&digit| digit != right.digit).collect();
    press_digit(&mut window, wrong[0]);
    let cell = window.control(&format!("cell-{}-{}", right.cell.row() + 1, right.cell.column() + 1));
    assert!(cell.description.state.value == wrong[0].to_string() && !can_go_on(&mut window));
    press_digit(&mut window, wrong[1]);
    window.expect("is missing in row");
    press_digit(&mut window, right.digit);
    window.expect("Yes, that is it!");
}

#[test]
fn a_lesson_can_be_done_by_keys() {
    let mut window = Window::with(GAMES);
    window.send(Action::Study(Lesson::NakedSingles));
    (0..3).for_each(|_| window.press(Named::Enter));
    for _ in 0..3 {
        let Effect::Place(place) = exercise(&window).effect() else { panic!("nothing to place") };
        window.write(&place.digit.to_string());
        window.press(Named::Enter);
    }
    assert_eq!(ticked(&window), ["naked-singles"]);
}

#[test]
fn a_9x9_lesson_is_ticked_only_when_the_move_is_found_unaided() {
    let mut window = Window::with(GAMES);
    window.send(Action::Study(Lesson::NakedSets));
    window.click("Let me try");
    window.click("Hint");
    answer(&mut window);
    assert!(ticked(&window).is_empty());
    window.click_id("lesson-forward");
    answer(&mut window);
    assert_eq!(ticked(&window), ["naked-sets"]);
}

#[test]
fn a_stages_lesson_leads_into_the_stage_and_ticks_only_a_whole_lesson() {
    let mut window = Window::with(GAMES);
    for (technique, symbols) in [(Technique::HiddenSingle, Symbols::Pictures), (Technique::Pointing, Symbols::Numbers)]
    {
        open_before(&mut window, stage_of(technique));
        assert_eq!(window.app.session.look().symbols, symbols);
        watch_the_example(&mut window);
        for _ in 0..2 {
            assert!(window.has_control("lesson-skip"));
            answer(&mut window);
            window.click_id("lesson-forward");
        }
        assert_eq!(window.game().board().empty_count(), stage_of(technique).gaps());
        assert_eq!(window.app.status().path_stage, Some(stage_of(technique)));
        assert_eq!(ticked(&window), ["hidden-singles"]);
    }
}

#[test]
fn skipping_plays_the_stage_and_ticks_nothing() {
    let (mut window, stage) = (Window::with(GAMES), stage_of(Technique::HiddenSingle));
    open_before(&mut window, stage);
    window.click_id("lesson-skip");
    assert!(window.game().board().empty_count() == stage.gaps() && ticked(&window).is_empty());
}

#[test]
fn a_lesson_is_read_aloud_and_each_answer_has_its_sound() {
    let mut window = Window::with(GAMES);
    window.send(Action::Study(Lesson::NakedSingles));
    assert!(window.listener.sayings().concat().starts_with("If only one thing still fits in a cell"));
    watch_the_example(&mut window);
    assert!(window.listener.sayings().last().unwrap().starts_with("What can still go in the cell"));
    window.listener.cues();
    let Effect::Place(right) = exercise(&window).effect() else { panic!("nothing to place") };
    press_digit(&mut window, Digit::from_index((right.digit.index() + 1) % 4));
    for _ in 0..3 {
        answer(&mut window);
        window.click_id("lesson-forward");
    }
    assert_eq!(window.listener.cues(), [Cue::NotYet, Cue::Right, Cue::Right, Cue::Win]);
}
