//! The combinations of digits that make a cage's sum.

use crate::engine::logic::finds::{Finds, Flow, GO_ON};
use crate::engine::logic::survey::Survey;
use crate::engine::logic::{Blocked, Blocker, Clue, Evidence, Step, Technique};
use crate::engine::rules::{Condition, Demand};
use crate::engine::{CellSet, DigitSet, Rule};

/// A cage with a sum, and what its empty cells may hold between them.
struct Cage<'a> {
    rule: &'a Rule,
    condition: &'a Condition,
    empty: CellSet,
}

impl<'a> Cage<'a> {
    fn all(survey: &Survey<'a>) -> impl Iterator<Item = Self> {
        let (cages, open) = (survey.unmet().filter(|(_, it)| matches!(it.demand, Demand::Total(_))), survey.open);
        let empty = move |condition: &Condition| CellSet::from_iter(condition.cells.iter().copied()) & open;
        cages.map(move |(rule, condition)| Self { rule, condition, empty: empty(condition) })
    }

    fn clue(&self) -> Clue {
        Clue::of_rule(self.rule, self.condition)
    }
}

fn union(sets: impl Iterator<Item = DigitSet>) -> DigitSet {
    sets.fold(DigitSet::EMPTY, |all, set| all | set)
}

/// Digits that are in no combination, by arithmetic alone.
pub(in crate::engine::logic) fn combinations(survey: &Survey<'_>, finds: &mut Finds) -> Flow {
    for cage in Cage::all(survey) {
        let unused = survey.size.all_digits() - union(survey.position.combinations(cage.condition));
        let remove = survey.among(cage.empty, unused);
        if !remove.is_empty() {
            finds.offer(Step::removing(Technique::CageCombination, remove, Evidence::Narrowed(cage.clue())))?;
        }
    }
    GO_ON
}

/// Combinations that would leave nothing for a cell, a cage or a digit next door.
pub(in crate::engine::logic) fn blocked(survey: &Survey<'_>, finds: &mut Finds) -> Flow {
    let cages: Vec<(Cage<'_>, Vec<DigitSet>)> = Cage::all(survey)
        .map(|cage| {
            let sets = survey.position.fitting_combinations(cage.condition);
            (cage, sets)
        })
        .collect();
    for (cage, sets) in cages.iter().filter(|(_, sets)| sets.len() > 1) {
        let all = union(sets.iter().copied());
        let mut offer = |is_struck: &dyn Fn(DigitSet) -> bool, blocker: &dyn Fn() -> Blocker| {
            let lost = all - union(sets.iter().copied().filter(|&set| !is_struck(set)));
            if lost.is_empty() {
                return GO_ON;
            }
            let struck = sets.iter().copied().filter(|&set| is_struck(set)).collect();
            let evidence = Evidence::Blocked(Blocked { cage: cage.clue(), struck, blocker: blocker() });
            finds.offer(Step::removing(Technique::BlockedCombination, survey.among(cage.empty, lost), evidence))
        };
        let in_sight = survey.topology.seeing(cage.empty) & survey.open;
        for cell in in_sight.iter() {
            offer(&|set| (survey.candidates(cell) - set).is_empty(), &|| Blocker::Cell(cell))?;
        }
        for (other, theirs) in cages.iter().filter(|(other, _)| other.empty.is_within(in_sight)) {
            offer(&|set| theirs.iter().all(|&their| !(their & set).is_empty()), &|| Blocker::Cage(other.clue()))?;
        }
        let touches = |house| !(survey.topology.area(house) & cage.empty).is_empty();
        for &house in survey.topology.houses().iter().filter(|&&house| touches(house)) {
            let digits = (survey.missing(house) & all).iter();
            for digit in digits.filter(|&digit| survey.places_in(house, digit).is_within(cage.empty)) {
                offer(&|set| !set.contains(digit), &|| Blocker::Digit(house, digit))?;
            }
        }
    }
    GO_ON
}
