//! The order in which techniques are tried.

use std::cell::OnceCell;
use std::sync::LazyLock;

use super::finds::{Finds, Flow};
use super::survey::Survey;
use super::technique::bridge::{self, BridgeGraph};
use super::technique::chain::{self, CandidateGraph};
use super::technique::finned::{self, Prey};
use super::technique::links::{self, LinkGraph};
use super::technique::{
    aligned, colouring, deep, fish, locked, rectangle, rule, single, subset, sue_de_coq, unique, what_if, wing,
};
use super::{Position, Rating, Step, Technique, TechniqueSet};
use crate::engine::Cancel;

/// What `grade` and the generator climb. Seeds, dates and ratings follow from it, so it never changes.
pub(super) fn scale(position: &Position) -> &'static Ladder {
    static SCALES: LazyLock<[Ladder; 2]> = LazyLock::new(|| Ladder::scales_and(&[]));
    &SCALES[usize::from(!position.rules().is_classic())]
}

/// What hints, lessons and explanations climb. It may grow.
pub(super) fn tutor(position: &Position) -> &'static Ladder {
    static TUTORS: LazyLock<[Ladder; 2]> = LazyLock::new(|| Ladder::scales_and(TUTOR_ONLY));
    &TUTORS[usize::from(!position.rules().is_classic())]
}

/// A new technique goes here.
const TUTOR_ONLY: &[Rung] = {
    use Search::*;
    use Technique::*;
    &[
        Rung::spanning(FinnedXWing, SashimiXWing, Fish(finned::plain::<2>)),
        Rung::of(WWing, Pattern(bridge::w_wings)),
        Rung::of(HiddenRectangle, Pattern(rectangle::hidden)),
        Rung::of(AvoidableRectangle, Pattern(rectangle::avoidable)),
        Rung::of(SimpleColouring, Pattern(colouring::simple)),
        Rung::spanning(FinnedSwordfish, SashimiSwordfish, Fish(finned::plain::<3>)),
        Rung::of(MultiColouring, Pattern(colouring::multi)),
        Rung::spanning(FinnedJellyfish, SashimiJellyfish, Fish(finned::plain::<4>)),
        Rung::of(SueDeCoq, Pattern(sue_de_coq::find)),
        Rung::of(FrankenFish, Fish(finned::franken)),
        Rung::of(AlsXz, Bridges(bridge::als_xz)),
        Rung::of(MutantFish, Fish(finned::mutant)),
        Rung::of(AlsXyWing, Bridges(bridge::als_xy_wings)),
        Rung::of(DeathBlossom, Bridges(bridge::death_blossoms)),
        Rung::of(GroupedChain, Bridges(bridge::grouped_chains)),
        Rung::of(AlsChain, Bridges(bridge::als_chains)),
    ]
};

impl Technique {
    /// Whether `grade` knows it.
    pub(crate) fn is_on_the_scale(self) -> bool {
        !TUTOR_ONLY.iter().any(|rung| (rung.first..=rung.last).contains(&self))
    }

    /// Whether a puzzle with these rules can take it, as far as its kind goes.
    pub(crate) fn applies(self, is_classic: bool) -> bool {
        let is_for_variants = VARIANT_RUNGS.iter().any(|rung| rung.first == self);
        match self {
            Self::Trial => false,
            Self::DynamicForcingChain => true,
            Self::UniqueLoop | Self::DynamicForcingChainPlus | Self::NestedForcingChain => is_classic,
            _ if is_classic => !is_for_variants,
            _ => !CLASSIC_ONLY.contains(&self),
        }
    }
}

/// On no ladder: it is tried only where a ladder has nothing at all, whatever its rating.
const DEEP: Rung =
    Rung::spanning(Technique::DynamicForcingChainPlus, Technique::NestedForcingChain, Search::Pattern(deep::find));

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

/// A variant's other rules could tell two solutions apart, so uniqueness proves nothing. Its chains go through its
/// rules, and the rarer fish and the sets take rows, columns and boxes for the only houses.
const CLASSIC_ONLY: &[Technique] = {
    use Technique::*;
    &[
        UniqueRectangle,
        HiddenRectangle,
        AvoidableRectangle,
        Bug,
        SueDeCoq,
        FrankenFish,
        MutantFish,
        AlsXz,
        AlsXyWing,
        DeathBlossom,
        GroupedChain,
        AlsChain,
        DynamicForcingChain,
    ]
};

/// What a variant's scale has in their place. Frozen likewise.
const VARIANT_RUNGS: &[Rung] = {
    use Search::*;
    use Technique::*;
    &[
        Rung::of(SumRemainder, Pattern(rule::single::remainders)),
        Rung::of(ParitySingle, Pattern(rule::single::parities)),
        Rung::of(Squeeze, Pattern(rule::single::squeezes)),
        Rung::of(CageCombination, Pattern(rule::cage::combinations)),
        Rung::of(ThermoBounds, Pattern(rule::narrow::thermometers)),
        Rung::of(SumBounds, Pattern(rule::sum::bounds)),
        Rung::of(Dots, Pattern(rule::narrow::dots)),
        Rung::of(RuleOf45, Pattern(rule::sum::one_cell)),
        Rung::of(StruckCombination, Pattern(rule::narrow::struck_combinations)),
        Rung::of(InniesAndOuties, Pattern(rule::sum::several_cells)),
        Rung::of(Leftovers, Pattern(rule::houses::leftovers)),
        Rung::of(Lines, Pattern(rule::narrow::lines)),
        Rung::of(CommonPeer, Pattern(rule::houses::common_peers)),
        Rung::of(NeededDigit, Pattern(rule::narrow::needed_digits)),
        Rung::of(Sandwich, Pattern(rule::narrow::sandwiches)),
        Rung::of(BlockedCombination, Pattern(rule::cage::blocked)),
        Rung::of(DynamicForcingChain, Pattern(what_if::find)),
    ]
};

