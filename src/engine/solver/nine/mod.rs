//! The tuned search for 9x9.
//!
//! A whole board fits in nine 128-bit vectors, and each round of deduction treats all of its cells and digits at once,
//! without a branch. With 256-bit vectors the two sides of a guess are worked out together.

mod board;
mod deduce;
mod guess;
mod lanes;
#[cfg(target_arch = "x86_64")]
mod x86;

use std::cell::Cell;

use board::Board;
use deduce::settle;
use guess::Guesser;
use lanes::{Lanes, Portable};

use super::{Stop, Tally};
use crate::engine::Grid;

/// One build of the search. They all make the same guesses, so they differ only in speed.
pub(super) type Build = fn(&Grid, &mut Tally) -> Result<(), Stop>;

/// The builds that this processor can run, fastest first.
pub(super) fn builds() -> impl Iterator<Item = (&'static str, Build)> {
    #[cfg(target_arch = "x86_64")]
    let tuned = x86::builds();
    #[cfg(not(target_arch = "x86_64"))]
    let tuned = std::iter::empty();
    tuned.chain([("portable", explore::<Portable> as Build)])
}

pub(super) fn search(grid: &Grid, tally: &mut Tally) -> Result<(), Stop> {
    builds().next().map_or(Err(Stop::GaveUp), |(_, build)| build(grid, tally))
}

/// This and all that it calls are inlined, so that each build is compiled with its own instructions.
#[inline(always)]
fn explore<V: Lanes>(grid: &Grid, tally: &mut Tally) -> Result<(), Stop> {
    thread_local! {
        /// Kept from one search to the next, to spare a short search the allocations.
        static ROOM: Cell<Vec<Board>> = const { Cell::new(Vec::new()) };
    }
    let mut postponed = ROOM.take();
    postponed.clear();
    let end = depth_first::<V>(grid, tally, &mut postponed);
    ROOM.set(postponed);
    end
}

#[inline(always)]
fn depth_first<V: Lanes>(grid: &Grid, tally: &mut Tally, postponed: &mut Vec<Board>) -> Result<(), Stop> {
    let mut boards = [Board::new(grid); 2];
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
