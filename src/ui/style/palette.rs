//! The colours of the three themes.

use iced::{Color, color};

use crate::engine::drawing::Ink;
use crate::pictures::Picture;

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
    /// Around cards and buttons.
    pub(in crate::ui) line: Color,
    /// Between the cells of a board.
    pub(in crate::ui) cell_line: Color,
    /// How far a picture's edge leans from its own colour towards the ink, to stand out from every fill.
    picture_edge: f32,
    /// Its fill marks cells with the same digit, and whatever is switched on.
    pub(in crate::ui) accent: Tone,
    /// The selected cell's row, column and box.
    pub(in crate::ui) peer: Color,
    pub(in crate::ui) hint: Tone,
    pub(in crate::ui) right: Tone,
    pub(in crate::ui) wrong: Tone,
    bands: Bands,
}

/// The lines and shapes of variants. Digits are written over them.
#[derive(Debug, PartialEq)]
struct Bands {
    grey: Color,
    /// For a line that is thin.
    fine: Color,
    green: Color,
    purple: Color,
    blue: Color,
    amber: Color,
}

pub(in crate::ui) const LIGHT: Palette = Palette {
    background: color!(0xFAF7F2),
    card: color!(0xFFFFFF),
    ink: color!(0x23262F),
    soft: color!(0x5B6070),
    line: color!(0xC9CCD6),
    cell_line: color!(0x777C8C),
    picture_edge: 0.45,
    accent: Tone { ink: color!(0x3646C9), fill: color!(0xDCE1FB) },
    peer: color!(0xF0F2FD),
    hint: Tone { ink: color!(0x8A5A00), fill: color!(0xFFF1C9) },
    right: Tone { ink: color!(0x1B6E3F), fill: color!(0xDDF3E4) },
    wrong: Tone { ink: color!(0xA81F1F), fill: color!(0xFDE0DE) },
    bands: Bands {
        grey: color!(0xD0D2D9),
        fine: color!(0x9A9EAB),
        green: color!(0x7FD48F),
        purple: color!(0xE3ACEE),
        blue: color!(0x84C8F2),
        amber: color!(0xE2BA86),
    },
};

pub(in crate::ui) const DARK: Palette = Palette {
    background: color!(0x1A1C22),
    card: color!(0x24272F),
    ink: color!(0xECEDF2),
    soft: color!(0xAEB3C2),
    line: color!(0x474C5B),
    cell_line: color!(0x9297A8),
    picture_edge: 0.35,
    accent: Tone { ink: color!(0xA9B4FF), fill: color!(0x363D63) },
    peer: color!(0x2B2F3F),
    hint: Tone { ink: color!(0xFFD373), fill: color!(0x453A17) },
    right: Tone { ink: color!(0x86DBA5), fill: color!(0x1E3A2A) },
    wrong: Tone { ink: color!(0xFFA39C), fill: color!(0x4A2322) },
    bands: Bands {
        grey: color!(0x505564),
        fine: color!(0x777D8F),
        green: color!(0x2A6E3D),
        purple: color!(0x7F4590),
        blue: color!(0x24658C),
        amber: color!(0x7A5A2C),
    },
};

pub(in crate::ui) const HIGH_CONTRAST: Palette = Palette {
    background: color!(0x000000),
    card: color!(0x000000),
    ink: color!(0xFFFFFF),
    soft: color!(0xEBEBEB),
    line: color!(0xD0D0D0),
    cell_line: color!(0xDADADA),
    picture_edge: 0.8,
    accent: Tone { ink: color!(0x6FF0FF), fill: color!(0x002FA0) },
    peer: color!(0x23232E),
    hint: Tone { ink: color!(0xFFEE00), fill: color!(0x3A3000) },
    right: Tone { ink: color!(0x7DFF9B), fill: color!(0x003D17) },
    wrong: Tone { ink: color!(0xFFC9C4), fill: color!(0x750000) },
    bands: Bands {
        grey: color!(0x585858),
        fine: color!(0x8C8C8C),
        green: color!(0x00741F),
        purple: color!(0x9A1FB5),
        blue: color!(0x0068A8),
        amber: color!(0x8A5700),
    },
};

