use crate::engine::{Technique, TechniqueSet};
use crate::game::lesson::Lesson;

/// The techniques that a player has been taught, on the path or in lessons.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Taught(TechniqueSet);

impl Taught {
    pub(super) fn of(techniques: TechniqueSet) -> Self {
        Self(techniques)
    }

    pub(crate) fn with_lesson(self, lesson: Lesson) -> Self {
        self.union(Self(lesson.techniques().iter().copied().collect()))
    }

    pub(crate) fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[cfg(test)]
    pub(crate) fn contains(self, technique: Technique) -> bool {
        self.0.contains(technique)
    }

    /// What hints may count on. A last cell takes only the rules, and every pattern builds on the singles.
    pub(in crate::game) fn known(self) -> TechniqueSet {
        // The rule of 45 comes on 6x6, before the naked single.
        let knows_a_pattern = !(self.0 - TechniqueSet::SINGLES.with(Technique::RuleOf45)).is_empty();
        if knows_a_pattern { self.0 | TechniqueSet::SINGLES } else { self.0.with(Technique::LastCell) }
    }
}
