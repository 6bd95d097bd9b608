//! Lessons, and the positions that they are practised on.

mod course;
mod dilemma;
mod drill;
mod exercise;
mod rules;

pub(crate) use course::Lesson;
pub(super) use dilemma::Maxim;
pub(super) use drill::Drill;
pub(crate) use exercise::{Exercise, Judgement, Start};
pub(crate) use rules::{fullest_houses, rule};
