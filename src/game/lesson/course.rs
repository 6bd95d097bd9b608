//! The ladder of lessons: a table of technique families.

use crate::engine::{Technique, Variant};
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
    ForcingChains "forcing-chains"
        [Nishio CellForcingChain RegionForcingChain DynamicForcingChain DynamicForcingChainPlus NestedForcingChain]
    FinnedFish "finned-fish"
        [FinnedXWing SashimiXWing FinnedSwordfish SashimiSwordfish FinnedJellyfish SashimiJellyfish]
    WWings "w-wings" [WWing]
    MoreRectangles "more-rectangles" [HiddenRectangle AvoidableRectangle]
    Colouring "colouring" [SimpleColouring MultiColouring]
    SueDeCoq "sue-de-coq" [SueDeCoq]
    OddFish "odd-fish" [FrankenFish MutantFish]
    AlmostLockedSets "almost-locked-sets" [AlsXz AlsXyWing DeathBlossom AlsChain]
    GroupedChains "grouped-chains" [GroupedChain]

    OddAndEven "odd-and-even" [ParitySingle]
    Diagonals "diagonals" []
    CommonPeers "common-peers" [CommonPeer]
    Regions "regions" []
    Leftovers "leftovers" [Leftovers]
    Thermometers "thermometers" [Squeeze]
    ThermoBounds "thermo-bounds" [ThermoBounds]
    CageSums "cage-sums" [SumRemainder]
    NoRepeats "no-repeats" []
    RuleOf45 "rule-of-45" [RuleOf45]
    Combinations "combinations" [CageCombination]
    StruckCombinations "struck-combinations" [StruckCombination]
    InniesAndOuties "innies-and-outies" [InniesAndOuties]
    CageNeighbours "cage-neighbours" [NeededDigit BlockedCombination]
}

impl Lesson {
    /// The lesson that teaches a technique. A trial has none, and nor have those of rules that are not generated.
    pub(crate) fn for_technique(technique: Technique) -> Option<Self> {
        Self::ALL.into_iter().find(|lesson| lesson.techniques().contains(&technique))
    }

    /// The first lesson on a variant, which teaches its rule.
    pub(crate) const fn for_rule(variant: Variant) -> Self {
        match variant {
            Variant::OddEven => Self::OddAndEven,
            Variant::Diagonal => Self::Diagonals,
            Variant::Jigsaw => Self::Regions,
            Variant::Thermo => Self::Thermometers,
            Variant::Killer => Self::CageSums,
        }
    }

    /// Each variant's lessons follow the one on its rule.
    pub(crate) fn variant(self) -> Option<Variant> {
        let begun = Variant::ALL.into_iter().filter(|&variant| Self::for_rule(variant) <= self);
        begun.max_by_key(|&variant| Self::for_rule(variant))
    }

    /// Those of one variant, or the classic ones.
    pub(crate) fn course(variant: Option<Variant>) -> impl Iterator<Item = Self> + Clone {
        Self::ALL.into_iter().filter(move |lesson| lesson.variant() == variant)
    }

    pub(crate) fn title(self, language: Language) -> String {
        match self.variant() {
            None => say!(language, "lesson-title", lesson = self.name()),
            Some(_) => say!(language, "variant-lesson-title", lesson = self.name()),
        }
    }

    pub(crate) fn intro(self, wording: Wording) -> String {
        match self.variant() {
            None => say!(wording.language, "lesson-intro", lesson = self.name(), style = style(wording)),
            Some(_) => say!(wording.language, "variant-lesson-intro", lesson = self.name()),
        }
    }
}

pub(super) fn style(wording: Wording) -> &'static str {
    if wording.pictures { "pictures" } else { "numbers" }
}

/// The other techniques place a digit from the digits alone.
pub(super) fn takes_notes(technique: Technique) -> bool {
    match technique {
        Technique::CageCombination | Technique::ThermoBounds => true,
        Technique::RuleOf45 => false,
        _ => technique >= Technique::Pointing,
    }
}
