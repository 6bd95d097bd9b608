//! A variant's rules as plain shapes, for the window and the worksheet to draw.

mod areas;
mod fence;
mod lines;
mod marks;
mod path;
mod room;
mod sample;
#[cfg(test)]
pub(crate) mod samples;
mod shape;
#[cfg(test)]
mod tests;
mod whole;

pub(crate) use fence::fence;
pub(crate) use room::Room;
pub(crate) use shape::{Block, Drawing, Ink, Label, Point, Stroke};
