//! The strong player's marks, questions, copies and settings.

use iced::keyboard::key::Named;
use iced::keyboard::{self, Modifiers};
use iced::{Event, Point, Vector, mouse};

use super::gesture::{Gesture, Limb};
use super::window::Window;
use crate::engine::{Cancel, Candidate, Cell, Digit, DigitSet, Level, Seed, Size, Symmetry, Technique, grade};
use crate::format::PositionForm;
use crate::game::{Board, Colour, Filter, PuzzleKind};
use crate::ui::input::{Command, Mode, Tool};
use crate::ui::screen::Screen;
use crate::ui::state::Action;
use crate::ui::work::Job;

fn at_the_desk(level: Level) -> Window {
    let mut window = Window::playing(1);
    window.send(Action::Run(Job::fresh(PuzzleKind::new(Size::Nine, level), Seed::new(1))));
    window
}

fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

impl Window {
    fn board(&self) -> Board {
        self.game().board().clone()
    }

    fn tool(&mut self, tool: Tool) {
        self.send(Command::Tool(tool));
    }

    fn empty_cells(&self) -> Vec<Cell> {
        self.board().squares().filter(|(_, square)| square.digit.is_none()).map(|(cell, _)| cell).collect()
    }

    fn centre_of(&mut self, cell: Cell) -> Point {
        self.cell_bounds(cell.row() + 1, cell.column() + 1).center()
    }

    fn pick(&mut self, held: Modifiers, cell: Cell) {
        let holding = |held| [Event::Keyboard(keyboard::Event::ModifiersChanged(held))];
        self.events(holding(held));
        self.click_cell(cell.row() + 1, cell.column() + 1);
        self.events(holding(Modifiers::NONE));
    }

    fn cells_where(&self, holds: impl Fn(&Board, Cell) -> bool) -> Vec<Cell> {
        Size::Nine.cells().filter(|&cell| holds(self.game().board(), cell)).collect()
    }

    fn hint_until(&mut self, is_reached: impl Fn(&mut Self) -> bool) {
        assert!((0..300).any(|_| {
            self.write("h");
            is_reached(self)
        }));
    }

    /// One of every kind of mark.
    pub(super) fn scribble(&mut self) {
        self.send(Command::FillNotes);
        let cells = self.empty_cells();
        for (index, &cell) in cells.iter().take(9).enumerate() {
            let note = self.board().square(cell).notes.first().unwrap().to_string();
            self.pick(Modifiers::NONE, cell);
            self.chord(Modifiers::ALT, keyboard::Key::Character(note.as_str().into()));
            self.write(&format!("v{}m{note}z", index + 1));
        }
        self.write("l");
        for &cell in [cells[10], cells[20]].iter() {
            self.pick(Modifiers::SHIFT, cell);
            self.write(&self.board().square(cell).notes.first().unwrap().to_string());
        }
        self.write("u5z");
    }
}

#[test]
fn a_small_board_has_the_tools_only_by_the_switch() {
    let mut window = Window::playing(1);
    let (controls, board) = (window.controls().len(), window.board());
    assert!(!window.has_control("menu-tools") && !window.has_control("mode-corner"));
    window.write("xv stkl");
    window.chord(Modifiers::ALT, keyboard::Key::Character("1".into()));
    assert_eq!((window.controls().len(), window.board()), (controls, board));
    window.menu("menu-view", Command::ShowTools);
    assert!(window.has_control("menu-tools") && window.has_control("mode-corner"));
    assert!(at_the_desk(Level::Easy).has_control("menu-tools"));
}

