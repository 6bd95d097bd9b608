//! Holding a file to the limits.

use super::limits::{Limit, MOST_BYTES, MOST_DEPTH};
use super::variants::f_puzzles;
use super::{Entry, FormatError, Marks};
use crate::engine::Rules;

/// A longer name counts as several marks.
const BYTES_A_MARK: usize = 32;
/// A variant whose rules and text take more counts as several.
const BYTES_A_VARIANT: usize = 16 << 10;

impl Limit {
    pub(super) fn check(self, count: usize) -> Result<(), FormatError> {
        if count <= self.most() { Ok(()) } else { Err(FormatError::Exceeds(self)) }
    }
}

/// The limits that can be checked before any reader sees a text.
pub(super) fn check_text(text: &str) -> Result<(), FormatError> {
    if text.len() > MOST_BYTES {
        return Err(FormatError::TooLarge);
    }
    // A short text is within them all, and a list asks about each of its lines.
    if text.len() <= Limit::Lines.most() {
        return Ok(());
    }
    // The puzzles of f-puzzles are parsed one at a time.
    if text.trim_start().starts_with(['<', '[', '{']) && !f_puzzles::is_in(text) {
        Limit::Markup.check(text.len())?;
    }
    super::lines::lines(text).try_for_each(|line| {
        Limit::Lines.check(line.number)?;
        Limit::LineLength.check(line.text.len())
    })
}

/// What a reader has found so far, so that it can stop before it has made too much.
#[derive(Default)]
pub(super) struct Haul {
    puzzles: usize,
    cells: usize,
    marks: usize,
    variants: usize,
}

impl Haul {
    pub(super) fn of(entries: &[Entry]) -> Self {
        let mut haul = Self::default();
        entries.iter().for_each(|entry| haul.add(entry));
        haul
    }

    pub(super) fn add(&mut self, entry: &Entry) {
        self.puzzles += 1;
        self.cells += entry.grid.as_ref().map_or(0, |grid| grid.size().area());
        self.variants += entry.grid.as_ref().map_or(0, |grid| bytes_of(grid.rules()).div_ceil(BYTES_A_VARIANT));
        self.add_marks(&entry.marks);
    }

    pub(super) fn add_marks(&mut self, marks: &Marks) {
        self.marks += marks.by_name(&[]).map(|(name, _)| name.as_str().len().div_ceil(BYTES_A_MARK)).sum::<usize>();
    }

    pub(super) fn check(&self) -> Result<(), FormatError> {
        Limit::Puzzles.check(self.puzzles)?;
        Limit::Cells.check(self.cells)?;
        Limit::Variants.check(self.variants)?;
        Limit::Marks.check(self.marks)
    }
}

fn bytes_of(rules: &Rules) -> usize {
    let of_rules = rules.list().iter().map(|rule| size_of_val(rule) + size_of_val(&rule.cells(rules.size())[..]));
    let of_text = rules.about().map_or(0, |about| about.title.len() + about.author.len() + about.prose.len());
    of_rules.sum::<usize>() + of_text
}

/// Refuses a walk of steps in (1) and out (-1) that goes too deep.
pub(super) fn check_depth(mut steps: impl Iterator<Item = isize>) -> Result<(), FormatError> {
    let step = |depth: usize, step| Some(depth.saturating_add_signed(step)).filter(|&depth| depth <= MOST_DEPTH);
    steps.try_fold(0, step).map(drop).ok_or(FormatError::TooDeep)
}
