use std::time::{Duration, Instant};

/// A running clock is read every second, so a longer silence means that the machine slept.
const LONGEST_SILENCE: Duration = Duration::from_secs(5);

/// Adds up the time between readings. Each reason to stop is a flag of its own, so overlapping pauses count once.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Clock {
    pub(super) played: Duration,
    /// The player asked for a pause.
    pub(super) paused: bool,
    /// The window lost focus, or something else is on screen.
    pub(super) away: bool,
    last_reading: Option<Instant>,
}

impl Clock {
    pub(super) fn from_played(played: Duration) -> Self {
        Self { played, ..Self::default() }
    }

    pub(super) fn is_held(&self) -> bool {
        self.paused || self.away
    }

    pub(super) fn read(&mut self, now: Instant, under_way: bool) {
        let last = self.last_reading.unwrap_or(now);
        let silence = now.saturating_duration_since(last);
        if under_way && !self.is_held() && silence <= LONGEST_SILENCE {
            self.played = self.played.saturating_add(silence);
        }
        self.last_reading = Some(now.max(last));
    }
}
