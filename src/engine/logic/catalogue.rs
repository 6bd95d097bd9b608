use std::fmt;

/// How hard a step is, on Sudoku Explainer's scale: from 1.0 for the last cell of a house to about 11.9.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(u8);

impl Rating {
    /// The rating of a grid that is already full.
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const TRIAL: Self = Self(100);
    /// Above every step.
    pub(crate) const HIGHEST: Self = Self(200);

    pub(crate) const fn from_tenths(tenths: u8) -> Self {
        Self(tenths)
    }

    /// Reads `4.2-4.5`, or one rating alone, as the lowest and the highest.
    pub(crate) fn range(text: &str) -> Option<(Self, Self)> {
        let rating = |text: &str| {
            let tenths = text.trim().replace(',', ".").parse::<f64>().ok()? * 10.0;
            let is_on_the_scale =
                (0.0..=f64::from(Self::HIGHEST.0)).contains(&tenths) && (tenths - tenths.round()).abs() < 0.01;
            is_on_the_scale.then(|| Self(tenths.round() as u8))
        };
        let (lowest, highest) = text.split_once(['-', '–']).unwrap_or((text, text));
        rating(lowest).zip(rating(highest)).filter(|(lowest, highest)| lowest <= highest)
    }

    /// The rating times ten: 23 for 2.3.
    pub const fn tenths(self) -> u8 {
        self.0
    }

