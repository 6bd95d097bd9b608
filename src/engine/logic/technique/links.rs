//! Two to four strong links on one digit, end to end: skyscraper, kite, turbot fish, empty rectangle and longer.

use std::ops::Range;

use crate::engine::logic::finds::{Finds, Flow, GO_ON};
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
pub(super) fn splits(survey: &Survey<'_>, house: House, places: CellSet) -> Vec<(CellSet, CellSet)> {
    let topology = survey.topology;
    let crosses = |other: &House| other.is_box() != house.is_box();
    let mut splits = Vec::new();
    let homes = places.iter().take(1).flat_map(|first| topology.houses_of(first));
    for near in homes.filter(crosses) {
        let from = places & topology.area(near);
        let to = places - from;
        // A cell where a box's row and column meet could belong to either end.
        let of_first = to.iter().take(1).flat_map(|first| topology.houses_of(first));
        for far in of_first.filter(crosses).filter(|&far| to.is_within(topology.area(far))) {
            let shared = from & topology.area(far);
            splits.push((from, to));
            if !shared.is_empty() && shared != from {
                splits.push((from - shared, to | shared));
            }
        }
    }
    splits.dedup();
    if !house.is_box() && !house.is_row() && !house.is_column() {
        // The cells of a group are named by their one line.
        splits.retain(|_| places.len() == 2);
    }
    splits
}

/// Every strong link on a digit that leads anywhere, in both directions.
fn links(survey: &Survey<'_>, digit: Digit) -> Vec<Link> {
    let mut links = Vec::with_capacity(32);
    for &house in survey.topology.houses().iter().filter(|&&house| survey.missing(house).contains(digit)) {
        let places = survey.places_in(house, digit);
        // Both ends must see a place outside the house.
        let outside = survey.places(digit) - places;
        if places.iter().any(|cell| (survey.topology.peers(cell) & outside).is_empty()) {
            continue;
        }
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
pub(in crate::engine::logic) struct LinkGraph {
    digit: Digit,
    links: Vec<Link>,
    /// For each link, the part of `onward` that lists those that can come next.
    exits: Vec<Range<usize>>,
    onward: Vec<usize>,
}

impl LinkGraph {
    pub(in crate::engine::logic) fn of_each_digit(survey: &Survey<'_>) -> Vec<Self> {
        survey.size.digits().map(|digit| Self::new(survey, digit)).collect()
    }

    fn new(survey: &Survey<'_>, digit: Digit) -> Self {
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
        let mut sights: Vec<Vec<CellSet>> = vec![self.links.iter().map(|link| link.to.sight).collect()];
        for further in 1..count {
            let nearer = &sights[further - 1];
            let beyond = |link| self.after(link).iter().fold(CellSet::EMPTY, |all, &next| all | nearer[next]);
            sights.push((0..self.links.len()).map(beyond).collect());
        }
        sights
    }

    fn after(&self, link: usize) -> &[usize] {
        &self.onward[self.exits[link].clone()]
    }
}

struct Search<'a, const COUNT: usize> {
    survey: &'a Survey<'a>,
    graph: &'a LinkGraph,
    sights: Vec<Vec<CellSet>>,
}

impl<const COUNT: usize> Search<'_, COUNT> {
    fn extend(&self, path: &mut [usize; COUNT], length: usize, finds: &mut Finds) -> Flow {
        let (links, is_last) = (&self.graph.links, length + 1 == COUNT);
        for &next in self.graph.after(path[length - 1]) {
            let link = &links[next];
            let barred = links[path[0]].from.sight & self.sights[COUNT - length - 1][next];
            // Each pattern is met from both ends; one is enough.
            if barred.is_empty() || (is_last && next < path[0]) {
                continue;
            }
            if path[..length].iter().all(|&earlier| self.graph.links[earlier].house != link.house) {
                path[length] = next;
                if is_last { self.report(path, barred, finds)? } else { self.extend(path, length + 1, finds)? }
            }
        }
        GO_ON
    }

    fn report(&self, path: &[usize; COUNT], barred: CellSet, finds: &mut Finds) -> Flow {
        let path = path.map(|index| self.graph.links[index]);
        let (technique, rating) = classify(self.survey, &path);
        if !finds.wants(rating) {
            return GO_ON;
        }
        let told =
            |link: Link| StrongLink { house: link.house, from: link.from.cells.to_vec(), to: link.to.cells.to_vec() };
        let evidence = Evidence::StrongLinks(self.graph.digit, path.map(told).into());
        let remove = self.survey.among(barred, DigitSet::only(self.graph.digit));
        finds.offer(Step::removing(technique, remove, evidence).rated(rating))
    }
}

/// Whether a link joins a group in a box's row to one in its column.
fn is_bent(survey: &Survey<'_>, link: &Link) -> bool {
    let houses = |end: End| survey.topology.around(end.cells);
    let bends = |across, down| houses(across).any(House::is_row) && houses(down).any(House::is_column);
    link.grouped && link.house.is_box() && (bends(link.from, link.to) || bends(link.to, link.from))
}

/// Links in parallel lines are the easiest to see, and links between groups the hardest.
fn classify(survey: &Survey<'_>, path: &[Link]) -> (Technique, Rating) {
    let uses = |is_kind: fn(House) -> bool| path.iter().any(|link| is_kind(link.house));
    let (boxes, crossing) = (uses(House::is_box), uses(House::is_row) && uses(House::is_column));
    let grouped = path.iter().any(|link| link.grouped);
    let extra = if grouped { 3 } else { usize::from(boxes) + usize::from(crossing) };
    let family = [Technique::Skyscraper, Technique::ThreeStrongLinks, Technique::FourStrongLinks][path.len() - 2];
    let technique = match path {
        [_, _] if path.iter().any(|link| is_bent(survey, link)) => Technique::EmptyRectangle,
        [_, _] if boxes => Technique::TurbotFish,
        [_, _] if crossing => Technique::TwoStringKite,
        _ => family,
    };
    (technique, family.base().plus(extra))
}

pub(in crate::engine::logic) fn find<const COUNT: usize>(
    survey: &Survey<'_>,
    graphs: &[LinkGraph],
    finds: &mut Finds,
) -> Flow {
    for graph in graphs {
        let search = Search::<COUNT> { survey, graph, sights: graph.sights(COUNT - 1) };
        for first in 0..graph.links.len() {
            search.extend(&mut [first; COUNT], 1, finds)?;
        }
    }
    GO_ON
}
