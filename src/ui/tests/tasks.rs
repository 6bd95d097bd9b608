//! A child's task, and its limit on help.

use iced::keyboard::key::Named;
use jiff::Span;

use super::school::{School, kind, plan};
use super::window::Window;
use crate::class::{Edit, Supply, TaskPlan};
use crate::engine::{Cell, Size};
use crate::game::Stage;
use crate::record::{Mark, Origin, Symbols};
use crate::sound::Cue;
use crate::ui::input::Command;
use crate::ui::screen::{self, Screen, play};
use crate::ui::state::Action;
use crate::ui::work::{Job, PuzzleSource, Request};

/// Of the games file that every computer has.
fn games(window: &Window, count: usize) -> Supply {
    let library = window.app.session.library().unwrap();
    Supply::File { title: "Week 1".into(), games: (1..=count).map(|n| library.givens(n).unwrap().clone()).collect() }
}

/// Ada at the first game of the file, which she has opened from the Games tab.
fn limited_to(limit: u32) -> (Window, School) {
    let mut school = School::new();
    school.teacher.set_task(TaskPlan { help_limit: Some(limit), ..plan(games(&school.teacher, 1), 1) });
    let mut window = school.seat("Ada");
    window.click_id("tab-games");
    window.click("Game 1");
    (window, school)
}

fn check_a_wrong_board(window: &mut Window) {
    window.fill();
    let given = window.game().puzzle().solution().get(Cell::at(0, 1)).unwrap();
    window.enter(1, 1, &given.to_string());
    window.send(Command::Check);
}

fn in_days(days: i32) -> Option<jiff::civil::Date> {
    jiff::ZonedDateTime::now().date().checked_add(Span::new().days(days)).ok()
}

#[test]
fn a_child_arrives_at_the_task_and_next_leads_through_it_to_a_celebration() {
    let school = School::with(TaskPlan { due: in_days(1), ..plan(kind(), 2) });
    let mut window = school.seat("Ada");
    let spoken = "Here is your task. 2 puzzles are waiting for you. For tomorrow. Press the big button to play.";
    assert_eq!(window.app.status().speech.unwrap().text(), spoken);
    window.click_id("tab-games");
    window.click_id("tab-task");
    window.click_id("task-2");
    window.win();
    window.click_id("win-next");
    window.expect("Puzzle 1 of 2");
    window.win();
    window.click_id("win-next");
    window.expect("You have finished your task");
    assert_eq!(window.listener.cues().last(), Some(&Cue::Sticker));
    window.press(Named::Enter);
    assert!(window.has_control("game-1") && !window.has_control("tab-task"));
}

#[test]
fn todays_task_comes_first_then_the_newest_and_a_late_one_last_with_no_reproach() {
    let mut school = School::new();
    for days in [Some(0), None, Some(1), Some(-2)] {
        school.teacher.set_task(TaskPlan { due: days.and_then(in_days), ..plan(kind(), 1) });
    }
    let mut window = school.seat("Ada");
    for words in ["For today", "For tomorrow", "3 of 4", "Ready when you are", "For today"] {
        window.expect(words);
        window.click_id("task-next");
    }
}

#[test]
fn a_new_task_is_shown_to_an_idle_child_and_breaks_into_no_game() {
    let mut school = School::new();
    let (mut idle, mut busy) = (school.seat("Ada"), school.seat("Ben"));
    busy.click("Game 3");
    school.teacher.set_task(plan(kind(), 1));
    [&mut idle, &mut busy].into_iter().for_each(Window::exchange);
    assert!(idle.is_at_the_task());
    assert_eq!(busy.game().puzzle().size(), Size::Nine);

    school.teacher.edit(Edit::Withdraw(idle.app.session.schoolwork.open[0]));
    idle.exchange();
    idle.expect("You have no task");
}

#[test]
fn a_task_of_a_file_marks_that_file_where_it_is_open() {
    let mut school = School::new();
    school.teacher.set_task(plan(games(&school.teacher, 2), 2));
    let mut window = school.seat("Ada");
    window.click_id("task-2");
    window.win();
    let session = &window.app.session;
    assert_eq!(session.library().unwrap().mark(2, session.current.as_ref().unwrap()), Mark::Done);
}

