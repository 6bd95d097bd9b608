//! The first game teaches itself.

use std::time::Duration;

use iced::keyboard::key::Named;

use super::window::Window;
use crate::engine::{Candidate, Cell, Digit};
use crate::record::Symbols;
use crate::ui::input::Command;
use crate::ui::screen::Screen;
use crate::ui::screen::play::demo::{Scene, Spot};

const BUILT_IN: &str = include_str!("../../../assets/built-in-games.txt");

fn newcomer(game: usize) -> Window {
    let mut window = Window::with(BUILT_IN);
    window.click_id(&format!("game-{game}"));
    window
}

fn scene(window: &Window) -> Option<Scene> {
    let Screen::Play(play) = &window.app.screens.current else { panic!("no game is showing") };
    play.demo_scene()
}

/// Every scene of one showing, ticked at the pace that it asks for.
fn watch(window: &mut Window) -> Vec<Scene> {
    let mut scenes = Vec::new();
    while let Some(pace) = window.app.status().pace.filter(|&pace| pace < Duration::from_secs(1)) {
        window.sleep(pace);
        scenes.extend(scene(window));
    }
    scenes
}

#[test]
fn the_rules_are_shown_then_one_move_and_the_game_is_left_untouched() {
    let mut window = newcomer(1);
    window.send(Command::Symbols(Symbols::Pictures));
    window.expect("Every row has each picture once.");
    let scenes = watch(&mut window);

    let figures = scenes.iter().filter_map(|scene| scene.figure.as_ref());
    let mut counted: Vec<_> =
        figures.filter(|figure| figure.ringed.len() == 4).map(|figure| figure.houses[0]).collect();
    counted.dedup();
    assert!(matches!(counted[..], [row, column, square] if row.is_row() && column.is_column() && square.is_box()));

    let shown = Candidate { cell: Cell::at(0, 1), digit: Digit::new(2).unwrap() };
    let mut pressed: Vec<_> = scenes.iter().filter_map(|scene| scene.hand?.press.and(Some(scene.hand?.to))).collect();
    pressed.dedup();
    assert_eq!(pressed, [Spot::Cell(shown.cell), Spot::Key(shown.digit)]);
    assert!(scenes.iter().any(|scene| scene.hand.is_some() && scene.ghost == Some(shown)));

    window.expect("Now you!");
    let game = window.game();
    assert_eq!((game.revision(), game.help(), game.time(), game.is_running()), (0, 0, Duration::ZERO, false));
    assert!(window.app.session.saves.is_empty());
}

#[test]
fn on_a_sparse_board_it_gives_away_one_cell_only() {
    let mut ghosts: Vec<_> = watch(&mut newcomer(10)).iter().filter_map(|scene| scene.ghost).collect();
    ghosts.dedup();
    assert_eq!(ghosts.len(), 1);
}

#[test]
fn the_hand_is_drawn_at_its_control_in_any_layout() {
    for (width, height) in [(960, 700), (640, 1000)] {
        let mut window = newcomer(1);
        window.resize(width, height);
        window.wait(16);
        window.sleep(Duration::from_secs(1));
        let gap = window.cell_bounds(1, 2);
        let cuff = window.pixels().chunks(4).position(|pixel| pixel[..3] == [0x6F, 0x7F, 0xF0]).unwrap();
        let cuff = iced::Point::new((cuff % usize::from(width)) as f32, (cuff / usize::from(width)) as f32);
        assert!(cuff.distance(gap.center()) < gap.width, "{cuff:?} {gap:?}");
    }
}

#[test]
fn any_press_or_key_works_at_once_and_ends_it() {
    let mut window = newcomer(1);
    window.click_id("command-notes");
    assert!(scene(&window).is_none() && window.control("command-notes").description.state.is_chosen);

    let mut window = newcomer(1);
    window.wait(12);
    window.click_cell(1, 2);
    assert_eq!(scene(&window), None);
    window.click_id("digit-2");
    assert_eq!(window.square(1, 2).digit, Digit::new(2));
    window.wait(60);
    assert_eq!(scene(&window), None);

    let mut window = newcomer(1);
    window.press(Named::ArrowRight);
    assert!(scene(&window).is_none() && window.control("cell-1-2").description.state.is_chosen);
}

#[test]
fn it_comes_again_after_a_long_wait_and_at_last_lets_the_program_sleep() {
    let mut window = newcomer(1);
    window.click_cell(1, 1);
    window.wait(15);
    assert_eq!(scene(&window), None);
    let mut showings = 0;
    while let Some(pace) = window.app.status().pace {
        assert!(pace >= Duration::from_secs(20) && showings < 3);
        window.sleep(pace);
        assert!(!watch(&mut window).is_empty());
        showings += 1;
    }
    assert_eq!(showings, 3);
}

#[test]
fn the_hand_points_at_check_it_and_after_one_win_never_comes_again() {
    let mut window = newcomer(1);
    window.fill();
    assert_eq!(scene(&window).and_then(|scene| scene.hand).map(|hand| hand.to), Some(Spot::Check));
    window.click_id("command-check");
    assert_eq!(scene(&window), None);
    let mut window = window.restart_as("Ada");
    window.click_id("game-2");
    assert_eq!((scene(&window), window.app.status().pace), (None, None));

    let mut window = window.restart_as("Ben");
    window.click_id("game-2");
    assert!(scene(&window).is_some());
}

#[test]
fn a_larger_board_has_none() {
    assert_eq!(scene(&Window::playing(3)), None);
}
