//! Every stage. People share stage numbers and seeds, and progress is stored by number, so rows are only ever appended.

use super::land::Land;
use crate::engine::Technique;

/// The one thing that is new in a stage.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Novelty {
    Gaps,
    Numerals,
    Size,
    Notes,
    Technique,
}

pub(super) struct Row {
    pub(super) land: Land,
    pub(super) novelty: Novelty,
    pub(super) gaps: usize,
    /// The hardest technique in each of the stage's puzzles.
    pub(super) needs: Technique,
}

macro_rules! rows {
    ($($land:ident $novelty:ident $gaps:literal $needs:ident)+) => {
        &[$(Row { land: Land::$land, novelty: Novelty::$novelty, gaps: $gaps, needs: Technique::$needs }),+]
    };
}

pub(super) const ROWS: &[Row] = rows! {
    Meadow     Technique   1  LastCell
    Meadow     Gaps        2  LastCell
    Meadow     Gaps        3  LastCell
    Meadow     Gaps        4  LastCell
    Meadow     Gaps        5  LastCell
    Meadow     Gaps        6  LastCell
    Meadow     Technique   6  HiddenSingle
    Meadow     Gaps        7  HiddenSingle

    Beach      Numerals    7  HiddenSingle
    Beach      Gaps        8  HiddenSingle
    Beach      Gaps        9  HiddenSingle
    Beach      Gaps       10  HiddenSingle
    Beach      Gaps       11  HiddenSingle
    Beach      Gaps       12  HiddenSingle

    Forest     Size        4  LastCell
    Forest     Gaps        7  LastCell
    Forest     Gaps       10  HiddenSingle
    Forest     Gaps       13  HiddenSingle
    Forest     Gaps       16  HiddenSingle
    Forest     Gaps       19  HiddenSingle
    Forest     Gaps       22  HiddenSingle
    Forest     Gaps       24  HiddenSingle

    Mountains  Size        6  LastCell
    Mountains  Gaps       11  LastCell
    Mountains  Gaps       16  HiddenSingle
    Mountains  Gaps       21  HiddenSingle
    Mountains  Gaps       26  HiddenSingle
    Mountains  Gaps       31  HiddenSingle
    Mountains  Gaps       36  HiddenSingle
    Mountains  Gaps       41  HiddenSingle
    Mountains  Gaps       45  HiddenSingle
    Mountains  Notes      45  HiddenSingle
    Mountains  Technique  45  NakedSingle
    Mountains  Gaps       48  NakedSingle

    Clouds     Technique  48  DirectPointing
    Clouds     Technique  48  DirectHiddenPair
    Clouds     Technique  48  Pointing
    Clouds     Technique  48  Claiming
    Clouds     Technique  48  NakedPair
    Clouds     Technique  48  XWing
    Clouds     Technique  48  HiddenPair

    Space      Technique  48  Skyscraper
    Space      Technique  48  XyWing
    Space      Technique  48  XyzWing
    Space      Technique  48  UniqueRectangle
    Space      Technique  48  WxyzWing
    Space      Technique  48  Bug
    Space      Technique  48  AlternatingChain
};
