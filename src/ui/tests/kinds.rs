//! Choosing a variant: for a new puzzle, the calendar, the scores, paper and a class.

use iced::keyboard::key::Named;

use super::school::thirty;
use super::window::{GAMES, Window};
use crate::engine::{Cancel, Level, Seed, Size, Variant, generate_variant};
use crate::ui::input::Command;

fn press(window: &mut Window, ids: &str) {
    ids.split(' ').for_each(|id| window.click_id(id));
}

fn variant_in_play(window: &Window) -> Option<Variant> {
    window.game().puzzle().givens().rules().variant()
}

#[test]
fn a_variant_is_chosen_by_its_picture_and_next_stays_with_it() {
    let mut window = Window::with(GAMES);
    for variant in Variant::ALL {
        window.send(Command::NewPuzzle);
        press(&mut window, &format!("more-kinds variant-{} size-6 new-start", variant.name()));
        let first = window.game().puzzle().clone();
        assert_eq!((variant_in_play(&window), first.size()), (Some(variant), Size::Six));
        window.win();
        window.expect("That is your best time.");
        window.click_id("win-next");
        assert!(variant_in_play(&window) == Some(variant) && *window.game().puzzle() != first);
    }
}

#[test]
fn a_variant_takes_the_nearest_size_that_it_has_and_escape_leaves_the_choice_alone() {
    let mut window = Window::with(GAMES);
    window.send(Command::NewPuzzle);
    press(&mut window, "size-16 more-kinds variant-jigsaw more-kinds");
    window.press(Named::Escape);
    assert!(window.control("size-9").description.state.is_chosen && !window.has_control("size-12"));
    window.expect("The boxes have funny shapes.");
}

#[test]
fn the_calendar_has_a_puzzle_of_each_variant_for_a_day() {
    let (mut window, date) = (Window::with(GAMES), jiff::ZonedDateTime::now().date());
    window.send(Command::Calendar);
    window.click_id(&format!("day-{date}"));
    window.send(Command::FillNotes);
    window.send(Command::Calendar);
    press(&mut window, &format!("more-kinds variant-killer day-{date}"));
    let seed = Seed::daily(date.year(), date.month(), date.day());
    let daily = generate_variant(Variant::Killer, Size::Four, Level::Easy, seed, &Cancel::new());
    assert_eq!(Ok(window.game().puzzle()), daily.as_ref());
    window.win();
    window.click_id("win-next");
    assert_eq!(window.control("more-kinds").description.state.value, "Killer");
}

#[test]
fn a_variants_win_is_in_its_own_scores_and_scoreboard_only() {
    let mut window = Window::with(GAMES);
    window.send(Command::NewPuzzle);
    press(&mut window, "more-kinds variant-diagonal new-start");
    window.win();
    window.send(Command::Scores);
    assert!(window.has_control("score-diagonal-4-easy") && !window.has_control("score-4-easy"));
    window.click_id("scores-ranking");
    assert!(window.has_control("rank-1"));
    window.click_id("kind-of-sudoku-previous");
    assert!(!window.has_control("rank-1"));
}

#[test]
fn a_teacher_sets_a_variant_as_a_task() {
    let mut window = Window::with(GAMES);
    window.edit(thirty(&[]));
    window.send(Command::Room);
    press(&mut window, "room-tasks kind-of-sudoku-next room-set-task room-task-next");
    window.expect("Diagonal 4×4 Easy");
    let class = window.app.session.class().unwrap().clone();
    let variants: Vec<_> =
        class.tasks[0].puzzles_of(class.children[0].id).iter().map(|givens| givens.rules().variant()).collect();
    assert_eq!(variants, [Some(Variant::Diagonal); 5]);
}
