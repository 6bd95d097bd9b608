//! The colours of the light and the dark theme.

use iced::{Color, color};

/// A text colour and the fill that goes with it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(in crate::ui) struct Tone {
    pub(in crate::ui) ink: Color,
    pub(in crate::ui) fill: Color,
}

#[derive(Debug, PartialEq)]
pub(in crate::ui) struct Palette {
    pub(in crate::ui) background: Color,
    pub(in crate::ui) card: Color,
    pub(in crate::ui) ink: Color,
    pub(in crate::ui) soft: Color,
    pub(in crate::ui) line: Color,
    /// Its fill marks cells with the same digit, and whatever is switched on.
    pub(in crate::ui) accent: Tone,
    /// The selected cell's row, column and box.
    pub(in crate::ui) peer: Color,
    pub(in crate::ui) hint: Tone,
    pub(in crate::ui) right: Tone,
    pub(in crate::ui) wrong: Tone,
}

pub(in crate::ui) const LIGHT: Palette = Palette {
    background: color!(0xFAF7F2),
    card: color!(0xFFFFFF),
    ink: color!(0x23262F),
    soft: color!(0x5B6070),
    line: color!(0xC9CCD6),
    accent: Tone { ink: color!(0x3646C9), fill: color!(0xDCE1FB) },
    peer: color!(0xF0F2FD),
    hint: Tone { ink: color!(0x8A5A00), fill: color!(0xFFF1C9) },
    right: Tone { ink: color!(0x1B6E3F), fill: color!(0xDDF3E4) },
    wrong: Tone { ink: color!(0xA81F1F), fill: color!(0xFDE0DE) },
};

pub(in crate::ui) const DARK: Palette = Palette {
    background: color!(0x1A1C22),
    card: color!(0x24272F),
    ink: color!(0xECEDF2),
    soft: color!(0xAEB3C2),
    line: color!(0x474C5B),
    accent: Tone { ink: color!(0xA9B4FF), fill: color!(0x363D63) },
    peer: color!(0x2B2F3F),
    hint: Tone { ink: color!(0xFFD373), fill: color!(0x453A17) },
    right: Tone { ink: color!(0x86DBA5), fill: color!(0x1E3A2A) },
    wrong: Tone { ink: color!(0xFFA39C), fill: color!(0x4A2322) },
};

/// `from`, moved part of the way to `to`.
pub(in crate::ui) fn mix(from: Color, to: Color, part: f32) -> Color {
    let channel = |a: f32, b: f32| a + (b - a) * part;
    Color::from_rgb(channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b))
}

/// A colour as SVG writes it.
pub(in crate::ui) fn hex(color: Color) -> String {
    let [red, green, blue, _] = color.into_rgba8();
    format!("#{red:02x}{green:02x}{blue:02x}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_text_colour_is_readable_on_every_fill() {
        for palette in [LIGHT, DARK] {
            let tones = [palette.accent, palette.hint, palette.right, palette.wrong];
            for ink in tones.map(|tone| tone.ink).into_iter().chain([palette.ink, palette.soft]) {
                for fill in
                    tones.map(|tone| tone.fill).into_iter().chain([palette.background, palette.card, palette.peer])
                {
                    assert!(ink.relative_contrast(fill) >= 4.5, "{} on {}", hex(ink), hex(fill));
                }
            }
        }
    }
}
