use std::ops::{BitAnd, BitOr, Sub};

use super::Technique;

/// Some techniques, such as those that a player knows.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct TechniqueSet(u128);

impl TechniqueSet {
    pub(crate) const ALL: Self = Self::spanning(Technique::LastCell, Technique::Trial);
    /// Those that place a digit with no notes and no pattern.
    pub(crate) const SINGLES: Self =
        Self::spanning(Technique::LastCell, Technique::Squeeze).with(Technique::NakedSingle);

    /// All up to the XY-wing.
    pub(crate) const EVERYDAY: Self = Self::spanning(Technique::LastCell, Technique::XyWing);

    pub(crate) const fn only(technique: Technique) -> Self {
        Self(1 << technique as u32)
    }

    /// These two, and all that sort between them.
    pub(super) const fn spanning(first: Technique, last: Technique) -> Self {
        Self((Self::only(last).0 << 1) - Self::only(first).0)
    }

    pub(crate) const fn with(self, technique: Technique) -> Self {
        Self(self.0 | Self::only(technique).0)
    }

    pub(crate) const fn contains(self, technique: Technique) -> bool {
        self.0 & Self::only(technique).0 != 0
    }

    pub(crate) const fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl FromIterator<Technique> for TechniqueSet {
    fn from_iter<I: IntoIterator<Item = Technique>>(techniques: I) -> Self {
        techniques.into_iter().fold(Self::default(), Self::with)
    }
}

impl BitOr for TechniqueSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for TechniqueSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for TechniqueSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
