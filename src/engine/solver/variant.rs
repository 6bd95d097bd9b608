//! The search for grids with rules of their own.

use super::tally::{Stop, Tally};
use crate::engine::{DigitSet, Grid};

pub(super) fn search(grid: &Grid, tally: &mut Tally) -> Result<(), Stop> {
    let all = grid.size().all_digits();
    explore(grid, grid.cells().iter().map(|digit| digit.map_or(all, DigitSet::only)).collect(), tally)
}

fn explore(grid: &Grid, mut cells: Vec<DigitSet>, tally: &mut Tally) -> Result<(), Stop> {
    if propagate(grid, &mut cells).is_none() {
        return Ok(());
    }
    let Some(at) = (0..cells.len()).filter(|&at| cells[at].len() > 1).min_by_key(|&at| cells[at].len()) else {
        return tally.record(|| {
            let mut solution = grid.clone();
            solution.cells_mut().iter_mut().zip(cells).for_each(|(cell, digits)| *cell = digits.first());
            solution
        });
    };
    for digit in cells[at].iter() {
        tally.guess()?;
        cells[at] = DigitSet::only(digit);
        explore(grid, cells.clone(), tally)?;
    }
    Ok(())
}

fn propagate(grid: &Grid, cells: &mut [DigitSet]) -> Option<()> {
    let (size, topology) = (grid.size(), grid.topology());
    loop {
        let before = cells.to_vec();
        for (cell, &digits) in size.cells().zip(&before).filter(|(_, digits)| digits.len() == 1) {
            topology.peers(cell).iter().for_each(|peer| cells[size.index(peer)] = cells[size.index(peer)] - digits);
        }
        for (&house, digit) in topology.houses().iter().flat_map(|house| size.digits().map(move |d| (house, d))) {
            let mut places =
                topology.cells_of(house).map(|cell| size.index(cell)).filter(|&at| cells[at].contains(digit));
            if let (at, None) = (places.next()?, places.next()) {
                cells[at] = DigitSet::only(digit);
            }
        }
        for (_, condition) in grid.rules().conditions() {
            let left = condition.narrowed(size, |cell| cells[size.index(cell)])?;
            for (&cell, digits) in condition.cells.iter().zip(left) {
                cells[size.index(cell)] = cells[size.index(cell)] & digits;
            }
        }
        if cells.contains(&DigitSet::EMPTY) {
            return None;
        }
        if cells == before {
            return Some(());
        }
    }
}
