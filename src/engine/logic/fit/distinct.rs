//! Cells that all see each other.

use crate::engine::{Cell, DigitSet, Topology, bits};

fn union(cells: &[DigitSet]) -> DigitSet {
    cells.iter().fold(DigitSet::EMPTY, |all, &digits| all | digits)
}

/// They hold any different digits.
pub(super) fn fit(left: &mut [DigitSet]) -> bool {
    // The digits that stay unused go to cells that stand for the rest of the grid.
    let digits = union(left);
    let mut square = [digits; 16];
    square[..left.len()].copy_from_slice(left);
    let fits = digits.len() >= left.len() && fit_one_of(&mut square[..digits.len()], [digits]);
    left.copy_from_slice(&square[..left.len()]);
    fits
}

/// They hold exactly one of these sets, each of which has a digit for each cell.
pub(super) fn fit_one_of(left: &mut [DigitSet], sets: impl IntoIterator<Item = DigitSet>) -> bool {
    let (available, mut used) = (union(left), [DigitSet::EMPTY; 16]);
    for set in sets.into_iter().filter(|&set| (set - available).is_empty()) {
        share_out(left, set, &mut used);
    }
    left.copy_from_slice(&used[..left.len()]);
    !used[0].is_empty()
}

/// Adds to `used` each candidate that some way of giving one digit of the set to each cell takes.
pub(super) fn share_out(cells: &[DigitSet], set: DigitSet, used: &mut [DigitSet; 16]) {
    let (mut wishes, mut news) = ([0; 16], 0);
    for (at, &digits) in cells.iter().enumerate() {
        wishes[at] = (digits & set).bits();
        news |= wishes[at] & !used[at].bits();
        if wishes[at] == 0 {
            return;
        }
    }
    let mut holders = [None; 16];
    if news == 0 || !(0..cells.len()).all(|cell| seat(cell, &wishes, &mut 0, &mut holders)) {
        return;
    }
    // A cell can change to a digit if that digit's holder can move on, and so on round to the digit that it gave up.
    let holder = |digit: usize| usize::from(holders[digit].unwrap_or(0));
    let mut onward = [0_u16; 16];
    bits(set.bits()).for_each(|digit| onward[digit] = wishes[holder(digit)]);
    for via in bits(set.bits()) {
        for digit in bits(set.bits()) {
            onward[digit] |= onward[via] * (onward[digit] >> via & 1);
        }
    }
    for own in bits(set.bits()) {
        let returning = bits(wishes[holder(own)]).fold(0, |all, other| all | (onward[other] >> own & 1) << other);
        used[holder(own)] = used[holder(own)] | DigitSet::from_bits(returning);
    }
}

/// Finds a digit for a cell, and moves earlier cells on if it must.
fn seat(cell: usize, wishes: &[u16; 16], tried: &mut u16, holders: &mut [Option<u8>; 16]) -> bool {
    let free = bits(wishes[cell]).find(|&digit| holders[digit].is_none());
    let freed = || {
        bits(wishes[cell]).find(|&digit| {
            let is_new = *tried >> digit & 1 == 0;
            *tried |= 1 << digit;
            is_new && holders[digit].is_some_and(|holder| seat(holder.into(), wishes, tried, holders))
        })
    };
    free.or_else(freed).inspect(|&digit| holders[digit] = Some(cell as u8)).is_some()
}

/// Sorts some places in a list of cells into groups whose cells are alike and all see each other, the largest first.
pub(super) fn groups(
    mut places: Vec<usize>,
    cell: impl Fn(usize) -> Cell,
    are_alike: impl Fn(usize, usize) -> bool,
    topology: &Topology,
) -> Vec<Vec<usize>> {
    let mut groups = Vec::new();
    let grown_from = |first: usize, places: &[usize]| {
        let mut group = vec![first];
        for &next in places {
            if are_alike(first, next) && group.iter().all(|&member| topology.sees(cell(member), cell(next))) {
                group.push(next);
            }
        }
        group
    };
    // One long line would take too long to try from every cell.
    while let Some(group) = places.iter().take(9).rev().map(|&first| grown_from(first, &places)).max_by_key(Vec::len) {
        places.retain(|place| !group.contains(place));
        groups.push(group);
    }
    groups
}