    pub(super) const fn plus(self, tenths: usize) -> Self {
        Self(self.0 + tenths as u8)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

macro_rules! techniques {
    ($($variant:ident $name:literal $tenths:literal $doc:literal)+) => {
        /// A way in which a person finds the next step. Techniques sort by their lowest rating.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = $doc] $variant,)+
        }

        impl Technique {
            pub(crate) const ALL: &[Self] = &[$(Self::$variant),+];

            /// The name that machine-readable output uses in every language, such as `hidden-single`.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }

            /// The rating of the simplest instance.
            pub(crate) const fn base(self) -> Rating {
                match self {
                    $(Self::$variant => Rating($tenths),)+
                }
            }
        }
    };
}

impl Technique {
    /// Whether it follows a supposition for any number of links, where a pattern has a shape.
    pub(crate) fn is_chain(self) -> bool {
        (Self::XChain..Self::Trial).contains(&self)
    }
}

techniques! {
    LastCell "last-cell" 10 "A house has one empty cell."
    SumRemainder "sum-remainder" 11 "A cage or another sum has one empty cell."
    HiddenSingle "hidden-single" 12 "A digit has one place in a house."
    ParitySingle "parity-single" 13 "A cell is marked odd or even, and one of its houses lacks only one such digit."
    Squeeze "squeeze" 14 "The digits placed on a thermometer, or beside a dot, leave a cell one candidate."
    DirectPointing "direct-pointing" 17 "Pointing that at once leaves a hidden single."
    DirectClaiming "direct-claiming" 19 "Claiming that at once leaves a hidden single."
    DirectHiddenPair "direct-hidden-pair" 20 "A hidden pair that at once leaves a hidden single."
    NakedSingle "naked-single" 23 "A cell has one candidate."
    CageCombination "cage-combination" 24 "A digit is in no combination that makes a cage's sum."
    ThermoBounds "thermo-bounds" 24 "A digit is too high or too low for its place on a thermometer."
    DirectHiddenTriple "direct-hidden-triple" 25 "A hidden triple that at once leaves a hidden single."
    SumBounds "sum-bounds" 25 "A digit is too high or too low for an arrow or another sum."
    Dots "dots" 25 "A digit has no partner across a dot or another mark."
    Pointing "pointing" 26 "A digit's places in a box lie in one line."
    RuleOf45 "rule-of-45" 26 "The sums within some houses leave one cell over."
    StruckCombination "struck-combination" 27 "The candidates leave a digit no part in any way to make a sum."
    Claiming "claiming" 28 "A digit's places in a line lie in one box."
    InniesAndOuties "innies-and-outies" 28 "The sums within some houses leave several cells over."
    Leftovers "leftovers" 29 "What sticks out of some lines matches what sticks out of as many regions."
    Lines "lines" 29 "A digit has no part in any way to fill a line or a clone."
    CommonPeer "common-peer" 29 "A cell sees all of a digit's places in a house."
    NeededDigit "needed-digit" 29 "A cell sees all the places for a digit that a cage, a line or a mark needs."
    NakedPair "naked-pair" 30 "Two cells of a house have two candidates between them."
    Sandwich "sandwich" 31 "A digit has no part in any way to make a sandwich's sum."
    XWing "x-wing" 32 "A digit's places in two lines lie in two crossing lines."
    HiddenPair "hidden-pair" 34 "Two digits have two places in a house between them."
    NakedTriple "naked-triple" 36 "Three cells of a house have three candidates between them."
    BlockedCombination "blocked-combination" 37 "A cage's combination would leave a neighbour nothing."
    Swordfish "swordfish" 38 "A digit's places in three lines lie in three crossing lines."
    HiddenTriple "hidden-triple" 40 "Three digits have three places in a house between them."
    Skyscraper "skyscraper" 40 "Two strong links on a digit, in parallel lines."
    TwoStringKite "two-string-kite" 41 "Two strong links on a digit, in a row and a column."
    TurbotFish "turbot-fish" 41 "Two strong links on a digit, at least one in a box."
    XyWing "xy-wing" 42 "Either candidate of a cell forces the same digit into one of two others."
    FinnedXWing "finned-x-wing" 42 "An X-wing but for some places in one box, which see what it removes."
    SashimiXWing "sashimi-x-wing" 42 "A finned X-wing that lacks the corner beside its fins."
    EmptyRectangle "empty-rectangle" 43 "A strong link, and a box where the digit lies in one row and one column."
    XyzWing "xyz-wing" 44 "An XY-wing whose middle cell may hold the digit too."
    WWing "w-wing" 44 "Two cells with the same two candidates, which a house keeps from both taking one of them."
    UniqueRectangle "unique-rectangle" 45 "Four cells must not be left with two digits that could swap."
    UniqueLoop "unique-loop" 46 "Six or more cells must not be left with two digits that could swap."
    HiddenRectangle "hidden-rectangle" 47 "A candidate would force a rectangle of two digits that could swap."
    AvoidableRectangle "avoidable-rectangle" 47 "A unique rectangle in which some corners are filled, but not given."
    SimpleColouring "simple-colouring" 48 "Strong links part a digit's places into two teams, of which one is right."
    FinnedSwordfish "finned-swordfish" 49 "A swordfish but for some places in one box."
    SashimiSwordfish "sashimi-swordfish" 49 "A finned swordfish that would fall apart without its fins."
    NakedQuad "naked-quad" 50 "Four cells of a house have four candidates between them."
    Jellyfish "jellyfish" 52 "A digit's places in four lines lie in four crossing lines."
    MultiColouring "multi-colouring" 53 "Two colourings of one digit, in which a team of each cannot both be right."
    HiddenQuad "hidden-quad" 54 "Four digits have four places in a house between them."
    ThreeStrongLinks "three-strong-links" 54 "Three strong links on a digit, end to end."
    WxyzWing "wxyz-wing" 55 "Three cells of a house with four candidates, and a cell with two of those."
    Bug "bug" 56 "The grid must not be left with two candidates in every cell and two places for every digit."
    FinnedJellyfish "finned-jellyfish" 57 "A jellyfish but for some places in one box."
    SashimiJellyfish "sashimi-jellyfish" 57 "A finned jellyfish that would fall apart without its fins."
    SueDeCoq "sue-de-coq" 57 "Cells of a line and a box that share out as many digits as they are."
    FourStrongLinks "four-strong-links" 58 "Four strong links on a digit, end to end."
    FrankenFish "franken-fish" 60 "A fish with boxes among its lines."
    VwxyzWing "vwxyz-wing" 62 "Four cells of a house with five candidates, and a cell with two of those."
    AlignedPairExclusion "aligned-pair-exclusion" 62 "A candidate goes with no candidate of a second cell."
    AlsXz "als-xz" 63 "Two almost locked sets, of which only one can hold a digit that they share."
    MutantFish "mutant-fish" 63 "A fish that mixes rows, columns and boxes freely."
    AlsXyWing "als-xy-wing" 64 "Three almost locked sets, end to end."
    DeathBlossom "death-blossom" 64 "Each candidate of a cell locks an almost locked set."
    XChain "x-chain" 65 "A chain on one digit."
    XyChain "xy-chain" 65 "A chain through cells with two candidates."
    AlternatingChain "alternating-chain" 70 "A chain with both kinds of link."
    GroupedChain "grouped-chain" 71 "A chain or loop in which a group of cells may stand for one."
    AlsChain "als-chain" 72 "Four or more almost locked sets, end to end."
    Nishio "nishio" 75 "A supposition about one digit leaves no way to place the rest of that digit."
    CellForcingChain "cell-forcing-chain" 80 "Every candidate of a cell leads to the same result."
    RegionForcingChain "region-forcing-chain" 80 "Every place for a digit in a house leads to the same result."
    DynamicForcingChain "dynamic-forcing-chain" 85 "A forcing chain whose links build on several earlier ones."
    DynamicForcingChainPlus "dynamic-forcing-chain-plus" 90 "A dynamic forcing chain with pointing, pairs or X-wings in it."
    NestedForcingChain "nested-forcing-chain" 95 "A dynamic forcing chain with other chains in it."
    Trial "trial" 100 "No technique applies, so a digit is taken from the solution."
}
