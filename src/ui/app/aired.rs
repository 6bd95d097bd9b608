use crate::sound::Channel;
use crate::ui::screen::{Chime, Speech};
use crate::words::Language;

/// What the loudspeaker and the voice were last given.
#[derive(Debug, Default)]
pub(super) struct Aired {
    /// For each channel that is in use, the language that it was checked in.
    pub(super) checked: [Option<Language>; Channel::ALL.len()],
    pub(super) chime: Option<Chime>,
    pub(super) speech: Option<Speech>,
}
