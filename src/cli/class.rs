//! The command that prints the teacher's table.

use super::context::Context;
use super::outcome::{Outcome, Stop, complain, emit, report};
use crate::class::Table;
use crate::store::{self, Classroom, Contact};
use crate::words::{Tell, say};

pub(super) fn table(context: &Context) -> Outcome {
    let language = context.language;
    let mut classroom = Classroom::open(&context.settings()?);
    let state = classroom.exchange();
    classroom.take_warnings().iter().for_each(|warning| complain(&warning.tell(language)));
    let state = state.map_err(|error| Stop::told(&error, language))?;
    let trouble = if let Contact::Failed(error) = &state.contact { Some(error.tell(language)) } else { None };
    let Some(class) = &state.class else {
        return Err(Stop::Failed(trouble.unwrap_or_else(|| say!(language, "classroom-none"))));
    };
    let status = report(trouble.map(|reason| say!(language, "classroom-may-be-behind", reason = reason)));
    emit(store::table_csv(&Table::of(class, &state.work)).as_bytes(), language).map(|()| status)
}
