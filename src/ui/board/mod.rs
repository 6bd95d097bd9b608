//! The board, its pad, and how they share a screen.

mod again;
mod artwork;
mod captions;
mod carry;
mod finding;
mod geometry;
mod glyphs;
mod grid;
mod guide;
mod hand;
mod labels;
mod layout;
mod legend;
mod notes;
mod pad;
mod paint;
mod sample;
mod scene;
pub(super) mod seating;
mod sketch;
mod telling;

pub(super) use again::say_again;
pub(super) use captions::{cell_id, key_caption};
pub(super) use carry::Carry;
pub(super) use finding::{Breach, combinations_at};
pub(super) use geometry::square_around;
pub(super) use glyphs::picture;
pub(super) use grid::{BoardView, board};
pub(super) use layout::{BoardLayout, Strip, strip};
pub(super) use legend::{RulesCard, legend};
pub(super) use pad::{Pad, rows, tool};
pub(super) use sample::sample;
pub(super) use scene::Ripple;
