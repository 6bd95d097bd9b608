//! One puzzle's JSON to a grid.

use serde_json::Value;

use super::field::Field;
use super::rules::{is_rule, rules_of};
use crate::engine::rules::{About, Jigsaw};
use crate::engine::{Cell, Digit, Grid, Rule, Rules, Size};
use crate::format::error::Cause;
use crate::format::limits::MOST_PUZZLE_BYTES;
use crate::game::{Jotting, Standing};

/// The lists and switches that ask nothing of the digits: the grid itself, drawings, and the settings of editors.
const NO_RULES: [&str; 11] = [
    "grid",
    "solution",
    "line",
    "text",
    "cage",
    "circle",
    "rectangle",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
    "metadata",
];

pub(in crate::format) fn read(json: &str) -> Result<Grid, Cause> {
    if json.len() > MOST_PUZZLE_BYTES {
        return Err(Cause::TooLarge);
    }
    let puzzle: Value = serde_json::from_str(json).map_err(|error| Cause::damaged(&error.to_string()))?;
    let member = |key| Field { key, value: &puzzle[key] };
    let (size, cells) = cells(member("size"), member("grid"))?;

    let (mut rules, mut unknown) = (vec![regions(size, &cells)?], Vec::new());
    for (key, value) in puzzle.as_object().into_iter().flatten() {
        let field = Field { key, value };
        // A rule is a list or a switch, and never a word or a number, such as a date or a level.
        let is_remark = (value.is_string() && *value != "true") || value.is_number();
        if is_rule(key) {
            rules.extend(rules_of(field, size)?);
        } else if !(is_remark || field.is_blank() || NO_RULES.contains(&key.as_str())) {
            unknown.push(key.as_str());
        }
    }
    if !unknown.is_empty() {
        return Err(Cause::unknown_rule(&unknown.join(", ")));
    }

    let [title, author, prose] = ["title", "author", "ruleset"].map(|key| member(key).text().to_owned());
    let mut grid = Grid::under(Rules::new(size, rules)?.described(&About { title, author, prose }));
    for (cell, field) in size.cells().zip(cells) {
        grid.set(cell, given(field, size)?);
    }
    Ok(grid)
}

/// The player's digits, and the two kinds of pencil mark.
pub(in crate::format) fn standing(json: &str) -> Option<Standing> {
    let puzzle: Value = serde_json::from_str(json).ok()?;
    let member = |key| Field { key, value: &puzzle[key] };
    let digit = |field: Field<'_>| Digit::new(field.number().ok()??);
    let digits = |field: Field<'_>| field.items().unwrap_or_default().into_iter().filter_map(digit).collect();
    let jotting = |cell: Field<'_>| Jotting {
        digit: digit(cell.get("value")),
        notes: digits(cell.get("centerPencilMarks")),
        corner: digits(cell.get("cornerPencilMarks")),
    };
    let (_, cells) = cells(member("size"), member("grid")).ok()?;
    Some(Standing { cells: cells.into_iter().map(jotting).collect(), is_saved_game: false })
}

/// Row by row.
fn cells<'a>(size: Field<'_>, grid: Field<'a>) -> Result<(Size, Vec<Field<'a>>), Cause> {
    let rows = grid.items()?;
    let side = size.number()?.unwrap_or(rows.len());
    let size = Size::from_side(side).ok_or(Cause::Side(side))?;
    let rows = rows.into_iter().map(Field::items).collect::<Result<Vec<_>, _>>()?;
    if rows.len() != side || rows.iter().any(|row| row.len() != side) {
        return Err(Cause::damaged(&format!("grid: not {side} × {side}")));
    }
    Ok((size, rows.concat()))
}

/// A cell names its region only if that is not its box. Null puts it in none.
fn regions(size: Size, cells: &[Field<'_>]) -> Result<Rule, Cause> {
    let region = |(cell, field): (Cell, &Field<'_>)| match field.value.get("region") {
        Some(Value::Null) => Err(Cause::unknown_rule("region: null")),
        _ => Ok(field.get("region").number()?.unwrap_or_else(|| usual_region(size, cell))),
    };
    let labels = size.cells().zip(cells).map(region).collect::<Result<Vec<usize>, _>>()?;
    Ok(Jigsaw::labelled(size, |cell| labels[size.index(cell)]).into())
}

pub(super) fn usual_region(size: Size, cell: Cell) -> usize {
    cell.row() / size.box_height() * size.box_height() + cell.column() / size.box_width()
}

/// A value that is not given is a player's.
fn given(cell: Field<'_>, size: Size) -> Result<Option<Digit>, Cause> {
    const LIMITED_CANDIDATES: &str = "givenPencilMarks";
    if !cell.get(LIMITED_CANDIDATES).is_blank() {
        return Err(Cause::unknown_rule(LIMITED_CANDIDATES));
    }
    let value = match cell.value {
        Value::Object(_) if cell.get("given").is_on()? => cell.get("value").number()?,
        Value::Object(_) => None,
        _ => cell.number()?,
    };
    match value.unwrap_or(0_usize) {
        value if value <= size.side() => Ok(Digit::new(value as u8)),
        value => Err(Cause::Symbol { symbol: value.to_string(), side: size.side() }),
    }
}