#[test]
fn cells_are_selected_by_dragging_by_clicks_with_a_key_held_and_by_arrows() {
    let mut window = at_the_desk(Level::Hard);
    let coloured = |window: &Window, key| {
        window.cells_where(|board, cell| board.markup().cell_colour(cell) == Colour::of_key(digit(key)))
    };
    let diagonal = [0, 1, 2].map(|index| Cell::at(index, index));
    let [first, second, third] = diagonal.map(|cell| window.centre_of(cell));
    window.perform(Gesture::by(Limb::Mouse).down(first).to(second).to(third).up());
    window.write("v1");
    assert_eq!(coloured(&window, 1), diagonal);
    window.pick(Modifiers::COMMAND, diagonal[1]);
    window.pick(Modifiers::SHIFT, Cell::at(8, 8));
    window.chord(Modifiers::SHIFT, Named::ArrowLeft);
    window.write("2");
    assert_eq!(coloured(&window, 2), [diagonal[0], diagonal[2], Cell::at(8, 7), Cell::at(8, 8)]);
    window.press(Named::ArrowUp);
    window.write("3");
    assert_eq!(coloured(&window, 3), [Cell::at(7, 7)]);
    window.ctrl("a");
    window.write("c4");
    assert_eq!(window.cells_where(|board, cell| board.square(cell).notes.contains(digit(4))), window.empty_cells());
    window.send(Command::Undo);
    assert!(window.cells_where(|board, cell| !board.square(cell).notes.is_empty()).is_empty());
}

#[test]
fn the_right_button_notes_the_digit_whose_place_it_is_on() {
    let mut window = at_the_desk(Level::Hard);
    let cell = window.empty_cells()[3];
    for (across, down) in [(-16.0, -16.0), (16.0, 0.0), (0.0, 16.0), (16.0, 0.0)] {
        let point = window.centre_of(cell) + Vector::new(across, down);
        window.perform(Gesture::by(Limb::Mouse).to(point));
        window.events([Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Right))]);
    }
    assert_eq!(window.board().square(cell).notes, DigitSet::only(digit(1)).with(digit(8)));
}

#[test]
fn every_mark_is_saved_undone_and_redone() {
    let mut window = at_the_desk(Level::Hard);
    let start = window.board();
    window.scribble();
    let (marked, givens, first) = (window.board(), window.game().puzzle().givens().clone(), window.empty_cells()[0]);
    let (markup, note) = (marked.markup(), marked.square(first).notes.first().unwrap());
    assert_eq!((markup.corner(first), markup.cell_colour(first)), (DigitSet::only(note), Colour::of_key(digit(1))));
    assert!(markup.note_colour(Candidate { cell: first, digit: note }).is_some());
    assert_eq!((markup.links().count(), markup.filter()), (1, Some(Filter::Digit(digit(5)))));

    let mut window = window.restart_as("Ada");
    window.play_givens(givens);
    assert_eq!(window.board(), marked);
    (0..30).for_each(|_| window.send(Command::Undo));
    assert_eq!(window.board(), start);
    (0..30).for_each(|_| window.send(Command::Redo));
    assert_eq!(window.board(), marked);
}

#[test]
fn a_checkpoint_brings_its_board_back_and_that_can_be_undone() {
    let mut window = at_the_desk(Level::Hard);
    window.send(Command::FillNotes);
    window.write("k");
    window.write("Before the guess");
    window.press(Named::Enter);
    let (named, cell) = (window.board(), window.empty_cells()[0]);
    window.enter(cell.row() + 1, cell.column() + 1, "5");
    let guessed = window.board();
    window.write("k");
    window.click("Return to Before the guess");
    assert_eq!(window.board(), named);
    window.send(Command::Undo);
    assert_eq!(window.board(), guessed);
}

