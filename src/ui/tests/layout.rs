//! Everything fits, and everything can be reached.

use std::path::PathBuf;

use iced::keyboard::key::Named;
use iced::{Rectangle, Size};

use super::tour::tour;
use super::window::{GAMES, Window};
use crate::engine::{self, Level, Seed};
use crate::game::PuzzleKind;
use crate::ui::input::Command;
use crate::ui::state::Action;
use crate::ui::work::Job;
use crate::words::Language;

/// What is cut short, squeezed or out of reach.
pub(super) fn faults(window: &mut Window) -> Vec<String> {
    let (sight, screen) = (window.sight(), Rectangle::with_size(window.size * window.app.zoom().recip()).expand(1.0));
    let scrolls = |bounds: &Rectangle| {
        sight.scrolling.iter().any(|(view, content)| content.contains(bounds.center()) && view.is_within(&screen))
    };
    let stray = sight.controls.iter().filter(|bounds| {
        bounds.size().max(Size::new(28.0, 28.0)) != bounds.size() || !(bounds.is_within(&screen) || scrolls(bounds))
    });
    // A very long nickname may be cut: it is the player's own, and in full in the window's title.
    let cut = sight.cut.iter().filter(|text| !text.starts_with("Wolfgang"));
    stray.map(|bounds| format!("control at {bounds:?}")).chain(cut.map(|text| format!("cut: {text}"))).collect()
}

fn assert_fits(language: Language, width: u16, height: u16, larger: usize) {
    let mut all = Vec::new();
    tour(language, width, height, larger, &mut |name, window| {
        all.extend(faults(window).into_iter().map(|fault| format!("{name}: {fault}")))
    });
    assert!(all.is_empty(), "{language:?} at {width}x{height}: {all:#?}");
}

#[test]
fn every_screen_fits_the_smallest_window_in_every_language() {
    Language::ALL.into_iter().for_each(|language| assert_fits(language, 640, 480, 0));
}

#[test]
fn every_screen_fits_the_first_window_and_a_narrow_one() {
    assert_fits(Language::English, 960, 700, 0);
    assert_fits(Language::English, 640, 1000, 0);
}

#[test]
fn every_screen_fits_when_it_is_enlarged() {
    assert_fits(Language::German, 960, 700, 2);
    assert_fits(Language::German, 960, 760, 1);
    assert_fits(Language::French, 1366, 625, 2);
}

#[test]
fn every_screen_fits_around_a_large_board() {
    let mut all = Vec::new();
    let views = Language::ALL.map(|language| (language, 640, 480, 0)).into_iter();
    for (language, width, height, larger) in
        views.chain([(Language::German, 960, 700, 0), (Language::French, 960, 700, 2)])
    {
        tour(language, width, height, larger, &mut |name, window| {
            if window.has_control("cell-1-1") || window.has_control("resume") {
                window.send(Command::LargeBoard);
                all.extend(
                    faults(window).into_iter().map(|fault| format!("{language:?} {width}+{larger} {name}: {fault}")),
                );
                window.send(Command::LargeBoard);
            }
        });
    }
    assert!(all.is_empty(), "{all:#?}");
}

#[test]
fn larger_never_draws_a_smaller_board() {
    let mut window = Window::with(GAMES);
    for size in engine::Size::ALL {
        window.send(Action::Run(Job::fresh(PuzzleKind::new(size, Level::Easy), Seed::new(1))));
        for (width, height) in [(960, 700), (1366, 690), (1920, 1010), (1080, 1850), (3840, 2090)] {
            window.resize(width, height);
            (0..5).for_each(|_| window.send(Command::Smaller));
            let mut step = || {
                let pixels = (window.cell_bounds(1, 1).width * window.app.zoom()).round();
                window.send(Command::Larger);
                pixels
            };
            let cells = [(); 6].map(|()| step());
            assert!(cells.is_sorted() && cells[0] < cells[5], "{size:?} at {width}x{height}: {cells:?}");
        }
    }
}

#[test]
fn smaller_acts_at_once_where_the_window_has_held_the_zoom_back() {
    let mut window = Window::playing(1);
    window.resize(1920, 1010);
    (0..3).for_each(|_| window.send(Command::Larger));
    window.resize(640, 480);
    window.send(Command::Smaller);
    assert_eq!(window.app.zoom(), 0.9);
}

#[test]
fn tab_visits_every_control_of_every_screen() {
    tour(Language::English, 640, 480, 0, &mut |name, window| {
        let mut left = window.sight().controls;
        let start = window.sight().focused;
        for _ in 0..left.len() + 4 {
            window.press(Named::Tab);
            let focused = window.sight().focused;
            left.retain(|&bounds| Some(bounds) != focused);
            if left.is_empty() && focused == start {
                break;
            }
        }
        assert!(left.is_empty(), "{name}: {left:?}");
        if start.is_none() {
            window.click_at(iced::Point::new(630.0, 10.0));
        }
    });
}

#[test]
fn the_largest_text_leaves_every_control_of_the_largest_grid_in_reach() {
    let mut window = Window::with(&format!(
        "{}\n",
        engine::generate(engine::Size::Sixteen, Level::Easy, Seed::new(1), &Default::default()).unwrap().givens()
    ));
    window.click("Game 1");
    (0..5).for_each(|_| window.send(Command::Larger));
    assert_eq!(window.app.zoom(), 1.3);
    for (width, height) in [(960, 700), (640, 480), (3840, 2160)] {
        window.resize(width, height);
        assert_eq!(faults(&mut window), [""; 0]);
        window.click("G");
        window.expect("You are holding G");
        window.click("G");
    }
}

/// Writes every stop of the tour as a PPM picture into `SUDOKU_SHOTS`, to be looked at.
#[test]
#[ignore = "writes pictures; needs SUDOKU_SHOTS"]
fn pictures_of_every_screen() {
    let folder = PathBuf::from(std::env::var_os("SUDOKU_SHOTS").expect("SUDOKU_SHOTS names a folder"));
    let english = [(960, 700, 0), (640, 1000, 0), (960, 700, 2), (1920, 1010, 3)].map(|view| (Language::English, view));
    for (language, (width, height, larger)) in
        english.into_iter().chain(Language::ALL.map(|language| (language, (640, 480, 0))))
    {
        tour(language, width, height, larger, &mut |name, window| {
            let mut picture = format!("P6 {width} {height} 255\n").into_bytes();
            picture.extend(window.pixels().chunks(4).flat_map(|pixel| &pixel[..3]));
            std::fs::write(folder.join(format!("{}-{height}+{larger}-{name}.ppm", language.code())), picture).unwrap();
        });
    }
}
