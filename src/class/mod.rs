//! A teacher's class and its work, as data and rules. Nothing here reads a file or a clock.
//!
//! The teacher makes a [`Class`] by [`Edit`]s: its children, and [`Task`]s that hold their own puzzles.
//! Each computer tells of its attempts in [`Record`]s, and of what is under way on a [`Desk`]. Merged, they are the
//! [`ClassWork`], from which follow each child's [`Standing`], what they find [hard](Difficulty), and the [`Table`].
//! No rule compares two computers' clocks.

mod deal;
mod desk;
mod difficulty;
mod edit;
mod error;
mod group;
mod ids;
mod record;
mod roll;
#[cfg(test)]
pub(crate) mod samples;
mod sitting;
mod standing;
mod summary;
mod table;
mod task;
#[cfg(test)]
mod tests;
mod work;

pub(crate) use deal::{Supply, TaskPlan};
pub(crate) use desk::{Desk, Look, Place, Unfinished};
pub(crate) use difficulty::Difficulty;
pub(crate) use edit::{Edit, NewChild};
pub(crate) use error::ClassError;
pub(crate) use group::Group;
pub(crate) use ids::{ChildId, ComputerId, TaskId};
pub(crate) use record::{Moves, Record};
pub(crate) use roll::{Child, Class};
pub(crate) use sitting::Sitting;
pub(crate) use standing::{Standing, TaskProgress};
pub(crate) use summary::Summary;
pub(crate) use table::{Field, Row, Table};
pub(crate) use task::{Audience, Task};
#[cfg(test)]
pub(crate) use task::{Puzzles, Source};
pub(crate) use work::{ClassWork, SharedWork};