#[test]
fn a_task_of_a_stage_has_its_lesson_once_its_symbols_and_its_stars() {
    let stage = Stage::all().skip(1).find(|stage| stage.new_lesson().is_some()).unwrap();
    let school = School::with(plan(Supply::Stage(stage), 1));
    let mut window = school.seat("Ada");
    window.click_id("task-play");
    assert!(matches!(window.app.screens.current, Screen::Lesson(_)));
    window.click_id("back");
    window.click_id("task-play");
    assert_eq!(window.app.session.look().symbols == Symbols::Pictures, stage.has_pictures());
    assert_eq!(window.app.session.stage_symbols.map(|(shown, _)| shown), Some(stage));
    window.win();
    assert_eq!(window.app.session.progress.stars(stage), 1);
}

#[test]
fn a_long_task_opens_with_the_puzzle_in_hand_in_view() {
    let school = School::with(plan(kind(), 60));
    let mut window = school.seat("Ada");
    assert!(window.has_control("task-1") && !window.has_control("task-60"));
    let session = &window.app.session;
    window.send(session.assignment(session.schoolwork.open[0]).unwrap().start(59, session));
    window.send(Command::FillNotes);
    window.click_id("back");
    assert!(window.control("task-60").description.state.is_chosen);
}

#[test]
fn every_kind_of_help_takes_one_and_none_is_given_past_the_limit() {
    let kinds: [fn(&mut Window); 5] = [
        |window| window.send(Command::Hint),
        |window| window.send(Command::CheckCell),
        |window| window.send(Command::BackToCorrect),
        |window| window.tell_screen(screen::Message::Play(play::Message::ShowWrong)),
        |window| {
            let attempt = Box::new(window.app.session.history[0].clone());
            window.send(Action::Ask(Request::Journal(attempt)));
            if matches!(window.app.screens.current, Screen::Replay(_)) {
                window.send(Command::Back);
            }
        },
    ];
    for (index, take) in kinds.iter().enumerate() {
        let (mut window, _school) = limited_to(1);
        check_a_wrong_board(&mut window);
        assert_eq!(window.control("command-hint").description.name, "Hint (1)");
        take(&mut window);
        assert_eq!(window.control("command-hint").description.name, "Hint (0)", "{index}");
        window.enter(1, 1, "2");
        let journal = window.game().revision();
        kinds.iter().for_each(|take| take(&mut window));
        assert_eq!((window.game().help(), window.game().revision()), (1, journal), "{index}");
        window.expect("all yours");
        window.expect("once you have solved the puzzle");
    }
}

#[test]
fn a_limit_keeps_the_whole_answer_back_until_the_puzzle_is_won() {
    let (mut window, _school) = limited_to(3);
    [Command::Solve, Command::Watch, Command::Print].into_iter().for_each(|command| window.send(command));
    window.send(Action::Reveal);
    assert!(window.game().is_live() && window.app.chrome.dialog.is_none());
    window.win();
    window.send(Command::Watch);
    assert!(matches!(window.app.screens.current, Screen::Watch(_)));
}

#[test]
fn help_that_is_spent_stays_spent_after_a_reset_a_paste_and_on_another_computer() {
    let (mut window, school) = limited_to(1);
    window.send(Command::Hint);
    window.send(Command::Reset);
    window.send(Command::Copy);
    let copied = window.clipboard.clone();
    window.click_id("player");

    let mut window = school.seat("Ada");
    window.send(Command::NewPuzzle);
    assert!(window.controls().iter().all(|control| !control.description.id.as_str().starts_with("discard")));
    window.clipboard = copied;
    window.send(Command::Paste);
    window.send(Command::Hint);
    window.expect("all yours");

    let (puzzle, cell) = (window.game().puzzle().clone(), Cell::at(0, 0));
    let mut fuller = puzzle.givens().clone();
    fuller.set(cell, puzzle.solution().get(cell));
    window.send(Action::Run(Job::Start(PuzzleSource::Givens(fuller), Origin::Typed)));
    window.send(Command::Hint);
    assert_eq!(window.game().help(), 0);
}

#[test]
fn one_press_signs_a_child_out_and_leaves_no_way_back_in() {
    let school = School::with(plan(kind(), 1));
    let mut window = school.seat("Ada");
    window.click_id("task-play");
    window.click_id("player");
    window.press(Named::Escape);
    window.press(Named::Enter);
    assert!(window.has_control("player-Ben") && !window.has_control("command-back"));
    assert_eq!(window.app.session.current, None);
}
