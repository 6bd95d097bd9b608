//! The choices that a pattern's evidence points to, if it describes them truly.

use std::collections::BTreeSet;

use super::rules::{Choice, Rules};
use crate::engine::logic::{Claim, Deadly, Escape, Evidence, Fish, Locked, Ring, SetWing, StrongLink, Subset};
use crate::engine::{Candidate, Cell, Digit, DigitSet};

pub(super) fn choices(rules: Rules<'_>, evidence: &Evidence, claim: Claim) -> Option<Vec<Choice>> {
    let Candidate { cell, digit } = claim.candidate;
    let and_single = |choices: Vec<Choice>, house| Some([choices, vec![rules.in_house(house, digit)?]].concat());
    match evidence {
        Evidence::LastCell(house) => {
            require(rules.cells_of(*house).filter(|&other| rules.0.digit(other).is_none()).eq([cell]))?;
            and_single(Vec::new(), *house)
        }
        Evidence::HiddenSingle(house) => and_single(Vec::new(), *house),
        Evidence::NakedSingle => in_cells(rules, &[cell]),
        Evidence::Locked(lock) => locked(rules, lock),
        Evidence::DirectLocked(lock, house) => and_single(locked(rules, lock)?, *house),
        Evidence::NakedSet(set) => naked(rules, set, 0, DigitSet::EMPTY),
        Evidence::HiddenSet(set) => hidden(rules, set, 0, &[]),
        Evidence::DirectHiddenSet(set) => and_single(hidden(rules, set, 0, &[])?, set.house),
        Evidence::Fish(lines) => fish(rules, lines),
        Evidence::StrongLinks(digit, links) => strong_links(rules, *digit, links, cell),
        Evidence::Wing(wing) => {
            in_cells(rules, &[wing.pivot, wing.tips[0], wing.tips[1]]).filter(|_| wing.digit == digit)
        }
        Evidence::SetWing(wing) => set_wing(rules, wing).filter(|_| wing.closed || wing.digit == digit),
        Evidence::AlignedPair(pair) => in_cells(rules, &[&pair.witnesses[..], &[pair.partner]].concat()),
        Evidence::Deadly(pattern) => deadly(rules, pattern).filter(|_| rules.0.rules().is_classic()),
        _ => None,
    }
}

pub(super) fn require(fact: bool) -> Option<()> {
    fact.then_some(())
}

pub(super) fn in_cells(rules: Rules<'_>, cells: &[Cell]) -> Option<Vec<Choice>> {
    cells.iter().map(|&cell| rules.in_cell(cell)).collect()
}

/// In reading order, each once.
pub(super) fn cells_in(candidates: &[Candidate]) -> Vec<Cell> {
    Vec::from_iter(BTreeSet::from_iter(candidates.iter().map(|candidate| candidate.cell)))
}

pub(super) fn digits_in(candidates: &[Candidate]) -> DigitSet {
    candidates.iter().map(|candidate| candidate.digit).collect()
}

fn locked(rules: Rules<'_>, lock: &Locked) -> Option<Vec<Choice>> {
    let places = rules.in_house(lock.house, lock.digit)?;
    require(cells_in(&places) == lock.cells && lock.cells.iter().all(|&cell| rules.lies_in(cell, lock.cover)))?;
    Some(vec![places])
}

/// The set has `spare` more digits than cells. Its digits are those of its cells, and those `from_outside`.
pub(super) fn naked(rules: Rules<'_>, set: &Subset, spare: usize, from_outside: DigitSet) -> Option<Vec<Choice>> {
    let choices = in_cells(rules, &set.cells)?;
    require(set.cells.iter().all(|&cell| rules.lies_in(cell, set.house)))?;
    require(digits_in(&choices.concat()) | from_outside == set.digits && set.digits.len() == set.cells.len() + spare)?;
    Some(choices)
}

/// The set has `spare` more digits than cells. Its cells are the places of its digits, but for those `outside`.
fn hidden(rules: Rules<'_>, set: &Subset, spare: usize, outside: &[Cell]) -> Option<Vec<Choice>> {
    let choices: Vec<_> = set.digits.iter().map(|digit| rules.in_house(set.house, digit)).collect::<Option<_>>()?;
    let mut cells = cells_in(&choices.concat());
    cells.retain(|cell| !outside.contains(cell));
    require(cells == set.cells && set.digits.len() == set.cells.len() + spare)?;
    Some(choices)
}

fn fish(rules: Rules<'_>, fish: &Fish) -> Option<Vec<Choice>> {
    let choices: Vec<_> = fish.bases.iter().map(|&base| rules.in_house(base, fish.digit)).collect::<Option<_>>()?;
    let is_covered = |place: &Candidate| fish.covers.iter().any(|&cover| rules.lies_in(place.cell, cover));
    require(fish.bases.len() == fish.covers.len() && choices.iter().flatten().all(is_covered))?;
    Some(choices)
}

