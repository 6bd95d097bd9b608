//! The order in which techniques are tried, and the choice among what they find.

use std::ops::ControlFlow;
use std::sync::LazyLock;

use super::survey::Survey;
use super::technique::{aligned, chain, fish, links, locked, single, subset, unique, wing};
use super::{Position, Rating, Step, Technique};
use crate::engine::Cancel;

/// `Break` once there is no point in looking further.
pub(super) type Flow = ControlFlow<()>;
pub(super) const GO_ON: Flow = Flow::Continue(());

type Finder = fn(&Survey<'_>, &mut Finds) -> Flow;

/// A search, with the first and last technique that it may report.
type Rung = (Technique, Technique, Finder);

/// Searches, by the lowest rating that each can give.
pub(super) struct Ladder(Vec<Rung>);

/// What `grade` and the generator climb. Seeds, dates and ratings follow from it, so it never changes.
pub(super) static SCALE: LazyLock<Ladder> = LazyLock::new(|| Ladder::scale_and(&[]));

/// What hints, lessons and explanations climb. It may grow.
pub(super) static TUTOR: LazyLock<Ladder> = LazyLock::new(|| Ladder::scale_and(TUTOR_ONLY));

/// A new technique goes here.
const TUTOR_ONLY: &[Rung] = &[];

/// Frozen, together with what these searches find and which of their finds comes first.
const SCALE_RUNGS: &[Rung] = {
    use Technique::*;
    &[
        (LastCell, LastCell, single::last_cells),
        (HiddenSingle, HiddenSingle, single::hidden),
        (DirectPointing, DirectPointing, locked::direct_pointing),
        (DirectClaiming, DirectClaiming, locked::direct_claiming),
        (DirectHiddenPair, DirectHiddenPair, subset::direct_hidden::<2>),
        (NakedSingle, NakedSingle, single::naked),
        (DirectHiddenTriple, DirectHiddenTriple, subset::direct_hidden::<3>),
        (Pointing, Pointing, locked::pointing),
        (Claiming, Claiming, locked::claiming),
        (NakedPair, NakedPair, subset::naked::<2>),
        (XWing, XWing, fish::find::<2>),
        (HiddenPair, HiddenPair, subset::hidden::<2>),
        (NakedTriple, NakedTriple, subset::naked::<3>),
        (Swordfish, Swordfish, fish::find::<3>),
        (HiddenTriple, HiddenTriple, subset::hidden::<3>),
        (Skyscraper, EmptyRectangle, links::find::<2>),
        (XyWing, XyWing, wing::small::<2>),
        (XyzWing, XyzWing, wing::small::<3>),
        (UniqueRectangle, UniqueLoop, unique::loops),
        (NakedQuad, NakedQuad, subset::naked::<4>),
        (Jellyfish, Jellyfish, fish::find::<4>),
        (HiddenQuad, HiddenQuad, subset::hidden::<4>),
        (ThreeStrongLinks, ThreeStrongLinks, links::find::<3>),
        (WxyzWing, WxyzWing, wing::large::<4>),
        (Bug, Bug, unique::grave),
        (FourStrongLinks, FourStrongLinks, links::find::<4>),
        (VwxyzWing, VwxyzWing, wing::large::<5>),
        (AlignedPairExclusion, AlignedPairExclusion, aligned::find),
        (XChain, XChain, chain::on_one_digit),
        (XyChain, XyChain, chain::through_pairs),
        (AlternatingChain, AlternatingChain, chain::alternating),
        (Nishio, Nishio, chain::nishio),
        (CellForcingChain, RegionForcingChain, chain::forcing),
        (DynamicForcingChain, DynamicForcingChain, chain::dynamic),
    ]
};

/// The easier step wins, and of two chains with one rating the shorter.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank {
    pub(super) rating: Rating,
    pub(super) length: usize,
}

impl From<Rating> for Rank {
    fn from(rating: Rating) -> Self {
        Self { rating, length: 0 }
    }
}

/// Takes the steps that searches find, and tells them what is still worth finding.
pub(super) struct Finds {
    /// Only steps that rank below this are wanted.
    bar: Rank,
    /// The best that the running search can do.
    floor: Rank,
    keep_all: bool,
    steps: Vec<Step>,
}

impl Finds {
    fn up_to(ceiling: Rating, keep_all: bool) -> Self {
        Self { bar: ceiling.plus(1).into(), floor: Rating::NONE.into(), keep_all, steps: Vec::new() }
    }

    pub(super) fn bar(&self) -> Rank {
        self.bar
    }

    pub(super) fn wants(&self, rank: impl Into<Rank>) -> bool {
        rank.into() < self.bar
    }

    pub(super) fn offer(&mut self, step: Step) -> Flow {
        self.offer_ranked(step.rating.into(), step)
    }

    /// A step that changes nothing is passed over.
    pub(super) fn offer_ranked(&mut self, rank: Rank, step: Step) -> Flow {
        if self.wants(rank) && (step.place.is_some() || !step.remove.is_empty()) {
            self.steps.push(step.rated(rank.rating));
            if !self.keep_all {
                self.bar = rank;
            }
        }
        if self.wants(self.floor) { GO_ON } else { Flow::Break(()) }
    }

    fn climb<'a>(mut self, position: &Position, cancel: &Cancel, rungs: impl Iterator<Item = &'a Rung>) -> Vec<Step> {
        let survey = Survey::new(position, cancel);
        for &(first, _, finder) in rungs {
            self.floor = first.base().into();
            if !self.wants(self.floor) || finder(&survey, &mut self).is_break() {
                break;
            }
        }
        // A search that was cut short may have missed an easier step.
        if cancel.is_cancelled() { Vec::new() } else { self.steps }
    }
}

impl Ladder {
    fn scale_and(more: &[Rung]) -> Self {
        let mut rungs = [SCALE_RUNGS, more].concat();
        rungs.sort_by_key(|(first, ..)| first.base());
        Self(rungs)
    }

    /// The easiest step rated at most `ceiling`, not trying the techniques before `from`.
    pub(super) fn easiest(
        &self,
        position: &Position,
        from: Technique,
        ceiling: Rating,
        cancel: &Cancel,
    ) -> Option<Step> {
        let rungs = self.0.iter().filter(|&&(first, ..)| first >= from);
        Finds::up_to(ceiling, false).climb(position, cancel, rungs).pop()
    }
}

/// Every instance of a technique in a position, whether or not something easier applies.
pub(crate) fn instances(position: &Position, technique: Technique, cancel: &Cancel) -> Vec<Step> {
    let rungs = TUTOR.0.iter().filter(|&&(first, last, _)| (first..=last).contains(&technique));
    let mut steps = Finds::up_to(Rating::TRIAL, true).climb(position, cancel, rungs);
    steps.retain(|step| step.technique == technique);
    steps
}
