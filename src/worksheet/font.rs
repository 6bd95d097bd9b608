//! The embedded font: what it has, how wide its words are, and their outlines.

use std::fmt::Write;
use std::sync::LazyLock;

use rustybuzz::{Face, GlyphBuffer, UnicodeBuffer};
use ttf_parser::{GlyphId, OutlineBuilder};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Weight {
    Regular,
    Bold,
}

impl Weight {
    pub(super) const ALL: [Self; 2] = [Self::Regular, Self::Bold];

    pub(super) const fn file(self) -> &'static [u8] {
        match self {
            Self::Regular => notosans::REGULAR_TTF,
            Self::Bold => notosans::BOLD_TTF,
        }
    }

    fn face(self) -> &'static Face<'static> {
        static FACES: LazyLock<[Face<'static>; 2]> =
            LazyLock::new(|| Weight::ALL.map(|weight| Face::from_slice(weight.file(), 0).expect("a built-in font")));
        &FACES[self as usize]
    }

    /// The PDF library uses the same shaper, so that paper and preview agree.
    fn shape(self, words: &str) -> GlyphBuffer {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(words);
        rustybuzz::shape(self.face(), &[], buffer)
    }

    /// The width at size 1.
    pub(super) fn width(self, words: &str) -> f32 {
        let units: i32 = self.shape(words).glyph_positions().iter().map(|glyph| glyph.x_advance).sum();
        units as f32 / self.face().units_per_em() as f32
    }

    /// SVG path data for words that start at `origin`.
    pub(super) fn outline(self, words: &str, size: f32, origin: (f32, f32)) -> String {
        let scale = size / self.face().units_per_em() as f32;
        let mut outline = Outline { data: String::new(), origin, scale };
        let glyphs = self.shape(words);
        let mut x = origin.0;
        for (glyph, place) in glyphs.glyph_infos().iter().zip(glyphs.glyph_positions()) {
            outline.origin = (x + place.x_offset as f32 * scale, origin.1 - place.y_offset as f32 * scale);
            self.face().outline_glyph(GlyphId(glyph.glyph_id as u16), &mut outline);
            x += place.x_advance as f32 * scale;
        }
        outline.data
    }
}

pub(super) fn has(symbol: char) -> bool {
    Weight::ALL.iter().all(|weight| weight.face().glyph_index(symbol).is_some())
}

/// The first few characters that would print as boxes, each once, with spaces between.
pub(super) fn missing<'a>(texts: impl Iterator<Item = &'a str>) -> String {
    let mut found = Vec::new();
    for symbol in texts.flat_map(str::chars).filter(|&symbol| !has(symbol)) {
        let shown = if symbol.is_control() { symbol.escape_unicode().to_string() } else { symbol.to_string() };
        if found.len() < 8 && !found.contains(&shown) {
            found.push(shown);
        }
    }
    found.join(" ")
}

struct Outline {
    data: String,
    origin: (f32, f32),
    scale: f32,
}

impl Outline {
    fn add(&mut self, command: char, points: &[(f32, f32)]) {
        self.data.push(command);
        for (x, y) in points {
            let _ = write!(self.data, "{:.2} {:.2} ", self.origin.0 + x * self.scale, self.origin.1 - y * self.scale);
        }
    }
}

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.add('M', &[(x, y)]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.add('L', &[(x, y)]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.add('Q', &[(x1, y1), (x, y)]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.add('C', &[(x1, y1), (x2, y2), (x, y)]);
    }

    fn close(&mut self) {
        self.add('Z', &[]);
    }
}
