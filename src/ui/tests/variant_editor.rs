//! Setting rules in the editor.

use iced::keyboard::key::Named;

use super::window::{GAMES, Window};
use crate::engine::Grid;
use crate::engine::drawing::samples::small_killer;
use crate::ui::input::Command;
use crate::ui::screen::{self, editor, setter};

/// For each kind that is drawn: the cells to pick as row and column, the number to give, and the rule that this makes.
const DRAWN: [(&str, &[usize], &str, &str); 23] = [
    ("cage", &[11, 12, 22], "10", "cage(r1c1r1c2r2c2,10)"),
    ("cage", &[11, 13, 12, 13], "", "cage(r1c1r1c2)"),
    ("thermometer", &[33, 11, 12], "", "thermometer(r3c3r2c2r1c1r1c2)"),
    ("arrow", &[11, 13], "", "arrow(r1c1,r1c1r1c2r1c3)"),
    ("arrow", &[11, 12, 42], "2", "arrow(r1c1r1c2,r1c2r2c2r3c2r4c2)"),
    ("odd", &[22], "", "odd(r2c2)"),
    ("even", &[22], "", "even(r2c2)"),
    ("difference", &[11, 12], "", "difference(r1c1r1c2,1)"),
    ("ratio", &[21, 11], "3", "ratio(r1c1r2c1,3)"),
    ("xv", &[11, 12], "10", "xv(r1c1r1c2,10)"),
    ("little-killer", &[13, 22], "12", "little-killer(r1c3,down-left,12)"),
    ("sandwich", &[12, 32], "0", "sandwich(column,2,0)"),
    ("whisper", &[11, 13], "", "whisper(r1c1r1c2r1c3,5)"),
    ("renban", &[11, 13], "", "renban(r1c1r1c2r1c3)"),
    ("palindrome", &[33, 55], "", "palindrome(r3c3r4c4r5c5)"),
    ("between", &[11, 13], "", "between(r1c1r1c2r1c3)"),
    ("region-sum", &[12, 14], "", "region-sum(r1c2r1c3r1c4)"),
    ("quadruple", &[11, 12, 21, 22], "91", "quadruple(r1c1r1c2r2c1r2c2,1,9)"),
    ("extra-region", &[11, 44], "", "extra-region(r1c1r4c4)"),
    ("clone", &[11, 12, 44, 45], "", "clone(r1c1r1c2,r4c4r4c5)"),
    ("maximum", &[22], "", "maximum(r2c2)"),
    ("minimum", &[22], "", "minimum(r2c2)"),
    ("xv", &[11, 12], "5", "xv(r1c1r1c2,5)"),
];

fn setting(side: usize) -> Window {
    let mut window = Window::with(GAMES);
    window.resize(1400, 990);
    window.send(Command::TypeIn);
    window.click_id(&format!("size-{side}"));
    window.menu("menu-edit", Command::SetRules);
    window
}

fn grid(window: &Window) -> Option<Grid> {
    window.app.screens.current.status(&window.app.session).puzzle
}

fn variant(side: usize, rules: &str) -> Option<Grid> {
    Some(format!("variant({side}+{rules})").parse().unwrap())
}

fn draw_by_mouse(window: &mut Window, cells: &[usize], number: &str) {
    cells.iter().for_each(|cell| window.click_cell(cell / 10, cell % 10));
    number.chars().for_each(|figure| window.click_id(&format!("figure-{figure}")));
    window.click_id("setter-add");
}

fn press_by_keys(window: &mut Window, id: &str) {
    let is_focused = |window: &mut Window| window.control(id).description.state.is_focused;
    let presses = (0..60)
        .take_while(|_| {
            !is_focused(window) && {
                window.press(Named::Tab);
                true
            }
        })
        .count();
    assert!(presses < 60, "Tab does not reach {id}");
    window.press(Named::Enter);
}

#[test]
fn every_drawn_rule_is_set_and_removed_by_mouse() {
    let mut window = setting(9);
    for (kind, cells, number, rule) in DRAWN {
        window.click_id(&format!("rule-{kind}"));
        draw_by_mouse(&mut window, cells, number);
        assert_eq!(grid(&window), variant(9, rule));
        window.click_cell(cells[0] / 10, cells[0] % 10);
        window.click_id("setter-remove");
        assert_eq!(grid(&window), None, "{rule}");
        window.click_id("setter-list");
    }
}

