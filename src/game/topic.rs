//! What one sitting teaches: a whole lesson, or just what a stage of the path needs.
//!
//! A sitting is a worked example and then some exercises.

use super::lesson::{Drill, Exercise, Lesson};
use super::path::Stage;
use crate::engine::{Cancel, Level, Puzzle, Seed, Size, Technique, generate};
use crate::words::{Language, Tell, Wording};

/// Far more than the rarest family needs; it only keeps the search finite.
const MOST_PUZZLES: u64 = 10_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Topic {
    Lesson(Lesson),
    Stage(Stage),
}

/// Which position of a sitting: the example, or an exercise counted from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Round(pub(crate) usize);

impl Round {
    pub(crate) const EXAMPLE: Self = Self(0);
    pub(crate) const FIRST: Self = Self(1);
}

/// What a round shows, and where its puzzle comes from.
#[derive(Clone, Copy)]
struct Plan(Drill, Source);

#[derive(Clone, Copy)]
enum Source {
    Level(Size, Level),
    Stage(Stage),
}

const RULES: [Drill; 4] = [Drill::Rules, Drill::LastInRow, Drill::LastInColumn, Drill::LastInBox];

impl Source {
    /// `None` only if cancelled.
    fn puzzle(self, seed: Seed, cancel: &Cancel) -> Option<Puzzle> {
        match self {
            Self::Level(size, level) => generate(size, level, seed, cancel).ok(),
            Self::Stage(stage) => stage.puzzle(seed, cancel),
        }
    }
}

fn plans_of_lesson(lesson: Lesson) -> Vec<Plan> {
    use Technique::*;
    let on = |size, level| move |drill| Plan(drill, Source::Level(size, level));
    let growing = |drill| {
        let (small, larger) = (on(Size::Four, Level::Medium)(drill), on(Size::Six, Level::Easy)(drill));
        vec![small, small, larger, larger]
    };
    let on_6x6 = |level, techniques: [_; 4]| techniques.map(Drill::Guided).map(on(Size::Six, level)).to_vec();
    let open = |level| vec![on(Size::Nine, level)(Drill::Open(lesson)); 2];
    match lesson {
        Lesson::Rules => RULES.map(on(Size::Four, Level::Easy)).to_vec(),
        Lesson::Notes => growing(Drill::Notes),
        Lesson::HiddenSingles => growing(Drill::Guided(HiddenSingle)),
        Lesson::NakedSingles => growing(Drill::Guided(NakedSingle)),
        Lesson::LookingAhead => {
            on_6x6(Level::Medium, [DirectPointing, DirectPointing, DirectClaiming, DirectHiddenPair])
        }
        Lesson::LockedDigits => on_6x6(Level::Hard, [Pointing, Pointing, Pointing, Claiming]),
        Lesson::NakedSets | Lesson::Fish | Lesson::HiddenSets => open(Level::Hard),
        Lesson::StrongLinks | Lesson::Wings | Lesson::UniqueRectangles | Lesson::LargeWings | Lesson::Bug => {
            open(Level::Expert)
        }
        Lesson::Chains | Lesson::ForcingChains => open(Level::Master),
    }
}

fn plans_of_stage(stage: Stage) -> Vec<Plan> {
    let drills = match technique_of(stage) {
        None => vec![Drill::Notes; 3],
        Some(Technique::LastCell) => RULES.to_vec(),
        Some(technique) => vec![Drill::Guided(technique); 3],
    };
    drills.into_iter().map(|drill| Plan(drill, Source::Stage(stage))).collect()
}

/// The hardest in the stage's own puzzles, which on a larger board is at first the last cell again. `None` for notes.
fn technique_of(stage: Stage) -> Option<Technique> {
    (stage.new_lesson() != Some(Lesson::Notes)).then(|| stage.practice().technique)
}

impl Topic {
    fn plans(self) -> Vec<Plan> {
        match self {
            Self::Lesson(lesson) => plans_of_lesson(lesson),
            Self::Stage(stage) => plans_of_stage(stage),
        }
    }

    pub(crate) fn last_round(self) -> Round {
        Round(self.plans().len() - 1)
    }

    /// The lesson that it teaches all of.
    pub(crate) fn whole_lesson(self) -> Option<Lesson> {
        match self {
            Self::Lesson(lesson) => Some(lesson),
            Self::Stage(stage) => technique_of(stage).map_or(Some(Lesson::Notes), |technique| {
                Lesson::for_technique(technique).filter(|lesson| lesson.techniques() == [technique])
            }),
        }
    }

    pub(crate) fn stage(self) -> Option<Stage> {
        if let Self::Stage(stage) = self { Some(stage) } else { None }
    }

    fn technique(self) -> Technique {
        self.stage().and_then(technique_of).unwrap_or(Technique::LastCell)
    }

    pub(crate) fn title(self, language: Language) -> String {
        self.whole_lesson().map_or_else(|| self.technique().plain_name(language), |lesson| lesson.title(language))
    }

    /// A lesson's own words would name techniques that a stage has not brought yet.
    pub(crate) fn intro(self, wording: Wording) -> String {
        self.whole_lesson().map_or_else(|| self.technique().tell(wording.language), |lesson| lesson.intro(wording))
    }

    /// A fresh position for a round. `None` if cancelled.
    pub(crate) fn exercise(self, round: Round, seed: Seed, cancel: &Cancel) -> Option<Exercise> {
        let Plan(drill, source) = *self.plans().get(round.0)?;
        let mut puzzles = (0..MOST_PUZZLES).map_while(|index| source.puzzle(seed.nth(index), cancel));
        let exercise = puzzles.find_map(|puzzle| drill.set_in(puzzle, cancel));
        // A cancelled search may have missed some of the right answers.
        exercise.filter(|_| !cancel.is_cancelled())
    }
}

#[cfg(test)]
mod tests;
