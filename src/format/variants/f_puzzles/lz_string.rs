//! Expands the Base64 form of lz-string. Its crate sets no limit, and a link's text can grow with the square of its length.

use std::ops::Range;

use crate::format::error::Cause;
use crate::format::limits::MOST_PUZZLE_BYTES;

/// The codes below those of the phrases.
const NARROW_UNIT: usize = 0;
const WIDE_UNIT: usize = 1;
const END: usize = 2;
const FIRST_PHRASE: usize = 3;

struct Bits<I> {
    symbols: I,
    sextet: u8,
    left: u8,
}

impl<I: Iterator<Item = u8>> Bits<I> {
    /// Each symbol gives its highest bit first, and each number takes its lowest first.
    fn number(&mut self, width: u32) -> Result<usize, Cause> {
        (0..width).try_fold(0, |number, place| {
            if self.left == 0 {
                (self.sextet, self.left) = (self.symbols.next().and_then(sextet).ok_or(Cause::BrokenLink)?, 6);
            }
            self.left -= 1;
            Ok(number | usize::from(self.sextet >> self.left & 1) << place)
        })
    }
}

fn sextet(symbol: u8) -> Option<u8> {
    match symbol {
        b'A'..=b'Z' => Some(symbol - b'A'),
        b'a'..=b'z' => Some(symbol - b'a' + 26),
        b'0'..=b'9' => Some(symbol - b'0' + 52),
        // A plus that has been through a web form comes back as a space.
        b'+' | b' ' => Some(62),
        b'/' => Some(63),
        _ => None,
    }
}

/// Takes no more symbols than it needs.
pub(super) fn expand(symbols: impl Iterator<Item = u8>) -> Result<String, Cause> {
    let mut bits = Bits { symbols, sextet: 0, left: 0 };
    let mut text: Vec<u16> = Vec::new();
    // Each phrase has stood in the text before, so its place there is all that is kept.
    let mut phrases: Vec<Range<usize>> = Vec::new();
    let mut last: Option<Range<usize>> = None;
    while text.len() <= MOST_PUZZLE_BYTES {
        let start = text.len();
        let highest_code = FIRST_PHRASE + phrases.len();
        // The last phrase and the unit after it make a new phrase, which this very code may name.
        let pending = last.map(|last| last.start..start + 1);
        match bits.number(highest_code.ilog2() + 1)? {
            END => return Ok(String::from_utf16_lossy(&text)),
            code @ (NARROW_UNIT | WIDE_UNIT) => {
                text.push(bits.number(if code == NARROW_UNIT { 8 } else { 16 })? as u16);
                phrases.push(start..start + 1);
                phrases.extend(pending);
            }
            code => {
                phrases.extend(pending);
                for at in phrases.get(code - FIRST_PHRASE).ok_or(Cause::BrokenLink)?.clone() {
                    text.push(text[at]);
                }
            }
        }
        last = Some(start..text.len());
    }
    Err(Cause::TooLarge)
}
