//! The tutor on variants.

use std::collections::BTreeSet;

use super::*;
use crate::engine::rules::tests::mixture::Mixture;
use crate::engine::rules::{Condition, Demand};
use crate::engine::{Variant, generate_variant};

/// One of each variant at each size and level.
pub(crate) fn generated() -> &'static [Puzzle] {
    static PUZZLES: OnceLock<Vec<Puzzle>> = OnceLock::new();
    let of_kind = |(variant, size): (Variant, Size)| {
        let make = move |&level| generate_variant(variant, size, level, Seed::new(1), &Cancel::new()).unwrap();
        variant.levels(size).iter().map(make)
    };
    let kinds = Variant::ALL.into_iter().flat_map(|variant| Size::ALL.map(|size| (variant, size)));
    PUZZLES.get_or_init(|| kinds.flat_map(of_kind).collect())
}

/// Random mixtures of every rule, with no given to spare.
pub(crate) fn mixtures() -> &'static [Puzzle] {
    static PUZZLES: OnceLock<Vec<Puzzle>> = OnceLock::new();
    let dug_out = |(size, seed)| {
        let mut mixture = Mixture::new(size, seed);
        let (mut puzzle, mut cells) = (Puzzle::new(mixture.full.clone()).ok()?, Vec::from_iter(size.cells()));
        mixture.dice.shuffle(&mut cells);
        // Chains would take most of the time on a 9x9 that is dug to the end.
        for cell in cells.into_iter().take(66) {
            let mut fewer = puzzle.givens().clone();
            fewer.set(cell, None);
            puzzle = Puzzle::new(fewer).unwrap_or(puzzle);
        }
        Some(puzzle)
    };
    let counts = [(Size::Four, 40), (Size::Six, 150), (Size::Nine, 12)].into_iter();
    let kinds = counts.flat_map(|(size, count)| (0..count).map(move |seed| (size, seed)));
    PUZZLES.get_or_init(|| kinds.filter_map(dug_out).collect())
}

pub(crate) fn puzzles() -> impl Iterator<Item = &'static Puzzle> {
    generated().iter().chain(mixtures())
}

/// Checks each step against the solution, and against its evidence unless that has too many ways to try.
/// Tells whether it took no trial.
pub(crate) fn is_explained(puzzle: &Puzzle, mut each: impl FnMut(&Position, &Step)) -> bool {
    let is_short = |(_, condition): (_, &Condition)| condition.cells.len() <= 9 || condition.demand == Demand::Distinct;
    let can_try_all = puzzle.givens().rules().conditions().all(is_short);
    let mut trials = 0;
    for (position, step) in steps(puzzle, &Cancel::new()) {
        match can_try_all {
            true => assert_sound(&position, &step, puzzle),
            false => assert!(agrees(&step, puzzle), "{step:?} in {:?}", position.grid()),
        }
        each(&position, &step);
        trials += usize::from(step.technique == Technique::Trial);
    }
    trials == 0
}

#[test]
fn mixtures_are_explained_soundly_and_every_rule_plays_a_part() {
    let mut used = BTreeSet::new();
    let mut note = |_: &Position, step: &Step| {
        if let Evidence::Narrowed(Clue { source: Source::Rule(rule), .. }) = &step.evidence {
            used.insert(rule.kind());
        }
    };
    assert!(mixtures().iter().all(|puzzle| is_explained(puzzle, &mut note)));
    let asking = mixtures().iter().flat_map(|puzzle| puzzle.givens().rules().conditions());
    let telling = asking.filter(|(_, it)| !matches!(it.demand, Demand::Distinct | Demand::Among(_)));
    let kinds = BTreeSet::from_iter(telling.map(|(rule, _)| rule.kind()));
    assert_eq!((kinds.len(), kinds.difference(&used).collect::<Vec<_>>()), (20, Vec::new()));
}

#[test]
fn every_instance_is_sound_and_none_rests_on_uniqueness() {
    let cancel = Cancel::new();
    for puzzle in puzzles().step_by(3) {
        let Some((position, _)) = steps(puzzle, &cancel).filter(|(_, step)| step.place.is_none()).nth(5) else {
            continue;
        };
        for &technique in Technique::ALL.iter().filter(|&&technique| technique <= Technique::AlternatingChain) {
            let found = instances(&position, technique, &cancel);
            assert!(found.iter().all(|step| agrees(step, puzzle) && !matches!(step.evidence, Evidence::Deadly(_))));
            found.iter().take(10).for_each(|step| assert_sound(&position, step, puzzle));
        }
    }
}

#[test]
fn chains_link_through_the_rules() {
    let is_through_clue = |link: &Inference| matches!(link.cause, Cause::Clue(..));
    let evidence = || solved_steps().iter().map(|(_, step)| &step.evidence);
    assert!(evidence().any(|it| matches!(it, Evidence::Chain(proof) if proof.iter().any(is_through_clue))));
    assert!(evidence().any(|it| matches!(it, Evidence::WhatIf(_))));
}

#[test]
fn every_generated_variant_is_explained_soundly_with_no_trial() {
    for puzzle in generated() {
        assert!(checked_grade(puzzle).rating() < Technique::DynamicForcingChain.base(), "{}", puzzle.givens());
    }
}
