//! The teacher's room.

use std::collections::HashSet;
use std::fs;
use std::sync::Arc;
use std::time::Duration;

use iced::keyboard::key::Named;

use super::guard::give;
use super::pupils::{self, NAMES};
use super::window::{GAMES, Window, folder_with};
use crate::class::{Audience, Class, Puzzles, Source, samples};
use crate::engine::Level;
use crate::game::Land;
use crate::ui::chrome::Dialog;
use crate::ui::input::Command;
use crate::ui::screen::Screen;
use crate::ui::state::{Action, Purpose};
use crate::ui::work::{ClassRequest, Document, SheetPuzzles};

fn empty_room() -> Window {
    let mut window = Window::open(folder_with(GAMES, "text"));
    window.send(Command::Room);
    window
}

fn busy_room() -> Window {
    let mut window = Window::open(folder_with(GAMES, "text"));
    pupils::install(&mut window);
    window.send(Command::Room);
    window
}

/// Presses the controls with these ids, in order.
#[track_caller]
fn press(window: &mut Window, ids: &str) {
    ids.split(' ').for_each(|id| window.click_id(id));
}

fn class(window: &Window) -> Arc<Class> {
    window.app.session.class().unwrap().clone()
}

fn children_shown(window: &mut Window) -> usize {
    window.controls().iter().filter(|control| control.description.id.as_str().starts_with("child-")).count()
}

fn is_in_room(window: &Window) -> bool {
    matches!(window.app.screens.current, Screen::Room(_))
}

#[test]
fn thirty_names_become_a_class_with_a_task_and_named_sheets_in_nine_presses() {
    let mut window = Window::open(folder_with(GAMES, "text"));
    window.clipboard = Some(NAMES.join("\r\n"));
    let presses = "menu-file command-room room-paste room-add-these room-tasks room-set-task room-sheets print-save";
    press(&mut window, presses);
    window.give_path("sheets");
    assert_eq!(presses.split(' ').count() + 1, 9);

    let class = class(&window);
    assert_eq!(class.present().map(|child| child.name.as_str()).collect::<HashSet<_>>(), HashSet::from(NAMES));
    assert_eq!(class.present().map(|child| child.avatar).collect::<HashSet<_>>().len(), 30);
    assert!(class.present().all(|child| class.tasks_of(child).map(|(_, puzzles)| puzzles.len()).eq([5])));
    assert_eq!(class.tasks[0].source, Source::Kind { variant: None, side: 4, level: Level::Easy });
    assert!(fs::read(window.path("sheets.pdf")).unwrap().starts_with(b"%PDF"));
    window.click("OK");
    press(&mut window, "print-answers");
    window.expect("Page 1 of 30");
}

#[test]
fn looking_into_the_room_sets_nothing_up() {
    let mut window = empty_room();
    press(&mut window, "room-settings room-marks room-list back");
    assert!(window.app.session.class().is_none() && window.has_control("nickname"));
}

#[test]
fn the_live_table_shows_all_thirty_at_once_and_names_who_is_stuck() {
    let mut window = busy_room();
    let standings = ["Ada", "Ben", "Chloé", "Dev", "Elif"].map(|name| window.value_of(&format!("child-{name}")));
    assert_eq!(standings, ["Done alone 1/1", "Done with help 1/1", "Playing 0/1", "Stuck 0/1", "Not started 0/1"]);
    window.expect("Who needs you now: Dev");
    window.expect("Not started 26");
    assert_eq!(children_shown(&mut window), 30);
    assert!(window.sight().scrolling.iter().all(|(view, content)| content.height <= view.height));

    press(&mut window, "room-group-next");
    assert_eq!(children_shown(&mut window), 15);
    window.expect("Nobody is stuck.");
}

#[test]
fn no_row_moves_when_a_standing_changes() {
    let mut window = busy_room();
    let places = |window: &mut Window| NAMES.map(|name| window.control(&format!("child-{name}")).bounds);
    let before = places(&mut window);
    press(&mut window, "room-tasks room-set-task room-task-next");
    assert_eq!(window.value_of("child-Dev"), "Not started 0/5");
    window.expect("Nobody is stuck.");
    assert_eq!(places(&mut window), before);
}

#[test]
fn the_table_and_a_childs_page_are_saved_as_files() {
    let mut window = busy_room();
    for (ids, file) in [
        ("room-export", "class.csv"),
        ("room-export", "class.xlsx"),
        ("child-Ada room-export", "ada.csv"),
        ("room-report", "ada.pdf"),
        ("certificate-meadow", "meadow.pdf"),
    ] {
        press(&mut window, ids);
        window.give_path(file);
        window.click("OK");
    }
    assert!(
        window.read("class.csv").contains("\nDev,Owls,stuck,")
            && window.read("ada.csv").contains("Ada,task,Week 1,done alone")
    );
    for (file, start) in [("class.xlsx", "PK"), ("ada.pdf", "%PDF"), ("meadow.pdf", "%PDF")] {
        assert!(fs::read(window.path(file)).unwrap().starts_with(start.as_bytes()), "{file}");
    }
    assert!(!window.has_control("certificate-beach"));
    press(&mut window, "back child-Ben");
    assert!(!window.has_control("certificate-meadow"));
}

