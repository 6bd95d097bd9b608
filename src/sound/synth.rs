//! Notes to samples, in the voice of a soft mallet on a wooden bar.

use std::f32::consts::{PI, TAU};

/// Samples a second, in one channel.
pub(super) const RATE: u32 = 48_000;

/// In seconds. Any quicker, and a note starts or ends with a click.
const ATTACK: f32 = 0.012;
const RELEASE: f32 = 0.06;
/// A note fades by e to this power over its length.
const FADE: f32 = 3.0;
/// The share of the octave above, which makes a bare sine warmer.
const OVERTONE: f32 = 0.15;

/// Times are in seconds, and a `level` of 1 is the loudest that a device can play.
#[derive(Debug, Clone, Copy)]
pub(super) struct Note {
    pub(super) hertz: f32,
    pub(super) start: f32,
    pub(super) length: f32,
    pub(super) level: f32,
}

impl Note {
    fn sample(self, time: f32) -> f32 {
        let age = time - self.start;
        if !(0.0..self.length).contains(&age) {
            return 0.0;
        }
        let phase = TAU * self.hertz * age;
        let wave = (1.0 - OVERTONE) * phase.sin() + OVERTONE * (2.0 * phase).sin();
        let envelope = ease(age / ATTACK) * (-FADE * age / self.length).exp() * ease((self.length - age) / RELEASE);
        self.level * envelope * wave
    }
}

/// From 0 to 1 without a corner, and then 1.
fn ease(progress: f32) -> f32 {
    (1.0 - (PI * progress.min(1.0)).cos()) / 2.0
}

pub(super) fn render(notes: &[Note]) -> Vec<f32> {
    let end = notes.iter().map(|note| note.start + note.length).fold(0.0, f32::max);
    let times = (0..(end * RATE as f32) as u32).map(|index| index as f32 / RATE as f32);
    times.map(|time| notes.iter().map(|note| note.sample(time)).sum()).collect()
}
