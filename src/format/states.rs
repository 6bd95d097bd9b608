//! One puzzle that a file shows several times: solved, with notes, or part-way through.

use std::collections::{BTreeMap, BTreeSet};

use super::error::Cause;
use super::layout::is_well_posed;
use super::{Caveat, Entry, Source};
use crate::engine::Grid;
use crate::game::{Jotting, Standing};

/// How a puzzle is written.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    /// As an item of a list, which keeps every one.
    Line,
    /// On one line after a sentence, as in a post.
    Quoted,
    Rows,
    /// A 4x4 in four lines with no frame, whose lines may be boxes. Our own form is bare digits with 0.
    PlainFour {
        is_own_form: bool,
    },
    /// As rows with the notes of every unsolved cell.
    Notes,
}

impl Form {
    pub(super) fn is_plain_four(self) -> bool {
        matches!(self, Self::PlainFour { .. })
    }
}

/// Leaves each puzzle once, standing where it was last shown. `forms` has the form of each entry that is not a [`Form::Line`], by its line.
pub(super) fn fold(entries: &mut Vec<Entry>, forms: &BTreeMap<usize, Form>, source: Source) -> Vec<Caveat> {
    let form = |entry: &Entry| forms.get(&entry.line).copied().unwrap_or(Form::Line);
    // HoDoKu saves the givens, the digits and the notes, even before the first move.
    let unstarted = entries.windows(3).filter(|grids| form(&grids[2]) == Form::Notes && grids[0].grid == grids[1].grid);
    let unstarted: BTreeSet<_> = unstarted.map(|grids| grids[1].line).collect();

    let mut first_left_out = None;
    entries.dedup_by(|later, puzzle| {
        let is_state = match (&later.grid, &puzzle.grid) {
            (Ok(grid), Ok(givens)) if is_solution(grid, givens) => return true,
            (Ok(grid), Ok(givens)) if extends(grid, givens) => match (form(puzzle), form(later)) {
                _ if source == Source::SimpleSudoku => true,
                (Form::Line | Form::Quoted, Form::Line) => false,
                (Form::Line | Form::Quoted, Form::Quoted) if grid == givens => false,
                (_, Form::Notes) => true,
                (first, second) if grid == givens => first != second || unstarted.contains(&later.line),
                _ => is_well_posed(givens),
            },
            // A post may ask about its notes first, and give the puzzle below them.
            (Ok(givens), Ok(notes)) if form(puzzle) == Form::Notes && is_later_state(notes, givens) => {
                std::mem::swap(later, puzzle);
                true
            }
            (Err(flaw), Ok(_)) => *flaw.cause == Cause::PencilMarks,
            _ => false,
        };
        if is_state && let Ok(grid) = &later.grid {
            let digits = grid.cells().iter().map(|&digit| Jotting { digit, ..Jotting::default() });
            let standing =
                later.standing.take().map_or(Standing { cells: digits.collect(), is_saved_game: true }, |noted| *noted);
            puzzle.stand(|_| {
                Some(Standing { is_saved_game: standing.is_saved_game || source == Source::SimpleSudoku, ..standing })
            });
        }
        // Simple Sudoku always writes its later states, so they are no news.
        if is_state && source != Source::SimpleSudoku {
            first_left_out.get_or_insert(later.line);
        }
        is_state
    });
    let notes = entries.iter().find(|entry| form(entry) == Form::Notes);
    let solved_cells = notes.map(|entry| Caveat::SolvedCellsAsGivens { line: entry.line });
    solved_cells.into_iter().chain(first_left_out.map(|line| Caveat::LaterState { line })).collect()
}

/// Any grid extends an empty one, so only a well-posed puzzle has later states.
pub(super) fn is_later_state(later: &Grid, puzzle: &Grid) -> bool {
    extends(later, puzzle) && is_well_posed(puzzle)
}

pub(super) fn extends(later: &Grid, puzzle: &Grid) -> bool {
    let keeps = |(given, digit): (&Option<_>, _)| given.is_none() || given == digit;
    // A variant's solution is written as bare digits.
    let is_bare_solution = || later.rules().is_classic() && later.with_rules(puzzle.rules().clone()).is_solved();
    later.size() == puzzle.size()
        && puzzle.cells().iter().zip(later.cells()).all(keeps)
        && (later.rules() == puzzle.rules() || is_bare_solution())
}

fn is_solution(later: &Grid, puzzle: &Grid) -> bool {
    !later.cells().contains(&None) && later != puzzle && extends(later, puzzle)
}
