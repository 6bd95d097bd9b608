//! Work that the teacher has set.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::error::{ClassError, LONGEST_TITLE, MOST_IN_A_TASK};
use super::group::Group;
use super::ids::{ChildId, TaskId};
use crate::engine::{Grid, Level, Size, Variant};
use crate::game::Stage;
use crate::record::Origin;
use crate::words::{Language, Tell, say};

/// Whom a task is for.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Audience {
    Class,
    Group(Group),
    Child(ChildId),
}

impl Audience {
    pub(super) fn includes(&self, child: ChildId, group: Option<&Group>) -> bool {
        match self {
            Self::Class => true,
            Self::Group(wanted) => group == Some(wanted),
            Self::Child(wanted) => child == *wanted,
        }
    }
}

/// Where a task's puzzles came from.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Source {
    /// A games file, known by a title and never by its path.
    File(String),
    /// The number of a stage of the path.
    Stage(usize),
    Kind {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        variant: Option<Variant>,
        side: usize,
        level: Level,
    },
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Puzzles {
    Same(Vec<Grid>),
    Each(BTreeMap<ChildId, Vec<Grid>>),
}

/// A child has done one of its puzzles when they have won at those givens, wherever and whenever that was.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Task {
    pub(crate) id: TaskId,
    pub(crate) audience: Audience,
    pub(crate) source: Source,
    /// How many puzzles each child has.
    pub(crate) count: usize,
    pub(crate) due: Option<Date>,
    /// How often a child may take help in one puzzle.
    pub(crate) help_limit: Option<u32>,
    pub(crate) puzzles: Puzzles,
}

impl Task {
    pub(crate) fn puzzles_of(&self, child: ChildId) -> &[Grid] {
        match &self.puzzles {
            Puzzles::Same(puzzles) => puzzles,
            Puzzles::Each(lists) => lists.get(&child).map_or(&[], Vec::as_slice),
        }
    }

    fn lists(&self) -> Vec<&Vec<Grid>> {
        match &self.puzzles {
            Puzzles::Same(puzzles) => vec![puzzles],
            Puzzles::Each(lists) => lists.values().collect(),
        }
    }

    pub(super) fn all_puzzles(&self) -> impl Iterator<Item = &Grid> {
        self.lists().into_iter().flatten()
    }

    /// `None` too for a stage that only a later version has.
    pub(crate) fn stage(&self) -> Option<Stage> {
        if let Source::Stage(number) = self.source { Stage::numbered(number) } else { None }
    }

    /// What an attempt at one of its puzzles is recorded with, so that a stage's puzzles earn its stars.
    pub(crate) fn origin(&self) -> Origin {
        match self.source {
            Source::File(_) => Origin::Typed,
            Source::Stage(number) => Origin::Stage { number },
            Source::Kind { .. } => Origin::Random,
        }
    }

    pub(crate) fn title(&self, language: Language) -> String {
        match &self.source {
            Source::File(title) => title.clone(),
            Source::Stage(number) => say!(language, "stage-number", number = *number),
            Source::Kind { variant, side, level } => {
                let variant = variant.map(|variant| variant.tell(language) + " ").unwrap_or_default();
                format!("{variant}{side}×{side} {}", level.tell(language))
            }
        }
    }

    pub(super) fn check(&self) -> Result<(), ClassError> {
        if self.count > MOST_IN_A_TASK {
            return Err(ClassError::TooManyPuzzles);
        }
        let has_sound_source = match &self.source {
            Source::File(title) => is_title(title),
            Source::Stage(_) => true,
            Source::Kind { side, .. } => Size::from_side(*side).is_some(),
        };
        let has_sound_puzzles =
            self.lists().iter().all(|list| list.len() <= self.count) && self.all_puzzles().all(is_playable);
        if has_sound_source && has_sound_puzzles { Ok(()) } else { Err(ClassError::Unsound) }
    }
}

/// What can be told of another computer's givens without a search. They are proved when they are opened.
pub(super) fn is_playable(givens: &Grid) -> bool {
    givens.clashes().is_empty()
}

pub(super) fn is_title(text: &str) -> bool {
    text.chars().count() <= LONGEST_TITLE && !text.contains(char::is_control)
}
