//! How a learner who knows only some techniques would fare. The generator asks, so this climbs the frozen scale.

use super::ladder::SCALE;
use super::sweep::{Reach, place_singles};
use super::{Position, Rating, Technique, TechniqueSet};
use crate::engine::{Cancel, Grid};

/// A solution that always takes the easiest step, followed for as long as the learner knows that step.
pub(crate) struct Rehearsal {
    /// The digits just before the technique that is being practised first comes up.
    pub(crate) first_use: Option<Grid>,
    /// The digits at which the learner is lost; `None` if the grid was filled.
    pub(crate) stuck_at: Option<Grid>,
}

impl Rehearsal {
    /// Hidden singles count as known, and no step rated above `ceiling` does. The givens must have one solution.
    pub(crate) fn of(
        givens: &Grid,
        known: TechniqueSet,
        practised: Technique,
        ceiling: Rating,
        cancel: &Cancel,
    ) -> Self {
        let mut position = Position::new(givens);
        let mut first_use = None;
        loop {
            place_singles(&mut position, Reach::HiddenInLine);
            if position.is_full() {
                return Self { first_use, stuck_at: None };
            }
            let easiest = SCALE.easiest(&position, Technique::DirectPointing, ceiling, cancel);
            let Some(step) = easiest.filter(|step| known.contains(step.technique)) else {
                return Self { first_use, stuck_at: Some(position.grid()) };
            };
            if step.technique == practised && first_use.is_none() {
                first_use = Some(position.grid());
            }
            position.apply(&step);
        }
    }
}

/// Whether these techniques fill the grid for someone who, like a hint, starts afresh from the digits after each one.
pub(crate) fn is_enough(known: TechniqueSet, givens: &Grid, cancel: &Cancel) -> bool {
    let mut position = Position::new(givens);
    while !position.is_full() {
        let Some(step) = SCALE.gentlest(&position, known, cancel) else { return false };
        position.apply(&step);
        if step.place.is_some() {
            position = Position::new(&position.grid());
        }
    }
    true
}
