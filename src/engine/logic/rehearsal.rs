//! How a learner who knows only some techniques would fare. The generator asks, so this climbs the frozen scale,
//! or else only the techniques that are named.

use super::ladder::{scale, tutor};
use super::sweep::{Reach, place_singles};
use super::{Position, Rating, Step, Technique, TechniqueSet};
use crate::engine::{Cancel, Grid};

/// A solution that always takes the easiest step, followed for as long as there is one under a ceiling.
pub(crate) struct Rehearsal {
    /// The position just before the technique that is being practised first comes up.
    pub(crate) first_use: Option<Position>,
    /// The position in which no step is left; `None` if the grid was filled.
    pub(crate) stuck_at: Option<Position>,
    /// The techniques taken, apart from last cells and hidden singles.
    pub(crate) used: TechniqueSet,
}

impl Rehearsal {
    /// The position must have one solution.
    pub(crate) fn of(position: Position, practised: Technique, ceiling: Rating, cancel: &Cancel) -> Self {
        let first = if position.rules().is_classic() { Technique::DirectPointing } else { Technique::SumRemainder };
        Self::taking(position, practised, |position| scale(position).easiest(position, first, ceiling, cancel))
    }

    /// With these techniques and no others, whether or not they are on the scale.
    pub(crate) fn among(
        known: TechniqueSet,
        position: Position,
        practised: Technique,
        ceiling: Rating,
        cancel: &Cancel,
    ) -> Self {
        Self::taking(position, practised, |position| tutor(position).easiest_among(position, known, ceiling, cancel))
    }

    fn taking(mut position: Position, practised: Technique, next: impl Fn(&Position) -> Option<Step>) -> Self {
        let (mut first_use, mut used) = (None, TechniqueSet::default());
        loop {
            place_singles(&mut position, Reach::HiddenInLine);
            if position.is_full() {
                return Self { first_use, stuck_at: None, used };
            }
            let Some(step) = next(&position) else {
                return Self { first_use, stuck_at: Some(position), used };
            };
            if step.technique == practised && first_use.is_none() {
                first_use = Some(position.clone());
            }
            used = used.with(step.technique);
            position.apply(&step);
        }
    }
}

/// Far quicker than a rehearsal.
pub(crate) fn singles_are_enough(mut position: Position) -> bool {
    place_singles(&mut position, Reach::Naked);
    position.is_full()
}

/// Whether these techniques fill the grid for someone who starts afresh from the digits after each one.
pub(crate) fn is_enough(known: TechniqueSet, givens: &Grid, cancel: &Cancel) -> bool {
    let mut position = Position::new(givens);
    while !position.is_full() {
        let Some(step) = scale(&position).gentlest(&position, known, cancel) else { return false };
        position.apply(&step);
        if step.place.is_some() {
            position = Position::new(&position.grid());
        }
    }
    true
}

/// The digits that these techniques find, afresh after each one. Sums and leftovers of many cells are beyond a learner.
pub(crate) fn as_far_as(known: TechniqueSet, givens: &Grid, cancel: &Cancel) -> Grid {
    let is_plain = |step: &Step| step.rating <= Technique::Skyscraper.base();
    let mut position = Position::new(givens);
    while let Some(step) = scale(&position).gentlest(&position, known, cancel).filter(is_plain) {
        position.apply(&step);
        if step.place.is_some() {
            position = Position::new(&position.grid());
        }
    }
    position.grid()
}
