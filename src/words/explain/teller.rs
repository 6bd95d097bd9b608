//! What the telling of every family of technique starts from.

use super::frame::Frame;
use crate::engine::figure::{Figure, Role};
use crate::engine::{Candidate, Cell, DigitSet, Position, Step, Topology};
use crate::words::{Language, Wording};

/// Tells one step. Each file beside this one adds the methods for a family.
pub(super) struct Teller<'a> {
    pub(super) step: &'a Step,
    pub(super) position: &'a Position,
    pub(super) topology: &'a Topology,
    pub(super) wording: Wording,
    pub(super) language: Language,
    /// How many steps this one lies within.
    pub(super) nesting: usize,
}

impl<'a> Teller<'a> {
    pub(super) fn new(step: &'a Step, position: &'a Position, wording: Wording) -> Self {
        Self { step, position, topology: position.topology(), wording, language: wording.language, nesting: 0 }
    }

    pub(super) fn removed_digits(&self) -> DigitSet {
        self.step.remove.iter().map(|candidate| candidate.digit).collect()
    }

    /// A figure that shows every candidate and marks nothing.
    pub(super) fn with_candidates(&self) -> Figure {
        Figure { candidates: Some(self.position.all_candidates()), ..Figure::default() }
    }

    /// Marks those of the digits that the cells have as candidates.
    pub(super) fn mark(&self, figure: &mut Figure, cells: &[Cell], digits: DigitSet, role: Role) {
        for &cell in cells {
            for digit in (self.position.candidates(cell) & digits).iter() {
                figure.mark(Candidate { cell, digit }, role);
            }
        }
    }

    /// Every candidate, with these cells outlined and these digits marked in them.
    pub(super) fn pattern(&self, cells: &[Cell], digits: DigitSet) -> Figure {
        let mut figure = Figure { cells: cells.to_vec(), ..self.with_candidates() };
        self.mark(&mut figure, cells, digits, Role::On);
        figure
    }

    /// The last frame, which adds the step's result to a figure.
    pub(super) fn conclude(&self, text: String, mut figure: Figure) -> Frame {
        self.step.remove.iter().for_each(|&candidate| figure.mark(candidate, Role::Removed));
        if let Some(place) = self.step.place {
            figure.mark(place, Role::Placed);
        }
        Frame::new(text, figure)
    }
}
