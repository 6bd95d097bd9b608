//! Several windows and one class folder.

use std::fs;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::Duration;

use iced::Rectangle;
use iced::advanced::subscription::into_recipes;
use iced::futures::executor::block_on;
use iced::futures::{StreamExt, stream};
use iced::keyboard::key::Named;
use tempfile::TempDir;

use super::school::{School, kind, plan, thirty};
use super::window::{GAMES, Window, computer_at, folder_with};
use crate::class::samples::list;
use crate::class::{Edit, Standing, Supply};
use crate::cli::Launch;
use crate::game::{Lesson, Stage};
use crate::record::samples::name;
use crate::store::Contact;
use crate::ui::desktop::Choice;
use crate::ui::input::Command;
use crate::ui::screen::Screen;
use crate::ui::state::{Action, Purpose};
use crate::ui::work::ClassRequest;

fn fill_one_cell(window: &mut Window) {
    let (digits, solution) = (window.game().board().digits(), window.game().puzzle().solution().clone());
    let cell = digits.size().cells().find(|&cell| digits.get(cell).is_none()).unwrap();
    window.enter(cell.row() + 1, cell.column() + 1, &solution.get(cell).unwrap().to_string());
}

#[test]
fn a_family_has_no_thread_file_or_control_for_a_class() {
    let mut window = Window::playing(2);
    window.win();
    window.send(Command::Games);
    assert!(!window.has_control("tab-task"));
    window.click_id("player");
    assert!(!window.has_control("welcome-guest") && window.has_control("command-back"));
    assert!(window.app.class.worker.is_none());
    assert!(!window.path("data/class").exists());
}

#[test]
fn a_class_with_no_folder_is_there_at_the_next_start() {
    let mut window = Window::open(folder_with(GAMES, "sqlite"));
    window.edit(list(&["Ada", "Ben"]));
    window.set_task(plan(kind(), 1));
    let window = window.restart_as("Ben");
    assert!(window.is_at_the_task());
    assert_eq!(window.app.session.classroom.contact, Contact::None);
}

#[test]
fn a_folder_is_chosen_by_its_typed_path_and_can_be_left() {
    let school = School::new();
    let mut window = Window::open(folder_with(GAMES, "text"));
    window.send(Action::Choose(Purpose::ClassFolder));
    window.answer(&school.folder.path().display().to_string());
    window.press(Named::Enter);
    assert!(window.has_control("player-Ben"));
    assert_eq!(window.app.session.classroom.contact, Contact::Made);

    window.edit(list(&["Eve"]));
    assert!(window.app.chrome.dialog.is_some(), "only the teacher's computer changes the class");
    window.press(Named::Escape);
    window.send(Action::Class(ClassRequest::Folder(None)));
    assert!(!window.has_control("welcome-guest"));
}

#[test]
fn marks_stars_lessons_replays_and_an_unfinished_task_follow_a_child() {
    let school = School::with(plan(Supply::Stage(Stage::FIRST), 3));
    let mut first = school.seat("Ada");
    first.send(Command::Games);
    first.click("Game 2");
    first.win();
    first.send(Action::Learnt(Lesson::ALL[1]));
    first.click_id("back");
    first.click_id("tab-task");
    first.click_id("task-play");
    first.win();
    first.click_id("win-next");
    first.send(Command::FillNotes);
    let left = first.game().board().clone();
    first.click_id("player");

    let mut second = school.seat("Ada");
    assert_eq!(["task-1", "task-2", "task-3"].map(|id| second.value_of(id)), ["Done", "Continue", "New"]);
    assert_eq!(second.app.session.progress.stars(Stage::FIRST), 1);
    assert!(second.app.session.has_learnt(Lesson::ALL[1]));
    second.click_id("task-play");
    assert_eq!(*second.game().board(), left);

    second.send(Command::Games);
    assert!(second.value_of("game-2").starts_with("Done"));
    second.send(Command::Scores);
    let attempt = second.app.session.history[0].id;
    second.click_id(&format!("attempt-{attempt}"));
    assert!(matches!(second.app.screens.current, Screen::Replay(_)));
    assert!(second.app.session.local_history.is_empty());
    assert_eq!(second.read("games.txt"), GAMES);
}

