//! The board, its pad, and how they share a screen.

mod geometry;
mod glyphs;
mod grid;
mod labels;
mod layout;
mod pad;
mod paint;
mod scene;
pub(super) mod seating;
mod sketch;

pub(super) use glyphs::picture;
pub(super) use grid::{BoardView, board};
pub(super) use layout::{BoardLayout, Strip, strip};
pub(super) use pad::{Pad, tool};
pub(super) use scene::Ripple;
