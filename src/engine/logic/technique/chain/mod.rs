//! Chains: suppose something about one candidate and follow what that forces.

mod consequences;
mod forcing;
mod graph;
mod length;
mod simple;

pub(in crate::engine::logic) use forcing::{dynamic, forcing, nishio};
pub(in crate::engine::logic) use graph::CandidateGraph;
pub(super) use length::{deep_rank, rank};
pub(in crate::engine::logic) use simple::{alternating, on_one_digit, through_pairs};
