use super::arrow::Arrow;
use super::between::Between;
use super::cage::Cage;
use super::chess::Chess;
use super::clones::Clones;
use super::condition::Condition;
use super::diagonal::Diagonal;
use super::dot::{Dot, DotKind};
use super::extra_region::{DisjointGroups, ExtraRegion};
use super::extreme::Extreme;
use super::flaw::{Flaw, IllFormed};
use super::jigsaw::Jigsaw;
use super::kind::RuleKind;
use super::little_killer::LittleKiller;
use super::meaning::{Meaning, Setting, require};
use super::negative::Negative;
use super::palindrome::Palindrome;
use super::parity::Parity;
use super::quadruple::Quadruple;
use super::region_sum::RegionSum;
use super::renban::Renban;
use super::sandwich::Sandwich;
use super::thermometer::Thermometer;
use super::whisper::Whisper;
use crate::engine::{Cell, Size};

/// Makes `Rule`, with a case for each of these types.
macro_rules! rules {
    ($($name:ident),* $(,)?) => {
        /// One cage, line or mark, or one rule for the whole grid. Rules sort as they are listed here.
        #[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) enum Rule {
            $($name($name)),*
        }

        $(impl From<$name> for Rule {
            fn from(rule: $name) -> Self {
                Self::$name(rule)
            }
        })*

        impl Rule {
            fn meaning(&self) -> &dyn Meaning {
                match self {
                    $(Self::$name(rule) => rule),*
                }
            }

            fn meaning_mut(&mut self) -> &mut dyn Meaning {
                match self {
                    $(Self::$name(rule) => rule),*
                }
            }
        }
    };
}

rules![
    Jigsaw,
    Diagonal,
    ExtraRegion,
    DisjointGroups,
    Chess,
    Cage,
    Thermometer,
    Arrow,
    Parity,
    Dot,
    Negative,
    LittleKiller,
    Sandwich,
    Whisper,
    Renban,
    Palindrome,
    Between,
    RegionSum,
    Quadruple,
    Clones,
    Extreme
];

impl Rule {
    pub(crate) const fn kind(&self) -> RuleKind {
        match self {
            Self::Jigsaw(_) => RuleKind::Jigsaw,
            Self::Diagonal(_) => RuleKind::Diagonal,
            Self::ExtraRegion(_) => RuleKind::ExtraRegion,
            Self::DisjointGroups(_) => RuleKind::DisjointGroups,
            Self::Cage(_) => RuleKind::Cage,
            Self::Thermometer(_) => RuleKind::Thermometer,
            Self::Arrow(_) => RuleKind::Arrow,
            Self::LittleKiller(_) => RuleKind::LittleKiller,
            Self::Sandwich(_) => RuleKind::Sandwich,
            Self::Whisper(_) => RuleKind::Whisper,
            Self::Renban(_) => RuleKind::Renban,
            Self::Palindrome(_) => RuleKind::Palindrome,
            Self::Between(_) => RuleKind::Between,
            Self::RegionSum(_) => RuleKind::RegionSum,
            Self::Quadruple(_) => RuleKind::Quadruple,
            Self::Clones(_) => RuleKind::Clone,
            Self::Chess(Chess::Knight) => RuleKind::AntiKnight,
            Self::Chess(Chess::King) => RuleKind::AntiKing,
            Self::Parity(Parity::Odd(_)) => RuleKind::Odd,
            Self::Parity(Parity::Even(_)) => RuleKind::Even,
            Self::Dot(Dot { kind: DotKind::Difference(_), .. }) => RuleKind::Difference,
            Self::Dot(Dot { kind: DotKind::Ratio(_), .. }) => RuleKind::Ratio,
            Self::Dot(Dot { kind: DotKind::X | DotKind::V, .. }) => RuleKind::Xv,
            Self::Negative(Negative::Xv) => RuleKind::NegativeXv,
            Self::Negative(Negative::Ratio) => RuleKind::NegativeRatio,
            Self::Negative(Negative::Consecutive) => RuleKind::Nonconsecutive,
            Self::Extreme(Extreme::Maximum(_)) => RuleKind::Maximum,
            Self::Extreme(Extreme::Minimum(_)) => RuleKind::Minimum,
        }
    }

    /// The cells that it is drawn on. None, if it holds all over the grid.
    pub(crate) fn cells(&self, size: Size) -> Vec<Cell> {
        self.meaning().cells(size)
    }

    /// The gap of the whispers among these rules, if they all have the same.
    pub(crate) fn common_gap(list: &[Self]) -> Option<u8> {
        let mut gaps =
            list.iter().filter_map(|rule| if let Self::Whisper(line) = rule { Some(line.gap) } else { None });
        gaps.next().filter(|&first| gaps.all(|gap| gap == first))
    }

    /// Checks it, and puts it in the one form that all its spellings share.
    pub(super) fn settle(&mut self, size: Size) -> Result<(), IllFormed> {
        let cells = self.cells(size);
        let inside = require(cells.iter().all(|&cell| size.contains(cell)), Flaw::Outside);
        let settled = inside.and_then(|()| self.meaning_mut().settle(size));
        settled.map_err(|flaw| IllFormed::Rule { kind: self.kind(), at: cells.first().copied(), flaw })
    }

    pub(super) fn conditions(&self, setting: &Setting) -> Vec<Condition> {
        self.meaning().conditions(setting)
    }
}
