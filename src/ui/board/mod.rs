//! The board, its pad, and how they share a screen.

mod again;
mod captions;
mod carry;
mod geometry;
mod glyphs;
mod grid;
mod guide;
mod hand;
mod labels;
mod layout;
mod notes;
mod pad;
mod paint;
mod scene;
pub(super) mod seating;
mod sketch;
mod telling;

pub(super) use again::say_again;
pub(super) use captions::{cell_id, key_caption};
pub(super) use carry::Carry;
pub(super) use geometry::square_around;
pub(super) use glyphs::picture;
pub(super) use grid::{BoardView, board};
pub(super) use layout::{BoardLayout, Strip, strip};
pub(super) use pad::{Pad, tool};
pub(super) use scene::Ripple;
