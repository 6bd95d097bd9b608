use super::condition::Condition;
use super::demand::Relation;
use super::flaw::Flaw;
use super::meaning::{Meaning, Setting, settle_line};
use crate::engine::{Cell, Size};

/// It reads the same from both ends.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Palindrome {
    pub(crate) line: Vec<Cell>,
}

impl Meaning for Palindrome {
    fn cells(&self, _: Size) -> Vec<Cell> {
        self.line.clone()
    }

    fn settle(&mut self, _: Size) -> Result<(), Flaw> {
        settle_line(&mut self.line)
    }

    fn conditions(&self, _: &Setting) -> Vec<Condition> {
        let mirrored = self.line.iter().zip(self.line.iter().rev()).take(self.line.len() / 2);
        mirrored.filter(|(a, b)| a != b).map(|(&a, &b)| Condition::pair([a, b], Relation::Equal)).collect()
    }
}