#[test]
fn the_teacher_sees_a_child_playing_stuck_and_done_with_no_press_of_theirs() {
    let mut school = School::with(plan(kind(), 1));
    let (mut ada, mut ben) = (school.seat("Ada"), school.seat("Ben"));
    assert_eq!(school.standing("Ada"), Standing::NotStarted);
    ada.click_id("task-play");
    assert_eq!(school.standing("Ada"), Standing::Playing);
    ada.win();
    assert_eq!(school.standing("Ada"), Standing::DoneAlone);

    // He opened his puzzle six minutes ago, and has made no move.
    ben.now -= Duration::from_mins(6);
    ben.click_id("task-play");
    assert_eq!(school.standing("Ben"), Standing::Stuck);
}

#[test]
fn a_guest_is_never_shared_and_takes_no_name_or_picture_of_the_class() {
    let mut school = School::new();
    let mut window = computer_at(school.folder.path());
    assert!(!window.has_control("avatar-fish"));
    window.click_id("welcome-guest");
    assert!(["star", "cat", "dog"].iter().all(|taken| !window.has_control(&format!("avatar-{taken}"))));
    window.sign_in("ada");
    window.expect("is a name in the class");
    assert_eq!(window.app.session.current, None);

    school.teacher.edit(list(&["Sun"]));
    window.exchange();
    (0..2).for_each(|_| window.click_id(if window.app.status().phase == 0 { "command-back" } else { "welcome-guest" }));
    window.click_id("avatar-sun");
    assert_eq!(window.app.session.current, Some(name("Sun 2")));
    window.click("Game 2");
    window.win();
    school.teacher.exchange();
    assert_eq!(school.teacher.app.session.work().to_shared().records, []);
}

#[test]
fn the_command_line_may_name_a_child() {
    let school = School::with(plan(kind(), 1));
    let folder = computer_at(school.folder.path()).folder.clone();
    let launch = Launch { player: Some(name("Ben")), ..Launch::default() };
    let window = Window::launch(folder, launch, |purpose, _| iced::Task::done(Choice::Nothing(purpose)));
    assert!(window.is_at_the_task());
}

#[test]
fn thirty_cards_fit_the_first_window_however_they_are_grouped() {
    let groups: Vec<_> = (1..=15).map(|number| format!("Table {number}")).collect();
    for count in [0, 1, 2, 4, 7, 15] {
        let mut window = Window::open(folder_with(GAMES, "text"));
        window.edit(thirty(&groups[..count].iter().map(String::as_str).collect::<Vec<_>>()));
        let (sight, whole) = (window.sight(), Rectangle::with_size(window.size));
        assert!(sight.scrolling.is_empty() && sight.cut.is_empty(), "{count} groups: {:?}", sight.cut);
        let cards = window.controls().into_iter().filter(|card| card.description.id.as_str().starts_with("player-"));
        assert_eq!(cards.filter(|card| card.bounds.is_within(&whole) && card.bounds.height >= 44.0).count(), 30);
        assert_eq!(window.shows("Table 1"), (1..=7).contains(&count));
    }
}

#[test]
fn a_child_follows_a_new_name_and_leaves_when_removed() {
    let mut school = School::with(plan(kind(), 1));
    let mut window = school.seat("Ada");
    window.click_id("task-play");
    fill_one_cell(&mut window);
    school.edit_child("Ada", |ada| Edit::Rename(ada, name("Ada L")));
    window.exchange();
    window.win();
    assert_eq!(school.standing("Ada L"), Standing::DoneAlone);
    school.edit_child("Ada L", Edit::Remove);
    window.exchange();
    assert!(window.has_control("player-Ben") && !window.has_control("player-Ada L"));
}

#[test]
fn a_child_who_is_erased_in_mid_game_leaves_nothing_on_that_computer() {
    let mut school = School::with(plan(kind(), 2));
    let mut window = school.seat("Ada");
    window.click_id("task-play");
    window.win();
    window.click_id("win-next");
    fill_one_cell(&mut window);
    school.edit_child("Ada", Edit::Erase);
    window.exchange();
    assert!(window.has_control("player-Ben") && window.app.session.current.is_none());
    let again = Window::open(window.folder.clone());
    assert!(again.app.session.local_history.is_empty() && again.app.session.players.is_empty());
}

