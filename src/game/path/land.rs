use super::route::Route;
use crate::engine::Variant;
use crate::words::{Language, Tell, say};

/// A stretch of the path. Lands sort in the order of their stages.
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
    // The islands.
    Sweets,
    Treasure,
    Farm,
    Volcano,
    Zoo,
    // The mainland goes on from Space, with the patterns that spare a chain.
    Reef,
    Garden,
}

impl Land {
    pub(crate) const ALL: [Self; 13] = [
        Self::Meadow,
        Self::Beach,
        Self::Forest,
        Self::Mountains,
        Self::Clouds,
        Self::Space,
        Self::Sweets,
        Self::Treasure,
        Self::Farm,
        Self::Volcano,
        Self::Zoo,
        Self::Reef,
        Self::Garden,
    ];

    /// The same in every language.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Meadow => "meadow",
            Self::Beach => "beach",
            Self::Forest => "forest",
            Self::Mountains => "mountains",
            Self::Clouds => "clouds",
            Self::Space => "space",
            Self::Sweets => "sweets",
            Self::Treasure => "treasure",
            Self::Farm => "farm",
            Self::Volcano => "volcano",
            Self::Zoo => "zoo",
            Self::Reef => "reef",
            Self::Garden => "garden",
        }
    }

    pub(crate) fn title(self, language: Language) -> String {
        say!(language, "land-title", land = self.name())
    }

    /// With an island's variant.
    pub(crate) fn full_title(self, language: Language) -> String {
        let title = self.title(language);
        self.route().variant().map_or(title.clone(), |variant| format!("{title} · {}", variant.tell(language)))
    }

    pub(crate) const fn route(self) -> Route {
        match self {
            Self::Meadow | Self::Beach | Self::Forest | Self::Mountains | Self::Clouds | Self::Space => Route::Mainland,
            Self::Reef | Self::Garden => Route::Mainland,
            Self::Sweets => Route::Island(Variant::OddEven),
            Self::Treasure => Route::Island(Variant::Diagonal),
            Self::Farm => Route::Island(Variant::Jigsaw),
            Self::Volcano => Route::Island(Variant::Thermo),
            Self::Zoo => Route::Island(Variant::Killer),
        }
    }

    pub(crate) const fn is_island(self) -> bool {
        matches!(self.route(), Route::Island(_))
    }
}
