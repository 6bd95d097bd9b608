//! Whether the player hears sounds and speech, and if not, why.

use crate::record::Preferences;
use crate::sound::{Channel, Silence};

#[derive(Debug, Default)]
pub(in crate::ui) struct Hearing {
    /// By the configuration, for everyone.
    pub(in crate::ui) muted: Vec<Channel>,
    /// How each channel failed when it was last tried.
    failures: [Option<Silence>; Channel::ALL.len()],
    /// The screen has words to be read aloud.
    pub(in crate::ui) has_words: bool,
    pub(in crate::ui) reader: Reader,
}

/// The system tells only that something reads the window. That may be a touch keyboard, or a setting left on.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(in crate::ui) enum Reader {
    #[default]
    Absent,
    /// The player has since used the mouse or a finger, and may need the game's own voice.
    Listening,
    /// The player goes by it, and the game's own voice leaves the words to it.
    Leading,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::ui) enum Switch {
    On,
    Off,
    Unavailable(Silence),
}

impl Hearing {
    /// A channel that has failed is still wanted, and so is tried again.
    pub(in crate::ui) fn wants(&self, channel: Channel, preferences: Preferences) -> bool {
        let is_on = match channel {
            Channel::Sound => preferences.sound,
            Channel::Speech => preferences.speech,
        };
        is_on && !self.muted.contains(&channel)
    }

    pub(in crate::ui) fn switch(&self, channel: Channel, preferences: Preferences) -> Switch {
        if self.muted.contains(&channel) {
            Switch::Unavailable(Silence::Configured(channel))
        } else if self.wants(channel, preferences) {
            self.failure(channel).map_or(Switch::On, Switch::Unavailable)
        } else {
            Switch::Off
        }
    }

    pub(in crate::ui) fn can_repeat(&self, preferences: Preferences) -> bool {
        self.has_words && self.switch(Channel::Speech, preferences) == Switch::On
    }

    pub(in crate::ui) fn failure(&self, channel: Channel) -> Option<Silence> {
        self.failures[channel as usize]
    }

    pub(in crate::ui) fn set_failure(&mut self, channel: Channel, failure: Option<Silence>) {
        self.failures[channel as usize] = failure;
    }
}
