//! One attempt at a puzzle: moves, notes, undo, the clock, checking and hints. Time is an argument.

mod board;
mod clock;
mod effect;
mod hint;
mod journal;
mod kind;
mod lesson;
mod markup;
mod notes;
mod order;
mod pages;
mod path;
mod play;
mod progress;
mod replay;
mod standing;
#[cfg(test)]
mod tests;
mod topic;

pub(crate) use board::{Board, Move, Square};
pub(crate) use effect::Effect;
pub(crate) use hint::Hint;
pub(crate) use journal::Help;
pub use journal::Journal;
pub(crate) use kind::PuzzleKind;
pub(crate) use lesson::{Exercise, Judgement, Lesson, Start, fullest_houses, rule};
pub(crate) use markup::{Checkpoint, Colour, Filter, Markup};
pub(crate) use order::{Unmet, booklet, grant, mixed_levels};
#[cfg(test)]
pub(crate) use pages::PAGE_LENGTH;
pub(crate) use pages::PageId;
pub(crate) use path::{BOAT, Land, Route, STAR, Stage, Taught};
pub(crate) use play::{CellCheck, Check, Game};
pub(crate) use progress::Ending;
pub(crate) use replay::{Replay, time_without_progress};
pub(crate) use standing::{Jotting, Standing};
pub(crate) use topic::{Round, Topic};
