//! The six pictures that stand for digits, drawn once for the window and for paper.
//!
//! Each fills a square of [`SIDE`] units and has room for a numeral at its centre.

use crate::engine::Digit;

pub(crate) const SIDE: f32 = 100.0;

/// How a picture is drawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Look {
    /// For givens.
    Solid,
    /// A bold line round a pale fill, for the player's own.
    Outline,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Picture {
    /// SVG path data.
    pub(crate) path: &'static str,
    /// Red, green and blue.
    pub(crate) colour: [u8; 3],
}

const PICTURES: [Picture; 6] = [
    // Circle
    Picture { path: "M10 50A40 40 0 1 1 90 50A40 40 0 1 1 10 50Z", colour: [0xE4, 0x57, 0x2E] },
    // Star
    Picture {
        path: "M50 7L64 32.7L92.8 38.1L72.8 59.4L76.5 88.4L50 76L23.5 88.4L27.2 59.4L7.2 38.1L36 32.7Z",
        colour: [0xF2, 0xB0, 0x1E],
    },
    // Triangle
    Picture { path: "M50 7L93 82L7 82Z", colour: [0x2E, 0x9E, 0x6B] },
    // Square
    Picture { path: "M15 15H85V85H15Z", colour: [0x3D, 0x7F, 0xE0] },
    // Heart
    Picture {
        path: "M50 89C30 73 8 58 8 36C8 22 18 14 29 14C38 14 46 19 50 27C54 19 62 14 71 14C82 14 92 22 92 36C92 58 70 73 50 89Z",
        colour: [0xD6, 0x47, 0x9B],
    },
    // Moon
    Picture { path: "M84 14A42 42 0 1 0 84 86A46 46 0 0 1 84 14Z", colour: [0x8A, 0x63, 0xD2] },
];

impl Picture {
    /// The picture of a digit up to 6.
    pub(crate) fn of(digit: Digit) -> Option<Self> {
        PICTURES.get(digit.index()).copied()
    }

    /// A pale shade of the colour, on which dark ink can be read.
    pub(crate) fn tint(self) -> [u8; 3] {
        self.colour.map(|channel| u8::MAX - (u8::MAX - channel) / 5)
    }

    /// A square SVG for the window, where the theme chooses the colour of the edge.
    pub(crate) fn svg(self, look: Look, edge: [u8; 3]) -> String {
        let (fill, width) = match look {
            Look::Solid => (self.colour, 6),
            Look::Outline => (self.tint(), 9),
        };
        let (path, fill, edge) = (self.path, hex(fill), hex(edge));
        let shape = format!(
            r#"<path d="{path}" fill="{fill}" stroke="{edge}" stroke-width="{width}" stroke-linejoin="round"/>"#
        );
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {SIDE} {SIDE}">{shape}</svg>"#)
    }
}

/// A colour as SVG writes it.
pub(crate) fn hex([red, green, blue]: [u8; 3]) -> String {
    format!("#{red:02X}{green:02X}{blue:02X}")
}
