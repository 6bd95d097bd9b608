use std::ops::RangeInclusive;

use super::Size;

/// How hard a puzzle is for a person.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Hidden singles are enough.
    Easy,
    /// Naked singles, and patterns that at once leave a single.
    Medium,
    /// Locked digits, pairs, triples, small fish and skyscrapers.
    Hard,
    /// Wings, unique rectangles and larger patterns.
    Expert,
    /// Chains.
    Master,
}

impl Level {
    pub(crate) const ALL: [Self; 5] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Master];

    /// The levels at which puzzles of a size can be generated, easiest first.
    pub fn offered(size: Size) -> &'static [Self] {
        match size {
            Size::Four | Size::Six => &Self::ALL[..3],
            Size::Nine => &Self::ALL,
            Size::Twelve | Size::Sixteen => &Self::ALL[..4],
        }
    }

    /// The empty cells of this level's 4x4 puzzles. Singles solve every 4x4, so a rating would not tell them apart.
    pub(super) const fn empty_cells_of_4x4(self) -> RangeInclusive<usize> {
        match self {
            Self::Easy => 5..=6,
            Self::Medium => 7..=9,
            _ => 10..=12,
        }
    }

    pub(super) fn of_4x4(empty_cells: usize) -> Self {
        let allows = |level: &Self| empty_cells <= *level.empty_cells_of_4x4().end();
        [Self::Easy, Self::Medium].into_iter().find(allows).unwrap_or(Self::Hard)
    }

    /// The lower-case English name that files and the command line use in every language.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Master => "master",
        }
    }

    pub(crate) fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(name))
    }
}

impl serde::Serialize for Level {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> serde::Deserialize<'de> for Level {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        Self::from_name(&name).ok_or_else(|| serde::de::Error::custom(format!("unknown level {name:?}")))
    }
}
