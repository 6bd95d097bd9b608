//! What a screen gives the player to hear, through its `Status`.

use std::sync::atomic::{AtomicU64, Ordering};

use crate::sound::Cue;
use crate::ui::kit::{Manner, Urgency};

/// What there is to say now. Whenever it changes, the voice stops what it was saying.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(in crate::ui) enum Speech {
    /// Read at once, and again on request.
    Aloud(String),
    /// It comes too often to be read unasked.
    OnRequest(String),
}

impl Speech {
    pub(in crate::ui) fn text(&self) -> &str {
        let (Self::Aloud(text) | Self::OnRequest(text)) = self;
        text
    }
}

/// One asking for a cue. It is played once, however long a screen goes on reporting it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::ui) struct Chime {
    pub(in crate::ui) cue: Cue,
    serial: u64,
}

impl Chime {
    pub(in crate::ui) fn new(cue: Cue) -> Self {
        static ASKED: AtomicU64 = AtomicU64::new(0);
        Self { cue, serial: ASKED.fetch_add(1, Ordering::Relaxed) }
    }

    /// Words that come with a new chime are spoken again by a screen reader, though they are the same.
    pub(super) fn manner(chime: Option<Self>) -> Manner {
        Manner::from(Urgency::News).on(chime.map(|chime| chime.serial))
    }

    pub(in crate::ui) fn is_after(self, other: Option<Self>) -> bool {
        other.is_none_or(|other| other.serial < self.serial)
    }
}
