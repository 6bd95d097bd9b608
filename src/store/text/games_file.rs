//! Changes to a games file, each made to the file as it is at that moment.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{TextStore, libraries};
use crate::engine::Grid;
use crate::format::{self, EditError, Entry, Layout};
use crate::record::{Attempt, Mark, Nickname, Origin, Outcome, exact_path};
use crate::store::StoreError;
use crate::store::disk::{self, LockedFile};
use crate::store::error::Problem;
use crate::store::warning::Trouble;

/// What an attempt writes into its games file.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Marking {
    #[serde(with = "exact_path")]
    pub(super) file: PathBuf,
    pub(super) givens: Grid,
    pub(super) player: Nickname,
    pub(super) outcome: Outcome,
}

impl Marking {
    /// `None` if the game is not a file's.
    pub(super) fn of(attempt: &Attempt) -> Option<Self> {
        let Attempt { origin: Origin::File { path, .. }, givens, player, outcome, .. } = attempt else { return None };
        Some(Self { file: disk::absolute(path), givens: givens.clone(), player: player.clone(), outcome: *outcome })
    }
}

impl TextStore {
    pub(super) fn write_mark(&mut self, mark: &Marking) -> Result<(), StoreError> {
        let path = &mark.file;
        let is_copy = self.folder.is_copy(path);
        if !self.folder.holds(path) && !disk::exists(path)? {
            return Err(Problem::Missing.at(path));
        }
        let choice = self.layout_choice(path);
        let marked = self.edit_games(path, |bytes| {
            let layout = choice.iter().flatten().find_map(|choice| choice.for_file(bytes));
            match with_mark(bytes, layout, mark) {
                // The original has gained this game since it was copied, or the copy was deleted.
                Err(cause) if is_copy && choice.is_ok() && (cause == EditError::Gone || bytes.is_empty()) => {
                    with_mark(&with_game(bytes, layout, &mark.givens)?, layout, mark)
                }
                edited => edited,
            }
        });
        // A game that is found needs no chosen layout. One that is not may only have been read the wrong way.
        marked.or_else(|error| choice.and(Err(error)))
    }

    /// Gives a player's marks to another name, or with `None` takes them away, in the data folder and in some other files.
    /// Trouble that it does not stop for is a warning.
    pub(super) fn change_all_marks(
        &mut self,
        other_files: impl IntoIterator<Item = PathBuf>,
        from: &Nickname,
        to: Option<&Nickname>,
        stops_for: fn(&StoreError) -> bool,
    ) -> Result<(), StoreError> {
        for file in disk::list(&self.folder.games(), "txt")?.into_iter().chain(other_files) {
            match self.change_marks(&file, from, to) {
                Err(error) if stops_for(&error) => return Err(error),
                Err(error) => self.warnings.add(Trouble::MarksLeft(error)),
                Ok(()) => {}
            }
        }
        Ok(())
    }

    fn change_marks(&self, path: &Path, from: &Nickname, to: Option<&Nickname>) -> Result<(), StoreError> {
        if !disk::exists(path)? {
            return Ok(());
        }
        self.edit_games(path, |bytes| {
            match to.map_or_else(|| format::remove_player(bytes, from), |to| format::rename_player(bytes, from, to)) {
                Err(EditError::NotGamesFile) => Ok(bytes.to_vec()),
                edited => edited,
            }
        })
    }

    pub(super) fn add_game(&mut self, path: &Path, givens: &Grid) -> Result<usize, StoreError> {
        let choice = self.layout_choice(path)?;
        let mut number = 1;
        self.edit_games(path, |bytes| {
            let layout = choice.and_then(|choice| choice.for_file(bytes));
            let Ok(games) = format::read(bytes, layout) else { return format::append(bytes, givens) };
            let place = games.entries.iter().position(|entry| holds(entry, givens));
            number += place.unwrap_or(games.entries.len());
            if place.is_some() { Ok(bytes.to_vec()) } else { with_game(bytes, layout, givens) }
        })?;
        Ok(number)
    }

    /// A missing file is edited as an empty one, or as the built-in games if that is what it held.
    fn edit_games(
        &self,
        path: &Path,
        edit: impl FnOnce(&[u8]) -> Result<Vec<u8>, EditError>,
    ) -> Result<(), StoreError> {
        let is_ours = self.folder.holds(path);
        if is_ours {
            disk::make_folder(&self.folder.games())?;
        }
        let file = LockedFile::take(path)?;
        let old = file.read()?;
        let start =
            if old.is_none() && is_ours && !self.folder.is_copy(path) { libraries::BUILT_IN.to_vec() } else { vec![] };
        let new = edit(old.as_ref().unwrap_or(&start)).map_err(|cause| Problem::Format(cause).at(path))?;
        let written = if old.as_ref() == Some(&new) { file.sync() } else { file.replace(&new) };
        // A copy would lie in the data folder too, so it is no help there.
        written.map_err(|error| match error.problem {
            Problem::NotAllowed if !is_ours => Problem::ReadOnlyGames.at(path),
            _ => error,
        })
    }
}

fn with_mark(bytes: &[u8], layout: Option<Layout>, mark: &Marking) -> Result<Vec<u8>, EditError> {
    let Marking { givens, player, outcome, .. } = mark;
    // Only this outcome depends on the mark before, which costs another reading of the file.
    let before = match outcome {
        Outcome::Revealed => {
            let entries = format::read(bytes, layout)?.entries;
            entries.iter().find(|entry| holds(entry, givens)).map_or(Mark::New, |entry| entry.marks.of(player))
        }
        Outcome::Done | Outcome::Tried => Mark::New,
    };
    format::set_mark(bytes, layout, givens, player, outcome.mark(before))
}

/// The game is written to suit the file as it reads by itself, which a chosen layout may contradict.
fn with_game(bytes: &[u8], layout: Option<Layout>, givens: &Grid) -> Result<Vec<u8>, EditError> {
    let longer = format::append(bytes, givens)?;
    let is_misread = layout.is_some() && !format::read(&longer, layout)?.entries.iter().any(|game| holds(game, givens));
    if is_misread { Err(EditError::WouldGarble) } else { Ok(longer) }
}

fn holds(entry: &Entry, givens: &Grid) -> bool {
    entry.grid.as_ref() == Ok(givens)
}
