//! Sound and speech: the cues that we synthesise, and the ways to the system's loudspeaker and voice.

mod cue;
mod device;
#[cfg(any(windows, target_os = "macos"))]
mod native;
mod outlet;
mod silence;
mod synth;
#[cfg(not(any(windows, target_os = "macos")))]
mod unix;

pub(crate) use cue::Cue;
pub(crate) use device::{Order, Utterance};
#[cfg(any(windows, target_os = "macos"))]
use native::{Loudspeaker, Voice};
pub(crate) use outlet::Outlet;
pub(crate) use silence::{Channel, Silence};
#[cfg(not(any(windows, target_os = "macos")))]
use unix::{Loudspeaker, Voice};

pub(crate) fn loudspeaker() -> Outlet<Cue> {
    Outlet::new(|| Box::new(Loudspeaker::of_system()))
}

pub(crate) fn voice() -> Outlet<Utterance> {
    Outlet::new(|| Box::new(Voice::of_system()))
}
