//! The files of one player's unfinished games at one puzzle.
//!
//! There is one save, or one more for each window that played the puzzle its own way. The full pages of a long
//! journal lie beside them, and are written once.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::document::{self, Document, EXTENSION};
use crate::engine::rules::About;
use crate::engine::{Grid, Level};
use crate::game::{Journal, PageId};
use crate::record::{Nickname, Origin, SavedGame};
use crate::store::StoreError;
use crate::store::disk::{self, LockedFile};
use crate::store::error::Problem;
use crate::store::warning::Warnings;

const PAGE: &str = "page-";
/// The version that brought pages.
const PAGED: u64 = 2;

/// The folder tells whose it is, so a new nickname need not rewrite it.
#[derive(Serialize, Deserialize)]
pub(super) struct Save {
    origin: Origin,
    givens: Grid,
    /// What a variant's setter wrote, which the spelling of its givens leaves out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    about: Option<About>,
    level: Option<Level>,
    saved_at: Timestamp,
    /// The moves before those of `journal`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pages: Vec<PageId>,
    journal: Journal,
}

impl Document for Save {
    const NEWEST: u64 = PAGED;

    fn version(&self) -> u64 {
        if self.pages.is_empty() { self.origin.version(&self.givens).max(self.journal.version()) } else { PAGED }
    }
}

#[derive(Serialize, Deserialize)]
struct Page {
    page: Journal,
}

impl Document for Page {
    const NEWEST: u64 = PAGED;

    fn version(&self) -> u64 {
        PAGED
    }
}

impl Save {
    /// Whether writing this journal in its place would lose nothing. No page is read to tell.
    pub(super) fn is_carried_on_by(&self, journal: &Journal) -> bool {
        journal.page_ids().starts_with(&self.pages) && journal.after_pages(self.pages.len()).carries_on(&self.journal)
    }

    /// Reads the pages of the save at `path`.
    pub(super) fn whole(
        self,
        path: &Path,
        player: &Nickname,
        warnings: &mut Warnings,
    ) -> Result<SavedGame, StoreError> {
        let Self { origin, givens, about, level, saved_at, pages, journal } = self;
        let givens = givens.described(&about.unwrap_or_default());
        let read_page = |id| {
            let page = document::read(&page_path(path, id), warnings)?.map(|Page { page }| page);
            page.filter(|page| page.page_ids() == [id]).ok_or_else(|| Problem::PageMissing.at(path))
        };
        let pages: Vec<_> = pages.into_iter().map(read_page).collect::<Result<_, _>>()?;
        let journal = journal.with_pages_before(&pages);
        Ok(SavedGame { player: player.clone(), origin, givens, level, journal, saved_at })
    }
}

pub(super) struct SaveFiles {
    pub(super) saves: Vec<PathBuf>,
    pub(super) pages: BTreeSet<PathBuf>,
}

impl SaveFiles {
    /// Of every puzzle.
    pub(super) fn in_folder(folder: &Path) -> Result<Self, StoreError> {
        Ok(Self::sorted(disk::list(folder, EXTENSION)?))
    }

    /// Of the puzzle whose first save has this path.
    pub(super) fn beside(first: &Path) -> Result<Self, StoreError> {
        let mut files = disk::list(disk::folder_of(first), EXTENSION)?;
        files.retain(|file| file.file_prefix() == first.file_prefix());
        Ok(Self::sorted(files))
    }

    fn sorted(files: Vec<PathBuf>) -> Self {
        let is_page = |file: &PathBuf| file.file_name().is_some_and(|name| name.to_string_lossy().contains(PAGE));
        let (pages, saves): (Vec<_>, _) = files.into_iter().partition(is_page);
        Self { saves, pages: pages.into_iter().collect() }
    }

    /// The pages go first, so that the save never names one that is not there.
    pub(super) fn write(&self, path: &Path, game: &SavedGame, warnings: &mut Warnings) -> Result<(), StoreError> {
        let pages = game.journal.page_ids();
        for (index, &id) in pages.iter().enumerate() {
            let file = page_path(path, id);
            if !self.pages.contains(&file) {
                document::update(&file, warnings, |_| Page { page: game.journal.page(index) })?;
            }
        }
        let journal = game.journal.after_pages(pages.len());
        let (origin, givens, level, saved_at) = (game.origin.clone(), game.givens.clone(), game.level, game.saved_at);
        let about = givens.rules().about().filter(|_| !givens.rules().is_classic()).cloned();
        document::update(path, warnings, |_| Save { origin, givens, about, level, saved_at, pages, journal })
    }

    /// Removes the pages of the puzzles that have no save left.
    pub(super) fn remove_spare_pages(&self) -> Result<(), StoreError> {
        let is_needed = |page: &Path| self.saves.iter().any(|save| save.file_prefix() == page.file_prefix());
        self.pages.iter().filter(|page| !is_needed(page)).try_for_each(|page| LockedFile::take(page)?.remove())
    }
}

/// Where one more save of the same puzzle as `save` can go.
pub(super) fn free_path(save: &Path) -> Result<PathBuf, StoreError> {
    disk::first_free(|number| match number {
        1 => with_ending(save, EXTENSION),
        _ => with_ending(save, &format!("{number}.{EXTENSION}")),
    })
}

fn page_path(save: &Path, id: PageId) -> PathBuf {
    with_ending(save, &format!("{PAGE}{id}.{EXTENSION}"))
}

fn with_ending(save: &Path, ending: &str) -> PathBuf {
    save.with_file_name(save.file_prefix().unwrap_or_default()).with_extension(ending)
}
