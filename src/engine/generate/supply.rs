//! How many different puzzles of a kind there are, where they are few enough to run out. That is only at 4x4.

use super::gapped::Gapped;
use super::practice::Practice;
use crate::engine::{Cancel, Grid, Level, Puzzle, Size};

/// Renaming digits, swapping lines and mirroring turn each full 4x4 grid into one of these two, so many into each.
const FULL_GRIDS: [(&str, usize); 2] = [("1234341221434321", 96), ("1234341223414123", 192)];

impl Level {
    /// What `generate` can make. A test counts them.
    pub(crate) fn supply(self, size: Size) -> Option<usize> {
        (size == Size::Four).then_some(match self {
            Self::Easy => 16_128,
            Self::Medium => 19_296,
            _ => 4_320,
        })
    }
}

impl Gapped {
    pub(crate) fn supply(self) -> Option<usize> {
        (self.size() == Size::Four).then(|| count(self.gaps(), |givens| Puzzle::new(givens.clone()).is_ok()))
    }
}

impl Practice {
    /// Singles that fill a grid also prove that it has one solution.
    pub(crate) fn supply(self) -> Option<usize> {
        (self.size == Size::Four).then(|| count(self.gaps, |givens| self.accepts(givens, &Cancel::new())))
    }
}

/// `is_wanted` must refuse givens with several solutions, and treat alike those that differ only by a symmetry.
fn count(gaps: usize, is_wanted: impl Fn(&Grid) -> bool) -> usize {
    let wanted_in = |full: &str| {
        let emptied = |holes: u16| -> String {
            full.char_indices().map(|(index, digit)| if holes >> index & 1 == 1 { '.' } else { digit }).collect()
        };
        let choices = (0..=u16::MAX).filter(|holes| holes.count_ones() as usize == gaps);
        choices.filter(|&holes| emptied(holes).parse().is_ok_and(|givens| is_wanted(&givens))).count()
    };
    FULL_GRIDS.into_iter().map(|(full, alike)| wanted_in(full) * alike).sum()
}
