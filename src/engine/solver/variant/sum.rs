//! Narrows a weighted sum, minding that the digits within each of its parts differ.

use super::board::{Board, is_single};
use super::model::Part;
use crate::engine::{DigitSet, bits};

/// The least and the most that a part's digits can add up to.
#[derive(Default)]
struct Span {
    least: i32,
    most: i32,
    /// The digits of its open cells that give the least, and the most.
    lowest: u16,
    highest: u16,
}

#[inline(always)]
fn span<const W: usize>(board: &Board<W>, part: &Part) -> Option<Span> {
    let free = part.cells.iter().fold(0, |all, &cell| all | board.digits(cell));
    let mut span = Span::default();
    for digits in part.cells.iter().map(|&cell| DigitSet::from_bits(board.digits(cell))) {
        let from_lowest = digits.bits() | digits.bits().wrapping_neg();
        let to_highest = u16::MAX >> (digits.bits() | 1).leading_zeros();
        let (low, high) = (free & !span.lowest & from_lowest, free & !span.highest & to_highest);
        if low == 0 || high == 0 {
            return None;
        }
        span.least += low.trailing_zeros() as i32 + 1;
        span.most += high.ilog2() as i32 + 1;
        span.lowest |= low & low.wrapping_neg();
        span.highest |= 1 << high.ilog2();
    }
    Some(span)
}

/// `None` if the total cannot be made.
pub(super) fn narrow<const W: usize>(board: &mut Board<W>, parts: &[Part], total: i32) -> Option<()> {
    let (mut least, mut most, mut widest) = (0, 0, 0);
    let mut open = 0;
    for part in parts {
        let span = span(board, part)?;
        let (low, high) = (span.least * part.weight, span.most * part.weight);
        least += low.min(high);
        most += low.max(high);
        widest = widest.max((high - low).abs().min(part.weight.abs() * (board.model.size.side() as i32 - 1)));
        open += part.cells.iter().filter(|&&cell| !is_single(board.digits(cell))).count();
    }
    let (rise, fall) = (total - least, most - total);
    if rise < 0 || fall < 0 {
        return None;
    }
    if (2..=3).contains(&open) && parts.iter().all(|part| part.weight.abs() == 1) {
        return narrow_last(board, parts, total);
    }
    if rise.min(fall) >= widest {
        return Some(());
    }
    for part in parts {
        let span = span(board, part)?;
        let (up, down) = if part.weight > 0 { (rise, fall) } else { (fall, rise) };
        let (up, down) =
            if part.weight.abs() == 1 { (up, down) } else { (up / part.weight.abs(), down / part.weight.abs()) };
        // Without any one cell, the others still take all but one of the digits that give the least, or the most.
        let placed = part.cells.iter().map(|&cell| board.digits(cell)).filter(|&d| is_single(d)).fold(0, |a, d| a | d);
        let (top, bottom) = (
            DigitSet::from_bits(span.lowest & !placed).highest(),
            DigitSet::from_bits(span.highest & !placed).lowest(),
        );
        let allowed = DigitSet::between(bottom - down, top + up).bits() | placed;
        part.cells.iter().try_for_each(|&cell| board.keep(cell, allowed)).ok()?;
    }
    Some(())
}

/// With two or three cells open, tries every digit.
fn narrow_last<const W: usize>(board: &mut Board<W>, parts: &[Part], mut total: i32) -> Option<()> {
    let (mut open, mut count) = ([(0, 0); 3], 0);
    for part in parts {
        for &cell in &part.cells {
            if is_single(board.digits(cell)) {
                total -= part.weight * (board.digits(cell).trailing_zeros() as i32 + 1);
            } else {
                open[count] = (cell, part.weight);
                count += 1;
            }
        }
    }
    let model = board.model;
    let differ = |a: u8, b: u8| u16::from(model.reach(a).peers.contains(b)).wrapping_neg();
    let [(a, weight_a), (b, weight_b), (c, weight_c)] = open;
    let pair = |mut first: u16, second: u16, total: i32| {
        let total = total * weight_a;
        let shift = |digits: u16, by: i32| ((u64::from(digits) << 16) >> (16 - by).clamp(0, 63)) as u16;
        if weight_a == weight_b {
            let mirror = |digits: u16| shift(digits.reverse_bits(), total - 17);
            if total % 2 == 0 {
                first &= !(shift(1, total / 2 - 1) & differ(a, b));
            }
            (first & mirror(second), second & mirror(first))
        } else {
            if total == 0 {
                first &= !differ(a, b);
            }
            (first & shift(second, total), second & shift(first, -total))
        }
    };
    let (mut left_a, mut left_b) = (0, 0);
    if count == 2 {
        (left_a, left_b) = pair(board.digits(a), board.digits(b), total);
    } else {
        let mut left_c = 0;
        for digit in bits(board.digits(c)) {
            let without = |cell| board.digits(cell) & !(1 << digit & differ(c, cell));
            let (first, second) = pair(without(a), without(b), total - weight_c * (digit as i32 + 1));
            (left_a, left_b, left_c) = (left_a | first, left_b | second, left_c | u16::from(first != 0) << digit);
        }
        board.keep(c, left_c).ok()?;
    }
    board.keep(a, left_a).and_then(|()| board.keep(b, left_b)).ok()
}
