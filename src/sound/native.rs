//! The loudspeaker and the voice of Windows and macOS.

use std::num::NonZero;

use rodio::buffer::SamplesBuffer;
use rodio::{DeviceSinkBuilder, MixerDeviceSink};
use tts::Tts;

use super::cue::Cue;
use super::device::{Device, Utterance};
use super::silence::{Channel, Silence};
use super::synth::RATE;
use crate::words::Language;

/// It is closed at rest, so the next cue finds whichever device is then the default.
pub(super) struct Loudspeaker(Option<MixerDeviceSink>);

impl Loudspeaker {
    pub(super) fn of_system() -> Self {
        Self(None)
    }

    fn sink(&mut self) -> Result<&MixerDeviceSink, Silence> {
        // rodio prints unless it is told not to, both on an error and when the sink is closed.
        let open = || DeviceSinkBuilder::from_default_device()?.with_error_callback(|_| {}).open_stream();
        let mut sink = self.0.take().map_or_else(open, Ok).map_err(|_| Silence::NoAnswer(Channel::Sound))?;
        sink.log_on_drop(false);
        Ok(self.0.insert(sink))
    }
}

impl Device<Cue> for Loudspeaker {
    fn check(&mut self, _: Language) -> Result<(), Silence> {
        self.sink().map(drop)
    }

    fn perform(&mut self, cue: &Cue) -> Result<(), Silence> {
        let (mono, rate) = (NonZero::<u16>::MIN, const { NonZero::new(RATE).unwrap() });
        self.sink()?.mixer().add(SamplesBuffer::new(mono, rate, cue.samples()));
        Ok(())
    }

    fn hush(&mut self) {
        self.0 = None;
    }

    fn rest(&mut self) {
        self.hush();
    }
}

/// It is made once: on macOS, `tts` cannot make a second synthesiser.
pub(super) struct Voice(Option<Tts>);

const NO_ANSWER: Silence = Silence::NoAnswer(Channel::Speech);

impl Voice {
    pub(super) fn of_system() -> Self {
        Self(Tts::default().ok())
    }

    fn speaking(&mut self, language: Language) -> Result<&mut Tts, Silence> {
        let synthesiser = self.0.as_mut().ok_or(NO_ANSWER)?;
        let voices = synthesiser.voices().map_err(|_| NO_ANSWER)?;
        let speaks = |voice: &&tts::Voice| voice.language().primary_language() == language.code();
        // The player is used to the accent of the system's own locale.
        let locale = sys_locale::get_locale().unwrap_or_default();
        let voice =
            voices.iter().filter(speaks).min_by_key(|voice| (is_novelty(voice), voice.language().as_str() != locale));
        synthesiser.set_voice(voice.ok_or(Silence::NoVoice(language))?).map_err(|_| NO_ANSWER)?;
        Ok(synthesiser)
    }
}

/// macOS lists robots, bells and whispers among its voices.
fn is_novelty(voice: &tts::Voice) -> bool {
    ["com.apple.speech.synthesis.", "com.apple.eloquence."].iter().any(|family| voice.id().starts_with(family))
}

impl Device<Utterance> for Voice {
    fn check(&mut self, language: Language) -> Result<(), Silence> {
        self.speaking(language).map(drop)
    }

    fn perform(&mut self, Utterance { language, text }: &Utterance) -> Result<(), Silence> {
        let interrupt = true;
        self.speaking(*language)?.speak(text.as_str(), interrupt).map(drop).map_err(|_| NO_ANSWER)
    }

    fn hush(&mut self) {
        if let Some(synthesiser) = &mut self.0 {
            let _ = synthesiser.stop();
        }
    }
}
