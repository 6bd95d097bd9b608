//! Every stage. People share stage numbers and seeds, and progress is stored by number, so rows are only ever appended.

use super::land::Land;
use crate::engine::{Size, Technique};

/// The one thing that is new in a stage.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Novelty {
    Gaps,
    Numerals,
    Size,
    Notes,
    Technique,
    /// An island's own rule.
    Rule,
    /// That no digit repeats in a cage.
    NoRepeats,
}

pub(super) struct Row {
    pub(super) land: Land,
    pub(super) size: Size,
    pub(super) novelty: Novelty,
    pub(super) gaps: usize,
    /// The hardest technique in each of the stage's puzzles. On an island, the one that they practise.
    pub(super) needs: Technique,
}

macro_rules! rows {
    ($($land:ident $size:ident $novelty:ident $gaps:literal $needs:ident)+) => {
        &[$(Row { land: Land::$land, size: Size::$size, novelty: Novelty::$novelty, gaps: $gaps, needs: Technique::$needs }),+]
    };
}

pub(super) const ROWS: &[Row] = rows! {
    Meadow     Four  Technique   1  LastCell
    Meadow     Four  Gaps        2  LastCell
    Meadow     Four  Gaps        3  LastCell
    Meadow     Four  Gaps        4  LastCell
    Meadow     Four  Gaps        5  LastCell
    Meadow     Four  Gaps        6  LastCell
    Meadow     Four  Technique   6  HiddenSingle
    Meadow     Four  Gaps        7  HiddenSingle

    Beach      Four  Numerals    7  HiddenSingle
    Beach      Four  Gaps        8  HiddenSingle
    Beach      Four  Gaps        9  HiddenSingle
    Beach      Four  Gaps       10  HiddenSingle
    Beach      Four  Gaps       11  HiddenSingle
    Beach      Four  Gaps       12  HiddenSingle

    Forest     Six   Size        4  LastCell
    Forest     Six   Gaps        7  LastCell
    Forest     Six   Gaps       10  HiddenSingle
    Forest     Six   Gaps       13  HiddenSingle
    Forest     Six   Gaps       16  HiddenSingle
    Forest     Six   Gaps       19  HiddenSingle
    Forest     Six   Gaps       22  HiddenSingle
    Forest     Six   Gaps       24  HiddenSingle

    Mountains  Nine  Size        6  LastCell
    Mountains  Nine  Gaps       11  LastCell
    Mountains  Nine  Gaps       16  HiddenSingle
    Mountains  Nine  Gaps       21  HiddenSingle
    Mountains  Nine  Gaps       26  HiddenSingle
    Mountains  Nine  Gaps       31  HiddenSingle
    Mountains  Nine  Gaps       36  HiddenSingle
    Mountains  Nine  Gaps       41  HiddenSingle
    Mountains  Nine  Gaps       45  HiddenSingle
    Mountains  Nine  Notes      45  HiddenSingle
    Mountains  Nine  Technique  45  NakedSingle
    Mountains  Nine  Gaps       48  NakedSingle

    Clouds     Nine  Technique  48  DirectPointing
    Clouds     Nine  Technique  48  DirectHiddenPair
    Clouds     Nine  Technique  48  Pointing
    Clouds     Nine  Technique  48  Claiming
    Clouds     Nine  Technique  48  NakedPair
    Clouds     Nine  Technique  48  XWing
    Clouds     Nine  Technique  48  HiddenPair

    Space      Nine  Technique  48  Skyscraper
    Space      Nine  Technique  48  XyWing
    Space      Nine  Technique  48  XyzWing
    Space      Nine  Technique  48  UniqueRectangle
    Space      Nine  Technique  48  WxyzWing
    Space      Nine  Technique  48  Bug
    Space      Nine  Technique  48  AlternatingChain

    Sweets     Four  Rule        4  ParitySingle
    Sweets     Four  Gaps        6  ParitySingle
    Sweets     Four  Gaps        8  ParitySingle
    Sweets     Four  Gaps       10  ParitySingle
    Sweets     Six   Size       16  ParitySingle
    Sweets     Six   Gaps       20  ParitySingle
    Sweets     Nine  Size       42  ParitySingle
    Sweets     Nine  Gaps       48  ParitySingle

    Treasure   Four  Rule        4  HiddenSingle
    Treasure   Four  Gaps        6  HiddenSingle
    Treasure   Four  Gaps        8  HiddenSingle
    Treasure   Six   Size       16  HiddenSingle
    Treasure   Six   Gaps       20  HiddenSingle
    Treasure   Nine  Size       42  HiddenSingle
    Treasure   Nine  Gaps       48  HiddenSingle
    Treasure   Nine  Technique  48  CommonPeer

    Farm       Four  Rule        4  HiddenSingle
    Farm       Four  Gaps        6  HiddenSingle
    Farm       Four  Gaps        8  HiddenSingle
    Farm       Six   Size       16  HiddenSingle
    Farm       Six   Gaps       20  HiddenSingle
    Farm       Nine  Size       42  HiddenSingle
    Farm       Nine  Gaps       48  HiddenSingle
    Farm       Nine  Technique  48  Leftovers

    Volcano    Four  Rule        4  Squeeze
    Volcano    Four  Gaps        6  Squeeze
    Volcano    Four  Gaps        8  Squeeze
    Volcano    Six   Size       16  Squeeze
    Volcano    Six   Gaps       20  Squeeze
    Volcano    Nine  Size       42  Squeeze
    Volcano    Nine  Gaps       48  Squeeze
    Volcano    Nine  Technique  48  ThermoBounds

    Zoo        Four  Rule        4  SumRemainder
    Zoo        Four  Gaps        6  SumRemainder
    Zoo        Four  Gaps        8  SumRemainder
    Zoo        Four  NoRepeats   8  SumRemainder
    Zoo        Six   Size       20  SumRemainder
    Zoo        Six   Technique  20  RuleOf45
    Zoo        Nine  Size       48  SumRemainder
    Zoo        Nine  Technique  48  CageCombination
    Zoo        Nine  Gaps       54  CageCombination
    Zoo        Nine  Technique  54  StruckCombination
    Zoo        Nine  Gaps       60  StruckCombination
    Zoo        Nine  Technique  60  InniesAndOuties
    Reef       Nine  Technique  48  FinnedXWing
    Reef       Nine  Technique  48  SashimiXWing
    Reef       Nine  Technique  48  WWing
    Reef       Nine  Technique  48  HiddenRectangle
    Reef       Nine  Technique  48  SimpleColouring
    Reef       Nine  Technique  48  FinnedSwordfish
    Reef       Nine  Technique  48  SashimiSwordfish
    Reef       Nine  Technique  48  MultiColouring
    Garden     Nine  Technique  48  SueDeCoq
    Garden     Nine  Technique  48  FrankenFish
    Garden     Nine  Technique  48  MutantFish
    Garden     Nine  Technique  48  AlsXz
    Garden     Nine  Technique  48  DeathBlossom
    Garden     Nine  Technique  48  AlsXyWing
    Garden     Nine  Technique  48  AlsChain
    Garden     Nine  Technique  48  GroupedChain
};
