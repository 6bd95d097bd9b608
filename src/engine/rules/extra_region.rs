use super::condition::Condition;
use super::demand::Demand;
use super::flaw::Flaw;
use super::meaning::{Meaning, Setting, settle_area};
use crate::engine::{Cell, Size, Topology};

/// No digit repeats in it. With as many cells as a row, it is a house.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ExtraRegion {
    pub(crate) cells: Vec<Cell>,
}

impl Meaning for ExtraRegion {
    fn cells(&self, _: Size) -> Vec<Cell> {
        self.cells.clone()
    }

    fn settle(&mut self, size: Size) -> Result<(), Flaw> {
        settle_area(&mut self.cells, 1..=size.side())
    }

    fn conditions(&self, _: &Setting) -> Vec<Condition> {
        vec![Condition::new(self.cells.clone(), Demand::Distinct)]
    }
}

/// No digit repeats among the cells at the same place in their boxes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct DisjointGroups;

impl DisjointGroups {
    pub(super) fn groups(topology: &Topology) -> Vec<Vec<Cell>> {
        let at_place = |place| topology.boxes().iter().map(|&house| topology.member(house, place)).collect();
        (0..topology.size().side()).map(at_place).collect()
    }
}

impl Meaning for DisjointGroups {
    fn cells(&self, _: Size) -> Vec<Cell> {
        Vec::new()
    }

    fn conditions(&self, setting: &Setting) -> Vec<Condition> {
        Self::groups(setting.topology).into_iter().map(|cells| Condition::new(cells, Demand::Distinct)).collect()
    }
}
