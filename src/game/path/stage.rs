use super::land::Land;
use super::route::Route;
use super::table::{Novelty, ROWS, Row};
use super::taught::Taught;
use crate::engine::{Cancel, Focus, Level, Practice, Puzzle, Seed, Size, Technique, TechniqueSet, VariantPractice};
use crate::game::lesson::Lesson;
use crate::words::{Language, say};

/// With fewer, rows, columns and boxes are always enough.
const FEWEST_GAPS_FOR_A_RULE: usize = 4;

/// One stop on the path. Those of a route sort in the order in which they are played.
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

    /// On its own route.
    pub(crate) fn next(self) -> Option<Self> {
        self.route().stages().find(|&next| next > self)
    }

    pub(crate) fn previous(self) -> Option<Self> {
        self.route().stages().rev().find(|&previous| previous < self)
    }

    pub(super) fn row(self) -> &'static Row {
        &ROWS[self.index]
    }

    pub(crate) fn land(self) -> Land {
        self.row().land
    }

    pub(crate) fn route(self) -> Route {
        self.land().route()
    }

    pub(crate) fn size(self) -> Size {
        self.row().size
    }

    /// For an island's stage, the land that teaches its board, and so comes first.
    pub(crate) fn groundwork(self) -> Option<Land> {
        self.land().is_island().then_some(match self.size() {
            Size::Four => Land::Beach,
            Size::Six => Land::Forest,
            _ => Land::Mountains,
        })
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
            Novelty::Technique if self != Self::FIRST => self.row().needs.plain_name(language),
            Novelty::Technique | Novelty::Gaps => say!(language, "stage-gaps", count = self.gaps()),
            Novelty::Numerals => say!(language, "stage-numerals"),
            Novelty::Size => say!(language, "stage-size", side = self.size().side()),
            Novelty::Notes => say!(language, "stage-notes"),
            Novelty::Rule | Novelty::NoRepeats => {
                self.new_lesson().map(|lesson| lesson.title(language)).unwrap_or_default()
            }
        }
    }

    /// This stage and all that lead to it, the latest first.
    fn so_far(self) -> impl Iterator<Item = Self> {
        let back_from = |latest| std::iter::successors(latest, |stage: &Self| stage.previous());
        back_from(Some(self)).chain(back_from(self.groundwork().map(Land::last)))
    }

    pub(crate) fn new_technique(self) -> Option<Technique> {
        (self.row().novelty == Novelty::Technique).then_some(self.row().needs)
    }

    /// The hardest technique taught so far. Up to the chains that is the latest: for a learner, singles are easier
    /// than any pattern.
    pub(crate) fn technique(self) -> Technique {
        let mut taught = self.techniques();
        if self.land() > Land::Space { taught.max() } else { taught.next() }.unwrap_or(Technique::LastCell)
    }

    /// The lesson that opens this stage: that of its new technique or rule, or the one on notes.
    pub(crate) fn new_lesson(self) -> Option<Lesson> {
        match self.row().novelty {
            Novelty::Notes => Some(Lesson::Notes),
            Novelty::Rule => self.route().variant().map(Lesson::for_rule),
            Novelty::NoRepeats => Some(Lesson::NoRepeats),
            _ => self.new_technique().and_then(Lesson::for_technique),
        }
    }

    /// All that have been taught, the latest first. An island's rule brings the plainest way to use it.
    pub(super) fn techniques(self) -> impl Iterator<Item = Technique> {
        let rows = self.so_far().map(Self::row);
        rows.filter(|row| matches!(row.novelty, Novelty::Technique | Novelty::Rule)).map(|row| row.needs)
    }

    fn known(self) -> TechniqueSet {
        self.techniques().collect()
    }

    pub(crate) fn taught(self) -> Taught {
        Taught::of(self.known())
    }

    /// What the puzzles of a mainland stage are like.
    pub(crate) fn practice(self) -> Option<Practice> {
        let (size, gaps, technique) = (self.size(), self.gaps(), self.row().needs);
        // A chain could do the work of most patterns, but a hint takes the pattern first.
        let known = self.techniques().filter(|&other| other < Technique::XChain || technique.is_chain()).collect();
        (!self.land().is_island()).then_some(Practice { size, gaps, technique, known })
    }

    fn variant_practice(self) -> Option<VariantPractice> {
        let (variant, needs) = (self.route().variant()?, self.row().needs);
        let focus = match self.row().novelty {
            Novelty::NoRepeats => Focus::NoRepeats,
            _ if TechniqueSet::SINGLES.contains(needs) => Focus::Rule,
            _ => Focus::Technique(needs),
        };
        let knows_no_repeats = self.so_far().any(|stage| stage.row().novelty == Novelty::NoRepeats);
        let (size, gaps, known) = (self.size(), self.gaps(), self.known());
        Some(VariantPractice { variant, size, gaps, focus, known, knows_no_repeats })
    }

    /// The level that all its puzzles grade at. The stages of an island, and those after the chains, have none.
    pub(crate) fn level(self) -> Option<Level> {
        self.practice()?.level()
    }

    /// `None` only if cancelled.
    pub(crate) fn puzzle(self, seed: Seed, cancel: &Cancel) -> Option<Puzzle> {
        self.puzzle_with(self.gaps(), seed, cancel)
    }

    fn puzzle_with(self, gaps: usize, seed: Seed, cancel: &Cancel) -> Option<Puzzle> {
        match self.variant_practice() {
            Some(practice) => VariantPractice { gaps, ..practice }.puzzle(self.own(seed), cancel),
            None => Practice { gaps, ..self.practice()? }.puzzle(self.own(seed), cancel),
        }
    }

    /// Like [`Self::puzzle`], with fewer gaps where there can be. At 4x4 its level may be lower.
    pub(crate) fn gentler_puzzle(self, seed: Seed, cancel: &Cancel) -> Option<Puzzle> {
        let fewer = match self.size() {
            Size::Four => 2,
            Size::Six => 3,
            _ => 5,
        };
        let fewest = if self.land().is_island() { FEWEST_GAPS_FOR_A_RULE } else { self.gaps().div_ceil(2) };
        self.puzzle_with(self.gaps().saturating_sub(fewer).max(fewest), seed, cancel)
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

impl Route {
    pub(crate) fn stages(self) -> impl DoubleEndedIterator<Item = Stage> + Clone {
        Stage::all().filter(move |stage| stage.route() == self)
    }

    pub(crate) fn first(self) -> Stage {
        self.stages().next().expect("every route has stages")
    }

    pub(crate) fn last(self) -> Stage {
        self.stages().next_back().expect("every route has stages")
    }
}
