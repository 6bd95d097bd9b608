//! The ladder of lessons: a table of technique families, each practised on fresh positions.

use crate::engine::{Level, Size, Technique};
use crate::words::{Language, Wording, say};

macro_rules! lessons {
    ($($variant:ident $name:literal $size:ident $level:ident [$($technique:ident)*])+) => {
        /// Lessons sort in the order in which they are best taken.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) enum Lesson {
            $($variant,)+
        }

        impl Lesson {
            pub(crate) const ALL: [Self; [$($name),+].len()] = [$(Self::$variant),+];

            /// The name under which a player's tick is stored.
            pub(crate) const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }

            /// The puzzles in which its positions are sought.
            pub(super) const fn source(self) -> (Size, Level) {
                match self {
                    $(Self::$variant => (Size::$size, Level::$level),)+
                }
            }

            pub(in crate::game) const fn techniques(self) -> &'static [Technique] {
                match self {
                    $(Self::$variant => &[$(Technique::$technique),*],)+
                }
            }
        }
    };
}

lessons! {
    Rules "rules" Four Easy [LastCell]
    Notes "notes" Six Easy []
    HiddenSingles "hidden-singles" Six Easy [HiddenSingle]
    NakedSingles "naked-singles" Nine Medium [NakedSingle]
    LookingAhead "looking-ahead" Nine Medium [DirectPointing DirectClaiming DirectHiddenPair DirectHiddenTriple]
    LockedDigits "locked-digits" Nine Hard [Pointing Claiming]
    NakedSets "naked-sets" Nine Hard [NakedPair NakedTriple NakedQuad]
    Fish "fish" Nine Hard [XWing Swordfish Jellyfish]
    HiddenSets "hidden-sets" Nine Hard [HiddenPair HiddenTriple HiddenQuad]
    StrongLinks "strong-links" Nine Expert
        [Skyscraper TwoStringKite TurbotFish EmptyRectangle ThreeStrongLinks FourStrongLinks]
    Wings "wings" Nine Expert [XyWing XyzWing]
    UniqueRectangles "unique-rectangles" Nine Expert [UniqueRectangle UniqueLoop]
    LargeWings "large-wings" Nine Expert [WxyzWing VwxyzWing AlignedPairExclusion]
    Bug "bug" Nine Expert [Bug]
    Chains "chains" Nine Master [XChain XyChain AlternatingChain]
    ForcingChains "forcing-chains" Nine Master [Nishio CellForcingChain RegionForcingChain DynamicForcingChain]
}

impl Lesson {
    /// The lesson that teaches a technique. A trial has none.
    pub(crate) fn for_technique(technique: Technique) -> Option<Self> {
        Self::ALL.into_iter().find(|lesson| lesson.techniques().contains(&technique))
    }

    pub(crate) fn title(self, language: Language) -> String {
        say!(language, "lesson-title", lesson = self.name())
    }

    pub(crate) fn intro(self, wording: Wording) -> String {
        say!(wording.language, "lesson-intro", lesson = self.name(), style = style(wording))
    }
}

pub(super) fn style(wording: Wording) -> &'static str {
    if wording.pictures { "pictures" } else { "numbers" }
}
