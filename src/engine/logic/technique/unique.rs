//! Patterns that would give a puzzle two solutions: unique rectangles and loops, and the bivalue universal grave.
//!
//! They are sound only on a puzzle that has exactly one solution.

use super::subset::each_union;
use crate::engine::logic::ladder::{Finds, Flow, GO_ON};
use crate::engine::logic::survey::Survey;
use crate::engine::logic::{Deadly, Escape, Evidence, Rating, Step, Subset, Technique};
use crate::engine::{Candidate, Cell, CellSet, DigitSet, House, bits};

/// Longer loops are all but unknown, and looking for them on a large grid would take too long.
const LONGEST_LOOP: usize = 12;
const LARGEST_SET: usize = 5;

/// A deadly pattern and the extra candidates that keep it from being one.
struct Threat<'a> {
    survey: &'a Survey<'a>,
    technique: Technique,
    rating: Rating,
    ring: Option<(&'a [Cell], DigitSet)>,
    extras: Vec<Candidate>,
}

impl Threat<'_> {
    fn offer(&self, finds: &mut Finds, harder: usize, escape: Escape, remove: Vec<Candidate>) -> Flow {
        if remove.is_empty() {
            return GO_ON;
        }
        let ring = self.ring.map(|(cells, digits)| (cells.to_vec(), digits));
        let evidence = Evidence::Deadly(Deadly { ring, extras: self.extras.clone(), escape });
        finds.offer(Step::removing(self.technique, remove, evidence).rated(self.rating.plus(harder)))
    }

    fn escapes(&self, finds: &mut Finds) -> Flow {
        let survey = self.survey;
        let cells: CellSet = self.extras.iter().map(|extra| extra.cell).collect();
        let digits: DigitSet = self.extras.iter().map(|extra| extra.digit).collect();
        let Some(&first) = self.extras.first() else { return GO_ON };
        let mut plain = survey.among(cells, survey.size.all_digits());
        plain.retain(|candidate| !self.extras.contains(candidate));
        if cells.len() == 1 {
            return self.offer(finds, 0, Escape::OneCell(first.cell), plain);
        }
        let harder = usize::from(self.technique == Technique::Bug);
        if digits.len() == 1 {
            self.offer(finds, harder, Escape::OneDigit(first.digit), survey.seeing(cells, first.digit))?;
        }
        for house in survey.topology.around(cells) {
            let tied = (survey.missing(house) - digits).iter().filter(|&digit| survey.places_in(house, digit) == cells);
            for digit in tied.filter(|_| cells.len() == 2) {
                let remove = plain.iter().copied().filter(|candidate| candidate.digit != digit).collect();
                self.offer(finds, harder, Escape::Tied(house, digit), remove)?;
            }
            self.naked_sets(finds, harder, house, cells, digits)?;
            self.hidden_sets(finds, house, cells)?;
        }
        self.diagonal(finds, cells)
    }

    /// With the extras in opposite corners, a digit that two parallel sides have nowhere else would fill both.
    fn diagonal(&self, finds: &mut Finds, cells: CellSet) -> Flow {
        let (survey, topology) = (self.survey, self.survey.topology);
        let Some((corners @ [_, _, _, _], pair)) = self.ring else { return GO_ON };
        if cells.len() != 2 || topology.around(cells).next().is_some() {
            return GO_ON;
        }
        let ring: CellSet = corners.iter().copied().collect();
        for digit in pair.iter() {
            for direction in [House::Row, House::Column] {
                let side = |cell: Cell| [House::Row(cell.row() as u8), House::Column(cell.column() as u8)];
                let mut sides: Vec<_> = cells.iter().flat_map(side).collect();
                sides.retain(|&line| line == direction(line.index() as u8));
                sides.sort_unstable();
                let confines = |&line: &House| survey.places_in(line, digit).is_within(ring);
                if sides.iter().all(|line| survey.missing(*line).contains(digit) && confines(line)) {
                    self.offer(finds, 0, Escape::Diagonal(sides, digit), survey.among(cells, DigitSet::only(digit)))?;
                }
            }
        }
        GO_ON
    }

    fn naked_sets(&self, finds: &mut Finds, harder: usize, house: House, cells: CellSet, extra: DigitSet) -> Flow {
        let (survey, topology) = (self.survey, self.survey.topology);
        let mut masks = survey.contents(house);
        for (index, mask) in masks.iter_mut().enumerate().filter(|(_, mask)| **mask != 0) {
            *mask = if cells.contains(topology.member(house, index)) { 0 } else { *mask | extra.bits() };
        }
        for others in 1..LARGEST_SET {
            each_union(&masks, others, others + 1, |spots, digits| {
                let (set, digits) = (topology.pick(house, spots), DigitSet::from_bits(digits));
                let remove = survey.among(topology.area(house) - set - cells, digits);
                self.offer(finds, harder + others, Escape::Naked(Subset { house, cells: set.to_vec(), digits }), remove)
            })?;
        }
        GO_ON
    }

    /// At most one of the two cells takes a digit of the ring, so they count as one place for those digits.
    fn hidden_sets(&self, finds: &mut Finds, house: House, cells: CellSet) -> Flow {
        let (survey, topology) = (self.survey, self.survey.topology);
        let needed = |&(_, pair): &(_, DigitSet)| (pair - survey.missing(house)).is_empty();
        let Some((_, pair)) = self.ring.filter(needed) else { return GO_ON };
        let both = pair.iter().fold(CellSet::EMPTY, |both, digit| both | survey.places_in(house, digit));
        let absent = |&digit: &_| (survey.places(digit) & cells).is_empty();
        let free: DigitSet = (survey.missing(house) - pair).iter().filter(absent).collect();
        let pairs = bits(free.bits()).flat_map(|a| bits(free.bits() >> a << a).map(move |b| 1 << a | 1 << b));
        for more in pairs.chain([0]).map(DigitSet::from_bits) {
            let set = more.iter().fold(both, |set, digit| set | survey.places_in(house, digit)) - cells;
            if set.len() == more.len() + 1 {
                let digits = pair | more;
                let remove = survey.among(set & topology.area(house), survey.missing(house) - digits);
                self.offer(finds, more.len(), Escape::Hidden(Subset { house, cells: set.to_vec(), digits }), remove)?;
            }
        }
        GO_ON
    }
}

