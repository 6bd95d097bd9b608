//! The order in which techniques are tried.

use std::cell::LazyCell;
use std::sync::LazyLock;

use super::finds::{Finds, Flow};
use super::survey::Survey;
use super::technique::chain::{self, CandidateGraph};
use super::technique::links::{self, LinkGraph};
use super::technique::{aligned, fish, locked, single, subset, unique, wing};
use super::{Position, Rating, Step, Technique, TechniqueSet};
use crate::engine::Cancel;

/// What `grade` and the generator climb. Seeds, dates and ratings follow from it, so it never changes.
pub(super) static SCALE: LazyLock<Ladder> = LazyLock::new(|| Ladder::scale_and(&[]));

/// What hints, lessons and explanations climb. It may grow.
pub(super) static TUTOR: LazyLock<Ladder> = LazyLock::new(|| Ladder::scale_and(TUTOR_ONLY));

/// A new technique goes here.
const TUTOR_ONLY: &[Rung] = &[];

/// Frozen, together with what these searches find and which of their finds comes first.
const SCALE_RUNGS: &[Rung] = {
    use Search::*;
    use Technique::*;
    &[
        Rung::of(LastCell, Pattern(single::last_cells)),
        Rung::of(HiddenSingle, Pattern(single::hidden)),
        Rung::of(DirectPointing, Pattern(locked::direct_pointing)),
        Rung::of(DirectClaiming, Pattern(locked::direct_claiming)),
        Rung::of(DirectHiddenPair, Pattern(subset::direct_hidden::<2>)),
        Rung::of(NakedSingle, Pattern(single::naked)),
        Rung::of(DirectHiddenTriple, Pattern(subset::direct_hidden::<3>)),
        Rung::of(Pointing, Pattern(locked::pointing)),
        Rung::of(Claiming, Pattern(locked::claiming)),
        Rung::of(NakedPair, Pattern(subset::naked::<2>)),
        Rung::of(XWing, Pattern(fish::find::<2>)),
        Rung::of(HiddenPair, Pattern(subset::hidden::<2>)),
        Rung::of(NakedTriple, Pattern(subset::naked::<3>)),
        Rung::of(Swordfish, Pattern(fish::find::<3>)),
        Rung::of(HiddenTriple, Pattern(subset::hidden::<3>)),
        Rung::spanning(Skyscraper, EmptyRectangle, Links(links::find::<2>)),
        Rung::of(XyWing, Pattern(wing::small::<2>)),
        Rung::of(XyzWing, Pattern(wing::small::<3>)),
        Rung::spanning(UniqueRectangle, UniqueLoop, Pattern(unique::rings)),
        Rung::of(NakedQuad, Pattern(subset::naked::<4>)),
        Rung::of(Jellyfish, Pattern(fish::find::<4>)),
        Rung::of(HiddenQuad, Pattern(subset::hidden::<4>)),
        Rung::of(ThreeStrongLinks, Links(links::find::<3>)),
        Rung::of(WxyzWing, Pattern(wing::large::<4>)),
        Rung::of(Bug, Pattern(unique::bug)),
        Rung::of(FourStrongLinks, Links(links::find::<4>)),
        Rung::of(VwxyzWing, Pattern(wing::large::<5>)),
        Rung::of(AlignedPairExclusion, Pattern(aligned::find)),
        Rung::of(XChain, Chain(chain::on_one_digit)),
        Rung::of(XyChain, Chain(chain::through_pairs)),
        Rung::of(AlternatingChain, Chain(chain::alternating)),
        Rung::of(Nishio, Chain(chain::nishio)),
        Rung::spanning(CellForcingChain, RegionForcingChain, Chain(chain::forcing)),
        Rung::of(DynamicForcingChain, Chain(chain::dynamic)),
    ]
};

/// A search, by the graph that it reads besides the survey. Each graph is built once, when a climb first needs it.
#[derive(Clone, Copy)]
enum Search {
    Pattern(fn(&Survey<'_>, &mut Finds) -> Flow),
    Links(fn(&Survey<'_>, &[LinkGraph], &mut Finds) -> Flow),
    Chain(fn(&Survey<'_>, &CandidateGraph, &mut Finds) -> Flow),
}

/// A search, with the first and last technique that it may report.
#[derive(Clone, Copy)]
struct Rung {
    first: Technique,
    last: Technique,
    search: Search,
}

impl Rung {
    const fn of(technique: Technique, search: Search) -> Self {
        Self::spanning(technique, technique, search)
    }

    const fn spanning(first: Technique, last: Technique, search: Search) -> Self {
        Self { first, last, search }
    }
}

/// Searches, by the lowest rating that each can give.
pub(super) struct Ladder(Vec<Rung>);

impl Ladder {
    fn scale_and(more: &[Rung]) -> Self {
        let mut rungs = [SCALE_RUNGS, more].concat();
        rungs.sort_by_key(|rung| rung.first.base());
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
        let rungs = self.0.iter().filter(|rung| rung.first >= from);
        climb(rungs, position, Finds::easiest(ceiling), cancel).pop()
    }

    /// The easiest of these techniques for a learner, who meets the naked single before any pattern.
    pub(super) fn gentlest(&self, position: &Position, among: TechniqueSet, cancel: &Cancel) -> Option<Step> {
        [among & TechniqueSet::SINGLES, among - TechniqueSet::SINGLES].into_iter().find_map(|wanted| {
            let rungs =
                self.0.iter().filter(|rung| !(TechniqueSet::spanning(rung.first, rung.last) & wanted).is_empty());
            climb(rungs, position, Finds::easiest_among(wanted), cancel).pop()
        })
    }
}

/// Every instance of a technique in a position, whether or not something easier applies.
pub(crate) fn instances(position: &Position, technique: Technique, cancel: &Cancel) -> Vec<Step> {
    let rungs = TUTOR.0.iter().filter(|rung| (rung.first..=rung.last).contains(&technique));
    let mut steps = climb(rungs, position, Finds::all(), cancel);
    steps.retain(|step| step.technique == technique);
    steps
}

fn climb<'a>(
    mut rungs: impl Iterator<Item = &'a Rung>,
    position: &Position,
    mut finds: Finds,
    cancel: &Cancel,
) -> Vec<Step> {
    let survey = Survey::new(position, cancel);
    let links = LazyCell::new(|| LinkGraph::of_each_digit(&survey));
    let candidates = LazyCell::new(|| CandidateGraph::new(&survey));
    let _ = rungs.try_for_each(|rung| {
        finds.begin(rung.first.base())?;
        match rung.search {
            Search::Pattern(search) => search(&survey, &mut finds),
            Search::Links(search) => search(&survey, &links, &mut finds),
            Search::Chain(search) => search(&survey, &candidates, &mut finds),
        }
    });
    // A search that was cut short may have missed an easier step.
    if cancel.is_cancelled() { Vec::new() } else { finds.into_steps() }
}
