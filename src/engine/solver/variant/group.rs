//! Narrows a group by the sets of digits that it can still hold, eight sets at a time.

use std::array::from_fn;

use super::board::{Board, Conflict, Outcome};
use super::model::Lanes;
use crate::engine::bits;

/// All ones if it holds, so that a choice becomes arithmetic.
#[inline(always)]
const fn when(holds: bool) -> u16 {
    (holds as u16).wrapping_neg()
}

#[inline(always)]
const fn if_single(digits: u16) -> u16 {
    digits & when(digits & digits.wrapping_sub(1) == 0)
}

#[inline(always)]
pub(super) fn any_of(lanes: Lanes) -> u16 {
    lanes.into_iter().fold(0, |all, digits| all | digits)
}

pub(super) fn narrow<const W: usize>(board: &mut Board<W>, number: u8) -> Outcome {
    // A copy for each of the usual lengths lets the compiler unroll every loop.
    match board.model.groups[usize::from(number)].cells.len() {
        2 => narrow_up_to::<W, 2>(board, number, 2),
        3 => narrow_up_to::<W, 3>(board, number, 3),
        4 => narrow_up_to::<W, 4>(board, number, 4),
        5 => narrow_up_to::<W, 5>(board, number, 5),
        6 => narrow_up_to::<W, 6>(board, number, 6),
        count => narrow_up_to::<W, 16>(board, number, count),
    }
}

#[inline(always)]
fn narrow_up_to<const W: usize, const N: usize>(board: &mut Board<W>, number: u8, count: usize) -> Outcome {
    let group = &board.model.groups[usize::from(number)];
    let cells = &group.cells[..count];
    board.effort += count * group.sets.len();
    let mut digits = [0; N];
    let (mut once, mut twice, mut placed) = (0, 0, 0);
    for (digits, &cell) in digits.iter_mut().zip(cells) {
        *digits = board.digits(cell);
        twice |= once & *digits;
        once |= *digits;
        placed |= if_single(*digits);
    }
    let required = board.now.required[usize::from(number)] | placed;
    let mut left = [[0; 8]; N];
    let mut lacked = [0; 8];
    for sets in &mut board.sets[group.sets.clone()] {
        let fitting: Lanes = from_fn(|lane| sets[lane] & when((sets[lane] & !once) | (required & !sets[lane]) == 0));
        *sets = if any_of(fitting) == 0 {
            fitting
        } else {
            try_sets::<N>(fitting, &digits[..count], once & !twice, &mut left)
        };
        lacked = from_fn(|lane| lacked[lane] | (!sets[lane] & when(sets[lane] != 0)));
    }
    if any_of(left[0]) == 0 {
        return Err(Conflict::Group(number));
    }
    for (&cell, &left) in cells.iter().zip(&left) {
        board.keep(cell, any_of(left))?;
    }
    let needed = !any_of(lacked) & !required;
    board.now.required[usize::from(number)] = required | needed;
    board.pending.digits |= needed;
    for digit in bits(needed) {
        board.now.needs[digit].insert(number);
        board.pending.needs[digit].insert(number);
    }
    Ok(())
}

/// Supposes each set in turn and places its singles, hidden and naked. Adds what is then left of each cell to `left`,
/// and returns the sets that met no contradiction. The `lone` digits are those that only one cell has.
#[inline(always)]
fn try_sets<const N: usize>(sets: Lanes, digits: &[u16], lone: u16, left: &mut [Lanes; N]) -> Lanes {
    let mut cells = [[0; 8]; N];
    let (mut taken, mut faults, mut covered) = ([0; 8], [0; 8], [0; 8]);
    for (cell, &digits) in cells.iter_mut().zip(digits) {
        for lane in 0..8 {
            let hidden = digits & lone & sets[lane];
            cell[lane] = if_single(hidden) | (digits & sets[lane] & when(hidden == 0));
            faults[lane] |= taken[lane] & if_single(cell[lane]);
            taken[lane] |= if_single(cell[lane]);
        }
    }
    for cell in &mut cells[..digits.len()] {
        for lane in 0..8 {
            cell[lane] = if_single(cell[lane]) | (cell[lane] & !taken[lane]);
            faults[lane] |= when(cell[lane] == 0);
            covered[lane] |= cell[lane];
        }
    }
    let sound: Lanes = from_fn(|lane| sets[lane] & when(faults[lane] | (sets[lane] ^ covered[lane]) == 0));
    for (left, cell) in left.iter_mut().zip(&cells[..digits.len()]) {
        *left = from_fn(|lane| left[lane] | (cell[lane] & sound[lane]));
    }
    sound
}
