//! Grids that list the notes of every unsolved cell: those of forums and solvers, and SudoCue's saved games.

use crate::engine::{Digit, DigitSet, Grid, Size, Topology};
use crate::format::Entry;
use crate::format::lines::lines;
use crate::format::states::Form;
use crate::format::text::symbol::to_ascii;
use crate::format::text::{Block, without_markup};
use crate::game::{Jotting, Standing};

/// Between boxes. The other signs that people draw frames with can also point at a cell.
const BARS: [char; 3] = ['|', '!', ':'];
/// Between the cells of a sheet, or else between the notes of a cell.
const COMMAS: [char; 2] = [',', ';'];

#[derive(Clone, Copy)]
struct NotedCell {
    digits: DigitSet,
    /// SudoCue puts a `u` before each digit that the player placed.
    is_placed: bool,
}

struct Row {
    line: usize,
    cells: Vec<NotedCell>,
    /// Every word has a character for each column, so each may be a whole row of some other puzzle.
    is_packed: bool,
}

pub(super) fn find(text: &str) -> Vec<Block> {
    let (mut blocks, mut run) = (Vec::new(), Vec::<Row>::new());
    for line in lines(text) {
        let plain = to_ascii(line.text);
        let plain = without_markup(&plain);
        let is_rule = !plain.contains(|symbol: char| symbol.is_ascii_alphanumeric());
        if is_rule {
            continue;
        }
        let row = Row::read(plain, line.number);
        if row.as_ref().map(|row| row.cells.len()) != run.first().map(|row| row.cells.len()) {
            blocks.extend(grids(std::mem::take(&mut run)));
        }
        run.extend(row);
    }
    blocks.extend(grids(run));
    blocks
}

/// The grids of notes among rows of one width that only rules and blank lines part.
fn grids(rows: Vec<Row>) -> Vec<Block> {
    let Some(size) = rows.first().and_then(|row| Size::from_side(row.cells.len())) else { return Vec::new() };
    let (mut blocks, mut rest) = (Vec::new(), &rows[..]);
    while rest.len() >= size.side() {
        // A first row that counts up is a heading, unless the grid needs it.
        let has_heading = rest[0].counts_up() && !rest.len().is_multiple_of(size.side());
        let first_line = rest[0].line;
        let (grid, after) = rest[usize::from(has_heading)..].split_at(size.side());
        blocks.extend(givens(grid, size).map(|givens| Block {
            entry: Entry::unmarked(first_line, Ok(givens)).standing_at(|_| Some(standing(grid))),
            last_line: grid[size.side() - 1].line,
            form: Form::Notes,
        }));
        rest = after;
    }
    blocks
}

/// The cells with a single digit, if these rows are notes: some cells are open, and every house has room for every digit.
fn givens(rows: &[Row], size: Size) -> Option<Grid> {
    let cells: Vec<_> = rows.iter().flat_map(|row| row.cells.iter().copied()).collect();
    let is_given = |cell: &NotedCell| cell.digits.len() == 1 && !cell.is_placed;
    if cells.iter().all(is_given) || !cells.iter().any(is_given) || rows.iter().all(|row| row.is_packed) {
        return None;
    }
    let topology = Topology::classic(size);
    let has_room = |house, digit| topology.cells_of(house).any(|cell| cells[size.index(cell)].digits.contains(digit));
    let is_whole = topology.houses().iter().all(|&house| size.digits().all(|digit| has_room(house, digit)));
    // A player's wrong digit can leave a house without room for the right one.
    let is_saved_game = cells.iter().any(|cell| cell.is_placed);
    let digits = cells.iter().map(|cell| cell.digits.first().filter(|_| is_given(cell))).collect();
    Grid::from_cells(digits).ok().filter(|_| is_whole || is_saved_game)
}

fn standing(rows: &[Row]) -> Standing {
    let cells = rows.iter().flat_map(|row| &row.cells);
    let jotting = |cell: &NotedCell| match cell.digits.len() {
        1 => Jotting { digit: cell.digits.first(), ..Jotting::default() },
        _ => Jotting { notes: cell.digits, ..Jotting::default() },
    };
    Standing { is_saved_game: cells.clone().any(|cell| cell.is_placed), cells: cells.map(jotting).collect() }
}

