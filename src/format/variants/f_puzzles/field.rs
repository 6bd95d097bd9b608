//! The values of f-puzzles' JSON, as loosely as its writers spell them.

use serde_json::Value;

use crate::engine::Cell;
use crate::format::error::Cause;

/// A value, which is null if it is missing, with the key that a message names it by.
#[derive(Clone, Copy)]
pub(super) struct Field<'a> {
    pub(super) key: &'a str,
    pub(super) value: &'a Value,
}

impl<'a> Field<'a> {
    pub(super) fn get(self, name: &str) -> Self {
        Self { value: &self.value[name], ..self }
    }

    pub(super) fn damaged(self) -> Cause {
        Cause::damaged(&format!("{}: {}", self.key, self.value))
    }

    /// Whether it says nothing, as a rule that is switched off does.
    pub(super) fn is_blank(self) -> bool {
        match self.value {
            Value::Null | Value::Bool(false) => true,
            Value::String(text) => matches!(text.trim(), "" | "false"),
            Value::Array(items) => items.is_empty(),
            Value::Object(members) => members.is_empty(),
            Value::Bool(true) | Value::Number(_) => false,
        }
    }

    pub(super) fn is_on(self) -> Result<bool, Cause> {
        match self.value {
            value if *value == true || *value == "true" || *value == 1 => Ok(true),
            value if self.is_blank() || *value == 0 => Ok(false),
            _ => Err(self.damaged()),
        }
    }

    pub(super) fn text(self) -> &'a str {
        self.value.as_str().unwrap_or_default().trim()
    }

    pub(super) fn number<N: TryFrom<u64>>(self) -> Result<Option<N>, Cause> {
        if self.is_blank() {
            return Ok(None);
        }
        let number = self.value.as_f64().or_else(|| self.text().parse().ok());
        let whole = number.filter(|number| *number >= 0.0 && number.fract() == 0.0);
        whole.and_then(|number| N::try_from(number as u64).ok()).map(Some).ok_or_else(|| self.damaged())
    }

    pub(super) fn items(self) -> Result<Vec<Self>, Cause> {
        match self.value {
            Value::Array(items) => Ok(items.iter().map(|value| Self { value, ..self }).collect()),
            _ => Err(self.damaged()),
        }
    }

    /// The row and the column of `R1C1`, where 0 is outside the grid.
    pub(super) fn place(self) -> Result<(usize, usize), Cause> {
        let numbers = self.text().strip_prefix(['R', 'r']).and_then(|rest| rest.split_once(['C', 'c']));
        numbers.and_then(|(row, column)| Some((row.parse().ok()?, column.parse().ok()?))).ok_or_else(|| self.damaged())
    }

    /// The cell that is one step from this place.
    pub(super) fn cell_after(self, (down, right): (isize, isize)) -> Result<Cell, Cause> {
        let (row, column) = self.place()?;
        let place = row.checked_add_signed(down - 1).zip(column.checked_add_signed(right - 1));
        place.and_then(|(row, column)| Cell::new(row, column)).ok_or_else(|| self.damaged())
    }

    pub(super) fn cell(self) -> Result<Cell, Cause> {
        self.cell_after((0, 0))
    }

    pub(super) fn cells(self) -> Result<Vec<Cell>, Cause> {
        self.items()?.into_iter().map(Self::cell).collect()
    }
}