#[test]
fn a_childs_page_has_what_was_hard_and_its_replay_which_leads_back() {
    let mut window = Window::with(GAMES);
    window.edit(samples::list(&["Ada"]));
    window.send(Command::Games);
    window.click("Game 2");
    window.enter(1, 1, "20");
    window.win();
    window.send(Action::Class(ClassRequest::Exchange));
    window.send(Command::Room);
    press(&mut window, "child-Ada");
    assert_eq!(window.value_of("hard-last-cell"), "1 game");
    press(&mut window, "hard-last-cell");
    assert!(matches!(window.app.screens.current, Screen::Replay(_)));
    window.press(Named::Escape);
    window.expect("What is hard");
    window.press(Named::Escape);
    assert!(window.has_control("room-now"));
}

#[test]
fn a_list_is_shown_before_it_is_added_and_the_same_list_adds_nobody_twice() {
    let mut window = empty_room();
    fs::write(window.path("2b.csv"), "Last name;First name;Group\nByron;Ada;Red\nOkri;Ben;Blue\n").unwrap();
    press(&mut window, "room-open-list");
    window.give_path("2b.csv");
    window.expect("Add 2 children");
    window.expect("Blue");
    press(&mut window, "cancel");
    assert!(window.app.session.class().is_none());

    window.clipboard = Some("Ada\nBen".to_owned());
    window.ctrl("v");
    press(&mut window, "room-add-these");
    window.clipboard = Some("Ada\nBen\nCem".to_owned());
    press(&mut window, "room-paste");
    window.expect("2 of these children are in the class already");
    press(&mut window, "room-add-these room-type-name");
    window.write("Dora");
    window.press(Named::Enter);
    assert!(class(&window).present().map(|child| child.name.as_str()).eq(["Ada", "Ben", "Cem", "Dora"]));

    window.clipboard = None;
    press(&mut window, "room-paste");
    window.expect("Nothing has been copied");
}

#[test]
fn children_are_grouped_renamed_removed_brought_back_and_erased() {
    let mut window = busy_room();
    let group_of =
        |window: &Window, name| class(window).child(samples::id(&class(window), name)).unwrap().group.clone();
    press(&mut window, "room-list room-groups room-group");
    window.write("Bats");
    press(&mut window, "child-Ada child-Ben child-Cem child-Ben room-groups-done");
    assert_eq!(["Ada", "Ben"].map(|name| group_of(&window, name)), ["Bats".parse().ok(), None]);

    press(&mut window, "child-Ben room-change nickname");
    window.press(Named::Backspace);
    window.write("a");
    press(&mut window, "profile-save");
    assert!(window.has_control("profile-save"), "Bea is taken");
    press(&mut window, "nickname");
    window.press(Named::End);
    window.write("t");
    press(&mut window, "profile-save back");
    assert!(window.has_control("child-Beat") && !window.has_control("child-Ben"));

    press(&mut window, "child-Ada room-change profile-remove confirm");
    assert_eq!(children_shown(&mut window), 29);
    window.resize(960, 900);
    press(&mut window, "bring-back-Ada room-now");
    assert_eq!(window.value_of("child-Ada"), "Done alone 1/1");
    press(&mut window, "child-Ada room-change profile-remove confirm room-list erase-Ada");
    window.press(Named::Enter);
    assert_eq!(class(&window).children.len(), 30, "Enter cancels");
    press(&mut window, "erase-Ada confirm");
    assert_eq!((class(&window).children.len(), class(&window).erased.len()), (29, 1));
}

#[test]
fn a_task_takes_every_choice_and_can_be_withdrawn() {
    let mut window = busy_room();
    press(&mut window, "room-tasks room-for-next room-sort-stage room-stage-next room-stage-next print-count-previous");
    press(&mut window, "room-different room-week-later room-due-next room-help-next room-set-task");
    let task = class(&window).tasks[1].clone();
    assert_eq!((task.audience, task.source), (Audience::Group("Foxes".parse().unwrap()), Source::Stage(3)));
    assert_eq!((task.count, task.help_limit), (2, Some(0)));
    assert!(matches!(task.puzzles, Puzzles::Each(lists) if lists.len() == 15));
    assert!((7..=8).contains(&(task.due.unwrap() - jiff::ZonedDateTime::now().date()).get_days()));

    press(&mut window, "room-tasks room-sort-file room-set-task");
    assert_eq!(
        (&class(&window).tasks[2].source, class(&window).tasks[2].count),
        (&Source::File("games".to_owned()), 3)
    );

    fs::write(window.path("Week 2.txt"), ".42.3....1.....4\n").unwrap();
    press(&mut window, "child-Ada room-own-task room-sort-file room-other-file");
    window.give_path("Week 2.txt");
    press(&mut window, "room-set-task");
    let task = class(&window).tasks[3].clone();
    assert_eq!(
        (task.audience, task.source),
        (Audience::Child(samples::id(&class(&window), "Ada")), Source::File("Week 2".to_owned()))
    );

    press(&mut window, "room-tasks");
    assert_eq!(window.value_of("room-task-1"), "Done by 2 of 30");
    press(&mut window, "room-withdraw-4 confirm");
    assert_eq!(class(&window).tasks.len(), 3);
}

