//! One supposition, and how far it has been followed.

use std::ops::ControlFlow;

use super::moves::{Book, Move, Outcome};
use crate::engine::logic::Position;
use crate::engine::{Candidate, CellSet, DigitSet, House};

/// Kinds of move, the plainest first. A kind is tried only when those before it have nothing more to give.
#[derive(Clone, Copy)]
enum Tier {
    SinglesAndRules,
    Locks,
    Houses,
    Needs,
}

const TIERS: [Tier; 4] = [Tier::SinglesAndRules, Tier::Locks, Tier::Houses, Tier::Needs];

pub(super) struct Pursuit {
    pub(super) supposed: Candidate,
    /// The moves that did something, up to the dead end if there is one.
    pub(super) trail: Vec<Move>,
    pub(super) position: Position,
    /// For each tier, the cells that have changed since it was last tried.
    changed: [CellSet; TIERS.len()],
    left: Vec<DigitSet>,
}

impl Pursuit {
    pub(super) fn new(start: &Position, supposed: Candidate) -> Self {
        let mut position = start.clone();
        position.place(supposed);
        let changed = [position.changed_since(start); TIERS.len()];
        Self { supposed, trail: Vec::new(), position, changed, left: Vec::new() }
    }

    /// One round of the plainest tier that has changes to look at. Idle once there is none.
    pub(super) fn advance(&mut self, book: &Book<'_>) -> Outcome {
        let Some(tier) = TIERS.into_iter().find(|&tier| !self.changed[tier as usize].is_empty()) else {
            return Outcome::Idle;
        };
        let (before, changed) = (self.position.clone(), std::mem::take(&mut self.changed[tier as usize]));
        if self.try_tier(tier, changed, book).is_break() {
            return Outcome::DeadEnd;
        }
        let newly = self.position.changed_since(&before);
        self.changed = self.changed.map(|cells| cells | newly);
        Outcome::Changed
    }

    /// Makes some moves that remove candidates, and follows them as far as they lead. Idle if they remove none.
    pub(super) fn go_on_after(&mut self, moves: &[Move], book: &Book<'_>) -> Outcome {
        let before = self.position.clone();
        let _ = moves.iter().try_for_each(|step| self.make(step.clone(), book));
        self.changed = [self.position.changed_since(&before); TIERS.len()];
        let mut outcome = Outcome::Idle;
        while outcome != Outcome::DeadEnd {
            match self.advance(book) {
                Outcome::Idle => break,
                latest => outcome = latest,
            }
        }
        outcome
    }

    fn try_tier(&mut self, tier: Tier, changed: CellSet, book: &Book<'_>) -> ControlFlow<()> {
        let is_touched = |area: CellSet| !(area & changed).is_empty();
        let mut houses = book.topology.houses().iter().copied().filter(|&house| is_touched(book.topology.area(house)));
        let clues = |numbers: std::ops::Range<usize>| numbers.filter(|&clue| is_touched(book.areas[clue]));
        match tier {
            Tier::SinglesAndRules => {
                clues(0..book.own).try_for_each(|clue| self.make(Move::Fit(clue, None), book))?;
                changed.iter().try_for_each(|cell| self.make(Move::Cell(cell), book))?;
                houses.try_for_each(|house| {
                    let scarce = book.topology.size().all_digits() - self.plentiful(house, book);
                    scarce.iter().try_for_each(|digit| self.make(Move::Place(house, digit), book))
                })
            }
            Tier::Locks => houses.try_for_each(|house| {
                let digits = self.candidates_in(book.topology.area(house));
                digits.iter().try_for_each(|digit| self.make(Move::Lock(house, digit), book))
            }),
            Tier::Houses => {
                clues(book.own..book.areas.len()).try_for_each(|clue| self.make(Move::Fit(clue, None), book))
            }
            Tier::Needs => clues(0..book.own).try_for_each(|clue| {
                let digits = self.candidates_in(book.areas[clue]);
                digits.iter().try_for_each(|digit| self.make(Move::Need(clue, digit), book))
            }),
        }
    }

    fn make(&mut self, step: Move, book: &Book<'_>) -> ControlFlow<()> {
        let outcome = book.make(&step, &mut self.position, &mut self.left);
        self.trail.extend((outcome != Outcome::Idle).then_some(step));
        if outcome == Outcome::DeadEnd { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn candidates_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().fold(DigitSet::EMPTY, |digits, cell| digits | self.position.candidates(cell))
    }

    /// The digits that stand in a house, or have several places there.
    fn plentiful(&self, house: House, book: &Book<'_>) -> DigitSet {
        let (mut once, mut enough) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for cell in book.topology.cells_of(house) {
            let own = self.position.candidates(cell);
            enough = enough | (once & own) | self.position.digit(cell).map_or(DigitSet::EMPTY, DigitSet::only);
            once = once | own;
        }
        enough
    }
}
