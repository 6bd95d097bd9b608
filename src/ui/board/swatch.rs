//! The player's own colours. Each has a pattern or a shape as well, for those who cannot tell hues apart.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex};

use iced::advanced::svg::Handle;
use iced::border::Radius;
use iced::{Color, color};

use crate::game::Colour;
use crate::ui::style::{Palette, hex, mix};

/// Each with strokes on a square of 24.
const SWATCHES: [(Color, &str); Colour::COUNT] = [
    (color!(0x2F9BF0), "M0 4h24M0 12h24M0 20h24"),
    (color!(0xFF8A1F), "M4 0v24M12 0v24M20 0v24"),
    (color!(0x35BF55), "M0 8l8-8M0 16L16 0M0 24L24 0M8 24L24 8M16 24l8-8"),
    (color!(0xC157F0), "M16 0l8 8M8 0l16 16M0 0l24 24M0 8l16 16M0 16l8 8"),
    (color!(0xF2CF1D), "M0 6h24M0 18h24M6 0v24M18 0v24"),
    (color!(0xF0455A), "M0 12L12 0l12 12l-12 12zM0 0l24 24M0 24L24 0"),
    (color!(0x14C4BD), "M0 6q3-5 6 0t6 0t6 0t6 0M0 18q3-5 6 0t6 0t6 0t6 0"),
    (color!(0xA9774A), "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0"),
    (color!(0x858A99), "M3 3h18v18H3zM8 8h8v8H8z"),
];

fn strength(palette: &Palette) -> f32 {
    if palette.ink.relative_luminance() > 0.5 { 0.3 } else { 0.34 }
}

pub(super) fn fill(colour: Colour, palette: &Palette) -> Color {
    mix(palette.card, SWATCHES[colour.key().index()].0, strength(palette))
}

/// For the patch under a note, which is small and must be bolder.
pub(super) fn bold(colour: Colour, palette: &Palette) -> Color {
    mix(palette.card, SWATCHES[colour.key().index()].0, strength(palette) * 1.9)
}

/// A disc, a square, and a leaf that leans either way.
pub(super) fn shape(colour: Colour, side: f32) -> Radius {
    let round = side / 2.0;
    let (falling, rising) = [(round, round), (0.0, 0.0), (round, 0.0), (0.0, round)][colour.key().index() % 4];
    Radius { top_left: falling, bottom_right: falling, top_right: rising, bottom_left: rising }
}

/// The strokes that go over [`fill`].
pub(super) fn pattern(colour: Colour, palette: &Palette) -> Handle {
    static HANDLES: LazyLock<Mutex<HashMap<(Colour, String), Handle>>> = LazyLock::new(Mutex::default);
    let (ink, strokes) = (hex(bold(colour, palette)), SWATCHES[colour.key().index()].1);
    let draw = || {
        let path = format!(r#"<path d="{strokes}" fill="none" stroke="{ink}" stroke-width="0.7"/>"#);
        Handle::from_memory(
            format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">{path}</svg>"#).into_bytes(),
        )
    };
    HANDLES.lock().map_or_else(|_| draw(), |mut all| all.entry((colour, ink.clone())).or_insert_with(draw).clone())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Size;

    #[test]
    fn digits_and_notes_are_readable_on_every_colour() {
        for palette in Palette::ALL {
            for colour in Size::Nine.digits().filter_map(Colour::of_key) {
                assert!(palette.ink.relative_contrast(fill(colour, palette)) >= 4.5, "{colour:?}");
                assert!(palette.accent.ink.relative_contrast(fill(colour, palette)) >= 3.0, "{colour:?}");
                assert!(palette.ink.relative_contrast(bold(colour, palette)) >= 3.0, "{colour:?}");
            }
        }
    }
}
