//! Makes a proof readable a frame at a time: long runs become parts, and long frames several.

use super::frame::Frame;
use super::phrase::truth;
use super::teller::Teller;
use crate::words::say;

/// A proof with no more frames than this is shown as it is.
const MOST_UNFOLDED: usize = 10;
const PART_LENGTHS: std::ops::RangeInclusive<usize> = 3..=8;

pub(super) const MOST_WORDS: usize = 40;
/// What three lines of the hint strip hold.
pub(super) const MOST_CHARACTERS: usize = 200;

/// Each frame with its parts.
fn items(frames: &[Frame]) -> Vec<&[Frame]> {
    let top = frames.first().map_or(0, |frame| frame.depth);
    frames.chunk_by(|_, next| next.depth > top).collect()
}

impl Teller<'_> {
    pub(super) fn outline(&self, frames: &[Frame]) -> Vec<Frame> {
        let (items, mut outline) = (items(frames), Vec::new());
        for run in items.chunk_by(|a, b| a[0].claim.is_some() && b[0].claim.is_some()) {
            let is_folded = items.len() > MOST_UNFOLDED && run.len() >= *PART_LENGTHS.start();
            let parts = run.len().div_ceil(*PART_LENGTHS.end());
            for part in (0..parts).map(|at| &run[at * run.len() / parts..(at + 1) * run.len() / parts]) {
                let lines = part.iter().flat_map(|item| item[..1].iter().cloned().chain(self.outline(&item[1..])));
                match self.heading(part).filter(|_| is_folded) {
                    Some(heading) => outline.extend([heading].into_iter().chain(lines.map(Frame::deeper))),
                    None => outline.extend(lines),
                }
            }
        }
        outline
    }

    fn heading(&self, part: &[&[Frame]]) -> Option<Frame> {
        let last = &part.last()?[0];
        let (claim, count) = (last.claim?, part.len());
        let (digit, cell) = (self.digit(claim.candidate.digit), self.at(claim.candidate.cell));
        let text =
            say!(self.language, "hint-part", count = count, digit = digit, cell = cell, holds = truth(claim.holds));
        let mut heading = Frame { text, ..last.clone() };
        heading.figure.faded = part[0][0].figure.faded;
        Some(heading)
    }
}

/// In each frame that adds to the links of the one before, the earlier links fade.
pub(super) fn fade(frames: &mut [Frame]) {
    for at in 1..frames.len() {
        let depth = frames[at].depth;
        let Some(before) = frames[..at].iter().rfind(|before| before.depth <= depth) else { continue };
        let (old, new) = (&before.figure.links, &frames[at].figure.links);
        if before.depth == depth && new.len() > old.len() && new.starts_with(old) {
            frames[at].figure.faded = old.len();
        }
    }
}

/// The text in as few pieces as fit a frame once they are `named`, cut after sentences where that is enough.
pub(super) fn pieces(text: &str, named: impl Fn(&str) -> String) -> Vec<String> {
    let fits = |piece: &str| {
        let whole = named(piece);
        whole.split_whitespace().count() <= MOST_WORDS && whole.chars().count() <= MOST_CHARACTERS
    };
    let (mut pieces, mut rest) = (Vec::new(), text);
    while !fits(rest) {
        let last_cut =
            |mark: &str| rest.rmatch_indices(mark).map(|(at, _)| at + mark.len() - 1).find(|&at| fits(&rest[..at]));
        let Some(cut) = [". ", "? ", "; ", ", ", " "].into_iter().find_map(last_cut) else { break };
        pieces.push(named(&rest[..cut]));
        rest = &rest[cut + 1..];
    }
    pieces.push(named(rest));
    pieces
}
