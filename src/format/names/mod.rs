//! Lists of names: a class as it is pasted, or as a school's system exports it.

mod columns;
mod heading;
mod list;
mod nicknames;
mod person;
mod rows;
#[cfg(test)]
mod tests;

use unicode_normalization::UnicodeNormalization;

use self::columns::Columns;
use self::heading::Headings;
pub(crate) use self::list::{Assumption, ClassList, NamesError};
use self::list::{MOST_LINES, MOST_NAMES, MOST_TEXT_BYTES};
use self::person::Person;
use self::rows::Sheet;
use super::lines::lines;
use super::workbook;
use crate::encoding;
use crate::record::tidied;

/// Reads pasted text, CSV, .xlsx or .ods. Of each child it keeps a nickname and a group, and nothing else.
pub(crate) fn read_class_list(bytes: &[u8]) -> Result<ClassList, NamesError> {
    let mut assumptions = Vec::new();
    let sheet =
        if workbook::is_archive(bytes) { best_sheet(bytes, &mut assumptions)? } else { Sheet::of_text(&text(bytes)?)? };
    let people = people(sheet, &mut assumptions)?;
    let children = nicknames::give(people, &mut assumptions)?;
    Ok(ClassList { children, assumptions })
}

/// Each line that is not blank, as it is written.
pub(crate) fn read_name_lines(bytes: &[u8]) -> Result<Vec<String>, NamesError> {
    let text = text(bytes)?;
    let names = lines(&text).map(|line| tidied(line.text).nfc().collect::<String>());
    within_limit(names.filter(|name| !name.is_empty()))
}

fn text(bytes: &[u8]) -> Result<String, NamesError> {
    if bytes.len() > MOST_TEXT_BYTES {
        return Err(NamesError::TooLarge);
    }
    let file = encoding::decode(bytes);
    if !file.is_text {
        Err(NamesError::NotText)
    } else if lines(&file.text).nth(MOST_LINES).is_some() {
        Err(NamesError::TooManyLines)
    } else {
        Ok(file.text.into_owned())
    }
}

/// The first sheet with headings, or else the first with anything on it.
fn best_sheet(bytes: &[u8], assumptions: &mut Vec<Assumption>) -> Result<Sheet, NamesError> {
    let tables = workbook::sheets(bytes)?;
    let sheets = (1..).zip(tables.iter().map(Sheet::of_table));
    let mut filled: Vec<(usize, Sheet)> = sheets.filter(|(_, sheet)| !sheet.rows.is_empty()).collect();
    if filled.is_empty() {
        return Err(NamesError::NoNames);
    }
    let best = filled.iter().position(|(_, sheet)| sheet.headings().is_some()).unwrap_or(0);
    if filled.len() > 1 {
        assumptions.push(Assumption::OnlySheet(filled[best].0));
    }
    Ok(filled.swap_remove(best).1)
}

fn people(mut sheet: Sheet, assumptions: &mut Vec<Assumption>) -> Result<Vec<Person>, NamesError> {
    let mut left_out = Vec::new();
    let columns = match sheet.headings() {
        Some(Headings { place, .. }) => {
            left_out = sheet.doubtful_titles(place);
            let headings = sheet.take_headings(place)?;
            Columns::under(&headings, &sheet.rows, assumptions)
        }
        None => {
            sheet.unfold_running_text(assumptions);
            Columns::guess(&sheet, assumptions)?
        }
    };
    let people = sheet.rows.iter().filter_map(|row| {
        let person = columns.person(row);
        left_out.extend(person.is_none().then_some(row.line));
        person
    });
    let people = within_limit(people)?;
    if !left_out.is_empty() {
        left_out.dedup();
        assumptions.push(Assumption::LeftOut(left_out));
    }
    let parted = people.iter().find_map(|person| Some((person.parted_from.clone()?, person.given.clone())));
    assumptions.extend(parted.map(|(whole, given)| Assumption::GivenName { whole, given }));
    Ok(people)
}

fn within_limit<T>(names: impl Iterator<Item = T>) -> Result<Vec<T>, NamesError> {
    let names: Vec<T> = names.take(MOST_NAMES + 1).collect();
    match names.len() {
        0 => Err(NamesError::NoNames),
        1..=MOST_NAMES => Ok(names),
        _ => Err(NamesError::TooMany),
    }
}
