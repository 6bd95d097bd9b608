//! What one sitting teaches: a whole lesson, just what a stage of the path needs, or one technique.
//!
//! A sitting is a worked example and then some exercises.

use super::kind::PuzzleKind;
use super::lesson::{Drill, Exercise, Lesson, Maxim};
use super::path::Stage;
use crate::engine::{Cancel, Level, Puzzle, Seed, Size, Symmetry, Technique, Wish};
use crate::words::{Language, Tell, Wording};

/// Far more than the rarest family needs; it only keeps the search finite.
const MOST_PUZZLES: u64 = 10_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Topic {
    Lesson(Lesson),
    Stage(Stage),
    /// One of [`Topic::practicable`].
    Technique(Technique),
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
    Kind(PuzzleKind),
    Stage(Stage),
    /// A puzzle made to order, for a technique that hardly ever comes up by chance.
    Needing(Technique),
}

const RULES: [Drill; 4] = [Drill::Rules, Drill::LastInRow, Drill::LastInColumn, Drill::LastInBox];

impl Source {
    /// `None` only if cancelled.
    fn puzzle(self, seed: Seed, cancel: &Cancel) -> Option<Puzzle> {
        match self {
            Self::Kind(kind) => kind.puzzle(seed, cancel).ok(),
            Self::Stage(stage) => stage.puzzle(seed, cancel),
            Self::Needing(technique) => {
                Wish { technique: Some(technique), symmetry: Symmetry::None, ..Wish::ANY }.puzzle(seed, cancel)
            }
        }
    }
}

/// A guided round on a 9x9 for each technique.
fn each_of(techniques: &[Technique]) -> Vec<Plan> {
    let level = |technique: Technique| match Level::of(Size::Nine, Size::Nine.area(), technique.base()) {
        Level::Expert if !technique.is_on_the_scale() => Level::Master,
        level => level,
    };
    let source = |technique| match technique {
        Technique::AvoidableRectangle => Source::Needing(technique),
        _ => Source::Kind(PuzzleKind::new(Size::Nine, level(technique))),
    };
    techniques.iter().map(|&technique| Plan(Drill::Guided(technique), source(technique))).collect()
}

fn plans_of_lesson(lesson: Lesson) -> Vec<Plan> {
    use Technique::*;
    let on = |size, level| {
        move |drill| Plan(drill, Source::Kind(PuzzleKind::new(size, level).with_variant(lesson.variant())))
    };
    let growing = |drill| {
        let (small, larger) = (on(Size::Four, Level::Medium)(drill), on(Size::Six, Level::Easy)(drill));
        vec![small, small, larger, larger]
    };
    let on_6x6 = |level, techniques: [_; 4]| techniques.map(Drill::Guided).map(on(Size::Six, level)).to_vec();
    let on_9x9 = |level, techniques: [_; 3]| techniques.map(Drill::Guided).map(on(Size::Nine, level)).to_vec();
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
        Lesson::FinnedFish => each_of(&[FinnedXWing, FinnedXWing, SashimiXWing, FinnedSwordfish, FinnedJellyfish]),
        Lesson::WWings => each_of(&[WWing; 3]),
        Lesson::MoreRectangles => each_of(&[HiddenRectangle, HiddenRectangle, AvoidableRectangle]),
        Lesson::Colouring => each_of(&[SimpleColouring, SimpleColouring, MultiColouring]),
        Lesson::SueDeCoq => each_of(&[SueDeCoq; 3]),
        Lesson::OddFish => each_of(&[FrankenFish, FrankenFish, MutantFish]),
        Lesson::AlmostLockedSets => each_of(&[AlsXz, AlsXz, AlsXyWing, DeathBlossom, AlsChain]),
        Lesson::GroupedChains => each_of(&[GroupedChain; 3]),
        Lesson::OddAndEven => growing(Drill::Dilemma(Maxim::OddOrEven)),
        Lesson::Diagonals => growing(Drill::Dilemma(Maxim::Diagonal)),
        Lesson::Regions => growing(Drill::Dilemma(Maxim::Region)),
        Lesson::Thermometers => growing(Drill::Dilemma(Maxim::Rising)),
        Lesson::CageSums => growing(Drill::Dilemma(Maxim::Sum)),
        Lesson::NoRepeats => growing(Drill::Dilemma(Maxim::NoRepeats)),
        Lesson::CommonPeers => on_6x6(Level::Hard, [CommonPeer; 4]),
        Lesson::Leftovers => on_6x6(Level::Hard, [Leftovers; 4]),
        Lesson::ThermoBounds => on_6x6(Level::Hard, [ThermoBounds; 4]),
        Lesson::RuleOf45 => {
            let on_a = |size, level| on(size, level)(Drill::Guided(RuleOf45));
            let small = on_a(Size::Four, Level::Hard);
            vec![small, small, on_a(Size::Six, Level::Medium), on_a(Size::Nine, Level::Medium)]
        }
        Lesson::Combinations => on_6x6(Level::Hard, [CageCombination; 4]),
        Lesson::StruckCombinations => on_6x6(Level::Hard, [StruckCombination; 4]),
        Lesson::InniesAndOuties => on_6x6(Level::Hard, [InniesAndOuties; 4]),
        Lesson::CageNeighbours => on_9x9(Level::Hard, [NeededDigit, NeededDigit, BlockedCombination]),
    }
}

