//! What to draw on a board to show a piece of reasoning.

use super::{Candidate, Cell, DigitSet, House};

#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Figure {
    /// Shaded lightly: where to look.
    pub(crate) houses: Vec<House>,
    /// Shaded and outlined: the cells that make the pattern.
    pub(crate) cells: Vec<Cell>,
    /// Shown with a question mark: the cell that gets a digit.
    pub(crate) target: Option<Cell>,
    /// Placed digits that take part, each in a ring.
    pub(crate) ringed: Vec<Cell>,
    pub(crate) beams: Vec<Beam>,
    /// Empty cells with a large cross: the digit cannot go there.
    pub(crate) crossed: Vec<Cell>,
    /// Every cell's candidates, row by row, shown in place of the player's notes when the reasoning needs them.
    pub(crate) candidates: Option<Vec<DigitSet>>,
    pub(crate) marks: Vec<(Candidate, Role)>,
    pub(crate) links: Vec<Link>,
    /// So many of the first links have been told already, and are drawn faintly.
    pub(crate) faded: usize,
}

impl Figure {
    pub(crate) fn shading(houses: impl IntoIterator<Item = House>) -> Self {
        Self { houses: houses.into_iter().collect(), ..Self::default() }
    }

    /// Gives a candidate a role, in place of any that it had.
    pub(crate) fn mark(&mut self, candidate: Candidate, role: Role) {
        self.marks.retain(|&(marked, _)| marked != candidate);
        self.marks.push((candidate, role));
    }
}

/// A band from a blocking digit to the farthest cell that it rules out in one direction.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Beam {
    pub(crate) from: Cell,
    pub(crate) to: Cell,
}

/// The part that a candidate plays.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Role {
    /// Part of the pattern, or supposed true in a chain.
    On,
    /// Supposed false in a chain.
    Off,
    /// Proved false.
    Removed,
    /// Proved true.
    Placed,
}

/// An arrow from a cause to what follows from it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Link {
    pub(crate) from: Candidate,
    pub(crate) to: Candidate,
    /// Solid if `to` is forced true, dashed if it is forced false.
    pub(crate) strong: bool,
}
