//! The candidates during a search, and which parts of the model have yet to hear of a change.

use super::mask::Mask;
use super::model::{Lanes, Model};
use crate::engine::bits;

/// Where a contradiction showed.
#[derive(Debug, Clone, Copy)]
pub(super) enum Conflict {
    Cell(u8),
    Group(u8),
    /// A group has no place left for a digit that it needs.
    Need {
        group: u8,
        digit: u8,
    },
    Check(usize),
}

pub(super) type Outcome = Result<(), Conflict>;

/// What a guess changes, and so what is put back after it.
#[derive(Clone, Copy)]
pub(super) struct Candidates<const W: usize> {
    /// Each cell's digits, one bit each.
    pub(super) digits: [u16; 256],
    /// Each digit's cells.
    pub(super) places: [Mask<W>; 16],
    /// For each digit, the groups that must hold it and do not yet.
    pub(super) needs: [Mask<W>; 16],
    /// For each group, the digits that it must hold.
    pub(super) required: [u16; 256],
    /// The cells with more than one candidate.
    pub(super) open: Mask<W>,
}

#[derive(Default)]
pub(super) struct Pending<const W: usize> {
    /// Cells with one candidate, which their peers may still have.
    pub(super) singles: Mask<W>,
    pub(super) cells: Mask<W>,
    pub(super) groups: Mask<W>,
    pub(super) checks: Mask<W>,
    /// The digits that have lost places, and for each the groups where it has.
    pub(super) digits: u16,
    pub(super) needs: [Mask<W>; 16],
}

pub(super) struct Board<'a, const W: usize> {
    pub(super) model: &'a Model<'a, W>,
    pub(super) now: Candidates<W>,
    /// The sets of digits that each group can still hold.
    pub(super) sets: Vec<Lanes>,
    pub(super) pending: Pending<W>,
    /// About how many times cells have been read, since this was last reset.
    pub(super) effort: usize,
}

#[inline(always)]
pub(super) const fn is_single(digits: u16) -> bool {
    digits & digits.wrapping_sub(1) == 0
}

impl<'a, const W: usize> Board<'a, W> {
    /// Every cell has every candidate, and everything is yet to be looked at.
    pub(super) fn new(model: &'a Model<'a, W>) -> Self {
        let first = |count: usize| (0..count.min(Mask::<W>::ROOM)).map(|number| number as u8).collect::<Mask<W>>();
        let cells = first(model.size.area());
        let now = Candidates {
            digits: [model.size.all_digits().bits(); 256],
            places: [cells; 16],
            needs: [model.houses; 16],
            required: [0; 256],
            open: cells,
        };
        let (groups, checks) = (first(model.groups.len()), first(model.checks.len()));
        let pending = Pending { cells, groups, checks, ..Pending::default() };
        Self { model, now, sets: model.sets.clone(), pending, effort: 0 }
    }

    #[inline(always)]
    pub(super) fn digits(&self, cell: u8) -> u16 {
        self.now.digits[usize::from(cell)]
    }

    /// Leaves a cell only these of its candidates.
    #[inline(always)]
    pub(super) fn keep(&mut self, cell: u8, digits: u16) -> Outcome {
        let gone = self.digits(cell) & !digits;
        if gone == 0 { Ok(()) } else { self.remove(cell, gone) }
    }

    fn remove(&mut self, cell: u8, gone: u16) -> Outcome {
        let (only, groups) = (Mask::only(cell), self.model.reach(cell).groups);
        for digit in bits(gone) {
            self.now.places[digit] = self.now.places[digit] - only;
            self.pending.needs[digit] |= groups;
        }
        self.pending.digits |= gone;
        self.note(cell, gone)
    }

    /// Takes a digit from any of these cells that have it.
    #[inline(always)]
    pub(super) fn strike(&mut self, digit: usize, cells: Mask<W>) -> Outcome {
        let struck = self.now.places[digit] & cells;
        self.now.places[digit] = self.now.places[digit] - cells;
        self.pending.digits |= 1 << digit;
        for cell in struck {
            self.pending.needs[digit] |= self.model.reach(cell).groups;
            self.note(cell, 1 << digit)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn note(&mut self, cell: u8, gone: u16) -> Outcome {
        let (left, reach) = (self.digits(cell) & !gone, self.model.reach(cell));
        self.now.digits[usize::from(cell)] = left;
        self.pending.groups |= reach.groups;
        self.pending.checks |= reach.checks;
        self.pending.cells.insert(cell);
        self.pending.singles.insert_if(is_single(left), cell);
        if left == 0 { Err(Conflict::Cell(cell)) } else { Ok(()) }
    }
}
