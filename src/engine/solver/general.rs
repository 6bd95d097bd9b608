//! Backtracking for every size. It guesses where there are few choices and earlier guesses have failed.

use super::cover::{Cover, Need};
use super::tally::{Stop, Tally};
use crate::engine::Grid;

pub(super) fn search(grid: &Grid, tally: &mut Tally) -> Result<(), Stop> {
    let Some(cover) = Cover::new(grid) else { return Ok(()) };
    Search { tally, failures: [0; Need::COUNT], singles: Vec::new() }.explore(&cover, &mut Need::all(grid.size()))
}

struct Search<'a, 'b> {
    tally: &'a mut Tally<'b>,
    failures: [u32; Need::COUNT],
    singles: Vec<Need>,
}

impl Search<'_, '_> {
    fn explore(&mut self, cover: &Cover, needs: &mut [Need]) -> Result<(), Stop> {
        let Some((need, open)) = self.choose(cover, needs) else { return self.tally.record(|| cover.grid()) };
        for candidate in cover.candidates(need) {
            self.tally.guess()?;
            let mut next = cover.clone();
            match next.assume(candidate, &mut self.singles) {
                Ok(()) => self.explore(&next, &mut needs[..open])?,
                Err(unmet) => self.failures[unmet.index()] = self.failures[unmet.index()].saturating_add(1),
            }
        }
        Ok(())
    }

    /// The need to guess on, if any is open. Also moves the open needs to the front, and says how many they are.
    fn choose(&self, cover: &Cover, needs: &mut [Need]) -> Option<(Need, usize)> {
        let (mut best, mut best_weight, mut best_choices) = (None, 0, 1);
        let mut open = 0;
        for index in 0..needs.len() {
            let need = needs[index];
            let choices = u64::from(cover.choices(need));
            let weight = u64::from(choices != 0) * (u64::from(self.failures[need.index()]) + 1);
            needs.swap(open, index);
            open += usize::from(choices != 0);
            if weight * best_choices > best_weight * choices {
                (best, best_weight, best_choices) = (Some(need), weight, choices);
            }
        }
        best.map(|need| (need, open))
    }
}
