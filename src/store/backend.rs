//! The store as this program uses it.

use super::{GameStore, SqliteMirror, TextStore};
use crate::config::{Backend, Config};

/// Any backend, with the text store behind it. The window needs more of that than is promised to other programs.
pub(crate) trait Store: GameStore {
    fn text(&mut self) -> &mut TextStore;
}

impl Store for TextStore {
    fn text(&mut self) -> &mut TextStore {
        self
    }
}

impl Store for SqliteMirror {
    fn text(&mut self) -> &mut TextStore {
        &mut self.text
    }
}

/// The store that the settings ask for. Any trouble shows when it is first used.
pub(crate) fn open(config: &Config) -> Box<dyn Store> {
    let text = TextStore::new(&config.data_dir);
    match config.backend {
        Backend::Text => Box::new(text),
        Backend::Sqlite => Box::new(SqliteMirror::new(text)),
    }
}
