//! Stacks rows into grids, and keeps a place for each grid that is broken.

use super::blanks::commonest;
use super::one_line;
use super::row::{Break, Row, Spacing};
use super::symbol::{self, Symbol};
use super::tidy::{drop_row_labels, tidy};
use crate::engine::{Grid, Size};
use crate::format::error::Cause;
use crate::format::layout::{is_well_posed, swapped};
use crate::format::states::Form;
use crate::format::{Entry, Flaw};

pub(super) struct Found {
    /// Read as rows.
    pub(super) entry: Entry,
    pub(super) form: Form,
}

pub(super) fn grids(mut rows: Vec<Row>) -> Vec<Found> {
    drop_row_labels(&mut rows);
    let mut stack = Stack::default();
    for mut group in rows.chunk_by(|row, next| next.before <= Break::Rule && !is_line_beside_grid(row, next)) {
        while !group.is_empty() {
            let (run, rest) = group.split_at(run_length(group));
            stack.add(run);
            group = rest;
        }
    }
    stack.flush();
    stack.found
}

/// Whether one of two lines is a whole 4x4, and the other a row of a small grid.
fn is_line_beside_grid(one: &Row, other: &Row) -> bool {
    [(one, other), (other, one)].iter().any(|(line, row)| one_line::is_small(&line.cells) && row.cells.len() <= 9)
}

/// How many of these rows belong to grids of the same size as the first.
fn run_length(rows: &[Row]) -> usize {
    let width = |at: usize| rows.get(at).map(|row| row.cells.len());
    let Some(start) = (0..rows.len()).find(|&at| width(at) == width(at + 1)) else { return rows.len() };
    // One row of another width is a slip; two in a row start something else.
    let changes = |&at: &usize| width(at) != width(start) && width(at) == width(at + 1);
    let may_end = |&at: &usize| width(start).is_some_and(|side| (at - start) >= side.min(4));
    (start..rows.len()).filter(may_end).find(changes).unwrap_or(rows.len())
}

#[derive(Default)]
struct Stack<'a> {
    found: Vec<Found>,
    /// The bands of a grid that is not whole yet.
    bands: Vec<&'a Row>,
    side: usize,
    /// The side of the last grid that was whole.
    last_side: usize,
}

impl<'a> Stack<'a> {
    fn add(&mut self, run: &'a [Row]) {
        if are_one_line_games(run) {
            self.flush();
            for row in run.iter().filter(|row| row.cells.len() > 12 && !row.is_hollow()) {
                let entry = Entry::unmarked(row.line, one_line::grid(&row.cells)).with_marks(row.marks.clone());
                self.found.push(Found { entry, form: Form::Line });
            }
            return;
        }
        let side = side_of(run);
        let all = || run.iter().collect::<Vec<_>>();
        let Some(rows) = Size::from_side(side).map_or_else(|| Some(all()), |size| tidy(run, size, is_sound)) else {
            self.flush();
            self.side = side;
            return self.broken(&all(), Cause::RuleOrRow);
        };
        let is_slip = rows.len() == 1 && side.abs_diff(self.side) == 1;
        let continues = run[0].before != Break::Prose && (side == self.side || is_slip);
        if !continues || !self.has_room_for(&rows) || self.holds_a_title(&rows) {
            self.flush();
        }
        if self.bands.is_empty() {
            self.side = side;
        }
        // With a blank line after every row, nothing parts the grids, and only their total shows a missing row.
        let is_double_spaced = rows.len() == 1;
        self.bands.extend(rows);
        if self.bands.len() >= self.side && !is_double_spaced {
            self.flush();
        }
    }

    /// Whether these rows fit in the grid that is in hand, or else surely finish it and go on with others.
    fn has_room_for(&self, next: &[&Row]) -> bool {
        let Some(size) = Size::from_side(self.side) else { return self.bands.len() + next.len() <= self.side };
        let held = self.bands.len() % self.side;
        let missing = self.side - held;
        let finishes = || is_sound(&[&self.bands[self.bands.len() - held..], &next[..missing]].concat(), size);
        match next.len() {
            1 => true,
            _ if held == 0 => false,
            count => count <= missing || ((held + count).is_multiple_of(self.side) && finishes()),
        }
    }

    /// Whether the one row in hand is unlike the rows that follow it.
    fn holds_a_title(&self, next: &[&Row]) -> bool {
        matches!((&self.bands[..], next), ([row], [next, ..]) if row.spacing != next.spacing && !self.is_meant(row))
    }

    /// Whether a row that stands alone is the remains of a grid, rather than a year, a rule or a heading.
    fn is_meant(&self, row: &Row) -> bool {
        let side = row.cells.len();
        let is_unmistakable = row.spacing != Spacing::Packed || side >= 9 || side == self.last_side;
        let has_blank = row.cells.iter().any(|cell| cell.is_written_blank() || cell.value().is_none());
        let is_row = Size::from_side(side).is_some() && is_unmistakable && has_blank && !row.is_heading();
        row.has_marks() || (is_row && !row.is_doubtful() && !row.is_hollow() && !row.is_dotted())
    }

