//! Draws every conclusion from a change, the cheap ones first.

use std::mem::take;

use super::board::{Board, Conflict, Outcome};
use super::mask::Mask;
use super::model::Test;
use super::{group, sum};
use crate::engine::rules::Demand;
use crate::engine::{DigitSet, bits};

pub(super) fn propagate<const W: usize>(board: &mut Board<W>) -> Outcome {
    let model = board.model;
    loop {
        place_singles(board)?;
        let (linked, groups) = (board.pending.cells & model.linked, board.pending.groups - model.houses);
        if !linked.is_empty() {
            board.pending.cells = Mask::EMPTY;
            linked.into_iter().try_for_each(|cell| follow_links(board, cell))?;
        } else if !groups.is_empty() {
            for number in groups {
                group::narrow(board, number)?;
                board.pending.groups = board.pending.groups - Mask::only(number);
                place_singles(board)?;
            }
        } else if board.pending.digits != 0 {
            for digit in bits(take(&mut board.pending.digits)) {
                for group in take(&mut board.pending.needs[digit]) & board.now.needs[digit] {
                    meet_need(board, group, digit)?;
                }
                place_singles(board)?;
            }
        } else if !board.pending.checks.is_empty() {
            for bit in board.pending.checks {
                board.pending.checks = board.pending.checks - Mask::only(bit);
                let mut number = usize::from(bit);
                while number < model.checks.len() {
                    check(board, number)?;
                    number += Mask::<W>::ROOM;
                }
                place_singles(board)?;
            }
        } else {
            return Ok(());
        }
    }
}

#[inline(always)]
fn place_singles<const W: usize>(board: &mut Board<W>) -> Outcome {
    if board.pending.singles.is_empty() { Ok(()) } else { place_all(board) }
}

fn place_all<const W: usize>(board: &mut Board<W>) -> Outcome {
    while let Some(cell) = board.pending.singles.next() {
        let (digit, reach) = (board.digits(cell).trailing_zeros() as usize % 16, board.model.reach(cell));
        board.now.open = board.now.open - Mask::only(cell);
        board.now.needs[digit] = board.now.needs[digit] - reach.groups;
        board.strike(digit, reach.peers)?;
    }
    Ok(())
}

fn follow_links<const W: usize>(board: &mut Board<W>, cell: u8) -> Outcome {
    let (model, digits) = (board.model, board.digits(cell));
    model.links[usize::from(cell)]
        .iter()
        .try_for_each(|link| board.keep(link.to, model.supports[link.support].of(digits)))
}

/// A group needs a digit. Cells that see all its places cannot have it, and a group that has all its places needs it too.
#[inline(always)]
fn meet_need<const W: usize>(board: &mut Board<W>, group: u8, digit: usize) -> Outcome {
    let model = board.model;
    let mut places = board.now.places[digit] & model.groups[usize::from(group)].area;
    let Some(first) = places.next() else { return Err(Conflict::Need { group, digit: digit as u8 }) };
    if places.is_empty() {
        return board.keep(first, 1 << digit);
    }
    // The two ends alone rule out nearly every case.
    let (first, last) = (model.reach(first), model.reach(places.highest()));
    let mut seeing = (board.now.places[digit] - places) & first.peers & last.peers;
    let mut around = (first.groups & last.groups) - board.now.needs[digit];
    if (seeing | around).is_empty() {
        return Ok(());
    }
    for reach in places.map(|cell| model.reach(cell)) {
        seeing &= reach.peers;
        around &= reach.groups;
    }
    for other in around {
        board.now.required[usize::from(other)] |= 1 << digit;
    }
    board.now.needs[digit] |= around;
    board.pending.groups |= around;
    if seeing.is_empty() { Ok(()) } else { board.strike(digit, seeing) }
}

fn check<const W: usize>(board: &mut Board<W>, number: usize) -> Outcome {
    let check = &board.model.checks[number];
    board.effort += check.cells.len();
    let holds = match &check.test {
        Test::Sum { parts, total } => sum::narrow(board, parts, *total).is_some(),
        Test::Other(demand) => narrow_by(board, demand, &check.cells),
    };
    if holds { Ok(()) } else { Err(Conflict::Check(number)) }
}

fn narrow_by<const W: usize>(board: &mut Board<W>, demand: &Demand, cells: &[u8]) -> bool {
    let mut room = [DigitSet::EMPTY; 256];
    let left = &mut room[..cells.len()];
    left.iter_mut().zip(cells).for_each(|(digits, &cell)| *digits = DigitSet::from_bits(board.digits(cell)));
    demand.narrow(board.model.size, left)
        && cells.iter().zip(left).all(|(&cell, digits)| board.keep(cell, digits.bits()).is_ok())
}
