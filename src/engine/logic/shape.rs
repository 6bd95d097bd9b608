//! The evidence of the patterns that are built from several parts.

use crate::engine::{Candidate, Cell, Digit, DigitSet, House};

/// Cells and digits of a house that belong to each other.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Subset {
    pub(crate) house: House,
    pub(crate) cells: Vec<Cell>,
    pub(crate) digits: DigitSet,
}

/// Within the house a digit must be in `from` or in `to`. Each is a cell, or a few in one box and line.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct StrongLink {
    pub(crate) house: House,
    pub(crate) from: Vec<Cell>,
    pub(crate) to: Vec<Cell>,
}

/// The claim that a digit goes in one of some cells.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Node {
    pub(crate) digit: Digit,
    pub(crate) cells: Vec<Cell>,
}

impl Node {
    pub(crate) fn candidates(&self) -> impl Iterator<Item = Candidate> {
        self.cells.iter().map(|&cell| Candidate { cell, digit: self.digit })
    }
}

/// Two nodes of which at least one is true.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Bridge {
    pub(crate) from: Node,
    pub(crate) to: Node,
    pub(crate) bond: Bond,
}

/// Why one end of a bridge must be true.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Bond {
    /// They are all of a digit's places in this house.
    House(House),
    /// These cells have one digit more than they are, so they cannot lack two. It may be one cell.
    Set(Subset),
}

/// Each bridge's `to` rules out the next one's `from`, so the first `from` or the last `to` is true.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Linked {
    pub(crate) bridges: Vec<Bridge>,
    /// The last `to` rules out the first `from` too, so that exactly one end of every bridge is true.
    pub(crate) is_loop: bool,
}

/// Each candidate of the stem rules out the `from` of a petal.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Blossom {
    pub(crate) stem: Cell,
    pub(crate) petals: Vec<Bridge>,
}

/// The cells where a line crosses a box need all that is left when some more cells of each have taken their share.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct SueDeCoq {
    pub(crate) crossing: Vec<Cell>,
    /// The further cells of the line, and the digits that it uses up with the crossing.
    pub(crate) line: Subset,
    /// Likewise for the box.
    pub(crate) in_box: Subset,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Colouring {
    pub(crate) digit: Digit,
    pub(crate) clusters: Vec<Cluster>,
    pub(crate) upshot: Upshot,
}

/// Places joined by strong links. The digit goes in every cell of one team, and in none of the other.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Cluster {
    pub(crate) links: Vec<StrongLink>,
    pub(crate) teams: [Vec<Cell>; 2],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Upshot {
    /// The removed candidates see both teams.
    Trap,
    /// These two cells of the first team see each other.
    Wrap([Cell; 2]),
    /// These cells, of the first team of each cluster, see each other. The removed candidates see both second teams.
    Clash([Cell; 2]),
    /// The first team of the first cluster sees both teams of the second.
    Cornered,
}
