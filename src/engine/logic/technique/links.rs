//! Two to four strong links on one digit, end to end: skyscraper, kite, turbot fish, empty rectangle and longer.

use std::ops::Range;

use crate::engine::logic::ladder::{Finds, Flow, GO_ON};
use crate::engine::logic::survey::Survey;
use crate::engine::logic::{Evidence, Rating, Step, StrongLink, Technique};
use crate::engine::{CellSet, Digit, DigitSet, House};

#[derive(Clone, Copy)]
struct End {
    cells: CellSet,
    /// The digit's places that see all of the cells.
    sight: CellSet,
}

#[derive(Clone, Copy)]
struct Link {
    house: House,
    from: End,
    to: End,
    /// An end has several cells.
    grouped: bool,
}

/// The ways to share a digit's places in a house between two crossing houses.
fn splits(survey: &Survey<'_>, house: House, places: CellSet) -> Vec<(CellSet, CellSet)> {
    let topology = survey.topology;
    let is_box = |house| matches!(house, House::Box(_));
    let crosses = |other: &House| is_box(*other) != is_box(house);
    let mut splits = Vec::new();
    let homes = places.iter().take(1).flat_map(|first| topology.houses_of(first));
    for near in homes.filter(crosses) {
        let from = places & topology.area(near);
        let to = places - from;
        // A cell where a box's row and column meet could belong to either end.
        for far in topology.around(to).filter(crosses) {
            let shared = from & topology.area(far);
            splits.push((from, to));
            if !shared.is_empty() && shared != from {
                splits.push((from - shared, to | shared));
            }
        }
    }
    splits.dedup();
    splits
}

/// Every strong link on a digit that leads anywhere, in both directions.
fn links(survey: &Survey<'_>, digit: Digit) -> Vec<Link> {
    let mut links = Vec::with_capacity(32);
    for &house in survey.topology.houses().iter().filter(|&&house| survey.missing(house).contains(digit)) {
        let places = survey.places_in(house, digit);
        let end = |cells| End { cells, sight: (survey.topology.seeing(cells) & survey.places(digit)) - places };
        for (from, to) in splits(survey, house, places) {
            let (from, to, grouped) = (end(from), end(to), places.len() > 2);
            if !from.sight.is_empty() && !to.sight.is_empty() {
                links.extend([Link { house, from, to, grouped }, Link { house, from: to, to: from, grouped }]);
            }
        }
    }
    links
}

/// The strong links on one digit, and how they join.
pub(in crate::engine::logic) struct Network {
    digit: Digit,
    links: Vec<Link>,
    /// For each link, the part of `onward` that lists those that can come next.
    exits: Vec<Range<usize>>,
    onward: Vec<usize>,
}

impl Network {
    pub(in crate::engine::logic) fn new(survey: &Survey<'_>, digit: Digit) -> Self {
        let links = links(survey, digit);
        let mut onward = Vec::with_capacity(links.len() * 4);
        let exits = |link: &Link| {
            let start = onward.len();
            onward.extend((0..links.len()).filter(|&next| links[next].from.cells.is_within(link.to.sight)));
            start..onward.len()
        };
        Self { digit, exits: links.iter().map(exits).collect(), links, onward }
    }

    /// For none, one, two… further links after each link, all that the far end could see. Most paths end here.
    fn sights(&self, count: usize) -> Vec<Vec<CellSet>> {
        let further = |sights: &Vec<CellSet>| {
            let from = |link| self.after(link).iter().fold(CellSet::EMPTY, |all, &next| all | sights[next]);
            Some((0..sights.len()).map(from).collect())
        };
        std::iter::successors(Some(self.links.iter().map(|link| link.to.sight).collect()), further)
            .take(count)
            .collect()
    }

    fn after(&self, link: usize) -> &[usize] {
        &self.onward[self.exits[link].clone()]
    }
}

struct Search<'a, const COUNT: usize> {
    survey: &'a Survey<'a>,
    network: &'a Network,
    sights: Vec<Vec<CellSet>>,
}

impl<const COUNT: usize> Search<'_, COUNT> {
    fn extend(&self, path: &mut [usize; COUNT], length: usize, finds: &mut Finds) -> Flow {
        let (links, is_last) = (&self.network.links, length + 1 == COUNT);
        for &next in self.network.after(path[length - 1]) {
            let link = &links[next];
            let barred = links[path[0]].from.sight & self.sights[COUNT - length - 1][next];
            // Each pattern is met from both ends; one is enough.
            if barred.is_empty() || (is_last && next < path[0]) {
                continue;
            }
            if path[..length].iter().all(|&earlier| self.network.links[earlier].house != link.house) {
                path[length] = next;
                if is_last { self.report(path, barred, finds)? } else { self.extend(path, length + 1, finds)? }
            }
        }
        GO_ON
    }

    fn report(&self, path: &[usize; COUNT], barred: CellSet, finds: &mut Finds) -> Flow {
        let path = path.map(|index| self.network.links[index]);
        let (technique, rating) = classify(self.survey, &path);
        if !finds.wants(rating) {
            return GO_ON;
        }
        let told =
            |link: Link| StrongLink { house: link.house, from: link.from.cells.to_vec(), to: link.to.cells.to_vec() };
        let evidence = Evidence::StrongLinks(self.network.digit, path.map(told).into());
        let remove = self.survey.among(barred, DigitSet::only(self.network.digit));
        finds.offer(Step::removing(technique, remove, evidence).rated(rating))
    }
}

/// Links in parallel lines are the easiest to see, and links between groups the hardest.
fn classify(survey: &Survey<'_>, path: &[Link]) -> (Technique, Rating) {
    let uses = |kind: fn(u8) -> House| path.iter().any(|link| link.house == kind(link.house.index() as u8));
    let (boxes, crossing) = (uses(House::Box), uses(House::Row) && uses(House::Column));
    let grouped = path.iter().any(|link| link.grouped);
    let extra = if grouped { 3 } else { usize::from(boxes) + usize::from(crossing) };
    let is_bent = |link: &Link| {
        let runs = |end: End, kind: fn(u8) -> House| {
            survey.topology.around(end.cells).any(|house| house == kind(house.index() as u8))
        };
        let bends = |across, down| runs(across, House::Row) && runs(down, House::Column);
        link.grouped && matches!(link.house, House::Box(_)) && (bends(link.from, link.to) || bends(link.to, link.from))
    };
    let family = [Technique::Skyscraper, Technique::ThreeStrongLinks, Technique::FourStrongLinks][path.len() - 2];
    let technique = match path {
        [_, _] if path.iter().any(is_bent) => Technique::EmptyRectangle,
        [_, _] if boxes => Technique::TurbotFish,
        [_, _] if crossing => Technique::TwoStringKite,
        _ => family,
    };
    (technique, family.base().plus(extra))
}

pub(in crate::engine::logic) fn find<const COUNT: usize>(survey: &Survey<'_>, finds: &mut Finds) -> Flow {
    for network in survey.networks() {
        let search = Search::<COUNT> { survey, network, sights: network.sights(COUNT - 1) };
        for first in 0..network.links.len() {
            search.extend(&mut [first; COUNT], 1, finds)?;
        }
    }
    GO_ON
}
