//! Help from the player's own position.

use super::effect::Effect;
use super::notes::Notes;
use super::path::Taught;
use crate::engine::figure::Figure;
use crate::engine::logic::{instances, step_for_learner};
use crate::engine::rules::Broken;
use crate::engine::{
    Cancel, Candidate, Cell, DigitSet, Grid, House, Position, Puzzle, Rule, RuleKind, Step, Technique, TechniqueSet,
};
use crate::words::{Frame, Tell, Wording, explain, explain_in_notation, in_notation, paragraph, say};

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
    /// A cell whose notes lack its true digit by mistake, and what the placed digits allow there.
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
        let own = match Self::position(puzzle, digits, notes) {
            Ok(own) => own,
            Err(first_things_first) => return Some(first_things_first),
        };
        let lists = Notes { puzzle, digits, all: notes }.lists();
        let is_made = |gone: &Candidate| {
            let own = lists[digits.size().index(gone.cell)];
            !own.is_empty() && !own.contains(gone.digit)
        };
        let is_new = |step: &Step| step.place.is_some() || !step.remove.iter().all(is_made);
        // A lucky note is no reason while the digits themselves give one.
        let bare = Position::new(digits);
        let start = if has_a_single(&bare, cancel) { bare } else { own };
        let (position, mut step) = step_for_learner(&start, puzzle, taught.known(), is_new, cancel)?;
        step.remove.retain(|gone| !is_made(gone));
        let effect = Effect::of(&step, &position, &lists);
        Some(Self::Step { position: Box::new(position), step: Box::new(step), effect })
    }

    /// The position to reason from, or else the hint that comes before any reasoning.
    pub(crate) fn position(puzzle: &Puzzle, digits: &Grid, notes: &[DigitSet]) -> Result<Position, Self> {
        let notes = Notes { puzzle, digits, all: notes };
        let lost =
            |cell| Self::LostNote { cell, allowed: digits.fitting(cell), is_classic: digits.rules().is_classic() };
        match wrong_digit(puzzle, digits).or_else(|| notes.mistake().map(lost)) {
            Some(mistake) => Err(mistake),
            None if digits.empty_count() == 0 => Err(Self::Complete),
            None => Ok(notes.position()),
        }
    }

    /// A step that is offered to a player whose notes are its position's candidates.
    pub(crate) fn of_step(position: Position, step: Step) -> Self {
        let effect = Effect::of(&step, &position, &position.all_candidates());
        Self::Step { position: Box::new(position), step: Box::new(step), effect }
    }

    /// Like [`Self::frames`], in the style that the player prefers.
    pub(crate) fn frames_in(&self, wording: Wording, in_notation: bool) -> Vec<Frame> {
        match self {
            Self::Step { position, step, .. } if in_notation => {
                explain_in_notation(step, position, wording).into_frames()
            }
            _ => self.frames(wording),
        }
    }

    /// All of it, in words that need no drawing.
    pub(crate) fn text(&self, wording: Wording, is_in_notation: bool) -> String {
        match self {
            Self::Step { position, step, .. } if is_in_notation => in_notation(step, position, wording.language),
            Self::Step { position, step, .. } => paragraph(step, position, wording),
            _ => Vec::from_iter(self.frames(wording).into_iter().map(|frame| frame.text)).join(" "),
        }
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
                    Frame::new(say!(language, "hint-look-wrong"), Figure::shading([*house])),
                    Frame::new(text, Figure { ringed: clashes.clone(), ..marking(wrong.cell) }),
                ]
            }
            Self::LostNote { cell, allowed, is_classic } => vec![
                Frame::new(say!(language, "hint-look-lost-note"), marking(*cell)),
                Frame::new(
                    match is_classic {
                        true => say!(language, "hint-lost-note", digits = wording.one_of(*allowed)),
                        false => say!(language, "hint-lost-note-ruled", digits = wording.one_of(*allowed)),
                    },
                    marking(*cell),
                ),
            ],
            Self::Step { position, step, .. } => explain(step, position, wording).into_frames(),
            Self::Complete => vec![Frame::new(say!(language, "hint-complete"), Figure::default())],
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

fn has_a_single(position: &Position, cancel: &Cancel) -> bool {
    let mut singles = Technique::ALL.iter().filter(|&&technique| TechniqueSet::SINGLES.contains(technique));
    singles.any(|&single| !instances(position, single, cancel).is_empty())
}

#[cfg(test)]
mod tests;
