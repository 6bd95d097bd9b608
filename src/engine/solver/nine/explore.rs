//! The search itself, for any kind of vector.

use super::board::Board;
use super::deduce::settle;
use super::guess::Guesser;
use super::lanes::Lanes;
use crate::engine::Grid;
use crate::engine::solver::tally::{Stop, Tally};

/// One build of the search. They all make the same guesses, so they differ only in speed.
pub(in crate::engine::solver) type Build = fn(&Grid, &mut Tally) -> Result<(), Stop>;

/// This and all that it calls are inlined, so that each build is compiled with its own instructions.
#[inline(always)]
pub(super) fn explore<V: Lanes>(grid: &Grid, tally: &mut Tally) -> Result<(), Stop> {
    let mut postponed = Vec::new();
    let mut boards = [Board::new(grid); 2];
    // A bit for each of the two boards that may still have a solution.
    let mut alive = settle::<V>(&mut boards[..1]) & 1;
    let mut guesser = Guesser::new();
    loop {
        match alive {
            0b00 => match postponed.pop() {
                Some(board) => boards[0] = board,
                None => return Ok(()),
            },
            // The fuller side is nearer to a solution, which ends the search of a loose grid sooner.
            0b11 if boards[1].open_count() < boards[0].open_count() => {
                postponed.push(boards[0]);
                boards[0] = boards[1];
            }
            0b11 => postponed.push(boards[1]),
            0b10 => boards[0] = boards[1],
            _ => {}
        }
        alive = 0;
        let Some(place) = guesser.choose(&boards[0]) else {
            tally.record(
                #[inline(always)]
                || boards[0].solution(),
            )?;
            continue;
        };
        tally.guess()?;
        Board::split(&mut boards, place);
        for (index, together) in boards.chunks_mut(V::BOARDS).enumerate() {
            alive |= settle::<V>(together) << index;
        }
        guesser.note_failures(place, 2 - alive.count_ones());
    }
}