#[test]
fn work_that_arrives_late_reaches_a_child_who_has_begun_already() {
    let school = School::with(plan(kind(), 2));
    let (mut first, mut second) = (school.seat("Ada"), school.seat("Ada"));
    second.click_id("task-2");
    first.click_id("task-1");
    first.win();
    first.click_id("win-next");
    fill_one_cell(&mut first);
    first.exchange();
    second.exchange();
    assert_eq!(second.digits(), first.digits());
    second.click_id("back");
    assert_eq!(second.value_of("task-1"), "Done");
}

#[test]
fn with_the_folder_gone_a_child_plays_on_unwarned_and_it_catches_up() {
    let mut school = School::with(plan(kind(), 1));
    let computer = computer_at(school.folder.path());
    let (folder, aside) = (school.folder.path().to_owned(), TempDir::new().unwrap());
    fs::rename(&folder, aside.path().join("class")).unwrap();
    let mut window = computer.restart_as("Ada");
    window.click_id("task-play");
    window.win();
    assert!(matches!(window.app.session.classroom.contact, Contact::Failed(_)));
    assert!(!window.app.session.notices.is_showing() && window.app.chrome.dialog.is_none());

    fs::rename(aside.path().join("class"), &folder).unwrap();
    window.exchange();
    assert_eq!(school.standing("Ada"), Standing::DoneAlone);
}

#[test]
fn a_hung_folder_holds_up_nothing_and_exchanges_do_not_pile_up() {
    let School { teacher: mut window, folder } = School::with(plan(kind(), 1));
    let (gate, trips) = (Arc::new(Mutex::new(())), Arc::new(AtomicUsize::new(0)));
    let (hang, way) = (gate.lock().unwrap(), (gate.clone(), trips.clone()));
    window.app.class.worker.as_ref().unwrap().go_by(Arc::new(move |trip| {
        way.1.fetch_add(1, Ordering::SeqCst);
        drop(way.0.lock());
        trip.make()
    }));
    window.waits_for_the_class_folder = false;

    window.edit(list(&["Dan"]));
    window.sign_in("Dan");
    window.click_id("task-play");
    window.win();
    window.click_id("win-next");
    window.expect("You have finished your task");
    window.send(Command::Quit);
    assert!(window.has_exited);
    let computer = window.folder.clone();
    drop(window);
    let window = Window::open(computer);
    assert!(window.app.session.is_class_name(&name("Dan")));
    assert!(computer_at(folder.path()).has_control("player-Dan"));
    assert_eq!(trips.load(Ordering::SeqCst), 1);
    drop(hang);
}

#[test]
fn an_exchange_that_brings_nothing_tells_the_window_nothing() {
    let mut school = School::with(plan(kind(), 1));
    let mut window = school.seat("Ada");
    let news = |window: &mut Window| {
        let worker = window.app.class.worker.as_ref().unwrap();
        worker.nudge();
        worker.drain().len()
    };
    assert_eq!(news(&mut window), 0);
    school.teacher.edit(list(&["Dan"]));
    assert_eq!(news(&mut window), 1);
}

#[test]
fn a_window_that_nobody_touches_hears_of_a_new_task_by_its_subscription() {
    let mut school = School::new();
    let mut window = school.seat("Ada");
    let subscription = window.app.class.worker.as_ref().unwrap().news();
    let mut news = into_recipes(subscription).remove(0).stream(stream::empty().boxed());
    let (sender, heard) = mpsc::channel();
    thread::spawn(move || drop(sender.send(block_on(news.next()))));
    school.teacher.set_task(plan(kind(), 1));
    window.send(heard.recv_timeout(Duration::from_mins(1)).unwrap().unwrap());
    assert!(window.is_at_the_task());
}

#[test]
fn the_games_files_table_and_history_have_what_was_played_on_other_computers() {
    let mut school = School::new();
    let mut seat = school.seat("Ada");
    seat.send(Command::Games);
    seat.click("Game 2");
    seat.win();
    seat.send(Action::Class(ClassRequest::Exchange));

    let teacher = &mut school.teacher;
    teacher.send(Action::Class(ClassRequest::Exchange));
    teacher.send(Command::Room);
    teacher.click_id("room-marks");
    for (id, file) in [("class-export-table", "table.csv"), ("class-export-history", "history.csv")] {
        teacher.click_id(id);
        teacher.give_path(file);
        teacher.click("OK");
    }
    let table = teacher.read("table.csv");
    assert!(table.contains("\nAda,new,done,") && table.contains("\nBen,new,new,"), "{table}");
    assert_eq!(teacher.read("history.csv").matches("\nAda,").count(), 1);
}
