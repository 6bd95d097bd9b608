//! Solving as a person does: one step at a time, always the easiest, each with its evidence.
//!
//! A search in `technique` reads a `survey` of a `position` and offers steps to `finds`. A `ladder` runs the searches
//! in order, for `grade`, for a `rehearsal` and for the `tutor`.

mod area;
mod balance;
mod catalogue;
mod clue;
mod finds;
mod fit;
mod grade;
mod ladder;
mod position;
mod rehearsal;
mod shape;
mod step;
mod survey;
mod sweep;
mod technique;
mod technique_set;
#[cfg(test)]
pub(crate) mod tests;
mod tutor;

pub use catalogue::{Rating, Technique};
pub(crate) use clue::*;
pub(crate) use fit::terms;
pub use grade::{Grade, grade};
pub(crate) use grade::{grade_within, level_of, settle};
pub(crate) use ladder::instances;
pub(crate) use position::Position;
pub(crate) use rehearsal::{Rehearsal, as_far_as, is_enough, singles_are_enough};
pub(crate) use shape::*;
pub(crate) use step::*;
pub(crate) use technique_set::TechniqueSet;
pub(crate) use tutor::{available, step_for_learner, steps, steps_among, steps_from, steps_within};
