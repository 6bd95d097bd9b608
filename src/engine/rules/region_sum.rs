use super::condition::Condition;
use super::flaw::Flaw;
use super::meaning::{Meaning, Setting, settle_line};
use crate::engine::{Cell, Size, Topology};

/// Each run of it within one box has the same sum.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct RegionSum {
    pub(crate) line: Vec<Cell>,
}

impl RegionSum {
    /// A line that ends where it began is a ring, which has no break there.
    pub(crate) fn runs(&self, topology: &Topology) -> Vec<Vec<Cell>> {
        let runs = self.line.chunk_by(|&a, &b| topology.box_of(a) == topology.box_of(b));
        let mut runs: Vec<Vec<Cell>> = runs.map(<[Cell]>::to_vec).collect();
        if self.line.first() == self.line.last()
            && runs.len() > 1
            && let Some(last) = runs.pop()
        {
            runs[0].extend(&last[..last.len() - 1]);
        }
        runs
    }
}

impl Meaning for RegionSum {
    fn cells(&self, _: Size) -> Vec<Cell> {
        self.line.clone()
    }

    fn settle(&mut self, _: Size) -> Result<(), Flaw> {
        settle_line(&mut self.line)
    }

    fn conditions(&self, setting: &Setting) -> Vec<Condition> {
        let mut runs = self.runs(setting.topology);
        // The shortest run says most about the sum, so the others are set against it.
        runs.sort_by_key(Vec::len);
        let Some((shortest, others)) = runs.split_first() else { return Vec::new() };
        let against = shortest.iter().map(|&cell| (cell, -1));
        others.iter().map(|run| Condition::sum(run.iter().map(|&cell| (cell, 1)).chain(against.clone()), 0)).collect()
    }
}
