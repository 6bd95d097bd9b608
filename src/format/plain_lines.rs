//! A short cut for the files that solvers are timed on.

use super::text::quick;
use crate::engine::{Grid, Size};

const AREA: usize = Size::Nine.area();

/// A file that is nothing but unsolved 9x9 puzzles, one a line. They are the ones that [`read`](super::read) gives,
/// but each is only made when asked for, so that threads share that work and none of them is kept.
pub(crate) struct PlainLines {
    bytes: Vec<u8>,
    /// The length of a line with its end.
    stride: usize,
}

impl PlainLines {
    /// Hands the bytes back if they are any other file.
    pub(crate) fn new(bytes: Vec<u8>) -> Result<Self, Vec<u8>> {
        let end: &[u8] = if bytes.get(AREA) == Some(&b'\r') { b"\r\n" } else { b"\n" };
        let stride = AREA + end.len();
        let is_plain = |line: &[u8]| {
            line.split_first_chunk().is_some_and(|(cells, rest)| {
                // A full grid may be the solution of the line before.
                let has_blank = cells.iter().fold(false, |found, &byte| found | (byte <= b'0'));
                quick::is_plain(cells) && has_blank && (rest.is_empty() || rest.iter().eq(end))
            })
        };
        if !bytes.is_empty() && bytes.chunks(stride).all(is_plain) { Ok(Self { bytes, stride }) } else { Err(bytes) }
    }

    pub(crate) fn count(&self) -> usize {
        self.bytes.len().div_ceil(self.stride)
    }

    /// The puzzle at an index below [`count`](Self::count).
    pub(crate) fn grid(&self, index: usize) -> Grid {
        quick::grid(&self.bytes[index * self.stride..][..AREA]).expect("the line was checked")
    }
}
