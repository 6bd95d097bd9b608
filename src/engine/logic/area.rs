//! Houses taken together, which hold each digit as often as they are many.

use crate::engine::{CellSet, House, Topology};

/// Houses that do not overlap.
#[derive(Clone, Copy)]
pub(super) struct Area {
    pub(super) cells: CellSet,
    /// A bit for each, by its place among the topology's houses.
    houses: u128,
}

impl Area {
    const NONE: Self = Self { cells: CellSet::EMPTY, houses: 0 };

    fn with(self, place: usize, topology: &Topology) -> Self {
        Self { cells: self.cells | topology.area(topology.houses()[place]), houses: self.houses | 1 << place }
    }

    pub(super) fn count(self) -> usize {
        self.houses.count_ones() as usize
    }

    pub(super) fn houses(self, topology: &Topology) -> Vec<House> {
        self.places().map(|place| topology.houses()[place]).collect()
    }

    /// Where its houses stand among the topology's.
    pub(super) fn places(self) -> impl Iterator<Item = usize> {
        let rests = std::iter::successors(Some(self.houses), |rest| Some(rest & rest.wrapping_sub(1)));
        rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
    }

    /// So many rows side by side, and so many columns.
    pub(super) fn bands(topology: &Topology, count: usize) -> impl Iterator<Item = Self> {
        let side = topology.size().side();
        let firsts = [side, 2 * side].into_iter().flat_map(move |lines| lines..lines + side + 1 - count);
        firsts.map(move |first| (first..first + count).fold(Self::NONE, |area, place| area.with(place, topology)))
    }

    /// Every band and every clump of boxes with up to so many houses, and each other house; the smallest first.
    pub(super) fn all(topology: &Topology, most_lines: usize, most_boxes: usize) -> Vec<Self> {
        let side = topology.size().side();
        let alone = |place| Self::NONE.with(place, topology);
        let touching = touching_boxes(topology);
        let mut areas: Vec<Self> = (3 * side..topology.houses().len()).map(alone).collect();
        let mut clumps: Vec<Self> = (0..side).map(alone).collect();
        for count in 1..=most_lines.max(most_boxes).min(side) {
            areas.extend(&clumps);
            areas.extend(Self::bands(topology, count).filter(|_| count <= most_lines));
            let grown = |&clump: &Self| {
                let is_next = move |place: usize| clump.houses >> place & 1 == 0 && touching[place] & clump.houses != 0;
                (0..side).filter(move |&place| is_next(place)).map(move |place| clump.with(place, topology))
            };
            clumps = clumps.iter().filter(|_| count < most_boxes).flat_map(grown).collect();
            clumps.sort_unstable_by_key(|clump| clump.houses);
            clumps.dedup_by_key(|clump| clump.houses);
        }
        areas
    }
}

/// For each box, a bit for each box that it shares a side with.
fn touching_boxes(topology: &Topology) -> [u128; 16] {
    let (size, mut touching) = (topology.size(), [0; 16]);
    for cell in size.cells() {
        for next in [(0, 1), (1, 0)].into_iter().filter_map(|step| size.step(cell, step)) {
            let [a, b] = [cell, next].map(|cell| topology.box_of(cell).index());
            touching[a] |= 1 << b;
            touching[b] |= 1 << a;
        }
    }
    touching
}
