use super::condition::Condition;
use super::flaw::Flaw;
use super::meaning::{Meaning, Setting, require, require_no_repeat};
use crate::engine::{Cell, Size, Topology};

/// Regions of any shape take the place of the boxes.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Jigsaw {
    pub(crate) regions: Vec<Vec<Cell>>,
}

impl Jigsaw {
    /// Cells with the same label make a region.
    pub(crate) fn labelled<L: Ord>(size: Size, label: impl Fn(Cell) -> L) -> Self {
        let mut regions = std::collections::BTreeMap::<L, Vec<Cell>>::new();
        size.cells().for_each(|cell| regions.entry(label(cell)).or_default().push(cell));
        Self { regions: regions.into_values().collect() }
    }

    /// Whether, once settled, its regions are just the usual boxes.
    pub(super) fn is_classic(&self, size: Size) -> bool {
        let classic = Topology::classic(size);
        self.regions
            .iter()
            .zip(classic.boxes())
            .all(|(region, &house)| classic.cells_of(house).eq(region.iter().copied()))
    }

    pub(super) fn topology(&self, size: Size) -> Topology {
        let mut numbers = [0; Cell::SLOTS];
        for (number, region) in self.regions.iter().enumerate() {
            region.iter().for_each(|cell| numbers[cell.slot()] = number);
        }
        Topology::with_boxes(size, |cell| numbers[cell.slot()])
    }
}

impl Meaning for Jigsaw {
    fn cells(&self, _: Size) -> Vec<Cell> {
        self.regions.concat()
    }

    fn settle(&mut self, size: Size) -> Result<(), Flaw> {
        let are_even =
            self.regions.len() == size.side() && self.regions.iter().all(|region| region.len() == size.side());
        require(are_even, Flaw::Regions)?;
        self.regions.iter_mut().for_each(|region| region.sort_unstable());
        self.regions.sort_unstable();
        require_no_repeat(&self.cells(size))
    }

    fn conditions(&self, _: &Setting) -> Vec<Condition> {
        // Its regions are the topology's boxes.
        Vec::new()
    }
}
