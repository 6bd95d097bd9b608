use super::board::Move;
use crate::engine::{Candidate, Cell, DigitSet, Position, Step};

/// What *Show me* does.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Effect {
    Nothing,
    Erase(Cell),
    Place(Candidate),
    SetNotes(Vec<(Cell, DigitSet)>),
}

impl Effect {
    /// A cell without notes gets all its remaining candidates, since nothing else would record a removal there.
    pub(super) fn of(step: &Step, position: &Position, notes: &[DigitSet]) -> Self {
        if let Some(place) = step.place {
            return Self::Place(place);
        }
        let mut after = position.clone();
        after.apply(step);
        let left = |cell| match notes[position.size().index(cell)] {
            DigitSet::EMPTY => after.candidates(cell),
            own => own - (position.candidates(cell) - after.candidates(cell)),
        };
        let touched = position.size().cells().filter(|&cell| after.candidates(cell) != position.candidates(cell));
        Self::SetNotes(touched.map(|cell| (cell, left(cell))).collect())
    }
}

impl Move {
    /// The move that a hint proposes, if it proposes one.
    pub(crate) fn of(effect: Effect, sweep: bool) -> Option<Self> {
        match effect {
            Effect::Nothing => None,
            Effect::Erase(cell) => Some(Self::Erase(cell)),
            Effect::Place(candidate) => Some(Self::Place { candidate, sweep }),
            Effect::SetNotes(lists) => Some(Self::SetNotes(lists)),
        }
    }
}
