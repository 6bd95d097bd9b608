use super::land::Land;
use super::table::{Novelty, ROWS, Row};
use super::taught::Taught;
use crate::engine::{Cancel, Level, Practice, Puzzle, Seed, Size, Technique, TechniqueSet};
use crate::game::lesson::Lesson;
use crate::words::{Language, say};

/// One stop on the path. Stages sort in the order in which they are played.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Stage {
    index: usize,
}

impl Stage {
    pub(crate) const FIRST: Self = Self { index: 0 };
    pub(crate) const LAST: Self = Self { index: ROWS.len() - 1 };

    pub(crate) fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..ROWS.len()).map(|index| Self { index })
    }

    /// Counted from 1.
    pub(crate) fn numbered(number: usize) -> Option<Self> {
        Self::all().nth(number.checked_sub(1)?)
    }

    pub(crate) fn number(self) -> usize {
        self.index + 1
    }

    pub(crate) fn next(self) -> Option<Self> {
        Self::numbered(self.number() + 1)
    }

    pub(crate) fn previous(self) -> Option<Self> {
        Self::numbered(self.number() - 1)
    }

    pub(super) fn row(self) -> &'static Row {
        &ROWS[self.index]
    }

    pub(crate) fn land(self) -> Land {
        self.row().land
    }

    pub(crate) fn size(self) -> Size {
        self.land().size()
    }

    /// The empty cells of each of its puzzles.
    pub(crate) fn gaps(self) -> usize {
        self.row().gaps
    }

    pub(crate) fn has_pictures(self) -> bool {
        self.land() == Land::Meadow
    }

    pub(crate) fn title(self, language: Language) -> String {
        match self.row().novelty {
            Novelty::Technique if self != Self::FIRST => self.technique().plain_name(language),
            Novelty::Technique | Novelty::Gaps => say!(language, "stage-gaps", count = self.gaps()),
            Novelty::Numerals => say!(language, "stage-numerals"),
            Novelty::Size => say!(language, "stage-size", side = self.size().side()),
            Novelty::Notes => say!(language, "stage-notes"),
        }
    }

    /// This stage and those before it, the latest first.
    fn so_far(self) -> impl Iterator<Item = Self> {
        Self::all().take(self.number()).rev()
    }

    pub(crate) fn new_technique(self) -> Option<Technique> {
        (self.row().novelty == Novelty::Technique).then_some(self.row().needs)
    }

    /// The hardest technique taught so far, which is the latest: for a learner, singles are easier than any pattern.
    pub(crate) fn technique(self) -> Technique {
        self.so_far().find_map(Self::new_technique).unwrap_or(Technique::LastCell)
    }

    /// The lesson that opens this stage: that of its new technique, or the one on notes.
    pub(crate) fn new_lesson(self) -> Option<Lesson> {
        match self.row().novelty {
            Novelty::Notes => Some(Lesson::Notes),
            _ => self.new_technique().and_then(Lesson::for_technique),
        }
    }

    fn known(self) -> TechniqueSet {
        self.so_far().filter_map(Self::new_technique).collect()
    }

    pub(crate) fn taught(self) -> Taught {
        Taught::of(self.known())
    }

    /// What its puzzles are like.
    pub(crate) fn practice(self) -> Practice {
        Practice { size: self.size(), gaps: self.gaps(), technique: self.row().needs, known: self.known() }
    }

    /// The level that all its puzzles grade at. Every stage so far has one.
    pub(crate) fn level(self) -> Option<Level> {
        Some(self.practice().level())
    }

    /// `None` only if cancelled.
    pub(crate) fn puzzle(self, seed: Seed, cancel: &Cancel) -> Option<Puzzle> {
        self.practice().puzzle(self.own(seed), cancel)
    }

    /// Like [`Self::puzzle`], with fewer gaps unless there is only one. At 4x4 its level may be lower.
    pub(crate) fn gentler_puzzle(self, seed: Seed, cancel: &Cancel) -> Option<Puzzle> {
        let fewer = match self.size() {
            Size::Four => 2,
            Size::Six => 3,
            _ => 5,
        };
        let gaps = self.gaps().saturating_sub(fewer).max(self.gaps().div_ceil(2));
        Practice { gaps, ..self.practice() }.puzzle(self.own(seed), cancel)
    }

    /// Without this, one seed would give neighbouring stages the same solution.
    fn own(self, seed: Seed) -> Seed {
        seed.next().nth(self.index as u64)
    }
}

impl Land {
    pub(crate) fn stages(self) -> impl DoubleEndedIterator<Item = Stage> + Clone {
        Stage::all().filter(move |stage| stage.land() == self)
    }

    pub(crate) fn first(self) -> Stage {
        Stage { index: ROWS.partition_point(|row| row.land < self) }
    }

    pub(crate) fn last(self) -> Stage {
        Stage { index: ROWS.partition_point(|row| row.land <= self) - 1 }
    }
}
