use super::verdict::Verdict;
use crate::engine::{Cancel, Grid};

/// Why a search ended before it had tried everything.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Stop {
    Enough,
    GaveUp,
}

/// What a search has found, and how much longer it may go on.
pub(super) struct Tally<'a> {
    wanted: u64,
    found: u64,
    kept: [Option<Grid>; 2],
    allowance: u64,
    guesses_left: u64,
    cancel: &'a Cancel,
}

impl<'a> Tally<'a> {
    /// Each solution renews the `allowance` of guesses.
    pub(super) fn new(wanted: u64, allowance: u64, cancel: &'a Cancel) -> Self {
        Self { wanted, found: 0, kept: [None, None], allowance, guesses_left: allowance, cancel }
    }

    #[inline]
    pub(super) fn guess(&mut self) -> Result<(), Stop> {
        if self.guesses_left == 0 || self.cancel.is_cancelled() {
            return Err(Stop::GaveUp);
        }
        self.guesses_left -= 1;
        Ok(())
    }

    /// Counts a solution. Only the first two are written out.
    #[inline(always)]
    pub(super) fn record(&mut self, solution: impl FnOnce() -> Grid) -> Result<(), Stop> {
        if self.found < 2 {
            self.kept[self.found as usize] = Some(solution());
        }
        self.found += 1;
        self.guesses_left = self.allowance;
        if self.found < self.wanted { Ok(()) } else { Err(Stop::Enough) }
    }

    pub(super) fn verdict(self, end: Result<(), Stop>) -> Verdict {
        match self.kept {
            _ if end == Err(Stop::GaveUp) => Verdict::GaveUp,
            [Some(first), Some(second)] => Verdict::Several(first, second),
            [Some(only), None] => Verdict::Unique(only),
            [None, _] => Verdict::NoSolution,
        }
    }

    pub(super) fn count(self, end: Result<(), Stop>) -> Option<u64> {
        (end != Err(Stop::GaveUp)).then_some(self.found.min(self.wanted))
    }
}
