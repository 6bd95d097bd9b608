//! `files.json`: what is remembered about the user's files.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::document::Document;
use super::{TextStore, document};
use crate::engine::{Grid, Size};
use crate::format::{self, Collection, Layout};
use crate::record::exact_path;
use crate::store::{StoreError, disk};

const MOST_RECENT: usize = 10;
const GAMES_TO_KNOW_A_FILE_BY: usize = 10;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct KnownPath(#[serde(with = "exact_path")] pub(super) PathBuf);

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct KnownFiles {
    recent: Vec<KnownPath>,
    layouts: Vec<LayoutChoice>,
}

impl Document for KnownFiles {}

/// How the player chose to read a file's four-line games.
#[derive(PartialEq, Serialize, Deserialize)]
pub(super) struct LayoutChoice {
    file: KnownPath,
    rows: bool,
    /// Its first 4x4 games, so read. Another file that takes its name has none of them, and is not misread.
    games: Vec<Grid>,
}

impl LayoutChoice {
    pub(super) fn for_file(&self, bytes: &[u8]) -> Option<Layout> {
        let layout = if self.rows { Layout::Rows } else { Layout::Boxes };
        let entries = format::read(bytes, Some(layout)).ok()?.entries;
        entries.iter().flat_map(|entry| &entry.grid).any(|grid| self.games.contains(grid)).then_some(layout)
    }
}

impl TextStore {
    pub(super) fn read_recent(&mut self) -> Result<Vec<PathBuf>, StoreError> {
        Ok(self.known_files()?.recent.into_iter().map(|known| known.0).collect())
    }

    pub(super) fn write_recent(&mut self, path: &Path) -> Result<(), StoreError> {
        let real = disk::resolve(path);
        self.edit_known_files(|KnownFiles { recent, .. }| {
            recent.retain(|known| disk::resolve(&known.0) != real);
            recent.insert(0, KnownPath(path.to_owned()));
            recent.truncate(MOST_RECENT);
        })
    }

    pub(super) fn layout_choice(&mut self, path: &Path) -> Result<Option<LayoutChoice>, StoreError> {
        let file = KnownPath(disk::resolve(path));
        Ok(self.known_files()?.layouts.into_iter().find(|choice| choice.file == file))
    }

    pub(super) fn choose_layout(&mut self, path: &Path, layout: Layout, games: &Collection) -> Result<(), StoreError> {
        // Version 0.1.0 reads this file too, and would take a variant in it for damage.
        let grids = games.entries.iter().flat_map(|entry| &entry.grid);
        let small = grids.filter(|grid| grid.size() == Size::Four && grid.rules().is_classic());
        let games = small.take(GAMES_TO_KNOW_A_FILE_BY).cloned().collect();
        let choice = LayoutChoice { file: KnownPath(disk::resolve(path)), rows: layout == Layout::Rows, games };
        if self.layout_choice(path)?.as_ref() == Some(&choice) {
            return Ok(());
        }
        self.edit_known_files(|KnownFiles { layouts, .. }| {
            layouts.retain(|other| other.file != choice.file);
            layouts.push(choice);
        })
    }

    fn known_files(&mut self) -> Result<KnownFiles, StoreError> {
        Ok(document::read(&self.folder.known_files(), &mut self.warnings)?.unwrap_or_default())
    }

    fn edit_known_files(&mut self, edit: impl FnOnce(&mut KnownFiles)) -> Result<(), StoreError> {
        document::update(&self.folder.known_files(), &mut self.warnings, |known| {
            let mut known = known.unwrap_or_default();
            edit(&mut known);
            known
        })
    }
}
