//! Where games, marks, players and history are kept.
//!
//! ```
//! use std::time::Duration;
//! use sudoku_steps::store::{Attempt, GameStore, Journal, Mark, Nickname, Origin, Outcome, SqliteMirror, TextStore};
//!
//! let folder = tempfile::tempdir()?;
//! let mut store = TextStore::new(&folder);
//! let ada: Nickname = "Ada".parse()?;
//!
//! let library = store.library(None, None)?;
//! let givens = library.givens(1).ok_or("game 1 is broken")?.clone();
//! let origin = Origin::File { path: library.path().to_owned(), number: 1 };
//! let attempt = Attempt::new(ada.clone(), origin, givens, Outcome::Done, Duration::from_secs(42));
//! store.record(&attempt, &Journal::default())?;
//!
//! // The other backend finds everything, with no migration.
//! let mut store = SqliteMirror::new(TextStore::new(&folder));
//! assert_eq!(store.library(None, None)?.mark(1, &ada), Mark::Done);
//! assert_eq!(store.history()?, [attempt]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod archive;
mod backend;
mod classroom;
mod disk;
mod error;
mod export;
mod game_store;
mod library;
mod pin;
mod sqlite;
#[cfg(test)]
mod tests;
mod text;
mod warning;
mod workbook;

pub(crate) use archive::Archive;
pub(crate) use backend::{Store, open};
pub(crate) use classroom::{ClassState, Classroom, Contact, Haul, Trip};
pub(crate) use disk::{open_file, read_file, read_stream, write_file};
pub use error::StoreError;
pub(crate) use export::{class_csv, history_csv, summary_csv, table_csv};
pub use game_store::GameStore;
use game_store::sealed;
pub use library::Library;
pub(crate) use pin::{Pin, PinHash};
pub use sqlite::SqliteMirror;
pub(crate) use text::NameChange;
pub use text::TextStore;
pub(crate) use text::WindowSize;
pub use warning::StoreWarning;
pub(crate) use workbook::{class_workbook, history_workbook, summary_workbook, table_workbook};

pub use crate::format::Layout;
pub use crate::game::Journal;
pub use crate::record::{Attempt, AttemptId, BadNickname, Mark, Nickname, Origin, Outcome, Player, SavedGame};
