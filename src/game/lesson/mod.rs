//! Lessons, and the positions that they are practised on.

mod course;
mod exercise;
mod rules;
#[cfg(test)]
mod tests;

pub(crate) use course::Lesson;
pub(crate) use exercise::{Exercise, Judgement};
pub(crate) use rules::{fullest_houses, rule};
