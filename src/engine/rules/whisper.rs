use super::condition::Condition;
use super::demand::Relation;
use super::flaw::Flaw;
use super::meaning::{Meaning, Setting, require, settle_line};
use crate::engine::{Cell, Size};

/// Neighbours along it differ by `gap` or more.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Whisper {
    pub(crate) line: Vec<Cell>,
    pub(crate) gap: u8,
}

impl Whisper {
    pub(crate) const fn usual_gap(size: Size) -> u8 {
        size.side().div_ceil(2) as u8
    }
}

impl Meaning for Whisper {
    fn cells(&self, _: Size) -> Vec<Cell> {
        self.line.clone()
    }

    fn settle(&mut self, size: Size) -> Result<(), Flaw> {
        settle_line(&mut self.line)?;
        require((1..size.side()).contains(&self.gap.into()), Flaw::Number)
    }

    fn conditions(&self, _: &Setting) -> Vec<Condition> {
        self.line.windows(2).map(|step| Condition::pair([step[0], step[1]], Relation::Apart(self.gap))).collect()
    }
}
