use std::path::{Path, PathBuf};

use super::{Library, StoreError, StoreWarning};
use crate::engine::Grid;
use crate::format::Layout;
use crate::game::Journal;
use crate::record::{Attempt, AttemptId, Nickname, Player, SavedGame};

pub(super) mod sealed {
    /// Keeps other crates from implementing the store, so that it can gain methods.
    pub trait Sealed {}
}

/// Everything that outlives a window.
///
/// A change is on the disk when its call returns `Ok`. After an error or a crash the same call can be made again,
/// and nothing is doubled.
pub trait GameStore: Send + sealed::Sealed {
    /// Opens a file of puzzles, or with `None` the built-in games.
    ///
    /// Another app's file is never written to: the library is a copy in the data folder. Whenever a file has a copy,
    /// opening it leads there, and puzzles that it has gained are added. A `layout` is remembered for the file.
    fn library(&mut self, path: Option<&Path>, layout: Option<Layout>) -> Result<Library, StoreError>;

    /// Opens a copy, in the data folder, of a games file that cannot take marks.
    fn copy_library(&mut self, path: &Path) -> Result<Library, StoreError>;

    /// Adds a puzzle to a games file unless it is there, and returns its number. A missing file is made.
    fn keep(&mut self, path: &Path, givens: &Grid) -> Result<usize, StoreError>;

    /// The last ten files remembered, latest first.
    fn recent_files(&mut self) -> Result<Vec<PathBuf>, StoreError>;

    /// Puts a file first among the recent ones.
    fn remember_file(&mut self, path: &Path) -> Result<(), StoreError>;

    /// Every player, in the order of their nicknames.
    fn players(&mut self) -> Result<Vec<Player>, StoreError>;

    /// Adds a player, or replaces the one of that name. A lesson once ticked stays ticked.
    fn save_player(&mut self, player: &Player) -> Result<(), StoreError>;

    /// Renames a player, unless another has that name. Unfinished games and history follow,
    /// and so do the marks in `games_file` and in the data folder's own games files.
    fn rename_player(&mut self, from: &Nickname, to: &Nickname, games_file: Option<&Path>) -> Result<(), StoreError>;

    /// Removes a player, with all that would follow a [renaming](Self::rename_player).
    fn remove_player(&mut self, player: &Nickname, games_file: Option<&Path>) -> Result<(), StoreError>;

    /// A player's unfinished games, the last saved first.
    fn unfinished(&mut self, player: &Nickname) -> Result<Vec<SavedGame>, StoreError>;

    /// Keeps an unfinished game, in place of that player's earlier one on the same puzzle.
    ///
    /// No move is ever lost by this: a stored game that has gone further stays, and so does one that went another way.
    fn save_game(&mut self, game: &SavedGame) -> Result<(), StoreError>;

    /// Forgets a player's unfinished games at this puzzle, if there are any.
    fn discard_game(&mut self, player: &Nickname, givens: &Grid) -> Result<(), StoreError>;

    /// Writes the mark of a game from a file, adds the attempt to the history, and forgets the game if it is over.
    ///
    /// If only the mark cannot be written, the rest is done all the same and the error says so.
    /// A mark that the file may yet take is written when the file is next opened or marked.
    fn record(&mut self, attempt: &Attempt, journal: &Journal) -> Result<(), StoreError>;

    /// Every player's attempts, oldest first.
    fn history(&mut self) -> Result<Vec<Attempt>, StoreError>;

    /// The moves of a recorded attempt.
    fn replay(&mut self, attempt: AttemptId) -> Result<Option<Journal>, StoreError>;

    /// The warnings since the last call. None is given twice.
    fn take_warnings(&mut self) -> Vec<StoreWarning>;
}
