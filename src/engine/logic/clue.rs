//! The evidence of the steps that use a variant's rules.

use crate::engine::rules::Condition;
use crate::engine::{Candidate, Cell, Digit, DigitSet, House, Rule};

/// Something that some cells must meet, and why.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Clue {
    pub(crate) source: Source,
    pub(crate) condition: Condition,
}

impl Clue {
    pub(super) fn of_rule(rule: &Rule, condition: &Condition) -> Self {
        Self { source: Source::Rule(rule.clone()), condition: condition.clone() }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Source {
    Rule(Rule),
    House(House),
    Balance(Balance),
}

/// The sum of some houses, less the sums that are `taken` and the placed digits, plus the sums that are `added`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Balance {
    pub(crate) houses: Vec<House>,
    pub(crate) taken: Vec<Clue>,
    pub(crate) added: Vec<Clue>,
}

/// The blocker rules out these sets of digits for a cage's empty cells.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Blocked {
    pub(crate) cage: Clue,
    pub(crate) struck: Vec<DigitSet>,
    pub(crate) blocker: Blocker,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Blocker {
    /// It would have no candidate left.
    Cell(Cell),
    /// It would have no combination left.
    Cage(Clue),
    /// Its places in the house are all in the cage.
    Digit(House, Digit),
}

/// The cells of the lines that are in none of the regions hold the same digits as those of the regions outside the lines.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Leftovers {
    pub(crate) lines: Vec<House>,
    pub(crate) regions: Vec<House>,
    pub(crate) inside: Vec<Cell>,
    pub(crate) outside: Vec<Cell>,
}

/// What follows from placing a candidate, until a cell has no digit, a digit has no place or a clue cannot be met.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct WhatIf {
    pub(crate) sequels: Vec<Sequel>,
    pub(crate) dead_end: Reason,
}

impl WhatIf {
    /// Its sequels, with those of the suppositions within it.
    pub(crate) fn len(&self) -> usize {
        let within = |sequel: &Sequel| if let Reason::WhatIf(inner) = &sequel.reason { inner.len() + 2 } else { 0 };
        self.sequels.len() + self.sequels.iter().map(within).sum::<usize>()
    }
}

/// It places a digit or removes candidates, in the position that the sequels before it have left.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Sequel {
    pub(crate) reason: Reason,
    pub(crate) place: Option<Candidate>,
    pub(crate) remove: Vec<Candidate>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Reason {
    LastDigit(Cell),
    LastPlace(House, Digit),
    /// The digit's places in the house are all in sight.
    Locked(House, Digit),
    Clue(Clue),
    /// The clue needs the digit, and its places there are all in sight.
    Needed(Clue, Digit),
    /// The removed candidate is supposed too.
    WhatIf(Box<WhatIf>),
}
