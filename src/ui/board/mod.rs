//! The board, its pad, and how they share a screen.

mod geometry;
mod glyphs;
mod grid;
mod layout;
mod pad;
mod paint;
pub(super) mod seating;
mod sketch;

pub(super) use grid::{BoardView, Ripple, board};
pub(super) use layout::{Strip, Table, strip};
pub(super) use pad::{Pad, tool};
