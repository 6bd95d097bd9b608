//! A variant on the board: its words, its clashes, its notes and its drawing.

use iced::Rectangle;
use iced::keyboard::key::Named;

use super::window::{GAMES, Window};
use crate::engine::drawing::Ink;
use crate::engine::drawing::samples::{medley, small_killer};
use crate::engine::rules::About;
use crate::engine::{Digit, Grid};
use crate::record::{Appearance, Origin, Symbols};
use crate::ui::input::Command;
use crate::ui::state::Action;
use crate::ui::work::{Job, PuzzleSource};

impl Window {
    pub(super) fn play_givens(&mut self, givens: Grid) {
        self.send(Action::Run(Job::Start(PuzzleSource::Givens(givens), Origin::Typed)));
    }

    fn notes_at(&self, row: usize, column: usize) -> String {
        self.square(row, column).notes.iter().map(Digit::to_char).collect()
    }
}

fn playing(givens: Grid) -> Window {
    let mut window = Window::with(GAMES);
    window.play_givens(givens);
    window
}

#[test]
fn a_killer_is_told_played_won_and_replayed() {
    let mut window = playing(small_killer());
    window.expect("No number repeats in a cage.");
    window.win();
    window.expect("Well done");
    window.click_id("win-replay");
    window.expect("No number repeats in a cage.");
    assert!(window.control("cell-1-1").description.name.contains("Cage 3"));
}

#[test]
fn a_classic_game_has_no_trace_of_variants() {
    let mut window = Window::playing(1);
    window.write("i");
    assert!(!window.has_control("puzzle-rules") && !window.has_control("ok"));
    assert_eq!(window.control("cell-1-2").description.name, "Row 1, column 2");
    window.send(Command::TypeIn);
    assert!(window.controls().iter().all(|control| !control.description.id.as_str().contains("rule")));
}

#[test]
fn a_selected_cage_shows_the_combinations_that_remain() {
    let mut window = playing(small_killer());
    window.click_cell(2, 2);
    window.expect("Ways to make 5: 1+4, 2+3.");
    // The 1 at the top of the first column leaves this cage only one.
    window.click_cell(2, 1);
    window.expect("Ways to make 5: 2+3.");
    window.enter(2, 2, "4");
    window.expect("Ways to make 5: 1+4.");
}

#[test]
fn a_clash_names_the_rule_that_it_breaks() {
    let mut window = playing(small_killer());
    window.enter(1, 2, "3");
    window.expect("This cage must add up to 3.");
    window.write("1");
    window.expect("This box has 1 more than once.");
    window.send(Command::ShowClashes);
    assert!(!window.shows("more than once"));

    let mut window = playing(medley());
    for (row, column, digit, rule) in
        [(3, 2, "4", "Along a thermometer"), (5, 4, "7", "A grey square"), (3, 7, "5", "Shaded cells")]
    {
        window.enter(row, column, digit);
        window.expect(&format!("This breaks a rule: {rule}"));
        window.send(Command::Undo);
        assert!(!window.shows("This breaks"));
    }
}

#[test]
fn filled_notes_obey_the_rules_and_come_back_when_a_wrong_digit_goes() {
    let mut window = playing(small_killer());
    window.enter(2, 2, "2");
    window.send(Command::FillNotes);
    assert_eq!([window.notes_at(1, 4), window.notes_at(3, 2)], ["24", "3"]);
    window.write("0");
    assert_eq!(window.notes_at(3, 2), "1234");
    window.send(Command::Undo);
    assert_eq!(window.notes_at(3, 2), "3");
}

#[test]
fn the_solver_is_watched_under_the_rules() {
    let mut window = playing(small_killer());
    window.send(Command::Watch);
    (0..60).for_each(|_| window.press(Named::Enter));
    let digits: String =
        (1..=4).map(|column| window.control(&format!("cell-3-{column}")).description.state.value).collect();
    assert_eq!(digits, "2143");
    window.expect("No number repeats in a cage.");
}

#[test]
fn the_rules_are_read_aloud_at_the_start_and_on_request() {
    let mut window = Window::with(GAMES);
    window.listener.sayings();
    window.play_givens(small_killer());
    assert!(window.listener.sayings().concat().starts_with("The numbers in a dashed cage"));
    window.click_cell(2, 2);
    assert_eq!(window.listener.sayings(), [""; 0]);
    window.write("i");
    assert!(window.listener.sayings().concat().contains("or a box. The numbers in a dashed cage"));
    window.press(Named::Escape);
    window.enter(1, 2, "3");
    assert!(window.listener.sayings().concat().contains("must add up to 3"));
}

#[test]
fn a_cell_is_described_with_all_that_is_drawn_on_it() {
    let mut window = playing(medley());
    let mut name = |id| window.control(id).description.name;
    assert_eq!(name("cell-1-9"), "Row 1, column 9. Cage 20: row 1 column 8, row 1 column 9, row 2 column 9");
    assert_eq!(
        name("cell-3-5"),
        "Row 3, column 5. White dot: row 3 column 5, row 3 column 6. Black dot 3: row 3 column 5, row 4 column 5. Sandwich 0 in this row"
    );
    assert!(window.control("puzzle-rules").description.state.value.contains("knight"));
}

#[test]
fn sums_are_done_in_numbers_whatever_the_player_prefers() {
    let mut window = playing(small_killer());
    let numbers = window.pixels();
    window.send(Command::Symbols(Symbols::Pictures));
    assert!(window.pixels() == numbers);
}

#[test]
fn rules_are_drawn_in_their_places_in_every_theme() {
    let mut window = playing(medley());
    for theme in [Appearance::Light, Appearance::Dark, Appearance::HighContrast] {
        window.send(Command::Appearance(theme));
        let palette = window.app.session.look().palette;
        let pitch = window.cell_bounds(1, 1).width;
        // A black dot is black in the dark too.
        for (row, column, across, ink) in [
            (1, 2, 0.5, Ink::Thermometer),
            (4, 2, 0.5, Ink::Renban),
            (5, 4, 0.2, Ink::Parity),
            (2, 7, 1.0, Ink::Black),
            (3, 5, 1.0, Ink::White),
        ] {
            let cell = window.cell_bounds(row, column);
            let spot = Rectangle { x: cell.x + across * pitch, y: cell.center_y(), width: 1.0, height: 1.0 };
            assert_eq!(
                window.colours_in(spot)[0].into_rgba8(),
                palette.of_rules(ink).into_rgba8(),
                "{theme:?} {ink:?}"
            );
        }
    }
}

#[test]
fn a_long_list_of_rules_opens_at_its_top_and_is_turned_by_keys() {
    let mut window = playing(medley());
    window.write("i");
    let top = window.pixels();
    window.press(Named::PageUp);
    assert!(window.pixels() == top);
    window.press(Named::PageDown);
    assert!(window.pixels() != top);
}

#[test]
fn a_puzzle_shows_its_own_title_author_and_prose() {
    let about = About { title: "Sums".to_owned(), author: "Ben".to_owned(), prose: "Add { $them } up".to_owned() };
    let grid = small_killer();
    let mut window = playing(grid.with_rules(grid.rules().clone().described(&about)));
    window.expect("Sums · By Ben");
    window.click_id("puzzle-rules");
    window.expect("In the setter’s words: Add { $them } up");
}
