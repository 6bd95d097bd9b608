//! The game's sounds, as notes. All are in one major key, so any two may overlap.

use super::synth::{Note, render};
use crate::engine::{Digit, Grid};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Cue {
    /// The digits go up the scale.
    Place(Digit),
    Erase,
    NotYet,
    Hint,
    /// A checked cell is right, or a lesson's exercise is solved.
    Right,
    Win,
    Sticker,
}

/// The G above middle C, in hertz.
const KEYNOTE: f32 = 392.0;
const SEMITONES: [i32; 7] = [0, 2, 4, 5, 7, 9, 11];

fn pitch(degree: i32) -> f32 {
    let semitones = 12 * degree.div_euclid(7) + SEMITONES[degree.rem_euclid(7) as usize];
    KEYNOTE * (semitones as f32 / 12.0).exp2()
}

/// Degrees of the scale, from 0 for the keynote, that start `beat` seconds apart. Each rings for `length`.
fn tune(degrees: &[i32], beat: f32, length: f32, level: f32) -> Vec<Note> {
    let note = |(index, &degree)| Note { hertz: pitch(degree), start: index as f32 * beat, length, level };
    degrees.iter().enumerate().map(note).collect()
}

impl Cue {
    /// What a change of the board's digits sounds like. Notes come and go in silence.
    pub(crate) fn of_change(before: &Grid, after: &Grid) -> Option<Self> {
        let changed = || after.size().cells().filter(|&cell| before.get(cell) != after.get(cell));
        changed().find_map(|cell| after.get(cell)).map(Self::Place).or(changed().next().map(|_| Self::Erase))
    }

    pub(super) fn samples(self) -> Vec<f32> {
        render(&match self {
            Self::Place(digit) => tune(&[digit.index() as i32], 0.0, 0.28, 0.18),
            Self::Erase => tune(&[0, -3], 0.05, 0.12, 0.10),
            // It rises as a question does. A falling tune would sound like a verdict.
            Self::NotYet => tune(&[-2, -1], 0.17, 0.26, 0.13),
            Self::Hint => tune(&[4, 8], 0.08, 0.26, 0.10),
            Self::Right => tune(&[2, 4, 7], 0.09, 0.36, 0.13),
            Self::Win => tune(&[0, 2, 4, 7, 4, 7, 9], 0.11, 0.50, 0.13),
            Self::Sticker => tune(&[7, 9, 11, 14, 11, 14], 0.06, 0.40, 0.07),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sound::synth::RATE;

    fn digits() -> impl Iterator<Item = Cue> {
        (0..16).map(Digit::from_index).map(Cue::Place)
    }

    fn every_cue() -> impl Iterator<Item = Cue> {
        digits().chain([Cue::Erase, Cue::NotYet, Cue::Hint, Cue::Right, Cue::Win, Cue::Sticker])
    }

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().map(|sample| sample.abs()).fold(0.0, f32::max)
    }

    fn seconds(samples: &[f32]) -> f32 {
        samples.len() as f32 / RATE as f32
    }

    #[test]
    fn every_cue_is_short_and_soft_but_can_be_heard() {
        for cue in every_cue() {
            let samples = cue.samples();
            let longest = if matches!(cue, Cue::Place(_) | Cue::Erase) { 0.3 } else { 1.2 };
            assert!((0.1..=longest).contains(&seconds(&samples)), "{cue:?}: {} s", seconds(&samples));
            assert!((0.05..=0.25).contains(&peak(&samples)), "{cue:?}: {}", peak(&samples));
        }
    }

    #[test]
    fn every_cue_swells_from_silence_and_dies_away() {
        let millisecond = RATE as usize / 1000;
        for cue in every_cue() {
            let samples = cue.samples();
            let (start, end) = (&samples[..millisecond], &samples[samples.len() - 5 * millisecond..]);
            assert!(peak(start).max(peak(end)) < 0.03 * peak(&samples), "{cue:?}");
        }
    }

    /// A buzzer or a click has corners, where the wave bends more sharply than any pure tone below 2.5 kHz.
    #[test]
    fn no_cue_has_a_corner() {
        let gentlest = (std::f32::consts::TAU * 2500.0 / RATE as f32).powi(2);
        for cue in every_cue() {
            let samples = cue.samples();
            let bends: Vec<_> = samples.array_windows().map(|[a, b, c]| a - 2.0 * b + c).collect();
            assert!(peak(&bends) < gentlest * peak(&samples), "{cue:?}: {}", peak(&bends) / peak(&samples));
        }
    }

    #[test]
    fn the_digits_go_up_the_scale() {
        let hertz = |cue: Cue| {
            let samples = cue.samples();
            samples.array_windows().filter(|&&[a, b]| a < 0.0 && b >= 0.0).count() as f32 / seconds(&samples)
        };
        let scale: Vec<_> = digits().map(hertz).collect();
        assert!(scale.is_sorted_by(|low, high| low * 1.04 < *high), "{scale:?}");
        assert!((scale[0] - 392.0).abs() < 5.0 && (scale[7] - 784.0).abs() < 5.0, "{scale:?}");
    }
}
