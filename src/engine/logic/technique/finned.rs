//! Fish with fins, and fish of houses other than parallel lines.
//!
//! The search starts from a candidate. Were it true, some bases would be left with one cover too few.

use crate::engine::logic::finds::{Finds, Flow, GO_ON, Rank};
use crate::engine::logic::survey::Survey;
use crate::engine::logic::{Evidence, Fish, Rating, Step, Technique};
use crate::engine::{Candidate, Cell, CellSet, Digit, DigitSet, House, Size};

/// A mutant with more bases than a jellyfish is harder to follow than most chains.
const LARGE_MUTANT: Rating = Rating::from_tenths(74);

/// The candidates that no way to place all of their digit uses. No fish removes any other, and there are few.
pub(in crate::engine::logic) struct Prey(Vec<Candidate>);

impl Prey {
    pub(in crate::engine::logic) fn new(survey: &Survey<'_>) -> Self {
        let mut prey = Vec::new();
        for digit in survey.size.digits() {
            let (places, mut used) = (survey.places(digit), CellSet::EMPTY);
            let needing = houses_needing(survey, digit).map(|house| survey.places_in(house, digit)).collect::<Vec<_>>();
            for cell in places.iter() {
                if !used.contains(cell) {
                    match complete(survey, &needing, places, CellSet::EMPTY, cell) {
                        Some(way) => used = used | way,
                        None => prey.push(Candidate { cell, digit }),
                    }
                }
            }
        }
        Self(prey)
    }
}

fn houses_needing(survey: &Survey<'_>, digit: Digit) -> impl Iterator<Item = House> {
    survey.topology.houses().iter().copied().filter(move |&house| survey.missing(house).contains(digit))
}

