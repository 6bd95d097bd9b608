//! Which column holds what: by its heading or, failing that, by its cells.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::heading::{Heading, is_title};
use super::list::{Assumption, NamesError};
use super::person::{Order, Person, is_in_capitals, is_name, name_in};
use super::rows::{Row, Sheet};

/// The cells of a column are judged by this many rows.
const SAMPLE: usize = 200;
const LONGEST_GROUP: usize = 12;

#[derive(Debug, Default)]
pub(super) struct Columns {
    preferred: Option<usize>,
    given: Option<usize>,
    surname: Option<usize>,
    whole: Option<(usize, Order)>,
    group: Option<usize>,
    /// The lines from the first row with several cells to the last, if most rows have several.
    body: Option<RangeInclusive<usize>>,
}

impl Columns {
    pub(super) fn under(headings: &Row, rows: &[Row], assumptions: &mut Vec<Assumption>) -> Self {
        let known: Vec<(usize, Heading)> =
            headings.cells.iter().enumerate().filter_map(|(column, cell)| Some((column, Heading::of(cell)?))).collect();
        let mut find = |wanted: Heading| {
            // A column called “Student” may hold ids.
            let fits = |cell: &str| if wanted.is_of_names() { !name_in(cell).is_empty() } else { !cell.is_empty() };
            let called = known.iter().filter(|(_, heading)| *heading == wanted).map(|&(column, _)| column);
            let mut found = called.filter(|&column| rows.iter().any(|row| fits(row.cell(column))));
            let first = found.next()?;
            assumptions.extend(found.next().map(|_| Assumption::FirstColumnCalled(headings.cell(first).to_owned())));
            Some(first)
        };
        let (preferred, given, surname) = (find(Heading::Preferred), find(Heading::Given), find(Heading::Surname));
        let group = find(Heading::Group).or_else(|| find(Heading::Class));
        let whole = find(Heading::SurnameThenGiven).map(|column| (column, Order::SurnameFirst));
        let whole = whole.or_else(|| Some((find(Heading::Whole)?, Order::GivenFirst)));
        let has_given_heading = known.iter().any(|(_, heading)| *heading == Heading::Given);
        let (given, surname, whole) = match (given, surname) {
            (Some(_), Some(_)) => (given, surname, whole),
            (None, Some(_)) => (find(Heading::Name), surname, whole),
            (_, None) if has_given_heading => (given, find(Heading::Name), whole),
            (_, None) => (None, None, find(Heading::Name).map(|column| (column, Order::GivenFirst)).or(whole)),
        };
        Self { preferred, given, surname, whole, group, body: body_of(rows) }
    }

    pub(super) fn guess(sheet: &Sheet, assumptions: &mut Vec<Assumption>) -> Result<Self, NamesError> {
        let table = Self { body: body_of(&sheet.rows).filter(|_| !sheet.is_typed), ..Self::default() };
        let is_of_a_child = |row: &&Row| !is_about_the_list(row) && !table.is_title_or_footer(row);
        let rows: Vec<&Row> = sheet.rows.iter().filter(is_of_a_child).take(SAMPLE).collect();
        let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let cells = |column: usize| rows.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty());
        let is_of_names =
            |column: usize| cells(column).filter(|cell| is_name(cell)).count() * 2 > cells(column).count();

        let first = (0..width).find(|&column| is_of_names(column) && !is_of_groups(cells(column)));
        let first = first.or((0..width).find(|&column| cells(column).any(|cell| !name_in(cell).is_empty())));
        let first = first.ok_or(NamesError::NoNames)?;
        let group = (0..width).find(|&column| column != first && is_of_groups(cells(column)));
        let example = |column: usize| cells(column).next().unwrap_or_default().to_owned();
        assumptions.extend(group.map(|column| Assumption::GroupsIn { column: column + 1, example: example(column) }));

        let others: Vec<usize> =
            (first + 1..width).filter(|&column| is_of_names(column) && Some(column) != group).collect();
        let second = match others[..] {
            [] => return Ok(Self { whole: Some((first, Order::GivenFirst)), group, ..table }),
            [second] => second,
            _ => return Err(NamesError::UnclearColumns(others.len() + 1)),
        };
        let is_shouted = |column: usize| cells(column).all(is_in_capitals);
        let is_surname_first = if is_shouted(first) == is_shouted(second) { sheet.is_typed } else { is_shouted(first) };
        let (given, surname) = if is_surname_first { (second, first) } else { (first, second) };
        let given_name = cells(given).map(name_in).find(|name| !name.is_empty()).unwrap_or_default();
        assumptions.push(Assumption::GivenNamesIn { column: given + 1, example: given_name });
        // A row with one name has it in the first column.
        let whole = is_surname_first.then_some((first, Order::GivenFirst));
        Ok(Self { given: Some(given), surname: Some(surname), whole, group, ..table })
    }

    fn is_title_or_footer(&self, row: &Row) -> bool {
        let is_outside = self.body.as_ref().is_some_and(|body| !body.contains(&row.line));
        is_outside && row.filled().any(|cell| cell.contains(' '))
    }

    /// `None` if the row names no child.
    pub(super) fn person(&self, row: &Row) -> Option<Person> {
        if is_about_the_list(row) || self.is_title_or_footer(row) {
            return None;
        }
        let name =
            |column: Option<usize>| column.map(|column| name_in(row.cell(column))).filter(|name| !name.is_empty());
        let mut person = match (name(self.given), name(self.surname), self.whole) {
            (Some(given), surname, _) => Person::called(&given, &surname.unwrap_or_default()),
            (None, _, Some((column, order))) => Person::of_whole(&name_in(row.cell(column)), order),
            (None, Some(both), None) if both.contains(' ') => Person::of_whole(&both, Order::SurnameFirst),
            (None, surname, None) => Person::called("", &surname.unwrap_or_default()),
        };
        if let Some(preferred) = name(self.preferred) {
            let given = preferred.strip_suffix(&format!(" {}", person.surname)).unwrap_or(&preferred);
            (person.given, person.parted_from) = (given.to_owned(), None);
        }
        let group = self.group.map(|column| row.cell(column).to_owned()).filter(|group| !group.is_empty());
        (!person.given.is_empty()).then_some(Person { line: row.line, group, ..person })
    }
}

fn body_of(rows: &[Row]) -> Option<RangeInclusive<usize>> {
    let wide: Vec<usize> = rows.iter().filter(|row| row.filled().count() > 1).map(|row| row.line).collect();
    (wide.len() * 2 > rows.len()).then(|| wide[0]..=wide[wide.len() - 1])
}

fn is_about_the_list(row: &Row) -> bool {
    let mut words = row.filled().filter(|cell| cell.contains(char::is_alphabetic));
    matches!((words.next(), words.next()), (Some(only), None) if is_title(only))
}

/// Short, and either like “3b” or shared by many. Single letters, numbers and dates say something else.
fn is_of_groups<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let cells: Vec<&str> = cells.collect();
    let is_label = |cell: &&str| (2..=LONGEST_GROUP).contains(&cell.len()) && cell.contains(char::is_alphabetic);
    let is_code = |cell: &&str| (1..=2).contains(&cell.matches(char::is_numeric).count()) && !is_name(cell);
    let is_sex = |cell: &&str| ["male", "female", "boy", "girl"].contains(&cell.to_lowercase().as_str());
    let is_shared = cells.iter().collect::<HashSet<_>>().len() * 3 <= cells.len();
    !cells.is_empty()
        && cells.iter().all(is_label)
        && !cells.iter().all(is_sex)
        && (is_shared || cells.iter().all(is_code))
}