#[test]
fn automatic_notes_follow_the_digits_and_keep_what_was_crossed_out() {
    let mut window = at_the_desk(Level::Master);
    window.send(Command::AutomaticNotes);
    let is_kept_up = |board: &Board, cell| board.square(cell).notes == board.digits().allowed(cell);
    assert!(window.empty_cells().into_iter().all(|cell| is_kept_up(&window.board(), cell)));
    let (first, last) = (window.empty_cells()[0], *window.empty_cells().last().unwrap());
    let (crossed, tried) =
        (window.board().square(last).notes.first().unwrap(), window.board().square(first).notes.first().unwrap());
    window.enter(last.row() + 1, last.column() + 1, &format!("n{crossed}n"));
    for keys in [tried.to_string(), "0".to_owned()] {
        window.enter(first.row() + 1, first.column() + 1, &keys);
        assert_eq!(
            window.cells_where(|board, cell| board.square(cell).digit.is_none() && !is_kept_up(board, cell)),
            [last]
        );
    }
    window.send(Command::FillNotes);
    assert!(!window.board().square(last).notes.contains(crossed));
}

#[test]
fn neither_page_down_nor_the_double_arrow_makes_a_hints_move() {
    let mut window = at_the_desk(Level::Master);
    window.hint_until(|window| {
        window.has_control("control-skip") && window.board().notes().iter().any(|notes| !notes.is_empty())
    });
    let board = window.board();
    window.click_id("control-skip");
    (0..3).for_each(|_| window.press(Named::PageDown));
    assert_eq!(window.board(), board);
    window.tool(Tool::CopyHint);
    assert!(window.clipboard.as_ref().unwrap().contains("row "));
    window.send(Command::Notation);
    window.tool(Tool::CopyHint);
    assert!(window.clipboard.as_ref().unwrap().contains("=> r"));
    window.write("h");
    assert_ne!(window.board(), board);
}

#[test]
fn the_path_shows_the_rating_and_play_goes_on_from_any_step() {
    let mut window = at_the_desk(Level::Expert);
    let (start, puzzle) = (window.board(), window.game().puzzle().clone());
    window.write("t");
    window.expect(&format!("Rating {} · Expert", grade(&puzzle, &Cancel::new()).unwrap().rating()));
    window.press(Named::End);
    window.press(Named::Enter);
    assert_eq!((window.board().empty_count(), window.game().help()), (1, 1));
    window.send(Command::Undo);
    assert_eq!(window.board(), start);
}

#[test]
fn a_technique_is_asked_about_before_it_is_shown() {
    let mut window = at_the_desk(Level::Hard);
    let gaps = window.board().empty_count();
    window.write("s");
    assert!(!window.shows("Yes"));
    window.click_id("technique-hidden-single");
    window.expect("Yes: ");
    assert!(!window.has_control("step-3"));
    window.click_id("technique-hidden-single");
    window.click_id("step-3");
    window.click_id("analysis-take");
    assert_eq!(window.board().empty_count(), gaps - 1);
    window.write("ss");
    assert!(window.shows("Yes: ") && !window.texts().iter().any(|text| text == "No" || text == "Ask"));
}

#[test]
fn a_copied_position_is_pasted_with_its_entries_and_candidates() {
    let mut window = at_the_desk(Level::Master);
    window.send(Command::FillNotes);
    let is_narrowed = |board: &Board, cell| {
        board.square(cell).digit.is_none() && board.square(cell).notes != board.digits().allowed(cell)
    };
    window.hint_until(|window| !window.cells_where(is_narrowed).is_empty());
    // In a grid of candidates, a cell with one is a cell with a digit.
    let options = |board: &Board| {
        Vec::from_iter(board.squares().map(|(_, square)| square.digit.map_or(square.notes, DigitSet::only)))
    };
    for form in PositionForm::ALL {
        window.tool(Tool::CopyPosition(form));
        let mut other = Window::playing(1);
        other.clipboard.clone_from(&window.clipboard);
        other.ctrl("v");
        assert_eq!(options(&other.board()), options(&window.board()), "{form:?}");
        let keeps_givens = matches!(form, PositionForm::HoDoKu | PositionForm::Link);
        assert_eq!(other.game().puzzle() == window.game().puzzle(), keeps_givens, "{form:?}");
    }
}

