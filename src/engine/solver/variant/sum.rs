//! Narrows a weighted sum, minding that the digits within each of its parts differ.

use super::board::{Board, is_single};
use super::model::Part;
use crate::engine::{DigitSet, bits};

/// The least and the most that a part's digits can add up to.
#[derive(Default)]
struct Span {
    least: i32,
    most: i32,
    /// The digits that give the least, and the most.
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
    parts.iter().try_for_each(|part| {
        let (up, down) = if part.weight > 0 { (rise, fall) } else { (fall, rise) };
        narrow_part(board, part, up / part.weight.abs(), down / part.weight.abs())
    })
}

/// A part's digits can add up to at most `up` more than their least, and `down` less than their most.
fn narrow_part<const W: usize>(board: &mut Board<W>, part: &Part, up: i32, down: i32) -> Option<()> {
    let span = span(board, part)?;
    let singles = part.cells.iter().map(|&cell| board.digits(cell)).filter(|&digits| is_single(digits));
    let placed = singles.fold(0, |all, digit| all | digit);
    // Without any one cell, the others still take all but one of the digits that give the least, or the most.
    let ceiling = DigitSet::from_bits(span.lowest & !placed).highest() + up;
    let floor = DigitSet::from_bits(span.highest & !placed).lowest() - down;
    let allowed = DigitSet::between(floor, ceiling).bits() | placed;
    part.cells.iter().try_for_each(|&cell| board.keep(cell, allowed)).ok()
}

/// An open cell of a sum whose weights are all 1 or -1.
#[derive(Clone, Copy, Default)]
struct Term {
    cell: u8,
    sign: i32,
    digits: u16,
}

/// With two or three cells open, tries every digit.
fn narrow_last<const W: usize>(board: &mut Board<W>, parts: &[Part], mut total: i32) -> Option<()> {
    let (mut open, mut count) = ([Term::default(); 3], 0);
    for part in parts {
        for &cell in &part.cells {
            let digits = board.digits(cell);
            if is_single(digits) {
                total -= part.weight * DigitSet::from_bits(digits).lowest();
            } else {
                open[count] = Term { cell, sign: part.weight, digits };
                count += 1;
            }
        }
    }
    let differ = |a: Term, b: Term| board.model.reach(a.cell).peers.contains(b.cell);
    let [a, b, c] = open;
    let mut left = [0; 3];
    if count == 2 {
        (left[0], left[1]) = narrow_two(a, b, total, differ(a, b));
    } else {
        for digit in bits(c.digits) {
            let without = |term: Term| Term { digits: term.digits & !(u16::from(differ(c, term)) << digit), ..term };
            let (of_a, of_b) = narrow_two(without(a), without(b), total - c.sign * (digit as i32 + 1), differ(a, b));
            left = [left[0] | of_a, left[1] | of_b, left[2] | u16::from(of_a != 0) << digit];
        }
    }
    open[..count].iter().zip(left).try_for_each(|(term, digits)| board.keep(term.cell, digits)).ok()
}

/// The digits of each that have a partner in the other.
#[inline(always)]
fn narrow_two(a: Term, b: Term, total: i32, differ: bool) -> (u16, u16) {
    let total = total * a.sign;
    let plus = |digits: u16, step: i32| ((u64::from(digits) << 16) >> (16 - step).clamp(0, 63)) as u16;
    if a.sign == b.sign {
        let from_total = |digits: u16| plus(digits.reverse_bits(), total - 17);
        let half = if differ && total % 2 == 0 { plus(1, total / 2 - 1) } else { 0 };
        (a.digits & from_total(b.digits) & !half, b.digits & from_total(a.digits) & !half)
    } else if differ && total == 0 {
        (0, 0)
    } else {
        (a.digits & plus(b.digits, total), b.digits & plus(a.digits, -total))
    }
}
