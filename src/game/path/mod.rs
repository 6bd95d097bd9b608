//! The path: stages in lands, each with puzzles of its own, and what they teach.

mod drawings;
mod land;
mod placement;
mod route;
mod stage;
mod table;
mod taught;
#[cfg(test)]
mod tests;

pub(crate) use drawings::{BOAT, STAR};
pub(crate) use land::Land;
pub(crate) use route::Route;
pub(crate) use stage::Stage;
pub(crate) use taught::Taught;
