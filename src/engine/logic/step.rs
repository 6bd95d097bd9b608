//! A deduction as data. The wording and the drawing are made from this and the position alone.

use super::{
    Blocked, Blossom, Clue, Colouring, Leftovers, Linked, Rating, StrongLink, Subset, SueDeCoq, Technique, WhatIf,
};
use crate::engine::{Candidate, Cell, Digit, DigitSet, House};

/// One deduction: it places a digit or removes candidates, never both.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Step {
    pub(crate) technique: Technique,
    pub(crate) rating: Rating,
    pub(crate) place: Option<Candidate>,
    pub(crate) remove: Vec<Candidate>,
    pub(crate) evidence: Evidence,
}

impl Step {
    pub(super) fn placing(technique: Technique, place: Candidate, evidence: Evidence) -> Self {
        Self { technique, rating: technique.base(), place: Some(place), remove: Vec::new(), evidence }
    }

    pub(super) fn removing(technique: Technique, remove: Vec<Candidate>, evidence: Evidence) -> Self {
        Self { technique, rating: technique.base(), place: None, remove, evidence }
    }

    pub(super) fn rated(self, rating: Rating) -> Self {
        Self { rating, ..self }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Evidence {
    LastCell(House),
    HiddenSingle(House),
    NakedSingle,
    Locked(Locked),
    /// The locked digit has one place left in the house.
    DirectLocked(Locked, House),
    NakedSet(Subset),
    HiddenSet(Subset),
    /// Another digit has one place left in the set's house.
    DirectHiddenSet(Subset),
    Fish(Fish),
    /// The digit's places in the bases that no cover holds, or that two bases share, are these fins.
    Finned(Fish, Vec<Cell>),
    Colouring(Colouring),
    SueDeCoq(SueDeCoq),
    Linked(Linked),
    Blossom(Blossom),
    /// Each link's `to` sees the next one's `from`, so the digit is at the first `from` or the last `to`.
    StrongLinks(Digit, Vec<StrongLink>),
    Wing(Wing),
    SetWing(SetWing),
    AlignedPair(AlignedPair),
    Deadly(Deadly),
    /// If the first candidate is false the last is true, so one of the two holds.
    Chain(Vec<Inference>),
    /// The last claim is the opposite of an earlier one, so the first is wrong.
    Contradiction(Vec<Inference>),
    /// One of the branches must start rightly, and all end in the same claim.
    Cases(Split, Vec<Vec<Inference>>),
    /// A sum has one empty cell.
    Remainder(Clue),
    /// The house lacks only one digit of the cell's parity.
    ParitySingle(House),
    /// With the placed digits alone, the clue leaves the cell these, of which one is a candidate.
    Squeeze(Clue, DigitSet),
    /// No way to meet the clue uses a removed candidate.
    Narrowed(Clue),
    /// Every way to meet the clue puts the digit in one of its empty cells.
    Needed(Clue, Digit),
    Blocked(Blocked),
    /// The removed candidates see all of the digit's places in the house.
    CommonPeer(House, Digit),
    Leftovers(Leftovers),
    /// The removed candidate is supposed true.
    WhatIf(WhatIf),
    Trial,
}

/// Within `house` the digit fits only in `cells`, which lie in `cover` too.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Locked {
    pub(crate) digit: Digit,
    pub(crate) house: House,
    pub(crate) cover: House,
    pub(crate) cells: Vec<Cell>,
}

/// Within the `bases` the digit fits only where they cross the `covers`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Fish {
    pub(crate) digit: Digit,
    pub(crate) bases: Vec<House>,
    pub(crate) covers: Vec<House>,
}

/// Whatever the pivot holds, it or one of the tips holds the digit.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Wing {
    pub(crate) digit: Digit,
    pub(crate) pivot: Cell,
    pub(crate) tips: [Cell; 2],
}

/// A set with one digit more than cells, and a tip whose two candidates are `link` and `digit`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct SetWing {
    pub(crate) set: Subset,
    pub(crate) tip: Cell,
    /// The tip sees every place for this digit in the set.
    pub(crate) link: Digit,
    pub(crate) digit: Digit,
    /// The tip sees every place for `digit` as well, so all the digits are used once.
    pub(crate) closed: bool,
}

/// With the removed candidate, each candidate of `partner` would clash or empty one of the `witnesses`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct AlignedPair {
    pub(crate) partner: Cell,
    pub(crate) witnesses: Vec<Cell>,
}

/// A pattern that would allow two solutions, so that one of its `extras` must be true.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Deadly {
    /// `None` when the pattern is the whole grid.
    pub(crate) ring: Option<Ring>,
    pub(crate) extras: Vec<Candidate>,
    pub(crate) escape: Escape,
}

/// The cells of a rectangle or loop, in order, in which two digits could alternate either way round.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Ring {
    pub(crate) cells: Vec<Cell>,
    pub(crate) pair: DigitSet,
}

/// What follows from one of a deadly pattern's extras being true.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Escape {
    /// They are all in this cell.
    OneCell(Cell),
    /// They are all this digit.
    OneDigit(Digit),
    /// They are in two cells, the only places in the house for this digit of the pattern.
    Tied(House, Digit),
    /// They are in opposite corners of a rectangle, and these two sides have this digit nowhere but in its corners.
    Diagonal(Vec<House>, Digit),
    /// This corner's row and column have this digit nowhere but in the rectangle.
    Corner(Cell, Digit),
    /// They act as one more cell of this naked set.
    Naked(Subset),
    /// Their two cells act as one more cell of this hidden set.
    Hidden(Subset),
}

/// A candidate taken to be true or false.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Claim {
    pub(crate) candidate: Candidate,
    pub(crate) holds: bool,
}

/// A link of a chain. Its causes come earlier in the chain.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Inference {
    pub(crate) claim: Claim,
    pub(crate) cause: Cause,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Cause {
    Supposed,
    /// False, because this candidate is true.
    Rival(Candidate),
    /// False, because the clue cannot be met with both it and this candidate, which is true.
    Clue(Candidate, Box<Clue>),
    /// True, because these, the cell's other candidates, are false.
    LastDigit(Vec<Candidate>),
    /// True, because these, the digit's other places in the house, are false.
    LastPlace(House, Vec<Candidate>),
    /// False, because this step removes it once these candidates are false.
    Lemma(Box<Step>, Vec<Candidate>),
}

/// Possibilities of which exactly one is true.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Split {
    /// The candidates of a cell.
    Cell(Cell),
    /// The places for a digit in a house.
    House(House, Digit),
    /// A candidate is true or it is false.
    Candidate(Candidate),
}