    fn flush(&mut self) {
        let rows = std::mem::take(&mut self.bands);
        let side = self.side;
        let is_log = |row: &&Row| row.is_doubtful() && (row.spacing == Spacing::Packed || rows.len() < side);
        match (Size::from_side(side), &rows[..]) {
            _ if rows.iter().all(|row| (is_log(row) || row.is_hollow()) && !row.has_marks()) => {}
            (_, [row]) if !self.is_meant(row) => {}
            (None, _) if rows.len() < 3 || side < 3 => {}
            (None, _) => self.broken(&rows, Cause::Side(side)),
            (Some(size), _) if rows.len().is_multiple_of(side) => {
                self.last_side = side;
                self.found.extend(rows.chunks(side).map(|rows| found(rows, size)));
            }
            (Some(_), _) if rows.len() * 2 < side * 3 => {
                self.broken(&rows, Cause::RowCount { found: rows.len(), side })
            }
            (Some(size), _) => self.salvage(&rows, size),
        }
    }

    fn broken(&mut self, rows: &[&Row], cause: Cause) {
        let entry = Entry::unmarked(rows[0].line, Err(cause)).with_marks(rows[0].marks.clone());
        self.found.push(Found { entry, form: form(rows, self.side) });
    }

    /// Among grids that nothing parts, one has too few rows or too many. Keeps those that are surely before or after it.
    fn salvage(&mut self, rows: &[&Row], size: Size) {
        let side = size.side();
        let others = (rows.len() + side / 2) / side - 1;
        let is_sound = |rows: &&[&Row]| is_sound(rows, size);
        let leading = rows.chunks(side).take(others).take_while(is_sound).count();
        let trailing = rows.rchunks(side).take(others).take_while(is_sound).count();
        let (before, after) = (leading.min(others - trailing), trailing.min(others - leading));
        let (first, rest) = rows.split_at(before * side);
        let (unsure, last) = rest.split_at(rest.len() - after * side);

        self.found.extend(first.chunks(side).map(|rows| found(rows, size)));
        match others + 1 - before - after {
            1 => self.broken(unsure, Cause::RowCount { found: unsure.len(), side }),
            count => unsure.chunks(side).take(count).for_each(|rows| self.broken(rows, Cause::OutOfStep)),
        }
        self.found.extend(last.chunks(side).map(|rows| found(rows, size)));
    }
}

/// The commonest width, with a playable one preferred.
fn side_of(run: &[Row]) -> usize {
    let widths = || run.iter().map(|row| row.cells.len());
    let playable = commonest(widths().filter(|&width| Size::from_side(width).is_some()));
    let is_common = |&side: &usize| widths().filter(|&width| width == side).count() * 4 >= run.len();
    playable.filter(is_common).or_else(|| commonest(widths())).unwrap_or(0)
}

/// Whether lines of sixteen cells are a 4x4 each, rather than the rows of a 16x16.
fn are_one_line_games(run: &[Row]) -> bool {
    let is_framed = run.iter().skip(1).any(|row| row.has_bars && row.before == Break::Rule);
    let solid = || run.iter().filter(|row| !row.is_hollow());
    let small = solid().filter(|row| one_line::is_small(&row.cells)).count();
    // A sparse 16x16 has many rows that look small, but also several that do not.
    let large =
        solid().filter(|row| row.cells.len() == 16 && row.cells.iter().any(|cell| cell.value() > Some(4))).count();
    !is_framed && small * 2 > solid().count() && (large < 2 || large * 4 < small)
}

fn form(rows: &[&Row], side: usize) -> Form {
    let is_framed = rows.iter().any(|row| row.has_bars) || rows.iter().skip(1).any(|row| row.before == Break::Rule);
    let is_own_form = rows.iter().any(|row| !row.is_list && row.cells.contains(&Symbol::Number(0)));
    if side == Size::Four.side() && !is_framed { Form::PlainFour { is_own_form } } else { Form::Rows }
}

/// Whether these rows make a well-posed puzzle, and so are all but certain to belong together.
fn is_sound(rows: &[&Row], size: Size) -> bool {
    let as_boxes = |grid| form(rows, size.side()).is_plain_four() && is_well_posed(&swapped(grid));
    grid(rows, size).as_ref().is_ok_and(|grid| is_well_posed(grid) || as_boxes(grid))
}

fn found(rows: &[&Row], size: Size) -> Found {
    let entry = Entry::of(rows[0].line, grid(rows, size));
    Found { entry: entry.with_marks(rows[0].marks.clone()), form: form(rows, size.side()) }
}

fn grid(rows: &[&Row], size: Size) -> Result<Grid, Flaw> {
    let side = size.side();
    if let Some(row) = rows.iter().find(|row| row.cells.len() != side) {
        return Err(Cause::RowLength { found: row.cells.len(), side }.at(row.line));
    }
    if let Some(row) = rows.iter().skip(1).find(|row| row.has_marks()) {
        return Err(Cause::StrayMarks.at(row.line));
    }
    let cells: Vec<_> = rows.iter().flat_map(|row| row.cells.iter().copied()).collect();
    symbol::grid(&cells).map_err(|(at, cause)| cause.at(rows[at / side].line))
}
