//! A sheet or a table with a label above each column and before each row, which tell just where its cells are.

use crate::engine::Size;
use crate::format::Entry;
use crate::format::error::Cause;
use crate::format::lines::{Line, lines};
use crate::format::states::Form;
use crate::format::text::Block;
use crate::format::text::symbol::{self, Symbol};

/// Room for the widest grid, its labels and a wide margin.
const MOST_FIELDS: usize = 64;

/// The line of column labels.
#[derive(Clone, Copy)]
struct Heading {
    separator: char,
    /// The field that holds the labels of the rows.
    corner: usize,
    size: Size,
}

pub(super) fn find(text: &str) -> Vec<Block> {
    let mut blocks = Vec::new();
    let mut rest = lines(text);
    while let Some(line) = rest.next() {
        let Some(heading) = Heading::read(line.text) else { continue };
        let mut first_line = Some(line.number);
        // Several grids may share a heading.
        while let Some(mut block) = heading.grid_below(rest.clone()) {
            block.entry.line = first_line.take().unwrap_or(block.entry.line);
            rest.find(|line| line.number == block.last_line);
            blocks.push(block);
        }
    }
    blocks
}

impl Heading {
    fn read(line: &str) -> Option<Self> {
        let separator = [',', ';', '\t', '|'].into_iter().find(|&separator| line.contains(separator))?;
        let fields = fields(line, separator)?;
        Size::ALL.into_iter().find_map(|size| {
            let corner = fields.len().checked_sub(size.side() + 1)?;
            let is_heading = is_empty(&fields[..corner])
                && !fields[corner].contains(char::is_numeric)
                && count_up(&fields[corner + 1..]);
            is_heading.then_some(Self { separator, corner, size })
        })
    }

    fn grid_below<'a>(self, lines: impl Iterator<Item = Line<'a>>) -> Option<Block> {
        let Self { separator, corner, size } = self;
        let rows = lines.filter(|line| line.text.contains(char::is_alphanumeric));
        let (mut numbers, mut labels, mut cells) = (Vec::new(), Vec::new(), Vec::new());
        let mut short_row = None;
        for Line { number, text, .. } in rows.take(size.side()) {
            let fields = fields(text, separator)?;
            let (margin, rest) = fields.split_at_checked(corner)?;
            let (label, row) = rest.split_first().filter(|(_, row)| is_empty(margin) && row.len() <= size.side())?;
            // An editor may trim a line's last tabs, but a missing comma may have stood anywhere.
            let found = text.matches(separator).count().saturating_sub(corner);
            if separator != '\t' && found < size.side() {
                short_row.get_or_insert(Cause::RowLength { found, side: size.side() }.at(number));
            }
            numbers.push(number);
            labels.push(*label);
            cells.extend(row.iter().map(|field| Symbol::of_field(field)));
            cells.resize(labels.len() * size.side(), Symbol::Gap);
        }
        if labels.len() < size.side() || !count_up(&labels) {
            return None;
        }
        let grid = symbol::grid(&cells).map_err(|(at, cause)| cause.at(numbers[at / size.side()]));
        let is_plain_four = size == Size::Four && separator != '|';
        let form = if is_plain_four { Form::PlainFour { is_own_form: false } } else { Form::Rows };
        let entry = Entry::of(numbers[0], short_row.map_or(grid, Err));
        Some(Block { entry, last_line: *numbers.last()?, form })
    }
}

/// The fields of a line up to the last that holds something; `None` if they are too many.
fn fields(line: &str, separator: char) -> Option<Vec<&str>> {
    let is_padding = |symbol: char| symbol == '"' || symbol.is_whitespace();
    let filled = line.trim_end_matches(|symbol| symbol == separator || is_padding(symbol));
    let fields: Vec<_> =
        filled.split(separator).take(MOST_FIELDS + 1).map(|field| field.trim_matches(is_padding)).collect();
    (fields.len() <= MOST_FIELDS).then_some(fields)
}

fn is_empty(fields: &[&str]) -> bool {
    fields.iter().all(|field| field.is_empty())
}

/// Whether labels run 0 1 2, 1 2 3, c1 c2 c3 or A B C. Some leave out the letter I.
fn count_up(labels: &[&str]) -> bool {
    let name = labels[0].trim_end_matches(|symbol: char| symbol.is_ascii_digit());
    let numbers = || labels.iter().map(|label| label.strip_prefix(name)?.parse::<usize>().ok());
    let are_numbers_from = |first: usize| numbers().eq((first..first + labels.len()).map(Some));
    let are_letters = |alphabet: &str| {
        labels.iter().enumerate().all(|(index, label)| label.eq_ignore_ascii_case(&alphabet[index..=index]))
    };
    are_numbers_from(0) || are_numbers_from(1) || are_letters("ABCDEFGHIJKLMNOP") || are_letters("ABCDEFGHJKLMNOPQ")
}
