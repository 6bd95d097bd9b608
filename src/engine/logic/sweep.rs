//! Singles in bulk, for grading: a whole grid at a time, with no evidence and no allocation.
//!
//! Placing a single never makes another one harder, so the order in which they are found does not change a rating.

use super::position::{Masks, Position};
use crate::engine::{Candidate, Digit, DigitSet, Size, bits};

/// The hardest kind of single that a sweep may place.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Reach {
    LastCell,
    HiddenInBox,
    HiddenInLine,
    Naked,
}

/// Places singles until none within reach is left, and tells whether there were any.
pub(super) fn place_singles(position: &mut Position, reach: Reach) -> bool {
    // With the height and width of a box as constants, every loop unrolls.
    let sweep = match position.size() {
        _ if !position.rules().is_classic() => sweep_any_houses,
        Size::Four => sweep::<2, 2>,
        Size::Six => sweep::<2, 3>,
        Size::Nine => sweep::<3, 3>,
        Size::Twelve => sweep::<3, 4>,
        Size::Sixteen => sweep::<4, 4>,
    };
    let before = position.empty;
    while !position.is_full() && sweep(position, reach) {}
    position.empty < before
}

/// A mask of digits for each house.
#[derive(Default)]
struct PerHouse<const HIGH: usize, const WIDE: usize> {
    rows: [u16; 16],
    columns: [u16; 16],
    /// By band and column, each box repeated across its width, to line up with the rows.
    boxes: [[u16; 16]; 4],
}

impl<const HIGH: usize, const WIDE: usize> PerHouse<HIGH, WIDE> {
    #[inline(always)]
    fn at(&self, row: usize, column: usize) -> u16 {
        self.rows[row] | self.columns[column] | self.boxes[row / HIGH][column]
    }

    #[inline(always)]
    fn add(&mut self, row: usize, column: usize, digits: u16) {
        self.rows[row] |= digits;
        self.columns[column] |= digits;
        self.boxes[row / HIGH][column / WIDE * WIDE..][..WIDE].iter_mut().for_each(|mask| *mask |= digits);
    }

    #[inline(always)]
    fn remove_from(&self, masks: &mut Masks) {
        for (row, masks) in masks[..HIGH * WIDE].iter_mut().enumerate() {
            for (column, mask) in masks.iter_mut().enumerate() {
                *mask &= !self.at(row, column);
            }
        }
    }
}

/// The digits seen at least once, and at least twice.
#[derive(Clone, Copy, Default)]
struct Seen {
    once: u16,
    twice: u16,
}

impl Seen {
    #[inline(always)]
    fn with(self, once: u16, twice: u16) -> Self {
        Self { once: self.once | once, twice: self.twice | twice | (self.once & once) }
    }

    /// The digits that have one place in the house, as far as the reach allows.
    #[inline(always)]
    fn singles(self, reach: Reach, needed: Reach) -> u16 {
        if reach >= needed { self.once & !self.twice } else { alone(self.once) }
    }
}

/// The mask itself if it has one digit, or else nothing.
#[inline(always)]
fn alone(mask: u16) -> u16 {
    if mask & mask.wrapping_sub(1) == 0 { mask } else { 0 }
}

#[inline(always)]
fn hidden_singles<const HIGH: usize, const WIDE: usize>(masks: &Masks, reach: Reach) -> PerHouse<HIGH, WIDE> {
    let mut singles = PerHouse::default();
    let mut columns = [Seen::default(); 16];
    for (band, rows) in masks[..HIGH * WIDE].chunks_exact(HIGH).enumerate() {
        let (mut once, mut twice) = ([0; 16], [0; 16]);
        for (offset, row) in rows.iter().enumerate() {
            for column in 0..16 {
                twice[column] |= once[column] & row[column];
                once[column] |= row[column];
            }
            let seen = row[..HIGH * WIDE].iter().fold(Seen::default(), |seen, &mask| seen.with(mask, 0));
            singles.rows[band * HIGH + offset] = seen.singles(reach, Reach::HiddenInLine);
        }
        for left in (0..HIGH).map(|stack| stack * WIDE) {
            let seen = (left..left + WIDE).fold(Seen::default(), |seen, at| seen.with(once[at], twice[at]));
            singles.boxes[band][left..left + WIDE].fill(seen.singles(reach, Reach::HiddenInBox));
        }
        for column in 0..16 {
            columns[column] = columns[column].with(once[column], twice[column]);
        }
    }
    singles.columns = columns.map(|seen| seen.singles(reach, Reach::HiddenInLine));
    singles
}

/// A sweep that knows no house by heart.
fn sweep_any_houses(position: &mut Position, reach: Reach) -> bool {
    let (rules, before) = (position.rules().clone(), position.empty);
    let topology = rules.topology();
    let naked = if reach == Reach::Naked { u16::MAX } else { 0 };
    for &house in topology.houses() {
        let masks = topology.cells_of(house).map(|cell| position.candidates(cell).bits());
        let (seen, lone) =
            masks.fold((Seen::default(), 0), |(seen, lone), mask| (seen.with(mask, 0), lone | alone(mask)));
        let hidden = seen.singles(reach, if house.is_box() { Reach::HiddenInBox } else { Reach::HiddenInLine });
        if hidden | (lone & naked) == 0 {
            continue;
        }
        for cell in topology.cells_of(house) {
            let mask = position.candidates(cell).bits();
            if let Some(digit) = DigitSet::from_bits(mask & hidden | alone(mask) & naked).first() {
                position.place(Candidate { cell, digit });
            }
        }
    }
    position.empty < before
}

fn sweep<const HIGH: usize, const WIDE: usize>(position: &mut Position, reach: Reach) -> bool {
    let hidden = hidden_singles::<HIGH, WIDE>(&position.masks, reach);
    let naked = if reach == Reach::Naked { u16::MAX } else { 0 };
    let mut taken = PerHouse::<HIGH, WIDE>::default();
    let before = position.empty;
    for row in 0..HIGH * WIDE {
        let mut forced = position.masks[row];
        let mut columns = 0;
        for (column, mask) in forced.iter_mut().enumerate() {
            *mask &= hidden.at(row, column) | (alone(*mask) & naked);
            columns |= u16::from(*mask != 0) << column;
        }
        for column in bits(columns) {
            // Only a grid without a solution forces a digit twice into a house.
            let Some(index) = bits(forced[column] & !taken.at(row, column)).next() else { continue };
            taken.add(row, column, 1 << index);
            position.digits[row][column] = Some(Digit::from_index(index));
            position.masks[row][column] = 0;
            position.empty -= 1;
        }
    }
    taken.remove_from(&mut position.masks);
    position.empty < before
}
