//! Help from the player's own position.

use super::effect::Effect;
use super::path::Taught;
use crate::engine::figure::Figure;
use crate::engine::logic::{skipping_chains, step_for_learner};
use crate::engine::rules::Broken;
use crate::engine::{Cancel, Candidate, Cell, DigitSet, Grid, House, Position, Puzzle, Rule, RuleKind, Step};
use crate::words::{Frame, Tell, Wording, explain, say};

/// The one thing that the player most needs to hear.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Hint {
    /// A digit that is not the solution's, its box, and the cells where it clashes.
    WrongDigit {
        wrong: Candidate,
        house: House,
        clashes: Vec<Cell>,
        /// The variant's rule that it breaks, if no row, column or box shows the mistake.
        rule: Option<RuleKind>,
    },
    /// A cell whose notes lack its true digit, and what the placed digits allow there.
    LostNote {
        cell: Cell,
        allowed: DigitSet,
        is_classic: bool,
    },
    /// The gentlest deduction that the player has not made yet, by what they were taught if that is enough.
    Step {
        position: Box<Position>,
        step: Box<Step>,
        effect: Effect,
    },
    Complete,
}

impl Hint {
    /// `digits` includes the givens, and `notes` has every cell, row by row. `None` only if cancelled.
    pub(crate) fn find(
        puzzle: &Puzzle,
        digits: &Grid,
        notes: &[DigitSet],
        taught: Taught,
        cancel: &Cancel,
    ) -> Option<Self> {
        if let Some(mistake) = wrong_digit(puzzle, digits).or_else(|| lost_note(puzzle, digits, notes)) {
            return Some(mistake);
        }
        if digits.empty_count() == 0 {
            return Some(Self::Complete);
        }
        // The reasoning starts from the digits alone. Notes only say which of its steps the player has made already.
        let is_made = |gone: &Candidate| {
            let own = notes[digits.size().index(gone.cell)];
            !own.is_empty() && !own.contains(gone.digit)
        };
        let is_new = |step: &Step| step.place.is_some() || !step.remove.iter().all(is_made);
        let start = match digits.rules().is_classic() {
            true => Position::new(digits),
            false => skipping_chains(Position::new(digits), is_made, cancel),
        };
        let (position, mut step) = step_for_learner(&start, puzzle, taught.known(), is_new, cancel)?;
        step.remove.retain(|gone| !is_made(gone));
        let effect = Effect::of(&step, &position, notes);
        Some(Self::Step { position: Box::new(position), step: Box::new(step), effect })
    }

    /// What each press of Hint shows, in order. There is at least one.
    pub(crate) fn frames(&self, wording: Wording) -> Vec<Frame> {
        let language = wording.language;
        let marking = |cell| Figure { cells: vec![cell], ..Figure::default() };
        match self {
            Self::WrongDigit { wrong, house, clashes, rule } => {
                let digit = wording.digit(wrong.digit);
                let text = match rule {
                    Some(rule) => say!(language, "hint-wrong-rule", digit = digit, rule = rule.tell(language)),
                    None if clashes.is_empty() => say!(language, "hint-wrong", digit = digit),
                    None => say!(language, "hint-wrong-clash", digit = digit),
                };
                vec![
                    Frame { text: say!(language, "hint-look-wrong"), figure: Figure::shading([*house]) },
                    Frame { text, figure: Figure { ringed: clashes.clone(), ..marking(wrong.cell) } },
                ]
            }
            Self::LostNote { cell, allowed, is_classic } => vec![
                Frame { text: say!(language, "hint-look-lost-note"), figure: marking(*cell) },
                Frame {
                    text: match is_classic {
                        true => say!(language, "hint-lost-note", digits = wording.one_of(*allowed)),
                        false => say!(language, "hint-lost-note-ruled", digits = wording.one_of(*allowed)),
                    },
                    figure: marking(*cell),
                },
            ],
            Self::Step { position, step, .. } => explain(step, position, wording).into_frames(),
            Self::Complete => vec![Frame { text: say!(language, "hint-complete"), figure: Figure::default() }],
        }
    }

    pub(crate) fn effect(&self) -> Effect {
        match self {
            Self::WrongDigit { wrong, .. } => Effect::Erase(wrong.cell),
            Self::LostNote { cell, allowed, .. } => Effect::SetNotes(vec![(*cell, *allowed)]),
            Self::Step { effect, .. } => effect.clone(),
            Self::Complete => Effect::Nothing,
        }
    }

    #[cfg(test)]
    pub(super) fn technique(&self) -> Option<crate::engine::Technique> {
        match self {
            Self::Step { step, .. } => Some(step.technique),
            _ => None,
        }
    }
}

/// One that visibly clashes comes first, as the easiest to understand.
fn wrong_digit(puzzle: &Puzzle, digits: &Grid) -> Option<Hint> {
    let topology = digits.topology();
    let placed = digits.size().cells().filter_map(|cell| Some(Candidate { cell, digit: digits.get(cell)? }));
    let wrong = placed.filter(|placed| !puzzle.is_right(placed.cell, placed.digit));
    let all = digits.broken_rules();
    let clashes_at = |cell| all.iter().filter(move |clash| clash.cells.contains(&cell));
    let wrong = wrong.min_by_key(|wrong| clashes_at(wrong.cell).next().is_none())?;
    let is_twin = |&cell: &Cell| digits.get(cell) == Some(wrong.digit);
    let twins = topology.peers(wrong.cell).iter().filter(is_twin).collect();
    let (clashes, rule) = match clashes_at(wrong.cell).next().map(|clash| (clash.broken, &clash.cells)) {
        Some((Broken::Rule(rule), cells)) => {
            (cells.iter().copied().filter(|&cell| cell != wrong.cell).collect(), Some(rule))
        }
        Some((Broken::Repeat(rule), _)) => (twins, Some(rule)),
        _ => (twins, None),
    };
    Some(Hint::WrongDigit { wrong, house: topology.box_of(wrong.cell), clashes, rule: rule.map(Rule::kind) })
}

fn lost_note(puzzle: &Puzzle, digits: &Grid, notes: &[DigitSet]) -> Option<Hint> {
    let has_lost = |&(cell, own): &(Cell, &DigitSet)| {
        digits.get(cell).is_none() && !own.is_empty() && !own.iter().any(|digit| puzzle.is_right(cell, digit))
    };
    let (cell, _) = digits.size().cells().zip(notes).find(has_lost)?;
    Some(Hint::LostNote { cell, allowed: digits.fitting(cell), is_classic: digits.rules().is_classic() })
}

#[cfg(test)]
mod tests;
