//! Candidates that take no part in any way of meeting one rule.

use crate::engine::logic::finds::{Finds, Flow, GO_ON};
use crate::engine::logic::fit::fit;
use crate::engine::logic::survey::Survey;
use crate::engine::logic::{Clue, Evidence, Step, Technique};
use crate::engine::rules::{Condition, Demand};
use crate::engine::{Candidate, CellSet, DigitSet, Rule, RuleKind};

/// The technique that strikes out all that a condition cannot use. `None` if peers and candidates say it all.
pub(in crate::engine::logic) fn technique_for(rule: &Rule, condition: &Condition) -> Option<Technique> {
    use RuleKind::*;
    match (rule.kind(), &condition.demand) {
        (Cage | ExtraRegion, Demand::Distinct) if !matches!(rule, Rule::Cage(cage) if cage.sum.is_some()) => {
            Some(Technique::StruckCombination)
        }
        (_, Demand::Distinct | Demand::Among(_)) => None,
        (_, Demand::Total(_) | Demand::Sum { .. }) => Some(Technique::StruckCombination),
        (Thermometer, _) => Some(Technique::ThermoBounds),
        (Sandwich, _) => Some(Technique::Sandwich),
        (Whisper | Renban | Palindrome | Clone | Between, _) => Some(Technique::Lines),
        _ => Some(Technique::Dots),
    }
}

/// Every three cells in a row along a whisper, whose outer two may have to differ.
pub(in crate::engine::logic) fn whisper_triples<'a>(survey: &Survey<'a>) -> Vec<(&'a Rule, Condition)> {
    let pairs: Vec<_> = survey.unmet().filter(|(rule, _)| rule.kind() == RuleKind::Whisper).collect();
    let joined = |two: &[(&'a Rule, &Condition)]| {
        let [(rule, first), (next_rule, second)] = *two else { return None };
        let cells = [first.cells[0], first.cells[1], second.cells[1]];
        let matters = rule == next_rule && cells[1] == second.cells[0] && survey.topology.sees(cells[0], cells[2]);
        matters.then(|| (rule, Condition::new(cells, first.demand.clone())))
    };
    pairs.windows(2).filter_map(joined).collect()
}

fn offer(survey: &Survey<'_>, technique: Technique, rule: &Rule, condition: &Condition, finds: &mut Finds) -> Flow {
    let remove = survey.unfit(condition);
    if remove.is_empty() {
        return GO_ON;
    }
    finds.offer(Step::removing(technique, remove, Evidence::Narrowed(Clue::of_rule(rule, condition))))
}

fn search(survey: &Survey<'_>, technique: Technique, finds: &mut Finds) -> Flow {
    let mut conditions = survey.unmet().filter(|(rule, condition)| technique_for(rule, condition) == Some(technique));
    conditions.try_for_each(|(rule, condition)| offer(survey, technique, rule, condition, finds))
}

pub(in crate::engine::logic) fn thermometers(survey: &Survey<'_>, finds: &mut Finds) -> Flow {
    search(survey, Technique::ThermoBounds, finds)
}

pub(in crate::engine::logic) fn dots(survey: &Survey<'_>, finds: &mut Finds) -> Flow {
    search(survey, Technique::Dots, finds)
}

pub(in crate::engine::logic) fn struck_combinations(survey: &Survey<'_>, finds: &mut Finds) -> Flow {
    search(survey, Technique::StruckCombination, finds)
}

pub(in crate::engine::logic) fn sandwiches(survey: &Survey<'_>, finds: &mut Finds) -> Flow {
    search(survey, Technique::Sandwich, finds)
}

pub(in crate::engine::logic) fn lines(survey: &Survey<'_>, finds: &mut Finds) -> Flow {
    search(survey, Technique::Lines, finds)?;
    whisper_triples(survey).iter().try_for_each(|(rule, three)| offer(survey, Technique::Lines, rule, three, finds))
}

/// A digit that a rule cannot do without leaves the cells that see all its places there.
pub(in crate::engine::logic) fn needed_digits(survey: &Survey<'_>, finds: &mut Finds) -> Flow {
    let mut left = Vec::new();
    for (rule, condition) in survey.unmet().filter(|(rule, condition)| technique_for(rule, condition).is_some()) {
        let cells: CellSet = condition.cells.iter().copied().collect();
        let digits = cells.iter().fold(DigitSet::EMPTY, |digits, cell| digits | survey.candidates(cell));
        for digit in digits.iter() {
            let barred = survey.topology.seeing(cells & survey.places(digit)) & survey.places(digit);
            if barred.is_empty() {
                continue;
            }
            survey.position.gather(&condition.cells, &mut left);
            let empty = condition.cells.iter().zip(&mut left).filter(|(cell, _)| survey.open.contains(**cell));
            empty.for_each(|(_, own)| *own = own.without(digit));
            if !fit(condition, survey.topology, &mut left) {
                let remove = barred.iter().map(|cell| Candidate { cell, digit }).collect();
                let evidence = Evidence::Needed(Clue::of_rule(rule, condition), digit);
                finds.offer(Step::removing(Technique::NeededDigit, remove, evidence))?;
            }
        }
    }
    GO_ON
}
