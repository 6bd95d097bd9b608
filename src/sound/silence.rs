use crate::words::{Language, Tell, say};

/// What has a switch and a config key of its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Channel {
    Sound,
    Speech,
}

impl Channel {
    pub(crate) const ALL: [Self; 2] = [Self::Sound, Self::Speech];
}

/// Why nothing can be heard.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Silence {
    /// The configuration asks for it.
    Configured(Channel),
    #[cfg_attr(
        all(any(windows, target_os = "macos"), not(test)),
        expect(dead_code, reason = "these systems play and speak with no server")
    )]
    NoServer(Channel),
    /// The server is there, but hangs, refuses or has nothing to play on.
    NoAnswer(Channel),
    NoVoice(Language),
}

impl Tell for Silence {
    fn tell(&self, language: Language) -> String {
        match self {
            Self::Configured(Channel::Sound) => say!(language, "silence-sound-configured"),
            Self::Configured(Channel::Speech) => say!(language, "silence-speech-configured"),
            Self::NoServer(Channel::Sound) => say!(language, "silence-no-sound-server"),
            Self::NoServer(Channel::Speech) => say!(language, "silence-no-speech-server"),
            Self::NoAnswer(Channel::Sound) => say!(language, "silence-sound-no-answer"),
            Self::NoAnswer(Channel::Speech) => say!(language, "silence-speech-no-answer"),
            Self::NoVoice(wanted) => say!(language, "silence-no-voice", language = wanted.own_name()),
        }
    }
}
