use std::collections::HashSet;

use super::shape::{Shape, opposite};
use super::*;
use crate::engine::{Cell, grade};

fn make(variant: Variant, size: Size, level: Level, seed: u64) -> Puzzle {
    generate_variant(variant, size, level, Seed::new(seed), &Cancel::new()).unwrap()
}

fn kinds() -> impl Iterator<Item = (Variant, Size, Level)> {
    let sizes = Variant::ALL.into_iter().flat_map(|variant| Size::ALL.map(|size| (variant, size)));
    sizes.flat_map(|(variant, size)| variant.levels(size).iter().map(move |&level| (variant, size, level)))
}

#[test]
fn every_variant_is_well_posed_at_its_level_and_needs_its_rule() {
    assert_eq!(kinds().count(), 55);
    for (variant, size, level) in kinds() {
        for seed in 0..if level > Level::Medium && size == Size::Nine { 2 } else { 6 } {
            let puzzle = make(variant, size, level, seed);
            let givens = puzzle.givens();
            assert_eq!(Puzzle::new(givens.clone()).as_ref(), Ok(&puzzle));
            assert_eq!(givens.rules().variant(), Some(variant));
            assert_eq!(grade(&puzzle, &Cancel::new()).unwrap().level(), level, "{givens}");
            let as_classic = Puzzle::new(givens.without_rules());
            let is_classic = as_classic.is_ok_and(|classic| *classic.solution() == puzzle.solution().without_rules());
            // A jigsaw has no boxes to fall back on, though a small one may obey them by chance.
            assert!(!is_classic || variant == Variant::Jigsaw, "{givens}");
            let is_symmetric = |cell| givens.get(cell).is_some() == givens.get(opposite(cell, size)).is_some();
            assert!(size == Size::Four || size.cells().all(is_symmetric), "{givens}");
        }
    }
}

#[test]
fn cages_and_regions_are_in_one_piece_and_cover_the_grid() {
    let mut dice = Dice::new(Seed::new(1), Size::Nine, Level::Easy);
    for (variant, size, level) in kinds().filter(|kind| matches!(kind.0, Variant::Killer | Variant::Jigsaw)) {
        for _ in 0..10 {
            let full = ruled_grid(variant, size, level, &mut dice);
            let pieces: Vec<Vec<Cell>> = match full.rules().list() {
                [Rule::Jigsaw(jigsaw)] => jigsaw.regions.clone(),
                cages => cages.iter().map(|cage| cage.cells(size)).collect(),
            };
            let is_good = |piece: &Vec<Cell>| piece.len() > 1 && Shape::from_iter(piece.iter().copied()).is_connected();
            assert!(full.is_solved() && pieces.iter().all(is_good), "{full}");
            assert_eq!(
                (pieces.concat().len(), HashSet::<Cell>::from_iter(pieces.concat()).len()),
                (size.area(), size.area())
            );
        }
    }
}

#[test]
fn a_4x4_killer_takes_sums_and_no_notes() {
    for &level in Variant::Killer.levels(Size::Four) {
        for puzzle in (0..20).map(|seed| make(Variant::Killer, Size::Four, level, seed)) {
            let steps = Vec::from_iter(crate::engine::steps(&puzzle, &Cancel::new()).map(|(_, step)| step));
            assert!(steps.iter().all(|step| step.place.is_some()), "{}", puzzle.givens());
            assert!(
                steps.iter().any(|step| step.technique == crate::engine::Technique::SumRemainder),
                "{}",
                puzzle.givens()
            );
        }
    }
}

#[test]
fn what_is_not_on_offer_is_refused_and_what_is_cancelled_is_not_made() {
    let cancel = Cancel::new();
    for (size, level) in [(Size::Six, Level::Expert), (Size::Twelve, Level::Easy)] {
        let refusal = Err(GenerateError::NotOffered { size, level });
        assert_eq!(generate_variant(Variant::Killer, size, level, Seed::new(0), &cancel), refusal);
    }
    cancel.cancel();
    for (variant, size, level) in kinds() {
        assert_eq!(generate_variant(variant, size, level, Seed::new(0), &cancel), Err(GenerateError::Cancelled));
    }
}
