//! Opening a file of puzzles, or the copy of it that takes the marks.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use super::TextStore;
use crate::engine::Grid;
use crate::format::{self, Collection, Entry, Kind, Layout, Reading};
use crate::store::disk::{self, LockedFile};
use crate::store::error::Problem;
use crate::store::{Library, StoreError};

/// The same as `games/kids-4x4.txt`. Embedding that file would rebuild the program after every mark written into it.
pub(super) const BUILT_IN: &[u8] = include_bytes!("../../../assets/built-in-games.txt");

impl TextStore {
    /// The games can be played even if the data folder cannot be written.
    pub(super) fn open_built_in(&mut self) -> Result<Library, StoreError> {
        let path = self.folder.built_in();
        if path.exists() || self.warnings.pass_over(create(&path, BUILT_IN)).is_some() {
            return self.open_library(&path, None);
        }
        Ok(Library { games: parse(&path, BUILT_IN, None)?, path, copied_from: None, read_only: false })
    }

    pub(super) fn open_library(&mut self, path: &Path, layout: Option<Layout>) -> Result<Library, StoreError> {
        let copy = self.folder.copy_of(path);
        self.pay_before_reading(path);
        // A games file still opens when the data folder does not.
        let has_copy = self.warnings.pass_over(disk::exists(&copy)) == Some(true);
        if has_copy {
            self.pay_before_reading(&copy);
        }
        let original = self.read_games(path, layout);
        let games = match original {
            _ if has_copy => self.read_through_copy(path, original, &copy)?,
            Ok(games) if games.kind == Kind::Games => {
                return Ok(Library {
                    path: path.into(),
                    games,
                    copied_from: None,
                    read_only: disk::is_read_only(path),
                });
            }
            original => {
                let games = original?;
                self.warnings.pass_over(create(&copy, format::write_copy(&games.entries).as_bytes()));
                games
            }
        };
        Ok(Library { path: copy, games, copied_from: Some(path.into()), read_only: false })
    }

    pub(super) fn open_copy(&mut self, path: &Path) -> Result<Library, StoreError> {
        let bytes = read(path)?;
        if parse(path, &bytes, None)?.kind == Kind::Games {
            create(&self.folder.copy_of(path), &bytes)?;
        }
        self.open_library(path, None)
    }

    fn read_games(&mut self, path: &Path, layout: Option<Layout>) -> Result<Collection, StoreError> {
        let bytes = read(path)?;
        let chosen = || {
            let choice = self.layout_choice(path);
            self.warnings.pass_over(choice)??.for_file(&bytes)
        };
        let games = parse(path, &bytes, layout.or_else(chosen))?;
        if let Some(layout) = layout.filter(|_| games.kind == Kind::Games || games.reading != Reading::Boxes) {
            let remembered = self.choose_layout(path, layout, &games);
            self.warnings.pass_over(remembered);
        }
        Ok(games)
    }

    /// The copy still opens when the original no longer does.
    fn read_through_copy(
        &mut self,
        path: &Path,
        original: Result<Collection, StoreError>,
        copy: &Path,
    ) -> Result<Collection, StoreError> {
        let Some(mut original) = self.warnings.pass_over(original) else { return self.read_games(copy, None) };
        // The copy of a games file has the same lines, which must be read the same way.
        let is_asked = matches!(original.reading, Reading::Asked(_));
        let layout = (original.kind == Kind::Games && is_asked).then(|| original.reading.layout());
        let mut copy = self.read_games(copy, layout)?;
        if original.reading != Reading::Boxes {
            let mut other = parse(path, &read(path)?, Some(original.reading.layout().other()))?;
            // The games that were marked show how the file was read then.
            if !is_asked && marked_among(&copy, &other) > marked_among(&copy, &original) {
                std::mem::swap(&mut original, &mut other);
            }
            let (shown, misread) = (grids(&original), grids(&other));
            let is_misread = |grid: &Grid| misread.contains(grid) && !shown.contains(grid);
            copy.entries.retain(|entry| !entry.marks.is_empty() || !entry.grid.as_ref().is_ok_and(is_misread));
        }
        Ok(with_marks_of(copy, original))
    }
}

fn grids(games: &Collection) -> HashSet<&Grid> {
    games.entries.iter().flat_map(|entry| &entry.grid).collect()
}

/// How many of the copy's marked games a reading of the original has.
fn marked_among(copy: &Collection, original: &Collection) -> usize {
    let grids = grids(original);
    let marked = copy.entries.iter().filter(|entry| !entry.marks.is_empty());
    marked.flat_map(|entry| &entry.grid).filter(|grid| grids.contains(grid)).count()
}

/// The original's games as they are now, with the copy's marks, and then the games that only the copy has.
fn with_marks_of(copy: Collection, mut original: Collection) -> Collection {
    // Mostly the original is as it was, and a long one opens much sooner without a lookup for each game.
    if original.entries.iter().map(|entry| &entry.grid).eq(copy.entries.iter().map(|entry| &entry.grid)) {
        original.entries.iter_mut().zip(copy.entries).for_each(|(entry, copied)| entry.marks = copied.marks);
    } else {
        merge(copy.entries, &mut original.entries);
    }
    original
}

fn merge(copy: Vec<Entry>, original: &mut Vec<Entry>) {
    let mut places = HashMap::with_capacity(copy.len());
    for (place, entry) in copy.iter().enumerate() {
        if let Ok(grid) = &entry.grid {
            places.entry(grid).or_insert(place);
        }
    }
    let mut only_in_copy = vec![false; copy.len()];
    places.values().for_each(|&place| only_in_copy[place] = true);
    for Entry { grid, marks, .. } in original.iter_mut() {
        if let Some(&place) = grid.as_ref().ok().and_then(|grid| places.get(grid)) {
            marks.clone_from(&copy[place].marks);
            only_in_copy[place] = false;
        }
    }
    original.extend(copy.into_iter().zip(only_in_copy).filter_map(|(entry, only)| only.then_some(entry)));
}

fn read(path: &Path) -> Result<Vec<u8>, StoreError> {
    disk::read_if_there(path)?.ok_or_else(|| Problem::Missing.at(path))
}

fn parse(path: &Path, bytes: &[u8], layout: Option<Layout>) -> Result<Collection, StoreError> {
    format::read(bytes, layout).map_err(|cause| Problem::Format(cause.into()).at(path))
}

/// Writes a file unless it is there, for then it may hold marks.
fn create(path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
    disk::make_folder(disk::folder_of(path))?;
    let file = LockedFile::take(path)?;
    if disk::exists(path)? { Ok(()) } else { file.replace(bytes) }
}
