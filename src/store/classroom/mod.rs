//! A class on this computer, and the class folder through which computers share it.
//!
//! [`Classroom`] is the whole API. It keeps a copy of everything in the data folder (`shelf`), so it works with the
//! class folder out of reach, or with none. Only a [`Trip`] touches the class folder, and it holds no lock.

mod documents;
mod folder;
mod games;
mod gathering;
mod lines;
mod own_log;
mod players;
mod records;
mod room;
mod shelf;
mod state;
mod trip;

pub(crate) use room::Classroom;
pub(crate) use state::{ClassState, Contact};
pub(crate) use trip::{Haul, Trip};