/// Some way to give every house a place, that has the chosen ones and the next.
fn complete(
    survey: &Survey<'_>,
    houses: &[CellSet],
    free: CellSet,
    mut chosen: CellSet,
    next: Cell,
) -> Option<CellSet> {
    chosen.insert(next);
    let free = free - survey.topology.peers(next);
    let unserved = houses.iter().filter(|&&places| (places & chosen).is_empty());
    match unserved.map(|&places| places & free).min_by_key(|places| places.len()) {
        Some(tightest) => tightest.iter().find_map(|cell| complete(survey, houses, free, chosen, cell)),
        None => Some(chosen),
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Breed {
    /// Rows against columns.
    Plain,
    /// Boxes may stand on either side.
    Franken,
    Mutant,
}

type IsKind = fn(House) -> bool;

impl Breed {
    /// Which houses may be bases, and which covers.
    fn sides(self) -> &'static [(IsKind, IsKind)] {
        match self {
            Self::Plain => &[(House::is_row, House::is_column), (House::is_column, House::is_row)],
            Self::Franken => &[
                (|base| !base.is_column(), |cover| !cover.is_row()),
                (|base| !base.is_row(), |cover| !cover.is_column()),
            ],
            Self::Mutant => &[(|_| true, |_| true)],
        }
    }

    fn of(fish: &Fish) -> Self {
        let fits = |&(is_base, is_cover): &(IsKind, IsKind)| {
            fish.bases.iter().copied().all(is_base) && fish.covers.iter().copied().all(is_cover)
        };
        [Self::Plain, Self::Franken].into_iter().find(|breed| breed.sides().iter().any(fits)).unwrap_or(Self::Mutant)
    }
}

struct Catch {
    fish: Fish,
    fins: CellSet,
    removed: CellSet,
}

impl Catch {
    fn new(survey: &Survey<'_>, fish: Fish) -> Self {
        let once_and_twice = |houses: &[House]| {
            let places = houses.iter().map(|&house| survey.places_in(house, fish.digit));
            places.fold((CellSet::EMPTY, CellSet::EMPTY), |(once, twice), own| (once | own, twice | (once & own)))
        };
        let ((based, shared), (covered, doubly_covered)) = (once_and_twice(&fish.bases), once_and_twice(&fish.covers));
        let fins = (based - covered) | shared;
        Self { fish, fins, removed: ((covered - based) | doubly_covered) & survey.topology.seeing(fins) }
    }

    fn is_sashimi(&self, survey: &Survey<'_>) -> bool {
        self.fish.bases.iter().any(|&base| (survey.places_in(base, self.fish.digit) - self.fins).len() < 2)
    }

    fn offer(self, survey: &Survey<'_>, technique: Technique, rating: Rating, finds: &mut Finds) -> Flow {
        let remove = survey.among(self.removed, DigitSet::only(self.fish.digit));
        let step = Step::removing(technique, remove, Evidence::Finned(self.fish, self.fins.to_vec()));
        finds.offer_ranked(Rank { rating, length: self.fins.len() }, step)
    }
}

/// A house, and its places that do not see the prey.
type Part = (House, CellSet);

/// Visits each choice of `count` parts, with all their places. If they must be `apart`, no two share a place.
fn each_choice(parts: &[Part], count: usize, apart: bool, visit: &mut dyn FnMut(&[House], CellSet)) {
    type Visit<'a> = &'a mut dyn FnMut(&[House], CellSet);
    fn extend(parts: &[Part], wanted: usize, apart: bool, chosen: &mut Vec<House>, all: CellSet, visit: Visit<'_>) {
        if wanted == 0 {
            return visit(chosen, all);
        }
        for (at, &(house, places)) in parts.iter().enumerate() {
            if if apart { (places & all).is_empty() } else { !places.is_within(all) } {
                chosen.push(house);
                extend(&parts[at + 1..], wanted - 1, apart, chosen, all | places, visit);
                chosen.pop();
            }
        }
    }
    if parts.len() >= count {
        extend(parts, count, apart, &mut Vec::with_capacity(count), CellSet::EMPTY, visit);
    }
}

/// The fish of a breed and size that remove the prey.
fn catches(survey: &Survey<'_>, Candidate { cell, digit }: Candidate, breed: Breed, size: usize) -> Vec<Catch> {
    let out_of_sight = survey.places(digit) - survey.topology.peers(cell) - CellSet::from_iter([cell]);
    let parts = |is_kind: IsKind| -> Vec<Part> {
        let houses = houses_needing(survey, digit).filter(|&house| is_kind(house));
        let parts = houses.map(|house| (house, survey.topology.area(house) & out_of_sight));
        parts.filter(|(_, places)| !places.is_empty()).collect()
    };
    let (mut found, mut within) = (Vec::new(), Vec::new());
    for &(is_base, is_cover) in breed.sides() {
        let all_bases = parts(is_base);
        each_choice(&parts(is_cover), size - 1, false, &mut |covers, covered| {
            within.clear();
            within.extend(
                all_bases.iter().filter(|(house, places)| places.is_within(covered) && !covers.contains(house)),
            );
            each_choice(&within, size, true, &mut |bases, _| {
                for last in survey.topology.houses_of(cell) {
                    let mut fish = Fish { digit, bases: bases.to_vec(), covers: [covers, &[last]].concat() };
                    fish.covers.sort_unstable();
                    let meets =
                        |&base: &House| !(survey.places_in(base, digit) & survey.topology.area(last)).is_empty();
                    if Breed::of(&fish) == breed && bases.iter().any(meets) {
                        found.push(Catch::new(survey, fish));
                    }
                }
            });
        });
    }
    found.retain(|catch| catch.removed.contains(cell));
    found
}

/// Finned and sashimi X-wings, swordfish and jellyfish.
pub(in crate::engine::logic) fn plain<const SIZE: usize>(survey: &Survey<'_>, prey: &Prey, finds: &mut Finds) -> Flow {
    use Technique::*;
    let names = [[FinnedXWing, SashimiXWing], [FinnedSwordfish, SashimiSwordfish], [FinnedJellyfish, SashimiJellyfish]];
    for &target in &prey.0 {
        // A fish is met from each candidate that it removes; the first is enough.
        let is_new = |catch: &Catch| !catch.fins.is_empty() && catch.removed.iter().next() == Some(target.cell);
        for catch in catches(survey, target, Breed::Plain, SIZE).into_iter().filter(is_new) {
            let technique = names[SIZE - 2][usize::from(catch.is_sashimi(survey))];
            catch.offer(survey, technique, technique.base(), finds)?;
        }
    }
    GO_ON
}

pub(in crate::engine::logic) fn franken(survey: &Survey<'_>, prey: &Prey, finds: &mut Finds) -> Flow {
    let rate = |size: usize| Technique::FrankenFish.base().plus(size - 2);
    smallest(survey, prey, (Breed::Franken, Technique::FrankenFish), 4, rate, finds)
}

pub(in crate::engine::logic) fn mutant(survey: &Survey<'_>, prey: &Prey, finds: &mut Finds) -> Flow {
    let rate = |size: usize| if size > 4 { LARGE_MUTANT } else { Technique::MutantFish.base().plus(size / 4) };
    // The choices of covers grow too fast on a large grid.
    let largest = if survey.size <= Size::Nine { 6 } else { 4 };
    smallest(survey, prey, (Breed::Mutant, Technique::MutantFish), largest, rate, finds)
}

/// These come by the hundred, so each prey gets only its smallest fish with the fewest fins.
fn smallest(
    survey: &Survey<'_>,
    prey: &Prey,
    (breed, technique): (Breed, Technique),
    largest: usize,
    rate: impl Fn(usize) -> Rating,
    finds: &mut Finds,
) -> Flow {
    let mut left = prey.0.clone();
    for size in 2..=largest {
        for target in left.clone() {
            survey.unless_cancelled()?;
            if left.contains(&target)
                && finds.wants(rate(size))
                && let Some(catch) = catches(survey, target, breed, size).into_iter().min_by_key(|it| it.fins.len())
            {
                left.retain(|other| other.digit != target.digit || !catch.removed.contains(other.cell));
                catch.offer(survey, technique, rate(size), finds)?;
            }
        }
    }
    GO_ON
}
