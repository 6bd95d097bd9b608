//! What sort of fresh puzzle is wanted.

use crate::engine::{Cancel, GenerateError, Grid, Level, Puzzle, Seed, Size, Variant, generate, generate_variant};
use crate::words::{Language, Tell, say};

/// A variant or none, and a size and a level at which it can be generated.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct PuzzleKind {
    pub(crate) variant: Option<Variant>,
    pub(crate) size: Size,
    pub(crate) level: Level,
}

impl PuzzleKind {
    /// A classic one.
    pub(crate) fn new(size: Size, level: Level) -> Self {
        Self { variant: None, size, level }.nearest_offered()
    }

    /// The one that is most like a puzzle which has been played.
    pub(crate) fn like(givens: &Grid, level: Option<Level>) -> Self {
        Self::new(givens.size(), level.unwrap_or(Level::Easy)).with_variant(givens.rules().variant())
    }

    pub(crate) fn with_variant(self, variant: Option<Variant>) -> Self {
        Self { variant, ..self }.nearest_offered()
    }

    pub(crate) fn with_size(self, size: Size) -> Self {
        Self { size, ..self }.nearest_offered()
    }

    pub(crate) fn with_level(self, level: Level) -> Self {
        Self { level, ..self }.nearest_offered()
    }

    fn nearest_offered(self) -> Self {
        let size = self.sizes().rfind(|&size| size <= self.size).unwrap_or(Size::Four);
        let level = Self { size, ..self }.levels().iter().copied().rfind(|&level| level <= self.level);
        Self { size, level: level.unwrap_or(Level::Easy), ..self }
    }

    /// Those of its variant, smallest first.
    pub(crate) fn sizes(self) -> impl DoubleEndedIterator<Item = Size> {
        Size::ALL.into_iter().filter(move |&size| !Self { size, ..self }.levels().is_empty())
    }

    /// Those of its variant and size, easiest first.
    pub(crate) fn levels(self) -> &'static [Level] {
        self.variant.map_or(Level::offered(self.size), |variant| variant.levels(self.size))
    }

    pub(crate) fn puzzle(self, seed: Seed, cancel: &Cancel) -> Result<Puzzle, GenerateError> {
        match self.variant {
            None => generate(self.size, self.level, seed, cancel),
            Some(variant) => generate_variant(variant, self.size, self.level, seed, cancel),
        }
    }

    /// Such as "Hard" or "Killer · Hard", where the size is plain to see.
    pub(crate) fn label(self, language: Language) -> String {
        let level = self.level.tell(language);
        match self.variant {
            None => level,
            Some(variant) => say!(language, "variant-and-kind", variant = variant.tell(language), kind = level),
        }
    }
}
