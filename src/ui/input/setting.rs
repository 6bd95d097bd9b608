//! The commands of the View menu, which stand for preferences.

use super::command::Command;
use crate::record::{Preferences, Zoom};

impl Command {
    /// Whether the setting that it stands for is in force.
    pub(in crate::ui) fn is_in_force(&self, preferences: Preferences) -> bool {
        match *self {
            Self::Symbols(symbols) => preferences.symbols == symbols,
            Self::Appearance(theme) => preferences.theme == theme,
            Self::Language(language) => preferences.language == language,
            Self::LargeBoard => preferences.large_board,
            Self::ShowClock => preferences.show_clock,
            Self::ShowClashes => preferences.show_clashes,
            Self::SweepNotes => preferences.clear_notes,
            Self::ShowTools => preferences.tools,
            Self::AutomaticNotes => preferences.automatic_notes,
            Self::Labels => preferences.labels,
            Self::Notation => preferences.notation,
            _ => false,
        }
    }

    /// The preferences after a command of the View menu. The zoom steps from the one in force, which may be less.
    pub(in crate::ui) fn applied_to(&self, mut preferences: Preferences, zoom: Zoom) -> Option<Preferences> {
        match *self {
            Self::Symbols(symbols) => preferences.symbols = symbols,
            Self::Appearance(theme) => preferences.theme = theme,
            Self::Language(language) => preferences.language = language,
            Self::LargeBoard => preferences.large_board ^= true,
            Self::ShowClock => preferences.show_clock ^= true,
            Self::ShowClashes => preferences.show_clashes ^= true,
            Self::SweepNotes => preferences.clear_notes ^= true,
            Self::ShowTools => preferences.tools ^= true,
            Self::AutomaticNotes => preferences.automatic_notes ^= true,
            Self::Labels => preferences.labels ^= true,
            Self::Notation => preferences.notation ^= true,
            Self::Larger => preferences.zoom = zoom.larger()?,
            Self::Smaller => preferences.zoom = zoom.smaller()?,
            _ => return None,
        }
        Some(preferences)
    }
}
