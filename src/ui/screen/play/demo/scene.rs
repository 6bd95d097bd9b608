//! One moment of the demonstration, as plain data.

use crate::engine::figure::Figure;
use crate::engine::{Candidate, Cell, Digit, DigitSet, House};
use crate::game::rule;
use crate::ui::board::{cell_id, key_caption};
use crate::words::{Wording, say};

#[derive(Debug, Clone, Default, PartialEq)]
pub(in crate::ui) struct Scene {
    pub(in crate::ui) line: Option<Line>,
    /// While there is one, it takes the place of the player's selection.
    pub(in crate::ui) figure: Option<Figure>,
    /// The keys of the pad that are ringed.
    pub(in crate::ui) keys: DigitSet,
    /// Drawn faintly in an empty cell.
    pub(in crate::ui) ghost: Option<Candidate>,
    pub(in crate::ui) hand: Option<Hand>,
}

/// What the strip says.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(in crate::ui) enum Line {
    Rule(House),
    Move(Digit),
    YourTurn,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(in crate::ui) struct Hand {
    pub(in crate::ui) from: Spot,
    pub(in crate::ui) to: Spot,
    /// How far it has come, from 0 to 1.
    pub(in crate::ui) along: f32,
    /// How far a press has gone, from 0 to 1.
    pub(in crate::ui) press: Option<f32>,
}

/// A control that the hand can go to.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(in crate::ui) enum Spot {
    Cell(Cell),
    Key(Digit),
    Check,
}

impl Line {
    pub(in crate::ui) fn tell(self, wording: Wording) -> String {
        match self {
            Self::Rule(house) => rule(house, wording),
            Self::Move(digit) => say!(wording.language, "demo-move", digit = wording.digit(digit)),
            Self::YourTurn => say!(wording.language, "demo-your-turn"),
        }
    }
}

impl Hand {
    pub(super) fn moving(from: Spot, to: Spot, along: f32) -> Self {
        Self { from, to, along, press: None }
    }

    pub(super) fn resting(at: Spot) -> Self {
        Self::moving(at, at, 1.0)
    }

    pub(super) fn pressing(at: Spot, press: f32) -> Self {
        Self { press: Some(press), ..Self::resting(at) }
    }
}

impl Spot {
    pub(super) fn control_id(self) -> String {
        match self {
            Self::Cell(cell) => cell_id(cell),
            Self::Key(digit) => key_caption(digit).id.as_str().to_owned(),
            Self::Check => "command-check".to_owned(),
        }
    }
}
