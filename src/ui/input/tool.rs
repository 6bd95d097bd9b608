//! The commands of the Tools menu, which a child's screen does not have.

use super::caption::{Caption, caption};
use crate::engine::Symmetry;
use crate::format::PositionForm;
use crate::game::Checkpoint;
use crate::words::{Language, Tell};

/// What a digit does to the selected cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::ui) enum Mode {
    Digits,
    Corner,
    Notes,
    CellColour,
    NoteColour,
    Link,
    Filter,
}

#[derive(Debug, Clone, PartialEq)]
pub(in crate::ui) enum Tool {
    StepsNow,
    SolutionPath,
    Practise,
    Order,
    Mode(Mode),
    Pairs,
    SelectAll,
    WipeDrawings,
    Checkpoints,
    SetCheckpoint(String),
    ReturnTo(Checkpoint),
    CopyPosition(PositionForm),
    CopyHint,
    CopyPicture,
    Symmetry(Symmetry),
}

impl Mode {
    pub(in crate::ui) const ALL: [Self; 7] =
        [Self::Digits, Self::Corner, Self::Notes, Self::CellColour, Self::NoteColour, Self::Link, Self::Filter];

    /// Space goes round the first four, as in SudokuPad.
    pub(in crate::ui) fn next(self) -> Self {
        match self {
            Self::Digits => Self::Corner,
            Self::Corner => Self::Notes,
            Self::Notes => Self::CellColour,
            _ => Self::Digits,
        }
    }

    pub(super) const fn letter(self) -> char {
        match self {
            Self::Digits => 'z',
            Self::Corner => 'x',
            Self::Notes => 'c',
            Self::CellColour => 'v',
            Self::NoteColour => 'm',
            Self::Link => 'l',
            Self::Filter => 'u',
        }
    }

    pub(in crate::ui) fn caption(self, language: Language) -> Caption {
        match self {
            Self::Digits => caption!(language, "mode-digits"),
            Self::Corner => caption!(language, "mode-corner"),
            Self::Notes => caption!(language, "mode-notes"),
            Self::CellColour => caption!(language, "mode-cell-colour"),
            Self::NoteColour => caption!(language, "mode-note-colour"),
            Self::Link => caption!(language, "mode-link"),
            Self::Filter => caption!(language, "mode-filter"),
        }
    }
}

impl Tool {
    /// Those that a menu shows and only a screen can carry out.
    pub(in crate::ui) fn of_screens() -> impl Iterator<Item = Self> {
        use Tool::*;
        let plain = [StepsNow, SolutionPath, Pairs, SelectAll, WipeDrawings, Checkpoints, CopyHint, CopyPicture];
        let modes = plain.into_iter().chain(self::Mode::ALL.map(Mode));
        modes.chain(PositionForm::ALL.map(CopyPosition)).chain(self::Symmetry::ALL.map(Symmetry))
    }

    pub(super) fn caption(&self, language: Language) -> Caption {
        match self {
            Self::StepsNow => caption!(language, "tool-steps-now"),
            Self::SolutionPath => caption!(language, "tool-solution-path"),
            Self::Practise => caption!(language, "tool-practise"),
            Self::Order => caption!(language, "tool-order"),
            Self::Mode(mode) => mode.caption(language),
            Self::Pairs => caption!(language, "tool-pairs"),
            Self::SelectAll => caption!(language, "tool-select-all"),
            Self::WipeDrawings => caption!(language, "tool-wipe-drawings"),
            Self::Checkpoints => caption!(language, "tool-checkpoints"),
            Self::SetCheckpoint(_) => caption!(language, "checkpoint-set"),
            Self::ReturnTo(checkpoint) => {
                let name = &checkpoint.name;
                caption!(language, "checkpoint-return", name = name).with_id(format!("checkpoint-{name}"))
            }
            Self::CopyPosition(PositionForm::HoDoKu) => caption!(language, "copy-hodoku"),
            Self::CopyPosition(PositionForm::Grid) => caption!(language, "copy-grid"),
            Self::CopyPosition(PositionForm::Sukaku) => caption!(language, "copy-sukaku"),
            Self::CopyPosition(PositionForm::Link) => caption!(language, "copy-link"),
            Self::CopyHint => caption!(language, "copy-hint"),
            Self::CopyPicture => caption!(language, "copy-picture"),
            Self::Symmetry(symmetry) => Caption::new(format!("symmetry-{}", symmetry.name()), symmetry.tell(language)),
        }
    }
}