#[test]
fn the_board_is_copied_as_a_picture_with_its_colours() {
    let mut window = at_the_desk(Level::Easy);
    let blue_pixels = |window: &mut Window| {
        window.tool(Tool::CopyPicture);
        let picture = window.picture.0.take().unwrap();
        assert!(picture.rgba.chunks(4).filter(|pixel| pixel[2] < 80).count() > 10_000, "it has lines and digits");
        picture.rgba.chunks(4).filter(|pixel| pixel[2].saturating_sub(pixel[0]) > 40).count()
    };
    assert_eq!(blue_pixels(&mut window), 0);
    window.write("v1");
    assert!(blue_pixels(&mut window) > 5000);
}

#[test]
fn another_apps_saved_game_offers_to_carry_on() {
    let mut window = at_the_desk(Level::Easy);
    let (puzzle, cell) = (window.game().puzzle().clone(), window.empty_cells()[0]);
    let mut state = puzzle.givens().clone();
    state.set(cell, puzzle.solution().get(cell));
    let rows = |grid: &crate::engine::Grid| {
        Vec::from_iter(grid.to_string().as_bytes().chunks(9).map(|row| String::from_utf8_lossy(row).into_owned()))
            .join("\n")
    };
    std::fs::write(
        window.path("saved.sdk"),
        format!("[Puzzle]\n{}\n[State]\n{}\n", rows(puzzle.givens()), rows(&state)),
    )
    .unwrap();
    window.send(Command::OpenFile(window.path("saved.sdk")));
    window.click_id("carry-on");
    assert_eq!((window.board().digits(), window.game().puzzle()), (state, &puzzle));
}

#[test]
fn a_puzzle_is_made_to_order_or_refused_with_a_reason() {
    let mut window = at_the_desk(Level::Easy);
    window.tool(Tool::Order);
    window.click_id("technique-pointing");
    window.click_id("order-rating");
    window.write("5.0");
    window.press(Named::Enter);
    window.expect("the rating does not go with");
    window.press(Named::Escape);
    window.send(Command::Back);
    window.tool(Tool::Order);
    ["technique-pointing", "order-make"].into_iter().for_each(|id| window.click_id(id));
    assert_eq!(grade(window.game().puzzle(), &Cancel::new()).unwrap().hardest(), Some(Technique::Pointing));
    window.tool(Tool::Practise);
    window.click_id("technique-pointing");
    assert!(matches!(&window.app.screens.current, Screen::Lesson(lesson) if lesson.exercise.is_some()));
}

#[test]
fn the_editor_counts_solutions_finds_spare_givens_and_keeps_a_symmetry() {
    let mut window = Window::playing(1);
    [Command::ShowTools, Command::TypeIn].into_iter().for_each(|command| window.send(command));
    window.click_id("size-4");
    window.write("0034001200430021");
    window.expect("Several solutions: 4. They differ in the 8 shaded cells.");
    window.click_cell(1, 1);
    window.expect("This cell can take 1 or 2.");
    window.write("1");
    window.enter(2, 1, "3");
    window.expect("Any one ringed given could go.");
    window.expect("Rating 1.");
    window.send(Command::Reset);
    window.tool(Tool::Symmetry(Symmetry::Rotational));
    window.enter(1, 1, "1234");
    assert_eq!(window.app.status().puzzle.unwrap().to_string(), "13............42");
    window.enter(4, 4, "0");
    assert_eq!(window.app.status().puzzle.unwrap().to_string(), ".3............4.");
}

#[test]
fn space_goes_round_the_modes_and_the_menu_ticks_the_one_in_force() {
    let mut window = at_the_desk(Level::Easy);
    for mode in [Mode::Corner, Mode::Notes, Mode::CellColour, Mode::Digits] {
        window.press(Named::Space);
        assert_eq!(window.app.session.tools_in_use, [Tool::Mode(mode).into()]);
    }
}
