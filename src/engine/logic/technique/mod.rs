//! The searches, a family to a file. Each reads a survey and offers what it finds.

pub(super) mod aligned;
pub(super) mod bridge;
pub(super) mod chain;
pub(super) mod colouring;
pub(super) mod deep;
pub(super) mod finned;
pub(super) mod fish;
pub(super) mod links;
pub(super) mod locked;
pub(super) mod rectangle;
pub(super) mod rule;
pub(super) mod single;
pub(super) mod subset;
pub(super) mod sue_de_coq;
mod unions;
pub(super) mod unique;
pub(super) mod what_if;
pub(super) mod wing;
