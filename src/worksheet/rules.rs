//! A variant's rules on paper, in greys: their drawing, and their words beside samples of it.

use super::drawing::{Colour, INK, Path, Pen, Shape};
use super::font::{self, Weight};
use crate::engine::drawing::{Drawing, Ink, Label, Stroke};
use crate::words::Statement;

/// The thinnest line that every printer keeps, in points.
pub(super) const GRAIN: f32 = 0.6;
const LINE_HEIGHT: f32 = 1.3;
const MOST_IN_ONE_COLUMN: usize = 10;
/// More of a setter's prose would leave no type large enough to read.
const LONGEST_TEXT: usize = 2000;
/// A longer one, such as a link, is broken, so that it stays within its column.
const LONGEST_WORD: usize = 24;
const COLUMN_GAP: f32 = 12.0;

const fn grey(ink: Ink) -> Colour {
    let level = match ink {
        Ink::Wash => 0xE6,
        Ink::Parity => 0xD2,
        Ink::Thermometer => 0xDC,
        Ink::Renban => 0xB8,
        Ink::RegionSum | Ink::Palindrome => 0xB0,
        Ink::Whisper | Ink::Diagonal => 0xA4,
        Ink::Rim | Ink::Fine => 0x80,
        Ink::Ground | Ink::White => 0xFF,
        Ink::Black | Ink::Text => 0,
    };
    [level; 3]
}

/// Where the first cell's corner is, and how large a cell is.
#[derive(Debug, Clone, Copy)]
pub(super) struct Placing {
    pub(super) origin: (f32, f32),
    pub(super) pitch: f32,
}

impl Placing {
    fn stroke(self, Stroke { path, ink, width }: Stroke) -> Shape {
        let (colour, Self { origin, pitch }) = (grey(ink), self);
        let fill = width.is_none().then_some(colour);
        Shape::Path(Path { origin, scale: pitch, fill, ..Path::unfilled(path, colour, width.unwrap_or(0.001)) })
    }

    fn label(self, Label { text, centre, size, ink }: Label) -> Shape {
        let pen = Pen { size: size * self.pitch, weight: Weight::Bold, colour: grey(ink) };
        pen.centre(&printable(&text), self.origin.0 + centre.x * self.pitch, self.origin.1 + centre.y * self.pitch)
    }

    /// The drawing, with the grid's `lines` in their place within it.
    pub(super) fn around(self, mut drawing: Drawing, lines: impl IntoIterator<Item = Shape>) -> Vec<Shape> {
        let under = std::mem::take(&mut drawing.strokes).into_iter().map(|stroke| self.stroke(stroke));
        let Drawing { strokes, labels, .. } = drawing.flattened();
        let over = strokes.into_iter().map(|stroke| self.stroke(stroke));
        under.chain(lines).chain(over).chain(labels.into_iter().map(|label| self.label(label))).collect()
    }
}

/// A setter's text with what the font lacks marked as missing, which is no reason to refuse the puzzle.
pub(super) fn printable(text: &str) -> String {
    let mut symbols = text.chars().map(|symbol| {
        if symbol.is_whitespace() {
            ' '
        } else if font::has(symbol) {
            symbol
        } else {
            '?'
        }
    });
    let mut kept: Vec<char> = symbols.by_ref().take(LONGEST_TEXT).collect();
    kept.extend(symbols.next().map(|_| '…'));
    let words = kept.split(|&symbol| symbol == ' ').flat_map(|word| word.chunks(LONGEST_WORD));
    words.map(String::from_iter).collect::<Vec<_>>().join(" ")
}

/// Rules in words, broken into lines.
pub(super) struct Legend {
    pen: Pen,
    column_count: usize,
    column_width: f32,
    entries: Vec<(Statement, Vec<String>)>,
}

impl Legend {
    /// In the largest type, up to `size`, that fits the room.
    pub(super) fn fitting(statements: &[Statement], size: f32, (width, height): (f32, f32)) -> Self {
        let mut legend = Self::new(statements, size, width);
        while legend.height() > height && legend.pen.size > 3.0 {
            legend = Self::new(statements, legend.pen.size * 0.93, width);
        }
        legend
    }

    fn new(statements: &[Statement], size: f32, width: f32) -> Self {
        let (column_count, column_width) =
            if statements.len() > MOST_IN_ONE_COLUMN { (2, (width - COLUMN_GAP) / 2.0) } else { (1, width) };
        let pen = Pen { size, weight: Weight::Regular, colour: INK };
        let mut legend = Self { pen, column_count, column_width, entries: Vec::new() };
        for statement in statements {
            let lines = legend.pen.wrap(&printable(&statement.text), column_width - legend.indent(statement));
            legend.entries.push((statement.clone(), lines));
        }
        legend
    }

    fn sample_height(&self) -> f32 {
        self.pen.size * 1.8
    }

    fn indent(&self, statement: &Statement) -> f32 {
        statement.kind.map_or(0.0, |_| 2.0 * self.sample_height() + self.pen.size * 0.6)
    }

    fn text_height(&self, lines: &[String]) -> f32 {
        lines.len() as f32 * self.pen.size * LINE_HEIGHT
    }

    fn height_of(&self, (statement, lines): &(Statement, Vec<String>)) -> f32 {
        self.text_height(lines).max(statement.kind.map_or(0.0, |_| self.sample_height())) + self.pen.size * 0.35
    }

    fn columns(&self) -> impl Iterator<Item = &[(Statement, Vec<String>)]> {
        self.entries.chunks(self.entries.len().div_ceil(self.column_count).max(1))
    }

    pub(super) fn height(&self) -> f32 {
        self.columns().map(|column| column.iter().map(|entry| self.height_of(entry)).sum()).fold(0.0, f32::max)
    }

    pub(super) fn draw(&self, left: f32, top: f32) -> Vec<Shape> {
        let mut shapes = Vec::new();
        for (index, column) in self.columns().enumerate() {
            let (x, mut y) = (left + index as f32 * (self.column_width + COLUMN_GAP), top);
            for entry in column {
                shapes.extend(self.draw_entry(entry, x, y + self.height_of(entry) / 2.0));
                y += self.height_of(entry);
            }
        }
        shapes
    }

    fn draw_entry(&self, (statement, lines): &(Statement, Vec<String>), x: f32, middle: f32) -> Vec<Shape> {
        let (pitch, size) = (self.sample_height(), self.pen.size);
        let placing = Placing { origin: (x, middle - pitch / 2.0), pitch };
        let sample = statement.kind.map(|kind| placing.around(Drawing::sample(kind, GRAIN / pitch), []));
        let baseline = |index: usize| middle - self.text_height(lines) / 2.0 + size + index as f32 * size * LINE_HEIGHT;
        let text = lines
            .iter()
            .enumerate()
            .map(|(index, line)| self.pen.write(line, x + self.indent(statement), baseline(index)));
        sample.into_iter().flatten().chain(text).collect()
    }
}