/// A walk through cells in which the two digits of a pair could alternate.
struct Walk<'a> {
    survey: &'a Survey<'a>,
    pair: DigitSet,
    /// The cells with both digits.
    whole: CellSet,
    /// The cells that have lost one. A swap needs only that no cell is a given, so a rectangle may use these too.
    partial: CellSet,
    path: Vec<Cell>,
}

impl Walk<'_> {
    /// `visited` has the houses met at even and at odd steps. A loop meets each of its houses once in both.
    fn enter(&mut self, cell: Cell, mut visited: [u64; 2], spare: (usize, DigitSet), finds: &mut Finds) -> Flow {
        let homes = self.survey.topology.houses_of(cell).iter().fold(0, |homes, house| homes | 1 << house.slot());
        let extra = self.survey.candidates(cell) - self.pair;
        let (cells, digits) = (spare.0 + usize::from(!extra.is_empty()), spare.1 | extra);
        let parity = self.path.len() % 2;
        // Extras of several digits in more than two cells prove nothing.
        if visited[parity] & homes != 0 || (cells > 2 && digits.len() > 1) {
            return GO_ON;
        }
        visited[parity] |= homes;
        self.path.push(cell);
        if visited[0] == visited[1] {
            self.report(finds)?;
        } else if self.path.len() < LONGEST_LOOP {
            // Rows and columns alternate, which reaches each loop in exactly one way.
            let line = self.survey.topology.houses_of(cell)[1 + parity];
            let usable = match self.path.len() {
                ..4 => self.whole | self.partial,
                _ if self.path.iter().all(|&cell| self.whole.contains(cell)) => self.whole,
                _ => CellSet::EMPTY,
            };
            for next in (usable & self.survey.topology.area(line)).iter().filter(|&next| next != cell) {
                self.enter(next, visited, (cells, digits), finds)?;
            }
        }
        self.path.pop();
        GO_ON
    }

    fn report(&self, finds: &mut Finds) -> Flow {
        let survey = self.survey;
        let (technique, harder) = match self.path.len() {
            4 => (Technique::UniqueRectangle, 0),
            6 => (Technique::UniqueLoop, 0),
            8 => (Technique::UniqueLoop, 1),
            _ => (Technique::UniqueLoop, 4),
        };
        let extras = survey.among(self.path.iter().copied().collect(), survey.size.all_digits() - self.pair);
        let ring = Some((&self.path[..], self.pair));
        Threat { survey, technique, rating: technique.base().plus(harder), ring, extras }.escapes(finds)
    }
}

pub(in crate::engine::logic) fn loops(survey: &Survey<'_>, finds: &mut Finds) -> Flow {
    for start in survey.pairs.iter() {
        let pair = survey.candidates(start);
        // A loop is met from each of its cells that has just the pair; the first is enough.
        let earlier = survey.pairs.iter().take_while(|&cell| cell < start);
        let tried: CellSet = earlier.filter(|&cell| survey.candidates(cell) == pair).collect();
        let whole = pair.iter().fold(survey.open - tried, |whole, digit| whole & survey.places(digit));
        let partial = pair.iter().fold(CellSet::EMPTY, |any, digit| any | survey.places(digit)) - whole - tried;
        Walk { survey, pair, whole, partial, path: Vec::new() }.enter(start, [0; 2], (0, DigitSet::EMPTY), finds)?;
    }
    GO_ON
}

pub(in crate::engine::logic) fn grave(survey: &Survey<'_>, finds: &mut Finds) -> Flow {
    let mut extras = Vec::new();
    for cell in (survey.open - survey.pairs).iter() {
        let houses = survey.topology.houses_of(cell);
        let crowded = |digit: &_| houses.iter().all(|&house| survey.places_in(house, *digit).len() > 2);
        let extra: DigitSet = survey.candidates(cell).iter().filter(crowded).collect();
        if (survey.candidates(cell) - extra).len() != 2 {
            return GO_ON;
        }
        extras.extend(extra.iter().map(|digit| Candidate { cell, digit }));
    }
    let twice_everywhere = survey.size.digits().all(|digit| {
        let spare: CellSet = extras.iter().filter(|extra| extra.digit == digit).map(|extra| extra.cell).collect();
        let mut needing = survey.topology.houses().iter().filter(|&&house| survey.missing(house).contains(digit));
        needing.all(|&house| (survey.places_in(house, digit) - spare).len() == 2)
    });
    if !twice_everywhere {
        return GO_ON;
    }
    Threat { survey, technique: Technique::Bug, rating: Technique::Bug.base(), ring: None, extras }.escapes(finds)
}