fn plans_of_stage(stage: Stage) -> Vec<Plan> {
    let drills = match subject_of(stage) {
        Subject::Lesson(lesson) => plans_of_lesson(lesson).into_iter().take(3).map(|Plan(drill, _)| drill).collect(),
        Subject::Technique(Technique::LastCell) => RULES.to_vec(),
        // These stages' own puzzles take far longer to make than a position does to find.
        Subject::Technique(technique) if !technique.is_on_the_scale() => return each_of(&[technique; 3]),
        Subject::Technique(technique) => vec![Drill::Guided(technique); 3],
    };
    drills.into_iter().map(|drill| Plan(drill, Source::Stage(stage))).collect()
}

/// What a sitting is about.
enum Subject {
    Lesson(Lesson),
    Technique(Technique),
}

/// On the mainland, notes or the hardest technique in the stage's puzzles, which on a larger board is at first the last
/// cell again. On an island, what is new, or else its rule.
fn subject_of(stage: Stage) -> Subject {
    match stage.practice() {
        Some(_) if stage.new_lesson() == Some(Lesson::Notes) => Subject::Lesson(Lesson::Notes),
        Some(practice) => Subject::Technique(practice.technique),
        None => Subject::Lesson(stage.new_lesson().or(stage.land().first().new_lesson()).unwrap_or(Lesson::Rules)),
    }
}

impl Topic {
    fn plans(self) -> Vec<Plan> {
        match self {
            Self::Lesson(lesson) => plans_of_lesson(lesson),
            Self::Stage(stage) => plans_of_stage(stage),
            Self::Technique(technique) => each_of(&[technique; 6]),
        }
    }

    /// The techniques that can be practised alone. No generated puzzle is hard enough for the rest.
    pub(crate) fn practicable() -> impl Iterator<Item = Technique> + Clone {
        let is_met = |technique: &Technique| technique.applies(true) && *technique <= Technique::DynamicForcingChain;
        Technique::ALL.iter().copied().filter(is_met)
    }

    pub(crate) fn last_round(self) -> Round {
        Round(self.plans().len() - 1)
    }

    /// A lesson's own words would name techniques that a stage has not brought yet, unless it has no others.
    fn subject(self) -> Subject {
        let own_lesson =
            |technique| Lesson::for_technique(technique).filter(|lesson| lesson.techniques() == [technique]);
        match self {
            Self::Lesson(lesson) => Subject::Lesson(lesson),
            Self::Technique(technique) => Subject::Technique(technique),
            Self::Stage(stage) => match subject_of(stage) {
                Subject::Technique(technique) => {
                    own_lesson(technique).map_or(Subject::Technique(technique), Subject::Lesson)
                }
                lesson => lesson,
            },
        }
    }

    /// The lesson that it teaches all of.
    pub(crate) fn whole_lesson(self) -> Option<Lesson> {
        if let Subject::Lesson(lesson) = self.subject() { Some(lesson) } else { None }
    }

    pub(crate) fn stage(self) -> Option<Stage> {
        if let Self::Stage(stage) = self { Some(stage) } else { None }
    }

    pub(crate) fn title(self, language: Language) -> String {
        match self.subject() {
            Subject::Lesson(lesson) => lesson.title(language),
            Subject::Technique(technique) => technique.plain_name(language),
        }
    }

    pub(crate) fn intro(self, wording: Wording) -> String {
        match self.subject() {
            Subject::Lesson(lesson) => lesson.intro(wording),
            Subject::Technique(technique) => technique.tell(wording.language),
        }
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
