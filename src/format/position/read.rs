//! What a line says of a puzzle beyond its givens.

use crate::engine::{Cell, Digit, DigitSet, Grid, Size};
use crate::format::apps::link;
use crate::format::lines::lines;
use crate::format::variants::f_puzzles;
use crate::game::{Jotting, Standing};

pub(in crate::format) fn of_line(line: &str, givens: &Grid) -> Option<Standing> {
    let of_link = || f_puzzles::standing(&f_puzzles::link::first_json(line)?);
    of_hodoku(line, givens).or_else(|| link::standing(line)).or_else(of_link)
}

/// `:technique:digits:cells:deleted candidates:…`, where a plus stands before each digit that the player placed.
fn of_hodoku(line: &str, givens: &Grid) -> Option<Standing> {
    let size = Size::Nine;
    let is_cells = |field: &str| field.len() >= size.area() && field.replace('+', "").len() == size.area();
    let mut fields = line.trim().split(':').map(str::trim).skip_while(|field| !is_cells(field));
    let digits: Grid = fields.next()?.replace('+', "").parse().ok()?;
    let is_library_line = line.trim_start().starts_with(':');
    if !is_library_line && digits.cells() == givens.cells() {
        return None;
    }
    let notes =
        |cell| if is_library_line && digits.get(cell).is_none() { digits.allowed(cell) } else { DigitSet::EMPTY };
    let mut cells: Vec<_> = size
        .cells()
        .map(|cell| Jotting { digit: digits.get(cell), notes: notes(cell), ..Jotting::default() })
        .collect();
    for code in fields.next().filter(|_| is_library_line).unwrap_or_default().split_whitespace() {
        let [digit, row, column] = *code.as_bytes() else { return None };
        let index = |byte: u8| (b'1'..=b'9').contains(&byte).then(|| usize::from(byte - b'1'));
        let own = &mut cells[size.index(Cell::at(index(row)?, index(column)?))];
        own.notes = own.notes.without(Digit::from_index(index(digit)?));
    }
    Some(Standing { cells, is_saved_game: false })
}

/// 729 characters, nine for each cell, of which each is its own digit or a blank. Solved cells count as givens.
pub(in crate::format) fn of_sukaku(line: &str) -> Option<(Grid, Standing)> {
    let size = Size::Nine;
    let word = line.split_whitespace().next().filter(|word| word.len() == size.area() * size.side())?;
    let notes_of = |symbols: &[u8]| -> Option<DigitSet> {
        let is_in_place =
            |(digit, &symbol): (Digit, &u8)| matches!(symbol, b'0' | b'.') || char::from(symbol) == digit.to_char();
        let notes: DigitSet = symbols.iter().filter_map(|&symbol| Digit::from_char(symbol.into())).collect();
        (size.digits().zip(symbols).all(is_in_place) && !notes.is_empty()).then_some(notes)
    };
    let notes: Vec<DigitSet> = word.as_bytes().chunks(size.side()).map(notes_of).collect::<Option<_>>()?;
    let givens = Grid::from_cells(notes.iter().map(|own| own.first().filter(|_| own.len() == 1)).collect()).ok()?;
    let cells = notes.into_iter().map(|notes| Jotting { notes, ..Jotting::default() }).collect();
    Some((givens, Standing { cells, is_saved_game: false }))
}

/// `[State]` has a row of digits on each line, and `[PencilMarks]` a row of notes with commas between the cells.
pub(in crate::format) fn of_sadman(text: &str, size: Size) -> Standing {
    let section = |heading: &'static str| {
        let rest = lines(text).map(|line| line.text.trim()).skip_while(|line| !line.eq_ignore_ascii_case(heading));
        rest.skip(1).filter(|line| !line.is_empty()).take_while(|line| !line.starts_with('['))
    };
    let mut cells = vec![Jotting::default(); size.area()];
    for (row, line) in cells.chunks_mut(size.side()).zip(section("[State]")) {
        row.iter_mut().zip(line.chars()).for_each(|(own, symbol)| own.digit = Digit::from_char(symbol));
    }
    for (row, line) in cells.chunks_mut(size.side()).zip(section("[PencilMarks]")) {
        row.iter_mut()
            .zip(line.split(','))
            .for_each(|(own, notes)| own.notes = notes.chars().filter_map(Digit::from_char).collect());
    }
    Standing { cells, is_saved_game: true }
}
