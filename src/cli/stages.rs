//! `sudoku stages`.

use super::outcome::{Outcome, Status, emit};
use crate::game::Stage;
use crate::words::{Language, Tell};

pub(super) fn list(language: Language) -> Outcome {
    let line = |stage: Stage| {
        let (side, technique) = (stage.size().side(), stage.technique().name());
        let variant = stage.route().variant().map(|variant| variant.tell(language) + " · ").unwrap_or_default();
        format!("{}\t{side}\t{technique}\t{variant}{}\n", stage.number(), stage.title(language))
    };
    emit(Stage::all().map(line).collect::<String>().as_bytes(), language).map(|()| Status::AllWell)
}
