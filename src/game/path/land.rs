use crate::engine::Size;
use crate::words::{Language, say};

/// A stretch of the path. Lands sort in the order in which the path crosses them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Land {
    /// 4x4 with pictures.
    Meadow,
    /// 4x4 with numerals.
    Beach,
    /// 6x6.
    Forest,
    /// 9x9 with singles.
    Mountains,
    /// The first techniques past the singles.
    Clouds,
    /// On to chains.
    Space,
}

impl Land {
    pub(crate) const ALL: [Self; 6] =
        [Self::Meadow, Self::Beach, Self::Forest, Self::Mountains, Self::Clouds, Self::Space];

    /// The same in every language.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Meadow => "meadow",
            Self::Beach => "beach",
            Self::Forest => "forest",
            Self::Mountains => "mountains",
            Self::Clouds => "clouds",
            Self::Space => "space",
        }
    }

    pub(crate) fn title(self, language: Language) -> String {
        say!(language, "land-title", land = self.name())
    }

    pub(super) const fn size(self) -> Size {
        match self {
            Self::Meadow | Self::Beach => Size::Four,
            Self::Forest => Size::Six,
            Self::Mountains | Self::Clouds | Self::Space => Size::Nine,
        }
    }
}