#[test]
fn a_childs_sheet_is_at_their_own_stage() {
    let mut window = busy_room();
    press(&mut window, "room-sheets room-for-next print-save");
    let Some(Dialog::Path { purpose: Purpose::Save(Document::Sheets(sheets)), .. }) = &window.app.chrome.dialog else {
        panic!("no path is asked for")
    };
    let SheetPuzzles::Class { children, count: 4, .. } = &sheets.puzzles else { panic!("{sheets:?}") };
    let first: Vec<_> = children.iter().take(2).map(|(name, stage)| (name.as_str(), stage.land())).collect();
    assert_eq!((children.len(), first), (15, vec![("Ada", Land::Beach), ("Amir", Land::Meadow)]));
}

#[test]
fn named_sheets_of_a_variant_are_at_each_childs_stage_on_its_island() {
    let mut window = busy_room();
    press(&mut window, "room-sheets kind-of-sudoku-next print-save");
    let Some(Dialog::Path { purpose: Purpose::Save(Document::Sheets(sheets)), .. }) = &window.app.chrome.dialog else {
        panic!("no path is asked for")
    };
    let SheetPuzzles::Class { children, .. } = &sheets.puzzles else { panic!("{sheets:?}") };
    assert_eq!(children.iter().map(|(_, stage)| *stage).collect::<Vec<_>>(), [Land::Treasure.first(); 30]);
}

#[test]
fn the_pin_guards_both_ways_in_and_no_way_leads_back_past_it() {
    let mut window = Window::with(GAMES);
    window.send(Command::Room);
    press(&mut window, "room-settings pin-settings");
    ["1234", "1234"].into_iter().for_each(|pin| give(&mut window, pin));
    press(&mut window, "back tab-scores scores-class");
    give(&mut window, "4321");
    assert!(!is_in_room(&window));
    give(&mut window, "1234");
    assert!(is_in_room(&window));
    window.sleep(Duration::from_secs(1));
    window.send(Command::SwitchPlayer);
    window.send(Command::Back);
    assert!(!is_in_room(&window));
    press(&mut window, "menu-file command-room");
    window.expect("Enter the PIN");
}

#[test]
fn a_pupils_computer_joins_only_reads_and_can_take_over() {
    let (mut teacher, mut pupil) = (busy_room(), empty_room());
    let folder = teacher.path("shared");
    fs::create_dir(&folder).unwrap();
    for (window, ids) in [(&mut teacher, "room-settings room-folder-choose"), (&mut pupil, "room-join")] {
        press(window, ids);
        window.answer(&folder.display().to_string());
        window.press(Named::Enter);
        window.send(Action::Class(ClassRequest::Exchange));
    }
    teacher.expect("In step with the class folder");
    assert_eq!(children_shown(&mut pupil), 30);
    pupil.expect("Only the teacher’s computer can change the class");
    assert!(!pupil.has_control("room-paste"));
    press(&mut pupil, "room-tasks");
    assert!(!pupil.has_control("room-set-task") && !pupil.has_control("room-withdraw-1"));
    press(&mut pupil, "room-settings room-take-over confirm room-tasks");
    assert!(pupil.has_control("room-set-task"));
    press(&mut pupil, "room-settings room-folder-leave confirm");
    pupil.expect("On this computer only");
}

#[test]
fn a_new_year_follows_only_a_written_archive_which_opens_again() {
    let mut window = busy_room();
    press(&mut window, "room-settings room-archive");
    window.give_path("games.txt/year");
    assert!(!window.has_control("confirm"));
    press(&mut window, "ok room-archive");
    window.give_path("year");
    press(&mut window, "confirm");
    assert!(class(&window).children.is_empty() && class(&window).tasks.is_empty());

    press(&mut window, "room-open-archive");
    window.give_path("year.zip");
    assert_eq!(window.value_of("child-Dev"), "Stuck 0/1");
    press(&mut window, "child-Ada");
    assert!(!window.control("room-change").description.state.is_enabled);
    press(&mut window, "back room-close-archive");
    assert_eq!(children_shown(&mut window), 0);

    press(&mut window, "room-settings room-open-archive");
    window.give_path("year.zip");
    press(&mut window, "room-settings room-restore room-now");
    assert_eq!(window.value_of("child-Ben"), "Done with help 1/1");
}
