//! What is known of the PIN, and whether it was given a moment ago.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::action::Action;
use crate::store::PinHash;

/// Long enough for the next step of one job, and too short for a child who finds the teacher's seat empty.
const OPEN_FOR: Duration = Duration::from_secs(120);

#[derive(Debug, Default)]
pub(in crate::ui) struct Guard {
    /// This computer's, as it was last read.
    pub(in crate::ui) hash: Option<PinHash>,
    pub(in crate::ui) file: PathBuf,
    /// What waits for the PIN to be read.
    pub(in crate::ui) waiting: Option<Action>,
    last_passed: Option<Instant>,
}

impl Guard {
    pub(in crate::ui) fn is_open(&self, now: Instant) -> bool {
        self.last_passed.is_some_and(|then| now.saturating_duration_since(then) < OPEN_FOR)
    }

    pub(in crate::ui) fn open(&mut self, now: Instant) {
        self.last_passed = Some(now);
    }

    pub(in crate::ui) fn close(&mut self) {
        self.last_passed = None;
    }
}
