//! Lessons, and the positions that they are practised on.

mod course;
mod exercise;
#[cfg(test)]
mod tests;

pub(crate) use course::Lesson;
pub(crate) use exercise::{Exercise, Judgement};
