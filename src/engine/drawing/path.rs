//! SVG path data for the outlines that rules are drawn with.

use super::shape::{Block, Drawing, Ink, Point, point};

fn at(Point { x, y }: Point) -> String {
    format!("{x:.3} {y:.3}")
}

pub(super) fn through(points: &[Point]) -> String {
    format!("M{}", points.iter().copied().map(at).collect::<Vec<_>>().join("L"))
}

pub(super) fn circle(centre: Point, radius: f32) -> String {
    around(centre, point(radius, radius), radius)
}

/// A rectangle that reaches so far from its centre, with corners of this radius.
pub(super) fn around(centre: Point, reach: Point, radius: f32) -> String {
    let (across, down) = (2.0 * (reach.x - radius), 2.0 * (reach.y - radius));
    let corner = |x: f32, y: f32| format!("a{radius:.3} {radius:.3} 0 0 1 {}", at(point(x, y) * radius));
    let start = at(centre - reach + point(radius, 0.0));
    let [right, bottom, left, top] = [corner(1.0, 1.0), corner(-1.0, 1.0), corner(-1.0, -1.0), corner(1.0, -1.0)];
    format!("M{start}h{across:.3}{right}v{down:.3}{bottom}h{:.3}{left}v{:.3}{top}z", -across, -down)
}

/// The two barbs of an arrow that arrives at `tip`, heading this way.
pub(super) fn barbs(tip: Point, heading: Point, length: f32) -> String {
    let (back, aside) = (heading.unit() * -length, heading.unit().turned() * (length * 0.8));
    through(&[tip + back + aside, tip, tip + back - aside])
}

/// Each step of a line, cut into equal parts of about this length.
fn parts(points: &[Point], length: f32) -> impl Iterator<Item = (Point, Point)> {
    points.windows(2).flat_map(move |step| {
        let (from, whole) = (step[0], step[1] - step[0]);
        let count = (whole.length() / length).round().max(1.0);
        let part = whole * count.recip();
        (0..count as usize).map(move |index| (from + part * index as f32, part))
    })
}

/// A dash of this length around each mark, with marks `period` apart. Every bend has one. Without length they are beads.
pub(super) fn dashed(points: &[Point], period: f32, length: f32) -> String {
    let halves = |(from, part): (Point, Point)| {
        let half = part.unit() * (length / 2.0).max(0.002);
        through(&[from, from + half]) + &through(&[from + part - half, from + part])
    };
    parts(points, period).map(halves).collect()
}

pub(super) fn wavy(points: &[Point]) -> String {
    let swings = parts(points, 0.25).zip([0.11, -0.11].into_iter().cycle());
    let arcs = swings.map(|((from, part), swing)| {
        format!("Q{} {}", at(from + part * 0.5 + part.unit().turned() * swing), at(from + part))
    });
    through(&points[..1]) + &arcs.collect::<String>()
}

/// The line, less these lengths at its start and at its end.
pub(super) fn trimmed(mut points: Vec<Point>, lengths: [f32; 2]) -> Vec<Point> {
    for length in lengths {
        if let [end, next, ..] = &mut points[..] {
            *end = *end + (*next - *end).unit() * length;
        }
        points.reverse();
    }
    points
}

impl Block {
    pub(super) fn path(self) -> String {
        if self.is_round {
            return circle(self.centre(), self.size.x / 2.0);
        }
        format!("M{}h{:.3}v{:.3}h{:.3}z", at(self.corner), self.size.x, self.size.y, -self.size.x)
    }
}

impl Drawing {
    /// The same picture with its blocks as strokes, for whatever draws paths alone.
    pub(crate) fn flattened(mut self) -> Self {
        for run in std::mem::take(&mut self.blocks).chunk_by(|a, b| (a.fill, a.rim) == (b.fill, b.rim)) {
            let path: String = run.iter().map(|block| block.path()).collect();
            self.fill(path.clone(), run[0].fill);
            run[0].rim.into_iter().for_each(|rim| self.stroke(path.clone(), Ink::Text, rim));
        }
        self
    }
}
