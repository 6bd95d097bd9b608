//! Everything fits, and everything can be reached.

use std::path::PathBuf;

use iced::keyboard::key::Named;
use iced::{Rectangle, Size};

use super::tour::tour;
use super::window::Window;
use crate::ui::command::Command;
use crate::words::Language;

/// What is cut short, squeezed or out of reach.
fn faults(window: &mut Window) -> Vec<String> {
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

fn assert_fits(language: Language, width: u16, height: u16) {
    let mut all = Vec::new();
    tour(language, width, height, &mut |name, window| {
        all.extend(faults(window).into_iter().map(|fault| format!("{name}: {fault}")))
    });
    assert!(all.is_empty(), "{language:?} at {width}x{height}: {all:#?}");
}

#[test]
fn every_screen_fits_the_smallest_window_in_every_language() {
    Language::ALL.into_iter().for_each(|language| assert_fits(language, 640, 480));
}

#[test]
fn every_screen_fits_the_first_window_and_a_narrow_one() {
    assert_fits(Language::English, 960, 700);
    assert_fits(Language::English, 640, 1000);
}

#[test]
fn tab_visits_every_control_of_every_screen() {
    tour(Language::English, 640, 480, &mut |name, window| {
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
        crate::engine::generate(
            crate::engine::Size::Sixteen,
            crate::engine::Level::Easy,
            crate::engine::Seed::new(1),
            &Default::default()
        )
        .unwrap()
        .givens()
    ));
    window.click("Game 1");
    (0..5).for_each(|_| window.send(Command::Larger));
    assert_eq!(window.app.zoom(), 1.5);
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
    for (language, width, height) in [(Language::English, 960, 700), (Language::English, 640, 1000)]
        .into_iter()
        .chain(Language::ALL.map(|language| (language, 640, 480)))
    {
        tour(language, width, height, &mut |name, window| {
            let mut picture = format!("P6 {width} {height} 255\n").into_bytes();
            picture.extend(window.pixels().chunks(4).flat_map(|pixel| &pixel[..3]));
            std::fs::write(folder.join(format!("{}-{height}-{name}.ppm", language.code())), picture).unwrap();
        });
    }
}
