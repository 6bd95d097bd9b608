use serde::{Deserialize, Serialize};

use crate::words::Language;

/// How one player likes the window.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Preferences {
    pub(crate) symbols: Symbols,
    pub(crate) theme: Appearance,
    pub(crate) show_clock: bool,
    pub(crate) show_clashes: bool,
    /// A digit takes itself out of the notes in its row, column and box.
    pub(crate) clear_notes: bool,
    pub(crate) zoom: Zoom,
    /// `None` follows the system.
    pub(crate) language: Option<Language>,
    /// The board takes nearly all of the window.
    #[serde(skip_serializing_if = "is_off")]
    pub(crate) large_board: bool,
    #[serde(skip_serializing_if = "is_on")]
    pub(crate) sound: bool,
    /// Hints, lessons and results are read aloud.
    #[serde(skip_serializing_if = "is_on")]
    pub(crate) speech: bool,
    /// The tools for strong players are offered on the small boards too.
    #[serde(skip_serializing_if = "is_off")]
    pub(crate) tools: bool,
    /// Every empty cell's candidates are kept up.
    #[serde(skip_serializing_if = "is_off")]
    pub(crate) automatic_notes: bool,
    /// Rows and columns are always numbered.
    #[serde(skip_serializing_if = "is_off")]
    pub(crate) labels: bool,
    /// Hints are in the forums' notation.
    #[serde(skip_serializing_if = "is_off")]
    pub(crate) notation: bool,
}

fn is_on(switch: &bool) -> bool {
    *switch
}

fn is_off(switch: &bool) -> bool {
    !switch
}

impl Preferences {
    /// Whether the first release would drop a part of these, or fail to read them.
    pub(crate) fn outgrow_the_first_release(self) -> bool {
        let switches =
            [self.large_board, !self.sound, !self.speech, self.tools, self.automatic_notes, self.labels, self.notation];
        self.theme == Appearance::HighContrast || switches.contains(&true)
    }

    /// Takes over the settings that differ between `before` and `after`, and keeps the rest.
    pub(super) fn adopt_changes(&mut self, before: Self, after: Self) {
        fn adopt<T: PartialEq>(own: T, before: T, after: T) -> T {
            if before == after { own } else { after }
        }
        *self = Self {
            symbols: adopt(self.symbols, before.symbols, after.symbols),
            theme: adopt(self.theme, before.theme, after.theme),
            show_clock: adopt(self.show_clock, before.show_clock, after.show_clock),
            show_clashes: adopt(self.show_clashes, before.show_clashes, after.show_clashes),
            clear_notes: adopt(self.clear_notes, before.clear_notes, after.clear_notes),
            zoom: adopt(self.zoom, before.zoom, after.zoom),
            language: adopt(self.language, before.language, after.language),
            large_board: adopt(self.large_board, before.large_board, after.large_board),
            sound: adopt(self.sound, before.sound, after.sound),
            speech: adopt(self.speech, before.speech, after.speech),
            tools: adopt(self.tools, before.tools, after.tools),
            automatic_notes: adopt(self.automatic_notes, before.automatic_notes, after.automatic_notes),
            labels: adopt(self.labels, before.labels, after.labels),
            notation: adopt(self.notation, before.notation, after.notation),
        };
    }
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            symbols: Symbols::default(),
            theme: Appearance::default(),
            show_clock: true,
            show_clashes: true,
            clear_notes: true,
            zoom: Zoom::default(),
            language: None,
            large_board: false,
            sound: true,
            speech: true,
            tools: false,
            automatic_notes: false,
            labels: false,
            notation: false,
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Symbols {
    #[default]
    Numbers,
    Pictures,
    /// The numeral on the picture.
    Both,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Appearance {
    #[default]
    System,
    Light,
    Dark,
    HighContrast,
}

/// The size of everything in the window, in per cent.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "u16")]
pub(crate) struct Zoom(u16);

impl Zoom {
    const STEPS: [u16; 6] = [80, 90, 100, 115, 130, 150];

    pub(crate) fn larger(self) -> Option<Self> {
        Self::STEPS.into_iter().find(|&step| step > self.0).map(Self)
    }

    pub(crate) fn smaller(self) -> Option<Self> {
        Self::STEPS.into_iter().rfind(|&step| step < self.0).map(Self)
    }

    pub(crate) fn factor(self) -> f32 {
        f32::from(self.0) / 100.0
    }
}

impl Default for Zoom {
    fn default() -> Self {
        Self(100)
    }
}

/// The nearest step, so that no stored number makes the window unusable.
impl From<u16> for Zoom {
    fn from(percent: u16) -> Self {
        Self::STEPS.into_iter().min_by_key(|step| step.abs_diff(percent)).map(Self).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use std::iter::successors;

    use super::*;

    #[test]
    fn zoom_steps_both_ways_and_stops() {
        let walk = |step: fn(Zoom) -> Option<Zoom>| -> Vec<f32> {
            successors(Some(Zoom::default()), |&zoom| step(zoom)).map(Zoom::factor).collect()
        };
        assert_eq!(walk(Zoom::larger), [1.0, 1.15, 1.3, 1.5]);
        assert_eq!(walk(Zoom::smaller), [1.0, 0.9, 0.8]);
    }

    #[test]
    fn missing_fields_take_their_defaults_and_a_wild_zoom_is_tamed() {
        let read: Preferences = serde_json::from_str(r#"{"show_clock": false, "zoom": 0}"#).unwrap();
        assert_eq!(read, Preferences { show_clock: false, zoom: Zoom(80), ..Preferences::default() });
        assert!(read.show_clashes && read.clear_notes);
    }
}
