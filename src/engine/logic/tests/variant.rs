//! The tutor on variants.

use super::*;
use crate::engine::{Variant, generate_variant};

/// The techniques that only variants have.
pub(crate) const OWN: [Technique; 16] = {
    use Technique::*;
    [
        SumRemainder,
        ParitySingle,
        Squeeze,
        CageCombination,
        ThermoBounds,
        SumBounds,
        Dots,
        RuleOf45,
        StruckCombination,
        InniesAndOuties,
        Leftovers,
        Lines,
        CommonPeer,
        NeededDigit,
        Sandwich,
        BlockedCombination,
    ]
};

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

pub(crate) fn puzzles() -> impl Iterator<Item = &'static Puzzle> {
    generated().iter()
}

#[test]
fn every_generated_variant_is_explained_soundly_with_no_trial() {
    for puzzle in generated() {
        assert!(checked_grade(puzzle).rating() < Technique::Nishio.base(), "{}", puzzle.givens());
    }
}