/// A line with `{2, 7, 8}`, `[2 7 8]` or `"2,7,8"` as one word; `None` if it has no such group.
fn closed_groups(line: &str) -> Option<String> {
    const GROUPS: [(char, char); 4] = [('{', '}'), ('[', ']'), ('(', ')'), ('"', '"')];
    let is_gap = |symbol: char| symbol == ' ' || COMMAS.contains(&symbol);
    let (mut closed, mut rest) = (String::new(), line);
    while let Some(start) = rest.find(GROUPS.map(|(opening, _)| opening)) {
        let (before, inside) = rest.split_at(start + 1);
        let length = inside.find(|symbol: char| !symbol.is_ascii_digit() && !is_gap(symbol)).unwrap_or(0);
        let is_group =
            GROUPS.iter().any(|&(opening, end)| before.ends_with(opening) && inside[length..].starts_with(end));
        let (group, after) = inside.split_at(if is_group { length + 1 } else { 0 });
        closed.push_str(before);
        closed.extend(group.split(is_gap));
        rest = after;
    }
    (closed.len() + rest.len() < line.len()).then(|| closed + rest)
}

impl Row {
    fn read(line: &str, number: usize) -> Option<Self> {
        // These spare the long lists of one puzzle a line, which have a few commas at most.
        let has_words = memchr::memchr3(b' ', b'\t', b'|', line.as_bytes()).is_some();
        let has_fields = memchr::memchr2_iter(b',', b';', line.as_bytes()).count() + 1 >= Size::Four.side();
        if !has_words && !has_fields {
            return None;
        }
        let as_words = |line: &str| has_words.then(|| Self::of_line(line, number))?;
        let as_fields = |line: &str| has_fields.then(|| Self::of_line(&line.replace(COMMAS, " "), number))?;
        let closed = closed_groups(line);
        closed.as_deref().into_iter().chain([line]).find_map(|line| as_words(line).or_else(|| as_fields(line)))
    }

    /// Labels and remarks may stand outside the frame.
    fn of_line(line: &str, number: usize) -> Option<Self> {
        let unlabelled = line.split_once('|').map(|(_, rest)| rest);
        let framed = unlabelled.and_then(|rest| rest.rsplit_once('|')).map(|(inside, _)| inside);
        let after_label = line.trim_start().split_once([' ', '\t']).map(|(_, rest)| rest);
        [Some(line), framed, unlabelled, after_label]
            .into_iter()
            .flatten()
            .find_map(|text| Self::of_words(text, number))
    }

    fn of_words(text: &str, line: usize) -> Option<Self> {
        let words = || text.split(|symbol: char| symbol.is_ascii_whitespace() || BARS.contains(&symbol));
        let has_digit = |word: &&str| word.contains(|symbol: char| symbol.is_ascii_digit());
        // Up to 9x9 letters only point at cells. In larger grids they are digits.
        let small = words().filter(has_digit);
        let large = words().filter(|word| word.contains(|symbol: char| symbol.is_ascii_alphanumeric()));
        let read = |words: &mut dyn Iterator<Item = &str>, sizes: &[Size]| {
            let largest = *sizes.last()?;
            let words = words.take(largest.side() + 1).map(|word| Some((word.len(), NotedCell::read(word, largest)?)));
            let (lengths, cells): (Vec<_>, Vec<NotedCell>) = words.collect::<Option<_>>()?;
            let size = sizes.iter().find(|size| size.side() == cells.len())?;
            let fits = cells.iter().all(|cell| cell.digits.iter().all(|digit| size.has_digit(digit)));
            fits.then(|| Self { line, cells, is_packed: lengths.iter().all(|&length| length == size.side()) })
        };
        read(&mut { large }, &[Size::Twelve, Size::Sixteen])
            .or_else(|| read(&mut { small }, &[Size::Four, Size::Six, Size::Nine]))
    }

    fn counts_up(&self) -> bool {
        self.cells.iter().enumerate().all(|(index, cell)| cell.digits == DigitSet::only(Digit::from_index(index)))
    }
}

impl NotedCell {
    /// Reads `278`, `*278`, `(27)8`, `2-78` or `a278#`. No digit stands twice, and an empty cell has no sign.
    fn read(word: &str, largest: Size) -> Option<Self> {
        let mut digits = DigitSet::default();
        for symbol in word.chars() {
            let digit = Digit::from_char(symbol).filter(|&digit| largest.has_digit(digit) && !symbol.is_lowercase());
            match digit {
                Some(digit) if digits.contains(digit) => return None,
                Some(digit) => digits = digits.with(digit),
                None if matches!(symbol, '0' | '.') => return None,
                None => {}
            }
        }
        let is_placed = matches!(word.as_bytes(), [b'u', _]);
        (!digits.is_empty()).then_some(Self { digits, is_placed })
    }
}
