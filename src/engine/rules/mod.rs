//! The rules that a variant adds to rows, columns and boxes.
//!
//! Each has a file that says when it is well formed, and which few plain [`Condition`]s it comes to. Clashes, the
//! solver and the tutor all work from those.

mod about;
mod arrow;
mod between;
mod cage;
mod chess;
mod clash;
mod clones;
mod combinations;
mod condition;
mod demand;
mod diagonal;
mod dot;
mod extra_region;
mod extreme;
mod flaw;
mod jigsaw;
mod kind;
mod little_killer;
mod meaning;
mod negative;
mod palindrome;
mod parity;
mod quadruple;
mod region_sum;
mod renban;
mod rule;
mod sandwich;
mod set;
pub(crate) mod spelling;
#[cfg(test)]
pub(crate) mod tests;
mod thermometer;
mod variant;
mod whisper;

pub(crate) use about::About;
pub(crate) use arrow::Arrow;
pub(crate) use between::Between;
pub(crate) use cage::Cage;
pub(crate) use chess::Chess;
pub(crate) use clash::{Broken, Clash};
pub(crate) use clones::Clones;
pub(crate) use combinations::{can_fill, combinations};
pub(crate) use condition::Condition;
pub(crate) use demand::{Demand, Relation};
pub(crate) use diagonal::Diagonal;
pub(crate) use dot::{Dot, DotKind};
pub(crate) use extra_region::{DisjointGroups, ExtraRegion};
pub(crate) use extreme::Extreme;
pub(crate) use flaw::{Flaw, IllFormed};
pub(crate) use jigsaw::Jigsaw;
pub(crate) use kind::RuleKind;
pub(crate) use little_killer::{Heading, LittleKiller};
pub(crate) use negative::Negative;
pub(crate) use palindrome::Palindrome;
pub(crate) use parity::Parity;
pub(crate) use quadruple::Quadruple;
pub(crate) use region_sum::RegionSum;
pub(crate) use renban::Renban;
pub(crate) use rule::Rule;
pub(crate) use sandwich::Sandwich;
pub(crate) use set::Rules;
pub(crate) use thermometer::Thermometer;
pub(crate) use variant::Variant;
pub(crate) use whisper::Whisper;
