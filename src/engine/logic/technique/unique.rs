//! Patterns that would give a puzzle two solutions: unique rectangles and loops, and the bivalue universal grave.
//!
//! They are sound only on a puzzle that has exactly one solution.

use super::unions::each_union;
use crate::engine::logic::finds::{Finds, Flow, GO_ON};
use crate::engine::logic::survey::Survey;
use crate::engine::logic::{Deadly, Escape, Evidence, Rating, Ring, Step, Subset, Technique};
use crate::engine::{Candidate, Cell, CellSet, DigitSet, House};

/// Longer loops are all but unknown, and looking for them on a large grid would take too long.
const LONGEST_LOOP: usize = 12;
const LARGEST_SET: usize = 5;

/// A deadly pattern and the extra candidates that keep it from being one.
struct Threat<'a> {
    survey: &'a Survey<'a>,
    technique: Technique,
    rating: Rating,
    ring: Option<&'a Ring>,
    extras: Vec<Candidate>,
}

impl Threat<'_> {
    fn offer(&self, finds: &mut Finds, harder: usize, escape: Escape, remove: Vec<Candidate>) -> Flow {
        if remove.is_empty() {
            return GO_ON;
        }
        let evidence = Evidence::Deadly(Deadly { ring: self.ring.cloned(), extras: self.extras.clone(), escape });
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
        let Some(Ring { cells: corners, pair }) = self.ring.filter(|ring| ring.cells.len() == 4) else { return GO_ON };
        if cells.len() != 2 || topology.around(cells).next().is_some() {
            return GO_ON;
        }
        let ring: CellSet = corners.iter().copied().collect();
        for digit in pair.iter() {
            for is_side in [House::is_row, House::is_column] {
                let houses = cells.iter().flat_map(|cell| topology.houses_of(cell));
                let mut sides: Vec<_> = houses.filter(|&house| is_side(house)).collect();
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
        let needs_both = |ring: &&Ring| (ring.pair - survey.missing(house)).is_empty();
        let Some(&Ring { pair, .. }) = self.ring.filter(needs_both) else { return GO_ON };
        let both = pair.iter().fold(CellSet::EMPTY, |both, digit| both | survey.places_in(house, digit));
        let absent = |&digit: &_| (survey.places(digit) & cells).is_empty();
        let free: DigitSet = (survey.missing(house) - pair).iter().filter(absent).collect();
        let starting_at =
            |first| free.iter().filter(move |&last| last >= first).map(move |last| DigitSet::only(first).with(last));
        let ones_and_twos = free.iter().flat_map(starting_at);
        for more in ones_and_twos.chain([DigitSet::EMPTY]) {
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
    /// The cells walked so far.
    ring: Ring,
    /// The cells with both digits.
    whole: CellSet,
    /// The cells that have lost one. A swap needs only that no cell is a given, so a rectangle may use these too.
    partial: CellSet,
}

/// What a walk has met.
#[derive(Clone, Copy, Default)]
struct Met {
    /// A bit for each house met at an even step, and at an odd one. A loop meets each of its houses once in both.
    houses: [u64; 2],
    cells_with_extras: usize,
    extra_digits: DigitSet,
}

impl Walk<'_> {
    fn enter(&mut self, cell: Cell, mut met: Met, finds: &mut Finds) -> Flow {
        let homes = self.survey.topology.houses_of(cell).iter().fold(0, |homes, house| homes | 1 << house.slot());
        let extra = self.survey.candidates(cell) - self.ring.pair;
        met.cells_with_extras += usize::from(!extra.is_empty());
        met.extra_digits = met.extra_digits | extra;
        let parity = self.ring.cells.len() % 2;
        // Extras of several digits in more than two cells prove nothing.
        if met.houses[parity] & homes != 0 || (met.cells_with_extras > 2 && met.extra_digits.len() > 1) {
            return GO_ON;
        }
        met.houses[parity] |= homes;
        self.ring.cells.push(cell);
        if met.houses[0] == met.houses[1] {
            self.report(finds)?;
        } else if self.ring.cells.len() < LONGEST_LOOP {
            // Rows and columns alternate, which reaches each loop in exactly one way.
            let [_, row, column] = self.survey.topology.houses_of(cell);
            let line = if parity == 0 { row } else { column };
            let usable = match self.ring.cells.len() {
                ..4 => self.whole | self.partial,
                _ if self.ring.cells.iter().all(|&cell| self.whole.contains(cell)) => self.whole,
                _ => CellSet::EMPTY,
            };
            for next in (usable & self.survey.topology.area(line)).iter().filter(|&next| next != cell) {
                self.enter(next, met, finds)?;
            }
        }
        self.ring.cells.pop();
        GO_ON
    }

    fn report(&self, finds: &mut Finds) -> Flow {
        let survey = self.survey;
        let (technique, harder) = match self.ring.cells.len() {
            4 => (Technique::UniqueRectangle, 0),
            6 => (Technique::UniqueLoop, 0),
            8 => (Technique::UniqueLoop, 1),
            _ => (Technique::UniqueLoop, 4),
        };
        let extras = survey.among(self.ring.cells.iter().copied().collect(), survey.size.all_digits() - self.ring.pair);
        Threat { survey, technique, rating: technique.base().plus(harder), ring: Some(&self.ring), extras }
            .escapes(finds)
    }
}

/// Unique rectangles and loops.
pub(in crate::engine::logic) fn rings(survey: &Survey<'_>, finds: &mut Finds) -> Flow {
    for start in survey.pairs.iter() {
        let pair = survey.candidates(start);
        // A loop is met from each of its cells that has just the pair; the first is enough.
        let earlier = survey.pairs.iter().take_while(|&cell| cell < start);
        let tried: CellSet = earlier.filter(|&cell| survey.candidates(cell) == pair).collect();
        let whole = pair.iter().fold(survey.open - tried, |whole, digit| whole & survey.places(digit));
        let partial = pair.iter().fold(CellSet::EMPTY, |any, digit| any | survey.places(digit)) - whole - tried;
        let ring = Ring { cells: Vec::new(), pair };
        Walk { survey, ring, whole, partial }.enter(start, Met::default(), finds)?;
    }
    GO_ON
}

/// The bivalue universal grave: but for the extras, two candidates in each cell and two places for each digit.
pub(in crate::engine::logic) fn bug(survey: &Survey<'_>, finds: &mut Finds) -> Flow {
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
