use std::time::{Duration, Instant};

use super::*;
use crate::engine::{Candidate, Cell, Digit, DigitSet, Puzzle};

/// `.42. / 3... / .1.. / ...4`, whose solution is `1423 / 3241 / 4132 / 2314`.
fn game() -> Game {
    Game::new(Puzzle::new(".42.3....1.....4".parse().unwrap()).unwrap())
}

fn candidate(row: usize, column: usize, digit: u8) -> Candidate {
    Candidate { cell: Cell::at(row, column), digit: Digit::new(digit).unwrap() }
}

fn place(game: &mut Game, row: usize, column: usize, digit: u8) {
    game.play(Move::Place { candidate: candidate(row, column, digit), sweep: true });
}

fn notes(game: &Game, row: usize, column: usize) -> Vec<u8> {
    game.board().square(Cell::at(row, column)).notes.iter().map(Digit::get).collect()
}

fn fill(game: &mut Game) {
    let solution = game.puzzle().solution().clone();
    for cell in solution.size().cells() {
        place(game, cell.row(), cell.column(), solution.get(cell).unwrap().get());
    }
}

struct Watch(Instant);

impl Watch {
    fn start(game: &mut Game) -> Self {
        let watch = Self(Instant::now());
        game.tick(watch.0);
        watch
    }

    fn wait(&mut self, game: &mut Game, seconds: u64) {
        for _ in 0..seconds {
            self.0 += Duration::from_secs(1);
            game.tick(self.0);
        }
    }
}

#[test]
fn no_move_reaches_a_given_or_a_cell_outside_the_grid() {
    let mut game = game();
    let before = game.clone();
    for target in [candidate(0, 1, 1), candidate(7, 7, 1), candidate(0, 0, 9)] {
        game.play(Move::Place { candidate: target, sweep: true });
        game.play(Move::ToggleNote(target));
        game.play(Move::Erase(target.cell));
        game.play(Move::SetNotes(vec![(target.cell, DigitSet::only(target.digit))]));
    }
    assert_eq!(game, before);
}

#[test]
fn a_journal_that_was_tampered_with_cannot_change_a_given() {
    let journal =
        r#"{"played":5,"moves":[[1,{"edit":[[[0,1],3,0,0],[[99,0],1,0,0],[[0,0],77,65535,0]]}],[2,{"lock":[0,0]}]]}"#;
    let game = Game::restore(game().puzzle().clone(), serde_json::from_str(journal).unwrap());
    assert_eq!(&game.board().digits(), game.puzzle().givens());
    assert_eq!(notes(&game, 0, 0), [1, 2, 3, 4]);
    assert!(game.board().square(Cell::at(0, 0)).is_open());
}

#[test]
fn a_move_and_the_notes_it_cleared_undo_together() {
    let mut game = game();
    game.play(Move::ToggleNote(candidate(0, 3, 1)));
    place(&mut game, 0, 0, 1);
    assert_eq!(notes(&game, 0, 3), [0; 0]);
    game.undo();
    assert_eq!((notes(&game, 0, 3), game.board().square(Cell::at(0, 0)).digit), (vec![1], None));
}

#[test]
fn a_move_that_changes_nothing_adds_no_step() {
    let mut game = game();
    place(&mut game, 0, 0, 1);
    place(&mut game, 0, 0, 1);
    game.play(Move::ClearNotes);
    game.play(Move::Erase(Cell::at(3, 0)));
    assert_eq!(game.revision(), 1);
}

#[test]
fn notes_come_back_however_a_wrong_digit_goes() {
    let removals: [fn(&mut Game); 3] = [
        |game| game.play(Move::Erase(Cell::at(0, 0))),
        |game| place(game, 0, 0, 1),
        |game| assert!(matches!(game.check_cell(Cell::at(0, 0)), CellCheck::Removed(_))),
    ];
    for remove in removals {
        let mut game = game();
        game.play(Move::ToggleNote(candidate(0, 3, 3)));
        place(&mut game, 0, 0, 3);
        game.play(Move::ToggleNote(candidate(3, 1, 3)));
        remove(&mut game);
        assert_eq!(notes(&game, 0, 3), [3]);
    }
}

#[test]
fn notes_filled_around_a_wrong_digit_regain_it() {
    let mut game = game();
    place(&mut game, 0, 0, 3);
    game.play(Move::FillNotes);
    assert_eq!(notes(&game, 0, 3), [1]);
    game.play(Move::Erase(Cell::at(0, 0)));
    assert_eq!(notes(&game, 0, 3), [1, 3]);
}

#[test]
fn undo_passes_over_a_locked_digit_and_keeps_the_help() {
    let mut game = game();
    place(&mut game, 0, 3, 3);
    place(&mut game, 0, 0, 1);
    game.check_cell(Cell::at(0, 0));
    game.undo();
    assert_eq!(game.board().digits().to_string(), "142.3....1.....4");
    assert!(!game.can_undo());
    assert_eq!(game.help(), 1);
}

