//! Patterns and chains whose links join groups of cells: W-wings, almost locked sets and grouped chains.

mod graph;
mod outcome;
mod pair;
mod walk;

pub(in crate::engine::logic) use graph::BridgeGraph;
pub(in crate::engine::logic) use outcome::widened;
pub(in crate::engine::logic) use pair::{als_xz, w_wings};
pub(in crate::engine::logic) use walk::{als_chains, als_xy_wings, death_blossoms, grouped_chains};
