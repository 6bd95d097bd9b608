//! Singles in bulk, for grading: a whole grid at a time, with no evidence and no allocation.
//!
//! Placing a single never makes another one harder, so the order in which they are found does not change a rating.

use super::position::{Masks, Position};
use crate::engine::{Digit, Size, bits};

/// The hardest kind of single that a sweep may place.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Reach {
    LastCell,
    HiddenInBox,
    HiddenInLine,
    Naked,
}

/// Calls a function that takes the height and width of a box as constants, so that its loops unroll.
macro_rules! at_size {
    ($size:expr, $function:ident($($argument:expr),*)) => {
        match $size {
            Size::Four => $function::<2, 2>($($argument),*),
            Size::Six => $function::<2, 3>($($argument),*),
            Size::Nine => $function::<3, 3>($($argument),*),
            Size::Twelve => $function::<3, 4>($($argument),*),
            Size::Sixteen => $function::<4, 4>($($argument),*),
        }
    };
}

pub(super) fn fill_candidates(position: &mut Position) {
    at_size!(position.size(), fill(position));
}

/// Places singles until none within reach is left, and tells whether there were any.
pub(super) fn place_singles(position: &mut Position, reach: Reach) -> bool {
    let before = position.empty;
    while !position.is_full() && at_size!(position.size(), sweep(position, reach)) {}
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
struct Tally {
    once: u16,
    twice: u16,
}

impl Tally {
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

fn fill<const HIGH: usize, const WIDE: usize>(position: &mut Position) {
    let mut taken = PerHouse::<HIGH, WIDE>::default();
    let all = u16::MAX >> (16 - HIGH * WIDE);
    for row in 0..HIGH * WIDE {
        for column in 0..HIGH * WIDE {
            let value = position.digits[row][column].map_or(0, Digit::get);
            taken.add(row, column, (1_u32 << value >> 1) as u16);
            position.masks[row][column] = if value == 0 { all } else { 0 };
        }
    }
    taken.remove_from(&mut position.masks);
}

#[inline(always)]
fn hidden_singles<const HIGH: usize, const WIDE: usize>(masks: &Masks, reach: Reach) -> PerHouse<HIGH, WIDE> {
    let mut singles = PerHouse::default();
    let mut columns = [Tally::default(); 16];
    for (band, rows) in masks[..HIGH * WIDE].chunks_exact(HIGH).enumerate() {
        let (mut once, mut twice) = ([0; 16], [0; 16]);
        for (offset, row) in rows.iter().enumerate() {
            for column in 0..16 {
                twice[column] |= once[column] & row[column];
                once[column] |= row[column];
            }
            let tally = row[..HIGH * WIDE].iter().fold(Tally::default(), |tally, &mask| tally.with(mask, 0));
            singles.rows[band * HIGH + offset] = tally.singles(reach, Reach::HiddenInLine);
        }
        for left in (0..HIGH).map(|stack| stack * WIDE) {
            let tally = (left..left + WIDE).fold(Tally::default(), |tally, at| tally.with(once[at], twice[at]));
            singles.boxes[band][left..left + WIDE].fill(tally.singles(reach, Reach::HiddenInBox));
        }
        for column in 0..16 {
            columns[column] = columns[column].with(once[column], twice[column]);
        }
    }
    singles.columns = columns.map(|tally| tally.singles(reach, Reach::HiddenInLine));
    singles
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