impl Palette {
    #[cfg(test)]
    pub(in crate::ui) const ALL: [&Self; 3] = [&LIGHT, &DARK, &HIGH_CONTRAST];

    /// The fill of the cells that make a hint's pattern.
    pub(in crate::ui) fn pattern_fill(&self) -> Color {
        mix(self.hint.fill, self.hint.ink, 0.06)
    }

    /// The colour that rules are drawn with.
    pub(in crate::ui) fn of_rules(&self, ink: Ink) -> Color {
        match ink {
            Ink::Wash => self.bands.fine.scale_alpha(0.28),
            Ink::Parity | Ink::Thermometer => self.bands.grey,
            Ink::Rim | Ink::Fine => self.bands.fine,
            Ink::Renban => self.bands.purple,
            Ink::RegionSum | Ink::Diagonal => self.bands.blue,
            Ink::Palindrome => self.bands.amber,
            Ink::Whisper => self.bands.green,
            Ink::Ground => self.card,
            Ink::White => Color::WHITE,
            Ink::Black => Color::BLACK,
            Ink::Text => self.ink,
        }
    }

    pub(in crate::ui) fn edge_of(&self, picture: Picture) -> Color {
        let [red, green, blue] = picture.colour;
        mix(Color::from_rgb8(red, green, blue), self.ink, self.picture_edge)
    }
}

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
    use crate::engine::Size;

    /// The least contrast is `usual`, or 7:1 in the high-contrast theme.
    #[track_caller]
    fn assert_stands_out(usual: f32, inks: fn(&Palette) -> Vec<Color>) {
        for palette in Palette::ALL {
            let least = if *palette == HIGH_CONTRAST { 7.0 } else { usual };
            let tones = [palette.accent, palette.hint, palette.right, palette.wrong].map(|tone| tone.fill);
            for fill in [tones, [palette.background, palette.card, palette.peer, palette.pattern_fill()]].concat() {
                for ink in inks(palette) {
                    let contrast = ink.relative_contrast(fill);
                    assert!(contrast >= least, "{} on {} is {contrast}", hex(ink), hex(fill));
                }
            }
        }
    }

    #[test]
    fn every_text_colour_is_readable_on_every_fill() {
        assert_stands_out(4.5, |p| vec![p.accent.ink, p.hint.ink, p.right.ink, p.wrong.ink, p.ink, p.soft]);
    }

    /// Notes are in the ink of text where there are rules, and digits are large.
    #[test]
    fn notes_and_digits_are_readable_on_every_band() {
        let bands = [Ink::Parity, Ink::Thermometer, Ink::Renban, Ink::RegionSum, Ink::Palindrome, Ink::Whisper];
        for (p, band) in Palette::ALL.into_iter().flat_map(|palette| bands.map(|ink| (palette, palette.of_rules(ink))))
        {
            assert!(p.ink.relative_contrast(band) >= 4.5 && band.relative_contrast(p.card) >= 1.5, "{}", hex(band));
            for ink in [p.accent.ink, p.hint.ink, p.right.ink, p.wrong.ink] {
                assert!(ink.relative_contrast(band) >= 3.0, "{} on {}", hex(ink), hex(band));
            }
        }
    }

    #[test]
    fn cell_lines_stand_out_from_every_fill() {
        assert_stands_out(3.0, |palette| vec![palette.cell_line]);
    }

    #[test]
    fn the_edge_of_every_picture_stands_out_from_every_fill() {
        assert_stands_out(3.0, |palette| {
            Size::Six.digits().map(|digit| palette.edge_of(Picture::of(digit).unwrap())).collect()
        });
    }
}