#[test]
fn every_drawn_rule_is_set_and_removed_by_keys() {
    let (mut window, mut at) = (setting(9), 11);
    let mut go = |window: &mut Window, to: usize| {
        (to / 10..at / 10).for_each(|_| window.press(Named::ArrowUp));
        (at / 10..to / 10).for_each(|_| window.press(Named::ArrowDown));
        (to % 10..at % 10).for_each(|_| window.press(Named::ArrowLeft));
        (at % 10..to % 10).for_each(|_| window.press(Named::ArrowRight));
        at = to;
    };
    for (kind, cells, number, rule) in DRAWN {
        press_by_keys(&mut window, &format!("rule-{kind}"));
        for &cell in cells {
            go(&mut window, cell);
            window.press(Named::Space);
        }
        window.write(number);
        window.press(Named::Enter);
        assert_eq!(grid(&window), variant(9, rule));
        go(&mut window, cells[0]);
        window.press(Named::Delete);
        assert_eq!(grid(&window), None, "{rule}");
        window.press(Named::Escape);
    }
}

#[test]
fn rules_for_the_whole_grid_are_switches() {
    let mut window = setting(6);
    let named = ["anti-knight", "anti-king", "disjoint-groups", "nonconsecutive", "negative-ratio", "negative-xv"];
    let diagonals = ["falling", "rising"].map(|way| (way, format!("diagonal({way})")));
    for (id, rule) in named.map(|name| (name, format!("{name}()"))).into_iter().chain(diagonals) {
        window.click_id(&format!("rule-{id}"));
        assert_eq!(grid(&window), variant(6, &rule));
        press_by_keys(&mut window, &format!("rule-{id}"));
        assert_eq!(grid(&window), None, "{rule}");
    }
}

#[test]
fn a_jigsaw_is_drawn_one_box_after_another() {
    let mut window = setting(4);
    window.click_id("rule-jigsaw");
    for cells in [[11, 21, 31, 32], [12, 13, 14, 22], [23, 24, 33, 34]] {
        draw_by_mouse(&mut window, &cells, "");
    }
    assert_eq!(
        grid(&window),
        variant(4, "jigsaw(r1c1r2c1r3c1r3c2,r1c2r1c3r1c4r2c2,r2c3r2c4r3c3r3c4,r4c1r4c2r4c3r4c4)")
    );
    window.click_id("setter-remove");
    assert_eq!(grid(&window), None);
}

#[test]
fn a_rule_that_cannot_be_is_refused_and_kept_to_be_put_right() {
    let mut window = setting(4);
    window.click_id("rule-cage");
    draw_by_mouse(&mut window, &[11, 12], "9");
    assert_eq!(grid(&window), None);
    window.expect("no digits can make that number");
    window.press(Named::Backspace);
    window.write("7");
    window.press(Named::Enter);
    assert_eq!(grid(&window), variant(4, "cage(r1c1r1c2,7)"));
    draw_by_mouse(&mut window, &[12, 11], "3");
    assert_eq!(grid(&window), variant(4, "cage(r1c1r1c2,3)"));
    window.send(Command::Undo);
    assert_eq!(grid(&window), variant(4, "cage(r1c1r1c2,7)"));
}

#[test]
fn a_killer_that_is_set_can_be_played() {
    let mut window = setting(4);
    window.click_id("rule-cage");
    for cage in small_killer().rules().cages() {
        let cells: Vec<_> = cage.cells.iter().map(|cell| cell.row() * 10 + cell.column() + 11).collect();
        draw_by_mouse(&mut window, &cells, &cage.sum.unwrap().to_string());
    }
    window.write("v");
    window.expect("Several solutions");
    window.enter(1, 1, "1");
    window.click_id("welcome-play");
    assert_eq!(*window.game().puzzle().givens(), small_killer());
}

#[test]
fn no_picks_and_figures_upset_any_kind_of_draft() {
    use rand::{RngExt, SeedableRng};
    let (mut window, mut dice) = (setting(4), rand_chacha::ChaCha8Rng::seed_from_u64(1));
    let kinds = crate::engine::drawing::samples::medley().rules().kinds();
    let mut added = 0;
    for kind in kinds.into_iter().chain([crate::engine::RuleKind::Jigsaw]).cycle().take(150) {
        let cell = |dice: &mut rand_chacha::ChaCha8Rng| {
            crate::engine::Cell::at(dice.random_range(0..5), dice.random_range(0..4))
        };
        let mut messages = vec![setter::Message::Choose(kind)];
        messages.extend((0..dice.random_range(0..5)).map(|_| setter::Message::Pick(cell(&mut dice))));
        messages.extend((0..dice.random_range(0..3)).map(|_| setter::Message::Figure(dice.random_range(0..12))));
        for message in messages.into_iter().chain([setter::Message::Add]) {
            window.tell_screen(screen::Message::Editor(editor::Message::Setter(message)));
        }
        window.sight();
        added += usize::from(grid(&window).is_some());
        window.send(Command::Reset);
    }
    assert!((30..120).contains(&added), "{added}");
}