fn strong_links(rules: Rules<'_>, digit: Digit, links: &[StrongLink], target: Cell) -> Option<Vec<Choice>> {
    let all_see = |some: &[Cell], others: &[Cell]| some.iter().all(|&a| others.iter().all(|&b| rules.sees(a, b)));
    require(links.windows(2).all(|two| all_see(&two[0].to, &two[1].from)))?;
    require(all_see(&links.first()?.from, &[target]) && all_see(&links.last()?.to, &[target]))?;
    let places = |link: &StrongLink| {
        let mut ends = [&link.from[..], &link.to].concat();
        ends.sort_unstable();
        rules.in_house(link.house, digit).filter(|places| cells_in(places) == ends)
    };
    links.iter().map(places).collect()
}

fn set_wing(rules: Rules<'_>, wing: &SetWing) -> Option<Vec<Choice>> {
    let (set, tip) = (naked(rules, &wing.set, 1, DigitSet::EMPTY)?, rules.in_cell(wing.tip)?);
    let tip_sees_every =
        |digit| set.iter().flatten().all(|place| place.digit != digit || rules.sees(wing.tip, place.cell));
    require(digits_in(&tip) == DigitSet::only(wing.link).with(wing.digit))?;
    require(tip_sees_every(wing.link) && tip_sees_every(wing.digit) == wing.closed)?;
    Some([set, vec![tip]].concat())
}

/// The puzzle has one solution, so the extras of a pattern that would give it two are a choice like any other.
fn deadly(rules: Rules<'_>, Deadly { ring, extras, escape }: &Deadly) -> Option<Vec<Choice>> {
    match ring {
        Some(ring) => could_swap(rules, ring, extras)?,
        None => could_all_swap(rules, extras)?,
    }
    let more = match escape {
        Escape::OneCell(cell) => (cells_in(extras) == [*cell]).then(Vec::new)?,
        Escape::OneDigit(digit) => (digits_in(extras) == DigitSet::only(*digit)).then(Vec::new)?,
        Escape::Tied(house, digit) => {
            vec![rules.in_house(*house, *digit).filter(|tied| cells_in(tied) == cells_in(extras))?]
        }
        Escape::Diagonal(sides, digit) => {
            sides.iter().map(|&side| rules.in_house(side, *digit)).collect::<Option<_>>()?
        }
        Escape::Corner(cell, digit) => {
            rules.houses_of(*cell)[1..].iter().map(|&side| rules.in_house(side, *digit)).collect::<Option<_>>()?
        }
        Escape::Naked(set) => naked(rules, set, 1, digits_in(extras))?,
        Escape::Hidden(set) => hidden(rules, set, 1, &cells_in(extras))?,
    };
    Some([vec![extras.clone()], more].concat())
}

/// Without its extras the ring holds only the pair, and both in each of its houses, so the two could change places.
fn could_swap(rules: Rules<'_>, Ring { cells, pair }: &Ring, extras: &[Candidate]) -> Option<()> {
    let has_two = |house| rules.cells_of(house).filter(|cell| cells.contains(cell)).count() == 2;
    require(pair.len() == 2 && !cells.is_empty() && cells.iter().flat_map(|&cell| rules.houses_of(cell)).all(has_two))?;
    let (filled, empty): (Vec<Cell>, Vec<Cell>) = cells.iter().partition(|&&cell| rules.0.digit(cell).is_some());
    require(
        filled
            .iter()
            .all(|&cell| !rules.0.is_given(cell) && rules.0.digit(cell).is_some_and(|digit| pair.contains(digit))),
    )?;
    let others = in_cells(rules, &empty)?.concat().into_iter().filter(|other| !pair.contains(other.digit));
    require(BTreeSet::from_iter(others) == BTreeSet::from_iter(extras.iter().copied()))
}

/// Without the extras every choice is between two, so the candidates that a solution leaves would be a second one.
fn could_all_swap(rules: Rules<'_>, extras: &[Candidate]) -> Option<()> {
    let is_two = |choice: Choice| choice.iter().filter(|candidate| !extras.contains(candidate)).count() == 2;
    let size = rules.0.size();
    let houses = BTreeSet::from_iter(size.cells().flat_map(|cell| rules.houses_of(cell)));
    require(size.cells().filter_map(|cell| rules.in_cell(cell)).all(is_two))?;
    require(houses.into_iter().all(|house| size.digits().filter_map(|digit| rules.in_house(house, digit)).all(is_two)))
}
