//! What a drawing is made of. Lengths are counted in cells from the grid's top left corner.

use std::ops::{Add, Mul, Sub};

use crate::engine::Cell;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Point {
    pub(crate) x: f32,
    pub(crate) y: f32,
}

pub(super) const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub(super) fn corner_of(cell: Cell) -> Self {
        point(cell.column() as f32, cell.row() as f32)
    }

    pub(super) fn centre_of(cell: Cell) -> Self {
        Self::corner_of(cell) + point(0.5, 0.5)
    }

    /// The middle of some cells: a side between two, or a corner between four.
    pub(super) fn amid(cells: &[Cell]) -> Self {
        cells.iter().fold(point(0.0, 0.0), |sum, &cell| sum + Self::centre_of(cell)) * (cells.len() as f32).recip()
    }

    pub(super) fn of_step((down, right): (isize, isize)) -> Self {
        point(right as f32, down as f32)
    }

    pub(super) fn length(self) -> f32 {
        self.x.hypot(self.y)
    }

    pub(super) fn unit(self) -> Self {
        self * self.length().max(f32::EPSILON).recip()
    }

    /// A quarter turn clockwise.
    pub(super) fn turned(self) -> Self {
        point(-self.y, self.x)
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

/// What a colour is for. Each theme, and paper, has its own for each. A stroke lies over those of the inks before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Ink {
    /// Shades whole cells, and lets their tints show through.
    Wash,
    Parity,
    /// Around a thermometer, and a region.
    Rim,
    Thermometer,
    Renban,
    RegionSum,
    Palindrome,
    Whisper,
    Diagonal,
    /// Thin lines that digits are written over.
    Fine,
    /// The colour of an empty cell.
    Ground,
    /// Dots are known by these two, so no theme swaps them.
    White,
    Black,
    Text,
}

/// SVG path data, which lies under the grid's lines. Its ends and joins are round.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Stroke {
    pub(crate) path: String,
    pub(crate) ink: Ink,
    /// Without one, the path is filled.
    pub(crate) width: Option<f32>,
}

/// An upright bar or a disc, which lies over the grid's lines.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Block {
    pub(crate) corner: Point,
    pub(crate) size: Point,
    pub(crate) fill: Ink,
    pub(crate) is_round: bool,
    /// The width of a line around it, in the ink of text.
    pub(crate) rim: Option<f32>,
}

impl Block {
    /// Between two opposite corners.
    pub(super) fn bar(from: Point, to: Point, fill: Ink) -> Self {
        let (corner, size) =
            (point(from.x.min(to.x), from.y.min(to.y)), point((to.x - from.x).abs(), (to.y - from.y).abs()));
        Self { corner, size, fill, is_round: false, rim: None }
    }

    pub(super) fn disc(centre: Point, radius: f32, fill: Ink, rim: Option<f32>) -> Self {
        let reach = point(radius, radius);
        Self { corner: centre - reach, size: reach * 2.0, fill, is_round: true, rim }
    }

    pub(crate) fn centre(self) -> Point {
        self.corner + self.size * 0.5
    }
}

/// A few bold characters, which lie over everything.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Label {
    pub(crate) text: String,
    pub(crate) centre: Point,
    pub(crate) size: f32,
    pub(crate) ink: Ink,
}

/// The shapes of one board's rules.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Drawing {
    /// The thinnest line that can be seen: a pixel, or half a point on paper.
    pub(super) grain: f32,
    pub(crate) strokes: Vec<Stroke>,
    pub(crate) blocks: Vec<Block>,
    pub(crate) labels: Vec<Label>,
}

impl Drawing {
    pub(super) fn blank(grain: f32) -> Self {
        Self { grain, strokes: Vec::new(), blocks: Vec::new(), labels: Vec::new() }
    }

    /// A width of whole grains.
    pub(super) fn thin(&self, width: f32) -> f32 {
        (width / self.grain).round().max(1.0) * self.grain
    }

    /// A size of text that can still be read, unless it would crowd the cell.
    pub(super) fn readable(&self, size: f32) -> f32 {
        size.max((10.0 * self.grain).min(size * 1.45))
    }

    pub(super) fn stroke(&mut self, path: String, ink: Ink, width: f32) {
        self.strokes.push(Stroke { path, ink, width: Some(width.max(self.grain)) });
    }

    pub(super) fn fill(&mut self, path: String, ink: Ink) {
        self.strokes.push(Stroke { path, ink, width: None });
    }

    pub(super) fn write(&mut self, text: impl ToString, centre: Point, size: f32, ink: Ink) {
        self.labels.push(Label { text: text.to_string(), centre, size, ink });
    }
}