#[test]
fn undoing_a_reset_brings_back_digits_notes_locks_flags_and_time() {
    let mut game = game();
    let mut watch = Watch::start(&mut game);
    place(&mut game, 0, 0, 1);
    game.check_cell(Cell::at(0, 0));
    place(&mut game, 0, 3, 1);
    game.play(Move::ToggleNote(candidate(3, 0, 2)));
    game.show_wrong();
    watch.wait(&mut game, 7);
    let before = game.board().clone();
    game.reset();
    watch.wait(&mut game, 3);
    assert_eq!((game.board(), game.time()), (&Board::new(game.puzzle().givens()), Duration::ZERO));
    game.undo();
    assert_eq!((game.board(), game.time().as_secs()), (&before, 7));
    game.redo();
    assert_eq!((game.board(), game.time()), (&Board::new(game.puzzle().givens()), Duration::ZERO));
}

#[test]
fn overlapping_pauses_count_once_and_focus_does_not_end_a_pause() {
    let mut game = game();
    let mut watch = Watch::start(&mut game);
    watch.wait(&mut game, 9);
    place(&mut game, 0, 0, 1);
    watch.wait(&mut game, 2);
    game.set_paused(true);
    game.set_away(true);
    watch.wait(&mut game, 10);
    game.set_away(false);
    watch.wait(&mut game, 10);
    game.set_paused(false);
    watch.wait(&mut game, 1);
    assert_eq!(game.time().as_secs(), 3);
}

#[test]
fn readings_less_than_a_millisecond_apart_lose_no_time() {
    let mut game = game();
    let Watch(start) = Watch::start(&mut game);
    place(&mut game, 0, 0, 1);
    (1..=1000).for_each(|reading| game.tick(start + reading * Duration::from_micros(700)));
    assert_eq!(game.time(), Duration::from_millis(700));
}

#[test]
fn a_sleeping_machine_adds_no_time() {
    let mut game = game();
    let mut watch = Watch::start(&mut game);
    place(&mut game, 0, 0, 1);
    watch.wait(&mut game, 2);
    watch.0 += Duration::from_secs(8 * 3600);
    watch.wait(&mut game, 2);
    assert_eq!(game.time().as_secs(), 3);
}

#[test]
fn a_wrong_check_stops_the_clock_until_the_next_edit_and_a_win_for_good() {
    let mut game = game();
    let mut watch = Watch::start(&mut game);
    fill(&mut game);
    place(&mut game, 0, 0, 2);
    watch.wait(&mut game, 4);
    assert_eq!(game.check(), Check::Wrong { cells: 1, again: false });
    game.show_wrong();
    watch.wait(&mut game, 10);
    assert_eq!(game.check(), Check::Wrong { cells: 1, again: true });
    place(&mut game, 0, 0, 1);
    watch.wait(&mut game, 1);
    assert_eq!(game.check(), Check::Right);
    game.set_away(true);
    game.set_away(false);
    game.undo();
    watch.wait(&mut game, 10);
    assert_eq!((game.time().as_secs(), game.ending()), (5, Some(Ending::Won)));
}

#[test]
fn going_back_stops_at_the_last_board_without_a_wrong_digit() {
    let mut game = game();
    place(&mut game, 0, 0, 1);
    place(&mut game, 0, 3, 1);
    place(&mut game, 3, 0, 2);
    assert_eq!(game.back_to_correct(), 2);
    assert_eq!(game.board().digits().to_string(), "142.3....1.....4");
    assert_eq!(game.back_to_correct(), 0);
}

#[test]
fn a_restored_game_keeps_its_undo_history() {
    let mut game = game();
    place(&mut game, 0, 0, 1);
    place(&mut game, 0, 3, 3);
    game.undo();
    let stored = serde_json::to_string(game.journal()).unwrap();
    let mut restored = Game::restore(game.puzzle().clone(), serde_json::from_str(&stored).unwrap());
    restored.redo();
    assert_eq!(restored.board().digits().to_string(), "14233....1.....4");
    restored.undo();
    restored.undo();
    assert_eq!(&restored.board().digits(), game.puzzle().givens());
}

#[test]
fn a_replay_finds_the_mistake_the_long_think_and_the_help() {
    let mut game = game();
    let mut watch = Watch::start(&mut game);
    place(&mut game, 0, 0, 1);
    watch.wait(&mut game, 2);
    place(&mut game, 0, 3, 1);
    watch.wait(&mut game, 30);
    game.take_help(Help::Hint);
    watch.wait(&mut game, 1);
    place(&mut game, 0, 3, 3);
    let replay = Replay::new(game.puzzle(), game.journal());
    assert_eq!(replay.first_mistake(), Some(2));
    assert_eq!(replay.longest_think(), Some((3, Duration::from_secs(30))));
    assert_eq!(replay.help_taken(), [3]);
    assert_eq!(replay.sticking_point().to_string(), "142.3....1.....4");
}
