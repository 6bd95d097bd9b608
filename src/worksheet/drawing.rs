//! What a page is made of. Lengths are points, measured from its upper left corner.

use super::font::Weight;

pub(super) type Colour = [u8; 3];

pub(super) const INK: Colour = [0, 0, 0];
pub(super) const SOFT_INK: Colour = [0x50; 3];
/// The length of a dash, and of the gap after it.
pub(super) const DASH: f32 = 3.5;

/// One page. Its artwork lies under its shapes.
#[derive(Debug, Default)]
pub(super) struct Leaf {
    pub(super) artwork: Vec<Artwork>,
    pub(super) shapes: Vec<Shape>,
}

/// One of the app's own SVG drawings, scaled to a width.
#[derive(Debug, Clone, Copy)]
pub(super) struct Artwork {
    pub(super) svg: &'static str,
    pub(super) origin: (f32, f32),
    pub(super) width: f32,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Shape {
    Path(Path),
    Text(Text),
}

/// SVG path data, scaled and then moved. Its line has round joins and ends.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Path {
    pub(super) data: String,
    pub(super) origin: (f32, f32),
    pub(super) scale: f32,
    pub(super) fill: Option<Colour>,
    pub(super) line: Colour,
    /// Before scaling.
    pub(super) line_width: f32,
    pub(super) is_dashed: bool,
}

impl Path {
    pub(super) fn lines(data: String, line: Colour, line_width: f32) -> Shape {
        Shape::Path(Self::unfilled(data, line, line_width))
    }

    pub(super) fn unfilled(data: String, line: Colour, line_width: f32) -> Self {
        Self { data, origin: (0.0, 0.0), scale: 1.0, fill: None, line, line_width, is_dashed: false }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Text {
    pub(super) words: String,
    /// The left end of the baseline.
    pub(super) origin: (f32, f32),
    pub(super) pen: Pen,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Pen {
    pub(super) size: f32,
    pub(super) weight: Weight,
    pub(super) colour: Colour,
}

impl Pen {
    pub(super) fn width(self, words: &str) -> f32 {
        self.weight.width(words) * self.size
    }

    /// This pen, made smaller if the words would be wider than `room`.
    pub(super) fn fitting(self, words: &str, room: f32) -> Self {
        Self { size: self.size * (room / self.width(words)).min(1.0), ..self }
    }

    pub(super) fn write(self, words: &str, x: f32, baseline: f32) -> Shape {
        Shape::Text(Text { words: words.to_owned(), origin: (x, baseline), pen: self })
    }

    /// Writes with the middle of a numeral at this point.
    pub(super) fn centre(self, words: &str, x: f32, y: f32) -> Shape {
        const NUMERAL_HEIGHT: f32 = 0.714;
        self.write(words, x - self.width(words) / 2.0, y + self.size * NUMERAL_HEIGHT / 2.0)
    }

    /// Breaks a sentence at spaces into lines that fit `room`.
    pub(super) fn wrap(self, sentence: &str, room: f32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in sentence.split(' ') {
            match lines.last_mut() {
                Some(line) if self.width(&format!("{line} {word}")) <= room => line.extend([" ", word]),
                _ => lines.push(word.to_owned()),
            }
        }
        lines
    }
}