/// A search, by the graph that it reads besides the survey. Each graph is built once, when a climb first needs it.
#[derive(Clone, Copy)]
enum Search {
    Pattern(fn(&Survey<'_>, &mut Finds) -> Flow),
    Links(fn(&Survey<'_>, &[LinkGraph], &mut Finds) -> Flow),
    Chain(fn(&Survey<'_>, &CandidateGraph, &mut Finds) -> Flow),
    Fish(fn(&Survey<'_>, &Prey, &mut Finds) -> Flow),
    Bridges(fn(&Survey<'_>, &BridgeGraph, &mut Finds) -> Flow),
}

#[derive(Default)]
struct Graphs {
    links: OnceCell<Vec<LinkGraph>>,
    candidates: OnceCell<CandidateGraph>,
    prey: OnceCell<Prey>,
    bridges: OnceCell<BridgeGraph>,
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

    fn run(&self, survey: &Survey<'_>, graphs: &Graphs, finds: &mut Finds) -> Flow {
        let Graphs { links, candidates, prey, bridges } = graphs;
        finds.begin(self.first.base())?;
        match self.search {
            Search::Pattern(search) => search(survey, finds),
            Search::Links(search) => search(survey, links.get_or_init(|| LinkGraph::of_each_digit(survey)), finds),
            Search::Chain(search) => search(survey, candidates.get_or_init(|| CandidateGraph::new(survey)), finds),
            Search::Fish(search) => search(survey, prey.get_or_init(|| Prey::new(survey)), finds),
            Search::Bridges(search) => search(survey, bridges.get_or_init(|| BridgeGraph::new(survey)), finds),
        }
    }
}

/// Searches, by the lowest rating that each can give.
pub(super) struct Ladder(Vec<Rung>);

impl Ladder {
    /// That of classic puzzles, and that of variants.
    fn scales_and(more: &[Rung]) -> [Self; 2] {
        let classic = [SCALE_RUNGS, more].concat();
        let shared = classic.iter().filter(|rung| !CLASSIC_ONLY.contains(&rung.first));
        let variant = shared.chain(VARIANT_RUNGS).copied().collect();
        [classic, variant].map(|mut rungs: Vec<Rung>| {
            rungs.sort_by_key(|rung| rung.first);
            Self(rungs)
        })
    }

    /// All the steps up to a ceiling that one search finds, chains and the singles of a sweep apart.
    pub(super) fn harvest(&self, position: &Position, ceiling: Rating, cancel: &Cancel) -> Vec<Step> {
        use Technique::*;
        // The order makes no difference to where the harvests end, so the searches that yield most for their time lead.
        let turn = |technique| match technique {
            LastCell | HiddenSingle | NakedSingle => None,
            _ if technique >= XChain => None,
            SumRemainder | ThermoBounds | StruckCombination => Some(0),
            // The plain forms and a single do as much.
            DirectPointing | DirectClaiming | DirectHiddenPair | DirectHiddenTriple
                if ceiling >= HiddenTriple.base() =>
            {
                None
            }
            DirectPointing | DirectClaiming | DirectHiddenPair | DirectHiddenTriple => Some(2),
            _ => Some(1),
        };
        let in_turn =
            |now| self.0.iter().filter(move |rung| turn(rung.first) == Some(now) && rung.first.base() <= ceiling);
        let (survey, mut finds) = (Survey::new(position, cancel), Finds::all_up_to(ceiling));
        let graphs = Graphs::default();
        for rung in (0..3).flat_map(in_turn) {
            if !finds.is_empty() || rung.run(&survey, &graphs, &mut finds).is_break() {
                break;
            }
        }
        finds.into_steps()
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
        let in_turn = [among & TechniqueSet::SINGLES, among - TechniqueSet::SINGLES];
        in_turn.into_iter().find_map(|wanted| self.easiest_among(position, wanted, Rating::TRIAL, cancel))
    }

    pub(super) fn easiest_among(
        &self,
        position: &Position,
        wanted: TechniqueSet,
        ceiling: Rating,
        cancel: &Cancel,
    ) -> Option<Step> {
        let rungs = self.0.iter().filter(|rung| !(TechniqueSet::spanning(rung.first, rung.last) & wanted).is_empty());
        climb(rungs, position, Finds::easiest_among(wanted, ceiling), cancel).pop()
    }
}

/// Every instance of a technique in a position, whether or not something easier applies.
pub(crate) fn instances(position: &Position, technique: Technique, cancel: &Cancel) -> Vec<Step> {
    let rungs = tutor(position).0.iter().chain([&DEEP]).filter(|rung| (rung.first..=rung.last).contains(&technique));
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
    let graphs = Graphs::default();
    let _ = rungs.try_for_each(|rung| rung.run(&survey, &graphs, &mut finds));
    // A search that was cut short may have missed an easier step.
    if cancel.is_cancelled() { Vec::new() } else { finds.into_steps() }
}
