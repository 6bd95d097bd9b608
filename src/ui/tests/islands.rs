//! The variants' islands and lessons, as a child meets them.

use super::lessons::{answer, watch_the_example};
use super::window::{GAMES, Window};
use crate::engine::Variant;
use crate::game::{Land, Lesson, Stage};
use crate::ui::input::Command;
use crate::ui::state::Action;

/// On the map, having tested out of the Beach.
pub(super) fn finish_the_beach(window: &mut Window) {
    window.win_at(Land::Beach.last());
    window.send(Command::Path);
}

fn past_the_beach() -> Window {
    let mut window = Window::with(GAMES);
    finish_the_beach(&mut window);
    window
}

fn do_the_lesson(window: &mut Window) {
    watch_the_example(window);
    while window.is_in_a_lesson() {
        answer(window);
        window.click_id("lesson-forward");
    }
}

#[test]
fn a_beginners_map_has_no_boat_and_an_island_says_what_it_waits_for() {
    let mut window = Window::with(GAMES);
    window.click_id("tab-path");
    assert!(!window.has_control("path-islands") && !window.has_control("land-zoo"));
    ["land-beach", "path-islands", "land-zoo"].into_iter().for_each(|id| window.click_id(id));
    window.expect("First finish the Beach");
    assert!(Land::Zoo.stages().all(|stage| !window.stone(stage.number()).0));
    window.click_id("path-play");
    assert_eq!(window.stage(), Some(Stage::FIRST.number()));
}

#[test]
fn play_and_next_lead_through_an_islands_small_boards_and_then_back_to_the_mainland() {
    for island in Land::ALL.into_iter().filter(|land| land.is_island()) {
        let mut window = past_the_beach();
        ["path-islands", &format!("land-{}", island.name())].into_iter().for_each(|id| window.click_id(id));
        for stage in island.stages().filter(|stage| stage.size() == island.first().size()) {
            window.click_id("path-play");
            assert_eq!(window.is_in_a_lesson(), stage.new_lesson().is_some(), "{stage:?}");
            if window.is_in_a_lesson() {
                do_the_lesson(&mut window);
            }
            for _ in 0..3 {
                assert_eq!(window.stage(), Some(stage.number()));
                assert_eq!(window.game().puzzle().givens().rules().variant(), island.route().variant());
                window.win();
                window.click_id("win-next");
            }
        }
        window.expect("First finish the Forest");
        window.click_id("path-play");
        assert_eq!(window.stage(), Some(Land::Forest.first().number()));
    }
}

#[test]
fn an_islands_stars_outlive_a_restart_and_the_boat_sails_both_ways() {
    let (mut window, first) = (past_the_beach(), Land::Volcano.first());
    window.win_at(first);
    let mut window = window.restart_as("Ada");
    window.click_id("tab-path");
    assert_eq!(window.stone(first.number()), (true, true, "1 star".into()));
    window.click_id("path-mainland");
    assert!(window.stone(Land::Forest.first().number()).1);
    window.click_id("path-islands");
    assert!(window.stone(first.number()).1);
}

#[test]
fn a_variants_lessons_lead_on_to_each_other_and_then_back_to_the_ladder() {
    let mut window = Window::with(GAMES);
    window.send(Action::Study(Lesson::for_rule(Variant::Thermo)));
    for _ in Lesson::course(Some(Variant::Thermo)) {
        watch_the_example(&mut window);
        for _ in 0..3 {
            answer(&mut window);
            window.click_id("lesson-forward");
        }
    }
    window.expect(&format!("2 of {} lessons done", Lesson::ALL.len()));
    assert_eq!(window.control("lesson-thermo-bounds").description.state.value, "Done");
}
