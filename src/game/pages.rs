//! A list that only grows, and is as cheap to copy and to compare when it is long as when it is short.

use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use sha2::{Digest, Sha256};
use uuid::Uuid;

/// Stored games depend on this number. Most games never fill a page.
pub(crate) const PAGE_LENGTH: usize = 1000;

/// Stands for a page's content: the first half of the SHA-256 of its JSON.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PageId(Uuid);

impl std::fmt::Display for PageId {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

/// It never changes, so every copy of the list shares it.
#[derive(Debug)]
struct FullPage<T> {
    items: Vec<T>,
    id: OnceLock<PageId>,
}

impl<T: PartialEq> PartialEq for FullPage<T> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other) || self.items == other.items
    }
}

impl<T: Eq> Eq for FullPage<T> {}

impl<T: Serialize> FullPage<T> {
    fn id(&self) -> PageId {
        *self.id.get_or_init(|| {
            let digest = Sha256::digest(serde_json::to_vec(&self.items).unwrap_or_default());
            PageId(Uuid::from_bytes(std::array::from_fn(|index| digest[index])))
        })
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Pages<T> {
    full: Vec<Arc<FullPage<T>>>,
    last: Vec<T>,
}

impl<T> Default for Pages<T> {
    fn default() -> Self {
        Self { full: Vec::new(), last: Vec::new() }
    }
}

impl<T> Pages<T> {
    pub(super) fn len(&self) -> usize {
        self.full.len() * PAGE_LENGTH + self.last.len()
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &T> {
        self.iter_from(0)
    }

    fn iter_from(&self, page: usize) -> impl Iterator<Item = &T> {
        self.full[page..].iter().flat_map(|page| &page.items).chain(&self.last)
    }

    pub(super) fn push(&mut self, item: T) {
        self.last.push(item);
        if self.last.len() == PAGE_LENGTH {
            self.full.push(Arc::new(FullPage { items: std::mem::take(&mut self.last), id: OnceLock::new() }));
        }
    }
}

impl<T: Clone + PartialEq + Serialize> Pages<T> {
    pub(super) fn starts_with(&self, start: &Self) -> bool {
        self.full.starts_with(&start.full) && self.iter_from(start.full.len()).take(start.last.len()).eq(&start.last)
    }

    pub(super) fn page_ids(&self) -> Vec<PageId> {
        self.full.iter().map(|page| page.id()).collect()
    }

    /// One full page by itself.
    pub(super) fn page(&self, index: usize) -> Self {
        Self { full: self.full.get(index).cloned().into_iter().collect(), last: Vec::new() }
    }

    /// What follows so many full pages.
    pub(super) fn after(&self, pages: usize) -> Self {
        Self { full: self.full.iter().skip(pages).cloned().collect(), last: self.last.clone() }
    }
}

impl<T> FromIterator<T> for Pages<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut pages = Self::default();
        items.into_iter().for_each(|item| pages.push(item));
        pages
    }
}

impl<T: Serialize> Serialize for Pages<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeSeq;
        // Some formats need the length first.
        let mut list = serializer.serialize_seq(Some(self.len()))?;
        self.iter().try_for_each(|item| list.serialize_element(item))?;
        list.end()
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Pages<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::deserialize(deserializer).map(Self::from_iter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pages_compare_and_store_as_one_plain_list() {
        let lengths = [0, 1, PAGE_LENGTH - 1, PAGE_LENGTH, PAGE_LENGTH + 1, 2 * PAGE_LENGTH + 5];
        for length in lengths {
            let list: Pages<usize> = (0..length).collect();
            assert_eq!(list.len(), length);
            assert_eq!(serde_json::json!(list), serde_json::json!(Vec::from_iter(0..length)));
            for other in lengths {
                assert_eq!(list.starts_with(&(0..other).collect()), other <= length);
                assert!(!list.starts_with(&(0..other).chain([usize::MAX]).collect()));
            }
        }
    }
}
