//! The small inferences that a supposition is followed by.

use std::rc::Rc;

use crate::engine::logic::area::Area;
use crate::engine::logic::balance::each_reckoning;
use crate::engine::logic::finds::GO_ON;
use crate::engine::logic::fit::fit;
use crate::engine::logic::survey::Survey;
use crate::engine::logic::technique::rule::narrow::{technique_for, whisper_triples};
use crate::engine::logic::{Clue, Position, Source};
use crate::engine::rules::{Condition, Demand};
use crate::engine::{Candidate, Cell, CellSet, Digit, DigitSet, House, Topology};

/// Longer sums of innies and outies seldom tell anything.
const MOST_CELLS: usize = 8;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Move {
    /// Places a cell's last candidate.
    Cell(Cell),
    /// Places a digit that has one place in a house.
    Place(House, Digit),
    /// Removes a digit from the cells that see all its places in a house.
    Lock(House, Digit),
    /// Fits the clue with this number, in one of its cells or in all.
    Fit(usize, Option<Cell>),
    /// Removes a digit that a clue needs from the cells that see all its places there.
    Need(usize, Digit),
    /// Removes a candidate if, with it, these moves reach a dead end.
    Refute(Candidate, Rc<[Move]>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Outcome {
    Idle,
    Changed,
    DeadEnd,
}

/// The clues of a position: the rules' own first, then those that houses give.
pub(super) struct Book<'a> {
    pub(super) topology: &'a Topology,
    pub(super) clues: Vec<Clue>,
    pub(super) areas: Vec<CellSet>,
    /// How many are the rules' own.
    pub(super) own: usize,
}

impl<'a> Book<'a> {
    pub(super) fn new(survey: &Survey<'a>) -> Self {
        let topology = survey.topology;
        let telling = survey.unmet().filter(|(rule, condition)| technique_for(rule, condition).is_some());
        let mut clues: Vec<Clue> = telling.map(|(rule, condition)| Clue::of_rule(rule, condition)).collect();
        clues.extend(whisper_triples(survey).iter().map(|(rule, three)| Clue::of_rule(rule, three)));
        let own = clues.len();
        let mut seen = Vec::new();
        let _ = each_reckoning(
            survey,
            || Area::all(topology, survey.size.side(), 4),
            MOST_CELLS,
            |reckoning| {
                if !seen.contains(&reckoning.equation) {
                    seen.push(reckoning.equation);
                    clues.push(reckoning.clue(survey));
                }
                GO_ON
            },
        );
        clues.extend(topology.houses().iter().map(|&house| Clue {
            source: Source::House(house),
            condition: Condition::new((topology.area(house) & survey.open).to_vec(), Demand::Distinct),
        }));
        let areas = clues.iter().map(|clue| clue.condition.cells.iter().copied().collect()).collect();
        Self { topology, clues, areas, own }
    }

    /// Which of some moves is the first to reach a dead end.
    pub(super) fn dead_end(&self, mut position: Position, moves: &[Move]) -> Option<usize> {
        let mut left = Vec::new();
        moves.iter().position(|step| self.make(step, &mut position, &mut left) == Outcome::DeadEnd)
    }

    /// Makes a move, if it does anything. `left` is room to work in.
    pub(super) fn make(&self, step: &Move, position: &mut Position, left: &mut Vec<DigitSet>) -> Outcome {
        match *step {
            Move::Refute(supposed, _) if !position.has(supposed) => Outcome::Idle,
            Move::Refute(supposed, ref moves) => {
                let mut within = position.clone();
                within.place(supposed);
                let refuted = self.dead_end(within, moves).map(|_| supposed.cell);
                strike(refuted.into_iter().collect(), supposed.digit, position)
            }
            Move::Cell(cell) => match position.digit(cell) {
                Some(_) => Outcome::Idle,
                None => place_only(position.candidates(cell).iter().map(|digit| Candidate { cell, digit }), position),
            },
            Move::Place(house, digit) | Move::Lock(house, digit) => {
                let cells = self.topology.cells_of(house);
                if cells.clone().any(|cell| position.digit(cell) == Some(digit)) {
                    return Outcome::Idle;
                }
                let places = places(self.topology.area(house), digit, position);
                match step {
                    Move::Place(..) => place_only(places.iter().map(|cell| Candidate { cell, digit }), position),
                    _ => strike(self.barred(places, digit, position), digit, position),
                }
            }
            Move::Fit(clue, only) => self.fit(&self.clues[clue].condition, only, position, left),
            Move::Need(clue, digit) => {
                let (condition, area) = (&self.clues[clue].condition, self.areas[clue]);
                let barred = self.barred(places(area, digit, position), digit, position);
                if barred.is_empty() {
                    return Outcome::Idle;
                }
                position.gather(&condition.cells, left);
                let empty = condition.cells.iter().zip(&mut *left).filter(|(cell, _)| position.digit(**cell).is_none());
                empty.for_each(|(_, own)| *own = own.without(digit));
                if fit(condition, self.topology, left) { Outcome::Idle } else { strike(barred, digit, position) }
            }
        }
    }

    fn fit(
        &self,
        condition: &Condition,
        only: Option<Cell>,
        position: &mut Position,
        left: &mut Vec<DigitSet>,
    ) -> Outcome {
        position.gather(&condition.cells, left);
        // An empty cell is a dead end of its own, and plainer to see.
        if left.is_empty() || left.contains(&DigitSet::EMPTY) {
            return Outcome::Idle;
        }
        if !fit(condition, self.topology, left) {
            return Outcome::DeadEnd;
        }
        let mut outcome = Outcome::Idle;
        for (&cell, &kept) in
            condition.cells.iter().zip(&*left).filter(|(cell, _)| only.is_none_or(|only| only == **cell))
        {
            for digit in (position.candidates(cell) - kept).iter() {
                position.remove(Candidate { cell, digit });
                outcome = Outcome::Changed;
            }
        }
        outcome
    }

    /// The other places for a digit that see all of these, if there are any of these.
    fn barred(&self, places_here: CellSet, digit: Digit, position: &Position) -> CellSet {
        if places_here.is_empty() { places_here } else { places(self.topology.seeing(places_here), digit, position) }
    }
}

fn places(cells: CellSet, digit: Digit, position: &Position) -> CellSet {
    cells.iter().filter(|&cell| position.has(Candidate { cell, digit })).collect()
}

fn place_only(mut choices: impl Iterator<Item = Candidate>, position: &mut Position) -> Outcome {
    match (choices.next(), choices.next()) {
        (None, _) => Outcome::DeadEnd,
        (Some(only), None) => {
            position.place(only);
            Outcome::Changed
        }
        _ => Outcome::Idle,
    }
}

fn strike(cells: CellSet, digit: Digit, position: &mut Position) -> Outcome {
    cells.iter().for_each(|cell| position.remove(Candidate { cell, digit }));
    if cells.is_empty() { Outcome::Idle } else { Outcome::Changed }
}
