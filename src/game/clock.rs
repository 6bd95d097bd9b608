use std::time::{Duration, Instant};

/// A running clock is read every second, so a longer silence means that the machine slept.
const LONGEST_SILENCE: Duration = Duration::from_secs(5);

/// Measures the time played between readings; the journal adds it up.
/// Each reason to stop is a flag of its own, so overlapping pauses count once.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Clock {
    /// The player asked for a pause.
    pub(super) paused: bool,
    /// The window lost focus, or something else is on screen.
    pub(super) away: bool,
    last_reading: Option<Instant>,
    /// The part of a millisecond that has been played, which a journal cannot hold.
    carried: Duration,
}

impl Clock {
    pub(super) fn is_held(&self) -> bool {
        self.paused || self.away
    }

    /// The whole milliseconds played since the last reading.
    pub(super) fn read(&mut self, now: Instant, under_way: bool) -> Duration {
        let last = self.last_reading.unwrap_or(now);
        self.last_reading = Some(now.max(last));
        let silence = now.saturating_duration_since(last);
        if !under_way || self.is_held() || silence > LONGEST_SILENCE {
            return Duration::ZERO;
        }
        let played = self.carried + silence;
        self.carried = played - Duration::from_millis(played.as_millis() as u64);
        played - self.carried
    }
}
