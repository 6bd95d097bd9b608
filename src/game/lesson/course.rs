//! The ladder of lessons: a table of technique families.

use crate::engine::Technique;
use crate::words::{Language, Wording, say};

macro_rules! lessons {
    ($($variant:ident $name:literal [$($technique:ident)*])+) => {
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

            pub(in crate::game) const fn techniques(self) -> &'static [Technique] {
                match self {
                    $(Self::$variant => &[$(Technique::$technique),*],)+
                }
            }
        }
    };
}

lessons! {
    Rules "rules" [LastCell]
    Notes "notes" []
    HiddenSingles "hidden-singles" [HiddenSingle]
    NakedSingles "naked-singles" [NakedSingle]
    LookingAhead "looking-ahead" [DirectPointing DirectClaiming DirectHiddenPair DirectHiddenTriple]
    LockedDigits "locked-digits" [Pointing Claiming]
    NakedSets "naked-sets" [NakedPair NakedTriple NakedQuad]
    Fish "fish" [XWing Swordfish Jellyfish]
    HiddenSets "hidden-sets" [HiddenPair HiddenTriple HiddenQuad]
    StrongLinks "strong-links"
        [Skyscraper TwoStringKite TurbotFish EmptyRectangle ThreeStrongLinks FourStrongLinks]
    Wings "wings" [XyWing XyzWing]
    UniqueRectangles "unique-rectangles" [UniqueRectangle UniqueLoop]
    LargeWings "large-wings" [WxyzWing VwxyzWing AlignedPairExclusion]
    Bug "bug" [Bug]
    Chains "chains" [XChain XyChain AlternatingChain]
    ForcingChains "forcing-chains" [Nishio CellForcingChain RegionForcingChain DynamicForcingChain]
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
