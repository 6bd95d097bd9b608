//! The commands that tell what was played: list and history.

use std::path::PathBuf;

use super::context::Context;
use super::input::{Input, is_dash};
use super::outcome::{Outcome, Status, Stop, complain, emit, report};
use crate::config::Config;
use crate::record::Nickname;
use crate::store::{self, Store, StoreError};
use crate::words::Tell;

pub(super) fn list(context: &Context, file: Option<PathBuf>, player: &Nickname) -> Outcome {
    let input = match file {
        Some(file) if is_dash(&file) => Input::read(context, &file)?,
        // The marks for another app's file are in the store's copy of it.
        file => {
            let library = ask_store(context, |store, config| {
                store.library(file.as_deref().or(config.games_file.as_deref()), context.layout)
            })?;
            let path = library.copied_from.unwrap_or(library.path);
            Input::new(&path, library.games, context.language)
        }
    };
    let status = report((0..input.count()).filter_map(|index| input.grid(index).err()));
    let lines = (0..input.count()).map(|index| format!("{}\t{}\n", index + 1, input.mark(index, player).name()));
    emit(lines.collect::<String>().as_bytes(), context.language).map(|()| status)
}

pub(super) fn history(context: &Context, player: Option<&Nickname>) -> Outcome {
    let mut attempts = ask_store(context, |store, _| store.shown_history())?;
    attempts.retain(|attempt| player.is_none_or(|player| attempt.player == *player));
    emit(store::history_csv(&attempts).as_bytes(), context.language).map(|()| Status::AllWell)
}

/// Opens the store that the settings name, and passes on their warnings and its own.
fn ask_store<T>(
    context: &Context,
    ask: impl FnOnce(&mut dyn Store, &Config) -> Result<T, StoreError>,
) -> Result<T, Stop> {
    let language = context.language;
    let config = context.settings()?;
    let mut store = store::open(&config);
    let answer = ask(store.as_mut(), &config);
    store.take_warnings().iter().for_each(|warning| complain(&warning.tell(language)));
    answer.map_err(|error| Stop::told(&error, language))
}
